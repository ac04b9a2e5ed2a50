package panel

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	// wallMargin is the room outside each wall, in cm: enough for an update of 120 ms.
	wallMargin = 135.0
	// escapeShown is how long, in the run's time, a ball that went through stays in the picture.
	escapeShown = 400 * time.Millisecond
)

// drawWall draws a fast ball between two thin walls, with a dot for each update.
func drawWall(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	addWall(r, l, &c.Scratch)
	c.Paint(&c.Scratch)
}

// wallScene makes the shapes. Its unit is a cm.
type wallScene struct {
	*canvas.Picture
	lane *scene.Lane
	// track is the row of the ball's middle, and radius is in columns.
	track  int
	radius float64
}

func addWall(r canvas.Rect, l *scene.Lane, p *canvas.Picture) {
	// The first row is for words. The scale leaves the ball room in the others.
	perCm := min(float64(r.W)/(sim.BallRange+2*wallMargin), float64(max(1, r.H-1))/sim.BallRadius)
	p.Reset(r, float64(r.X)+(float64(r.W)-sim.BallRange*perCm)/2, perCm)
	s := wallScene{p, l, r.Y + 1 + (r.H-2)/2, sim.BallRadius * perCm}
	f, back := l.LastRender(0)
	if f == nil {
		f = l.History.Back(0)
	}
	s.addWalls()
	s.addDots(back)
	if escape, found := RecentEscape(l, back); found {
		s.addEscape(escape)
	}
	if ball := &f.Game.Ball; !ball.Outside() {
		s.addBall(float64(ball.Place), canvas.Strong)
	}
	s.addWords(f)
}

func (s *wallScene) addWalls() {
	const inner, outer = sim.BallRadius, sim.BallRadius + sim.WallThickness
	for _, from := range [...]float64{-outer, sim.BallRange + inner} {
		// Whole columns, so that the two walls look alike.
		left := math.Round(s.X(from))
		right := left + max(1, math.Round(sim.WallThickness*s.PerUnit))
		s.Add(canvas.Shape{Form: canvas.Brick, From: s.Place(left), To: s.Place(right), Row: s.Area.Y + 1, Rows: s.Area.H - 1, Ink: canvas.Quiet, Solid: true})
	}
}

func (s *wallScene) addBall(place float64, ink canvas.Ink) {
	s.Add(canvas.Shape{Form: canvas.Ring, From: place, Row: s.track, Size: max(1, math.Round(2*s.radius)/2), Ink: ink, Solid: true})
}

// ballUpdate is what one update did to the ball.
type ballUpdate struct {
	before, after sim.Ball
	Length        time.Duration
}

// ballUpdates returns a frame's updates. The history keeps only where the last
// one left the ball, so they are run again.
func ballUpdates(l *scene.Lane, back int) (updates []ballUpdate) {
	f, earlier := l.History.Back(back), l.History.Back(back+1)
	if earlier == nil || f.Steps > mostDotSteps {
		return nil
	}
	ball, before := earlier.Game.Ball, earlier.Game.Ball
	ball.Run(&f.Frame, func(length time.Duration) {
		updates, before = append(updates, ballUpdate{before, ball, length}), ball
	})
	return updates
}

// addDots gives each crossing a row, the newest beside the ball and the one before under it.
func (s *wallScene) addDots(back int) {
	crossing := 0
	for end := back + scene.MostFramesBack; back < end && s.lane.History.Back(back) != nil; back++ {
		updates := ballUpdates(s.lane, back)
		for i := len(updates) - 1; i >= 0; i-- {
			u := updates[i]
			if u.after.Outside() {
				continue
			}
			if u.after.Leftward != u.before.Leftward && !u.before.Outside() {
				crossing++
			}
			if crossing > 1 {
				return
			}
			dot := canvas.Shape{Form: canvas.Dot, From: float64(u.after.Place), Row: s.track, Ink: canvas.Faded(canvas.Step, crossing == 0)}
			dot.Row = min(s.track+crossing*int(math.Ceil(s.radius/2+0.5)), s.Area.Bottom()-1)
			s.Add(dot)
			if u.before.Outside() {
				return
			}
		}
	}
}

