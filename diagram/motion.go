package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// cellsPerStep makes one step a jump that the eye can see.
	cellsPerStep = 6
	longestTail  = 14
)

// ways gives, for each way to draw the ball, the game time that it shows.
var ways = [...]struct {
	name  string
	ink   Ink
	shows func(*Record) time.Duration
	error func(sim.MotionError) float64
}{
	{"ideal", Leftover, func(f *Record) time.Duration { return f.Tally.Stepped + f.Leftover - f.Tally.Lead }, nil},
	{"steps only", Step, func(f *Record) time.Duration { return f.Tally.Stepped }, sim.MotionError.Stepped},
	{"with alpha", Strong, func(f *Record) time.Duration { return f.Tally.Stepped - f.DrawDelay() }, sim.MotionError.Interpolated},
}

// Motion draws one ball three ways, a lane each: ideally, from steps alone, and
// interpolated. The dots are where earlier renders put it.
func (c *Canvas) Motion(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	const wayWidth = 14
	errorName, errorWidth := "motion error ", 23
	if r.W < 62 {
		errorName, errorWidth = "", 9
	}
	track := Rect{X: r.X + wayWidth, W: r.W - wayWidth - errorWidth}
	recent := f.Tally.Motion.Since(l.steadySince().Tally.Motion)
	apart := max(1, min(4, (r.H+1)/len(ways)))
	for i, way := range ways {
		track.Y = r.Y + max(0, r.H-1-apart*(len(ways)-1))/2 + i*apart
		c.cells.Clip(cells.Rect(r))
		c.name(r.X, track.Y, l, way.name)
		if i == len(ways)-1 && !f.Settings.Loop.Kind().Accumulates {
			c.write(track.X, track.Y, Faint.Say("this loop has no alpha"))
			continue
		}
		if way.error != nil {
			c.writeRight(r.right(), track.Y, Quiet.Say(errorName), Plain.Say(fixed(way.error(recent), 1)+" ms"))
		}
		if track.W > 0 && track.Y < r.bottom() {
			track.H = 1 + 2*(apart/4)
			c.ball(track, l, way.ink, way.shows)
		}
	}
}

func (c *Canvas) ball(track Rect, l *Lane, ink Ink, shows func(*Record) time.Duration) {
	c.cells.Set(track.X-1, track.Y, '│', Faint)
	c.cells.Set(track.right(), track.Y, '│', Faint)
	speed := cellsPerStep * min(l.History.Back(0).Settings.StepRate, 60)
	head, renders := 0.0, 0
	ball := shape.Shape{Kind: shape.Dot, Row: track.Y, Ink: ink}
	for n := 0; n < longestTrail && renders < longestTail && l.History.Back(n) != nil; n++ {
		f := l.History.Back(n)
		if !f.Render {
			continue
		}
		at := math.Floor(shows(f).Seconds()*speed + 0.01)
		width := float64(track.W)
		x := track.X + int(at-width*math.Floor(at/width))
		renders++
		if renders == 1 {
			head, ball.From = at, float64(x)+0.5
		} else if at < head && head-at < width/2 {
			c.cells.Set(x, track.Y, '•', ink)
		}
	}
	if track.H == 3 {
		ball.Kind, ball.Size = shape.Ring, 2
	}
	c.shapes.Reset(cells.Rect{X: track.X - 2, Y: track.Y - track.H/2, W: track.W + 4, H: track.H}, 0, 1)
	c.shapes.Add(ball)
	c.shapes.Paint(&c.cells)
}
