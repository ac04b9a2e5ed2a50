package panel

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// way is one way to draw the ball. The ideal one has it where it truly is.
type way struct {
	name    string
	ink     canvas.Ink
	drawing sim.Drawing
}

const idealDrawing sim.Drawing = -1

var (
	ways = []way{
		{"ideal", amber, idealDrawing},
		{"steps only", blue, sim.Stepped},
		{"with alpha", strong, sim.Interpolated},
		{"extrapolated", strong, sim.Extrapolated},
	}
	// observedWays are for a loop that chose its own way to draw.
	observedWays = []way{ways[0], ways[1], {"as drawn", strong, sim.Interpolated}}
)

// drawMotion draws one ball in each way, a lane each. The dots are where earlier draws put it.
func drawMotion(p pen) {
	r, f, shown := p.Area, p.shown, ways
	if !f.Source.KnowsRules() {
		shown = observedWays
	} else if p.Hides(scene.ExtrapolatedLane) {
		shown = ways[:3]
	}
	const left, right = 18, 25 // for the words, and for a guess to overshoot a wall
	apart := max(1, min(4, r.H/len(shown)))
	size := min(apart, 2)
	lane := court{float64(r.X + left), float64(max(1, r.W-left-right)), cellsPerStep * min(f.Settings.StepRate, 60)}
	recent := f.Tally.Motion.Since(p.SteadySince(f).Tally.Motion)
	for i, way := range shown {
		row := r.Y + size - 1 + i*apart
		p.name(row, way.name)
		if i > 1 && !f.Kind().Accumulates {
			p.text(lane.left, row, faint.Say("no leftover to use"))
			continue
		}
		if i > 0 && !p.Hides(scene.MotionErrors) {
			p.atRight(row, named("motion error", plain, words.Fixed(recent.Of(way.drawing), 1)+" ms")...)
		}
		p.block(canvas.Bar, lane.left-2, 0, row+1-size, size, quiet)
		p.block(canvas.Bar, lane.left+lane.width+2, 0, row+1-size, size, quiet)
		const tail = 13
		for n, past := 0, p.lastDraw(); n < tail && past != nil; n, past = n+1, p.drawBefore(past) {
			p.text(lane.drawn(past, way.drawing), row, way.ink.Say("·"))
		}
		p.square(canvas.Square, lane.drawn(p.lastDraw(), way.drawing), row, size, 0, way.ink)
	}
}

// cellsPerStep makes one step a jump that the eye can see.
const cellsPerStep = 5

// court is where a ball bounces. Extrapolation goes visibly wrong only at a bounce.
type court struct {
	// These are in columns, and the speed in columns a second.
	left, width, speed float64
}

// at returns the ball's column at a game time, and which way it is going.
func (c court) at(game time.Duration) (x, direction float64) {
	run := math.Mod(c.speed*max(0, game.Seconds()), 2*c.width) // the first draw has no step before it
	if run < c.width {
		return run, 1
	}
	return 2*c.width - run, -1
}

// drawn returns the column in which a frame draws the ball.
func (c court) drawn(f *scene.Record, drawing sim.Drawing) float64 {
	stepped, known := f.Tally.Stepped, f.Source.KnowsRules()
	x, direction := c.at(stepped)
	switch {
	case drawing == idealDrawing && known:
		x, _ = c.at(stepped + f.Leftover - f.Tally.Lead)
	case drawing == idealDrawing:
		x, _ = c.at(f.Tally.Game) // its leftover may be wrong, so only the clock is ideal
	case drawing == sim.Interpolated && known:
		before, _ := c.at(stepped - f.FixedDelta)
		x = loop.Lerp(before, x, f.Alpha)
	case drawing == sim.Interpolated:
		x, _ = c.at(stepped - f.DrawDelay())
	case drawing == sim.Extrapolated:
		x += direction * c.speed * f.Leftover.Seconds()
	}
	return c.left + x + 0.01
}
