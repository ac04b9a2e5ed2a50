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
	wide, left, right := r.W >= 70, 16, 10
	if wide {
		left, right = 21, 28
	}
	if p.Hides(scene.MotionErrors) {
		right = 8
	}
	apart := max(1, min(4, (r.H+1)/len(shown)))
	lane := court{canvas.Rect{X: r.X + left, W: r.W - left - right, H: 1 + apart/4*2}, cellsPerStep * min(f.Settings.StepRate, 60)}
	recent := f.Tally.Motion.Since(p.SteadySince(f).Tally.Motion)
	for i, way := range shown {
		row := r.Y + max(0, r.H-1-apart*(len(shown)-1))/2 + i*apart
		p.name(row, way.name)
		if i > 1 && !f.Kind().Accumulates {
			p.text(float64(lane.X), row, faint.Say("no leftover to use"))
			continue
		}
		if i > 0 && !p.Hides(scene.MotionErrors) {
			figure := named("motion error", plain, words.Fixed(recent.Of(way.drawing), 1)+" ms")
			if !wide {
				figure = figure[1:]
			}
			p.textRight(row, figure...)
			if step := words.Length(f.FixedDelta); wide && apart > 1 && f.Kind().Accumulates && f.Source.KnowsRules() {
				late := [...]string{sim.Interpolated: step, sim.Stepped: "0 to " + step, sim.Extrapolated: "0 ms"}
				p.textRight(row+1, named("late", plain, late[way.drawing])...)
			}
		}
		if lane.Y = row - lane.H/2; lane.W > 1 {
			lane.addBall(p, way)
		}
	}
}

// cellsPerStep makes one step a jump that the eye can see.
const cellsPerStep = 5

// court is where a ball bounces. Extrapolation goes visibly wrong only at a bounce.
type court struct {
	canvas.Rect
	speed float64 // columns a second
}

// at returns the ball's column at a game time, and which way it is going.
func (c court) at(game time.Duration) (x, direction float64) {
	width := float64(c.W - 1)
	run := math.Mod(c.speed*max(0, game.Seconds()), 2*width) // the first draw has no step before it
	if run < width {
		return run, 1
	}
	return 2*width - run, -1
}

// drawn returns the column in which a frame draws the ball.
func (c court) drawn(f *scene.Record, drawing sim.Drawing) int {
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
	return c.X + int(math.Floor(x+0.01))
}

func (c court) addBall(p pen, way way) {
	const tail = 13
	margin := c.H - 1 // a large ball needs room at the walls
	for y := c.Y; y < c.Bottom(); y++ {
		p.cells.Set(c.X-1-margin, y, '│', faint)
		p.cells.Set(c.Right()+margin, y, '│', faint)
	}
	f, row := p.lastDraw(), c.Y+c.H/2
	ball := c.drawn(f, way.drawing)
	for range tail {
		if f = p.drawBefore(f); f == nil {
			break
		}
		if x := c.drawn(f, way.drawing); 2*max(x-ball, ball-x) < c.W {
			p.cells.Set(x, row, '·', way.ink)
		}
	}
	// A guess may overshoot a wall, but not as far as the words.
	overshoot := min(cellsPerStep, c.W/4)
	at := float64(max(c.X-overshoot, min(ball, c.Right()+overshoot))) + 0.5
	if margin > 0 {
		p.ring(at, row, 0, 2, way.ink)
	} else {
		p.mark(canvas.Dot, at, row, way.ink)
	}
}
