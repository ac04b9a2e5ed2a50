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

const (
	// cellsPerStep makes one step a jump that the eye can see.
	cellsPerStep = 5
	longestTail  = 14
)

// way is one way to draw the ball.
type way struct {
	name    string
	ink     canvas.Ink
	drawing sim.Drawing
}

// ownWays are the lanes of a user's loop, which chose its own way to draw.
var ownWays = [...]way{ways[0], ways[1], {"as drawn", canvas.Strong, sim.Interpolated}}

// ways lists the ways to draw the ball, a lane each. The first is where it truly is.
var ways = [...]way{
	{"ideal", canvas.Leftover, 0},
	{"steps only", canvas.Step, sim.Stepped},
	{"with alpha", canvas.Strong, sim.Interpolated},
	{"extrapolated", canvas.Strong, sim.Extrapolated},
}

// court is where the balls bounce. Extrapolation goes visibly wrong only at a bounce.
type court struct {
	canvas.Rect
	speed float64 // columns a second
}

// at returns a ball's column at a game time, and which way it is going.
func (c court) at(game time.Duration) (x, direction float64) {
	width := float64(c.W - 1)
	run := c.speed * max(0, game.Seconds()) // the first render has no step before it
	run -= 2 * width * math.Floor(run/(2*width))
	if run < width {
		return run, 1
	}
	return 2*width - run, -1
}

// drawn returns where a frame's render puts the ball of one lane.
func (c court) drawn(f *scene.Record, way int) float64 {
	newest, direction := c.at(f.Tally.Stepped)
	switch {
	case way == 0 && f.Own != nil:
		newest, _ = c.at(f.Tally.Game) // its leftover may be wrong, so only the clock is ideal
	case ways[way].drawing == sim.Interpolated && f.Own != nil:
		newest, _ = c.at(f.Tally.Stepped - f.DrawDelay())
	case way == 0:
		newest, _ = c.at(f.Tally.Stepped + f.Leftover - f.Tally.Lead)
	case ways[way].drawing == sim.Interpolated:
		before, _ := c.at(f.Tally.Stepped - f.FixedDelta)
		newest = loop.Lerp(before, newest, f.Alpha)
	case ways[way].drawing == sim.Extrapolated:
		newest += direction * c.speed * f.Leftover.Seconds()
	}
	return float64(c.X) + math.Floor(newest+0.01)
}

// drawMotion draws one ball four ways, a lane each: ideally, from steps alone,
// interpolated and extrapolated. The dots are where earlier renders put it.
func drawMotion(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	f := begin(c, r, l)
	if f == nil {
		return
	}
	left, right := 21, 28
	if r.W < 70 {
		left, right = 16, 10
	}
	ways := ways[:]
	if f.Own != nil {
		ways = ownWays[:]
	} else if l.Hides(scene.ExtrapolatedLane) {
		ways = ways[:len(ways)-1]
	}
	if l.Hides(scene.MotionErrors) {
		right = 8
	}
	lane := court{canvas.Rect{X: r.X + left, W: r.W - left - right}, cellsPerStep * min(f.Settings.StepRate, 60)}
	apart := max(1, min(4, (r.H+1)/len(ways)))
	lane.H = 1 + 2*(apart/4)
	for i, way := range ways {
		lane.Y = r.Y + max(0, r.H-1-apart*(len(ways)-1))/2 + i*apart
		c.Clip(r)
		writeName(c, r.X, lane.Y, l, way.name)
		if way.drawing != sim.Stepped && i > 0 && !f.Kind().Accumulates {
			c.Put(lane.X, lane.Y, canvas.Faint.Say("no leftover to use"))
			continue
		}
		if i > 0 && !l.Hides(scene.MotionErrors) {
			writeMotionError(c, r, lane.Y, apart > 1, l, way.drawing)
		}
		if lane.W > 1 && lane.Y < r.Bottom() {
			drawBall(c, lane, l, i)
		}
	}
}

// writeMotionError writes a drawing's motion error, and on a second row, how late it is.
func writeMotionError(c *canvas.Canvas, r canvas.Rect, y int, twoRows bool, l *scene.Lane, drawing sim.Drawing) {
	f := l.History.Back(0)
	figure := canvas.Plain.Say(words.Fixed(f.Tally.Motion.Since(l.SteadySince(f).Tally.Motion).Of(drawing), 1) + " ms")
	if r.W < 70 {
		c.PutRight(r.Right(), y, figure)
		return
	}
	c.PutRight(r.Right(), y, canvas.Quiet.Say("motion error "), figure)
	if twoRows && f.Kind().Accumulates && f.Own == nil {
		late := [...]string{sim.Interpolated: words.Length(f.FixedDelta), sim.Stepped: "0 to " + words.Length(f.FixedDelta), sim.Extrapolated: "0 ms"}
		c.PutRight(r.Right(), y+1, canvas.Quiet.Say("late "), canvas.Plain.Say(late[drawing]))
	}
}

func drawBall(c *canvas.Canvas, lane court, l *scene.Lane, way int) {
	for y := lane.Y - lane.H/2; y <= lane.Y+lane.H/2; y++ {
		c.Set(lane.X-1-lane.H/2*2, y, '│', canvas.Faint)
		c.Set(lane.Right()+lane.H/2*2, y, '│', canvas.Faint)
	}
	ink := ways[way].ink
	ball, renders := canvas.Shape{Form: canvas.Dot, Row: lane.Y, Ink: ink}, 0
	for n := 0; n < scene.MostFramesBack && renders < longestTail && l.History.Back(n) != nil; n++ {
		f := l.History.Back(n)
		if !f.Render {
			continue
		}
		x := lane.drawn(f, way)
		renders++
		if renders == 1 {
			ball.From = x + 0.5
		} else if math.Abs(x-ball.From) < float64(lane.W)/2 {
			c.Set(int(x), lane.Y, '·', ink)
		}
	}
	if lane.H == 3 {
		ball.Form, ball.Size = canvas.Ring, 2
	}
	beyond := cellsPerStep + lane.H/2*2
	if lane.W < 16 {
		beyond = 1
	}
	c.Scratch.Reset(canvas.Rect{X: lane.X - beyond, Y: lane.Y - lane.H/2, W: lane.W + 2*beyond, H: lane.H}, 0, 1)
	c.Scratch.Add(ball)
	c.Paint(&c.Scratch)
}
