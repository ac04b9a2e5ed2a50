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
	Watch: 1.0 / 10, Caption: describeBall, Draw: drawLane(drawWall).stacked,
	// By then the ball has crossed twice.
	Calm: 230 * time.Millisecond, Highlights: []Highlight{
		{func(f, before *scene.Record) bool { return f.Game.Ball.Passed > before.Game.Ball.Passed }, beforeAndAfter},
		troubleShown,
	},
	Rows: func(s *scene.Scene, offered int) int { return max(offered, len(s.Lanes)*leastGameRows) },
}

// drawWall draws a fast ball between two thin walls, with a dot for each update
// of its last two crossings. Its unit is a cm.
func drawWall(p pen) {
	// margin is the room outside each wall: enough for an update of 120 ms.
	const margin = 135.0
	// The first row is for words. The scale leaves the ball room in the others.
	r, ball := p.Area, p.lastDraw().Game.Ball
	perCm := min(float64(r.W)/(sim.BallRange+2*margin), float64(max(1, r.H-2))/sim.BallRadius)
	size, track := max(1, int(sim.BallRadius*perCm+1)), r.Y+(r.H-1)/2
	foot := track + (size-1)/2
	p.layer(r, (float64(r.W)-sim.BallRange*perCm)/2, perCm)
	for _, from := range [...]float64{-sim.BallRadius - sim.WallThickness, sim.BallRange + sim.BallRadius} {
		p.Add(canvas.Shape{Form: canvas.Brick, From: from, To: from + sim.WallThickness, Row: r.Y + 1, Rows: r.H - 1, Ink: quiet, Solid: true})
	}
	row := track
	for u := range p.ballUpdates {
		if u.after.Leftward != u.before.Leftward {
			if row != track {
				break
			}
			row = foot + 1
		}
		if !u.after.Outside() {
			p.mark(canvas.Dot, float64(u.after.Place), row, canvas.Faded(blue, row == track))
		}
	}
	if u := recentEscape(p.run); u != nil {
		// Beyond the picture, the ball waits at its edge.
		from, to := float64(u.before.Place), max(p.Left()+sim.BallRadius, min(float64(u.after.Place), p.Right()-sim.BallRadius))
		p.arrow(from, to-math.Copysign(sim.BallRadius+1/perCm, to-from), track, red)
		p.mark(canvas.Dot, from, track, blue)
		p.square(canvas.Square, to, foot, size, 0, red)
		p.label(centred, to, foot+1, red.Say("1 update = "+words.Length(u.length)))
	}
	if !ball.Outside() {
		p.square(canvas.Square, float64(ball.Place), foot, size, 0, strong)
	}
	p.atRight(r.Y, diagram.Counter("through the wall ", int(ball.Passed), red))
	p.title()
	p.label(centred, sim.BallRange/2, r.Y, blue.Say("●"), quiet.Say(" one update"))
}

// ballUpdate is what one update did to the ball, in the frame at that time.
type ballUpdate struct {
	before, after sim.Ball
	time, length  time.Duration
}

// ballUpdates yields the recent updates, the last first. The history keeps only
// where a frame left the ball, so they are run again.
func (r run) ballUpdates(yield func(ballUpdate) bool) {
	const mostReplayed = 400
	var updates []ballUpdate
	replayed := 0
	for f := range r.BackFrom(r.lastDraw(), scene.MostFramesBack) {
		if replayed += f.Steps; r.Previous(f) == nil || replayed > mostReplayed {
			return
		}
		ball := r.Previous(f).Game.Ball
		before := ball
		updates = updates[:0]
		ball.Run(&f.Frame, func(length time.Duration) {
			updates, before = append(updates, ballUpdate{before, ball, f.Time, length}), ball
		})
		for _, u := range slices.Backward(updates) {
			if !yield(u) {
				return
			}
		}
	}
}

// recentEscape returns the update that last carried the ball through, if it is still news.
func recentEscape(r run) *ballUpdate {
	for u := range r.ballUpdates {
		if u.after.Passed == 0 || r.lastDraw().Time-u.time > max(400*time.Millisecond, 12*r.MinCaptionTime) {
			break
		}
		if u.after.Outside() {
			if u.before.Outside() { // it was served again from the wall
				u.before.Place = 0
			}
			return &u
		}
	}
	return nil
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
