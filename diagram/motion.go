package diagram

import (
	"math"
	"time"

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
	ink   ink
	shows func(*Record) time.Duration
	error func(sim.MotionError) float64
}{
	{"ideal", good, func(f *Record) time.Duration { return f.Tally.Stepped + f.Leftover - f.Tally.Lead }, nil},
	{"steps only", step, func(f *Record) time.Duration { return f.Tally.Stepped }, sim.MotionError.Stepped},
	{"with alpha", game, func(f *Record) time.Duration { return f.Tally.Stepped - f.DrawDelay() }, sim.MotionError.Interpolated},
}

// Motion draws one ball three ways, a row each: ideally, from steps alone, and
// interpolated. The dots are where earlier renders put it.
func (c *Canvas) Motion(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	const nameWidth, errorWidth = 13, 22
	track := Rect{X: r.X + nameWidth, W: r.W - nameWidth - errorWidth}
	recent := f.Tally.Motion.Since(l.steadySince().Tally.Motion)
	for i, way := range ways {
		track.Y = r.Y + i
		c.name(r.X, track.Y, l, way.name)
		if i == len(ways)-1 && f.Settings.Loop != sim.Accumulator {
			c.put(track.X, track.Y, c.text(faint).add("this loop has no alpha"))
			continue
		}
		if way.error != nil {
			c.putRight(r.right(), track.Y, c.text(plain).add("motion error ").in(way.ink).fixed(way.error(recent), 1).add(" ms"))
		}
		if track.W > 0 {
			c.ball(track, l, way.ink, way.shows)
		}
	}
}

func (c *Canvas) ball(track Rect, l *Lane, pen ink, shows func(*Record) time.Duration) {
	c.set(track.X-1, track.Y, '│', faint)
	c.set(track.right(), track.Y, '│', faint)
	speed := cellsPerStep * min(l.History.Back(0).Settings.StepRate, 60)
	head, renders := 0.0, 0
	for n := 0; n < longestTrail && renders < longestTail && l.History.Back(n) != nil; n++ {
		f := l.History.Back(n)
		if !f.Render {
			continue
		}
		at := math.Floor(shows(f).Seconds()*speed + 0.01)
		width := float64(track.W)
		x := track.X + int(at-width*math.Floor(at/width))
		if renders++; renders == 1 {
			head = at
			c.set(x, track.Y, '●', pen)
		} else if at < head && head-at < width/2 {
			c.set(x, track.Y, '·', pen)
		}
	}
}