// RecentEscape returns the update that last carried the ball through, if it is still news.
func RecentEscape(l *scene.Lane, back int) (ballUpdate, bool) {
	now := l.History.Back(back)
	for ; l.History.Back(back+1) != nil && now.Time-l.History.Back(back).Time <= max(escapeShown, 12*l.MinCaptionTime); back++ {
		if l.History.Back(back+1).Game.Ball.Passed == now.Game.Ball.Passed {
			continue
		}
		updates := ballUpdates(l, back)
		for i := len(updates) - 1; i >= 0; i-- {
			if updates[i].after.Outside() {
				return updates[i], true
			}
		}
		break
	}
	return ballUpdate{}, false
}

// addEscape draws the one long move. Beyond the picture, the ball waits at its edge.
func (s *wallScene) addEscape(u ballUpdate) {
	from, landed := float64(u.before.Place), float64(u.after.Place)
	if u.before.Outside() {
		from = 0
	}
	at := max(s.Left()+sim.BallRadius, min(landed, s.Right()-sim.BallRadius))
	forward := math.Copysign(1, landed-from)
	tip := at - forward*(sim.BallRadius+1.5/s.PerUnit)
	s.Add(canvas.Shape{Form: canvas.Arrow, From: from, To: tip, Row: s.track, Stroke: canvas.Heavy, Ink: canvas.Alarm})
	s.Add(canvas.Shape{Form: canvas.Dot, From: from, Row: s.track, Ink: canvas.Step})
	s.addBall(at, canvas.Alarm)
	if math.Abs(at-landed)*s.PerUnit > 1 {
		s.Label(canvas.Label{At: tip - forward*4/s.PerUnit, Row: s.track}, canvas.Line{canvas.Quiet.Say("//")})
	}
	name := canvas.Label{At: at, Row: min(s.track+int(math.Ceil(s.radius/2+0.5)), s.Area.Bottom()-1), Slide: canvas.Anywhere}
	s.Label(name, canvas.Line{canvas.Alarm.Say("1 update = " + words.Length(u.Length))}, canvas.Line{canvas.Alarm.Say(words.Length(u.Length))})
}

func (s *wallScene) addWords(f *scene.Record) {
	row := s.Area.Y
	passed := canvas.Line{diagram.Counter("through the wall ", int(f.Game.Ball.Passed), canvas.Alarm)}
	s.Label(canvas.Label{At: s.Right(), Row: row, Align: canvas.End}, passed)
	key := canvas.Line{canvas.Step.Say("●"), canvas.Quiet.Say(" one update")}
	if s.lane.Label != "" {
		s.Label(canvas.Label{At: s.Left(), Row: row, Align: canvas.Start}, canvas.Line{canvas.Strong.Say(s.lane.Label)}, canvas.Line{diagram.Letter(s.lane)})
	}
	s.Label(canvas.Label{At: sim.BallRange / 2, Row: row, Slide: 8}, key)
}

var wallFigure = Figure{
	Watch: 1.0 / 10, Caption: describeBall, Draw: stacked(drawWall),
	Rows: func(s *scene.Scene, offered int) int { return max(offered, len(s.Lanes)*leastGameRows) },
}

func describeBall(l *scene.Lane) string {
	_, back := l.LastRender(0)
	if escape, found := RecentEscape(l, back); found {
		return "One update of " + words.Length(escape.Length) + " carries the ball through the wall."
	}
	if f := l.CaptionFrame; f != nil {
		return "A frame of " + words.Length(f.Gap) + " runs " + words.Count(f.Steps, "update") + ", and the ball stays between the walls."
	}
	return "Each update moves the ball, and bounces it if it then touches a wall."
}
