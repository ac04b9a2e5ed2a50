package judge

import (
	"cmp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// mostTimed bounds the long frames whose times are kept.
const mostTimed = 2000

// longStart is a long frame after an ordinary one.
type longStart struct{ at, length time.Duration }

// noteLong counts a long frame, and keeps the time at which it began.
func (e *Evidence) noteLong(f *sim.Frame) {
	e.longCount++
	if e.long.inARow == 0 && len(e.longStarts) < mostTimed {
		e.longStarts = append(e.longStarts, longStart{f.Time - f.Gap, f.Gap})
	}
}

// describeLong gives a finding about long frames their count, the worst few, and their period.
func (e *Evidence) describeLong(f *Finding) {
	if e.longCount == 0 {
		return
	}
	f.Count = e.longCount
	for i := range e.Worst {
		if isLong(e.Worst[i].Gap, e.norm.frame) {
			f.Frames = append(f.Frames, e.Worst[i].Index)
		}
	}
	// Slight ones that come by chance would hide the period of the worst.
	for _, least := range []time.Duration{0, e.Worst[len(e.Worst)/2].Gap / 2} {
		var times []time.Duration
		for _, start := range e.longStarts {
			if start.length >= least {
				times = append(times, start.at)
			}
		}
		f.Every = cmp.Or(f.Every, Period(times))
	}
}

// Period returns the time between these times if it is nearly always the same, and otherwise 0.
func Period(times []time.Duration) time.Duration {
	const fewest = 4
	if len(times) < fewest {
		return 0
	}
	var between []time.Duration
	for i, at := range times[1:] {
		between = append(between, at-times[i])
	}
	slices.Sort(between)
	usual, regular, sum := between[len(between)/2], 0, time.Duration(0)
	for _, d := range between {
		if (d - usual).Abs() <= usual/10 {
			regular, sum = regular+1, sum+d
		}
	}
	if regular*5 < len(between)*4 {
		return 0
	}
	return sum / time.Duration(regular)
}
