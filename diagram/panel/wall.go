package panel

import (
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

var wallFigure = Figure{
	Watch: 1.0 / 10, Caption: describeBall, Draw: drawLane(drawWall).stacked, NamesItsParts: true,
	// By then the ball has crossed twice.
	Story: Story{Calm: 230 * time.Millisecond, Highlights: []Highlight{
		{func(f, before *scene.Record) bool { return f.Game.Ball.Passed > before.Game.Ball.Passed }, beforeAndAfter},
		troubleShown,
	}},
	Rows: func(s *scene.Scene, offered int) int { return max(offered, len(s.Lanes)*leastGameRows) },
}

// wallPicture makes the shapes. Its unit is a cm.
type wallPicture struct {
	pen
	// track is the row of the ball's middle, and under is the first row clear of it.
	track, under int
	// radius is the ball's, in columns.
	radius float64
}

// drawWall draws a fast ball between two thin walls, with a dot for each update.
func drawWall(pen pen) {
	// margin is the room outside each wall: enough for an update of 120 ms.
	const margin = 135.0
	// The first row is for words. The scale leaves the ball room in the others.
	r, ball := pen.Area, pen.lastDraw().Game.Ball
	perCm := min(float64(r.W)/(sim.BallRange+2*margin), float64(max(1, r.H-1))/sim.BallRadius)
	p := wallPicture{pen: pen, track: r.Y + 1 + (r.H-2)/2, radius: max(1, math.Round(2*sim.BallRadius*perCm)/2)}
	p.under = min(p.track+int(math.Ceil(sim.BallRadius*perCm/2+0.5)), r.Bottom()-1)
	p.layer(r, (float64(r.W)-sim.BallRange*perCm)/2, perCm)
	for _, from := range [...]float64{-sim.BallRadius - sim.WallThickness, sim.BallRange + sim.BallRadius} {
		// Whole columns, so that the two walls look alike.
		left := math.Round(p.X(from))
		right := left + max(1, math.Round(sim.WallThickness*perCm))
		p.Add(canvas.Shape{Form: canvas.Brick, From: p.Place(left), To: p.Place(right), Row: r.Y + 1, Rows: r.H - 1, Ink: quiet, Solid: true})
	}
	p.addDots()
	if escape := recentEscape(p.run); escape != nil {
		p.addEscape(escape)
	}
	if !ball.Outside() {
		p.ring(float64(ball.Place), p.track, 0, p.radius, strong)
	}
	p.labelTo(p.Right(), r.Y, 0, canvas.Line{diagram.Counter("through the wall ", int(ball.Passed), red)})
	p.title()
	p.labelAt(sim.BallRange/2, r.Y, 8, canvas.Line{blue.Say("●"), quiet.Say(" one update")})
}

// ballUpdate is what one update did to the ball.
type ballUpdate struct {
	before, after sim.Ball
	length        time.Duration
}

// ballUpdates returns a frame's updates, the last first. The history keeps only
// where the last one left the ball, so they are run again.
func ballUpdates(r run, f *scene.Record) (updates []ballUpdate) {
	if r.previous(f) == nil || f.Steps > mostReplayed {
		return nil
	}
	ball := r.previous(f).Game.Ball
	before := ball
	ball.Run(&f.Frame, func(length time.Duration) {
		updates, before = append(updates, ballUpdate{before, ball, length}), ball
	})
	slices.Reverse(updates)
	return updates
}

// addDots gives each crossing a row, the newest beside the ball and the one before under it.
func (p wallPicture) addDots() {
	row, newest := p.track, true
	for f := range p.backFrom(p.lastDraw(), scene.MostFramesBack) {
		for _, u := range ballUpdates(p.run, f) {
			if u.after.Outside() {
				continue
			}
			if u.after.Leftward != u.before.Leftward && !u.before.Outside() {
				if !newest {
					return
				}
				row, newest = p.under, false
			}
			p.mark(canvas.Dot, float64(u.after.Place), row, canvas.Faded(blue, newest))
			if u.before.Outside() {
				return
			}
		}
	}
}

// recentEscape returns the update that last carried the ball through, if it is still news.
func recentEscape(r run) *ballUpdate {
	latest, shownFor := r.lastDraw(), max(400*time.Millisecond, 12*r.MinCaptionTime)
	for f := latest; r.previous(f) != nil && latest.Time-f.Time <= shownFor; f = r.previous(f) {
		if r.previous(f).Game.Ball.Passed == f.Game.Ball.Passed {
			continue
		}
		for _, u := range ballUpdates(r, f) {
			if u.after.Outside() {
				return &u
			}
		}
	}
	return nil
}

// addEscape draws the one long move. Beyond the picture, the ball waits at its edge.
func (p wallPicture) addEscape(u *ballUpdate) {
	from, landed := float64(u.before.Place), float64(u.after.Place)
	if u.before.Outside() {
		from = 0
	}
	at := max(p.Left()+sim.BallRadius, min(landed, p.Right()-sim.BallRadius))
	forward := math.Copysign(1, landed-from)
	tip := at - forward*(sim.BallRadius+1.5/p.PerUnit)
	p.arrow(from, tip, p.track, canvas.Heavy, red)
	p.mark(canvas.Dot, from, p.track, blue)
	p.ring(at, p.track, 0, p.radius, red)
	if math.Abs(at-landed)*p.PerUnit > 1 {
		p.labelAt(tip-forward*4/p.PerUnit, p.track, 0, quiet.Line("//"))
	}
	length := words.Length(u.length)
	p.labelAt(at, p.under, canvas.Anywhere, red.Line("1 update = "+length), red.Line(length))
}

func describeBall(l *scene.Lane) string {
	if escape := recentEscape(runOf(l)); escape != nil {
		return "One update of " + words.Length(escape.length) + " carries the ball through the wall."
	}
	if f := l.CaptionFrame; f != nil {
		return "A frame of " + words.Length(f.Gap) + " runs " + words.Count(f.Steps, "update") + ", and the ball stays between the walls."
	}
	return "Each update moves the ball, and bounces it if it then touches a wall."
}
