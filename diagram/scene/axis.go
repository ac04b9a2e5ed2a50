package scene

import (
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Axis is the range of the timing diagram, in steps ahead. The zero value asks
// for the range that the scene needs.
type Axis struct{ Low, High float64 }

// Beyond the widest axis the ring waits at the edge.
var widestAxis = Axis{-64, 6}

const (
	// LongestCut is how much of the axis is kept for what the clamp cuts off,
	// as a share of what it lets through.
	LongestCut = 0.25
	// UsualOwed is how much of a long gap the axis holds for a loop whose rules are not known.
	UsualOwed = 250 * time.Millisecond
	// longestKept takes the place of max-frame-delta in a loop that cools down, which lacks that setting.
	longestKept = 200 * time.Millisecond
	// overhang is how far the ring may pass the end of the axis, into the margin.
	overhang = 0.15
)

// restingAxis returns the axis for ordinary frames. It holds more steps at a
// higher step rate, so that a shorter step looks shorter. Right of real time is
// room for the brick that is filling.
func restingAxis(s *sim.Settings) Axis {
	const usualRate = 60
	return Axis{max(-4, min(-1-math.Round(math.Log2(s.StepRate/usualRate)), -0.5)), 1 + s.Loop.Kind().Clock()}
}

// widenedTo returns the axis, widened by half steps until it includes a place.
func (a Axis) widenedTo(at float64) Axis {
	if at+overhang < a.Low {
		a.Low = max(widestAxis.Low, min(-1, math.Floor(2*(at+overhang))/2))
	}
	if at-overhang > a.High {
		a.High = min(widestAxis.High, math.Ceil(at-overhang))
	}
	return a
}

// Union returns the smallest axis that holds both.
func (a Axis) Union(b Axis) Axis { return Axis{min(a.Low, b.Low), max(a.High, b.High)} }

// Fit returns the axis that the scene's rings and their moves need. It looks
// as far as the next frame, so that the axis is still while the ring moves.
func (s *Scene) Fit() Axis {
	axis := Axis{-0.5, 1}
	for i := range s.Lanes {
		if l := &s.Lanes[i]; l.Shown() != nil {
			axis = axis.Union(l.fit())
		}
	}
	return axis
}

func (l *Lane) fit() Axis {
	f := l.Shown()
	axis, farthest := restingAxis(&l.Pending.Settings), l.farthest(f)
	hold := func(at float64) { axis = axis.widenedTo(max(farthest, at)) }
	if f.Kind().Accumulates {
		axis = axis.widenedTo(-l.UsualGap().Seconds() * l.Drift())
	}
	until := l.Now
	if l.Pending.Due != sim.Never {
		until = max(until, l.Pending.Due)
	}
	hold(l.AheadAt(until))
	for _, back := range slices.Compact([]int{0, l.Lingering}) {
		for _, m := range l.MovesBetween(back, back) {
			hold(m.To)
			if m.Type == sim.MoveClamp && !m.Frame.Kind().CoolsDown {
				hold(farthest)
			} else if StageOf[m.Type] == Cutting {
				hold(m.From)
			}
		}
	}
	return axis
}

// AheadAt returns where the ring has drifted to by a time after the frame's work.
func (l *Lane) AheadAt(t time.Duration) float64 {
	f := l.Shown()
	return f.StepsAhead() - max(0, t-f.End()).Seconds()*l.Drift()
}

// farthest returns where the axis gives up. None could hold a hidden tab, so a
// gap ends a little beyond the time that the loop will make up.
func (l *Lane) farthest(f *Record) float64 {
	from, kept := f.StepsAhead(), math.Inf(1) // in steps
	switch most := f.Settings.MaxFrameDelta; {
	case !f.Source.KnowsRules():
		kept = f.InSteps(max(UsualOwed, madeUp(f), madeUp(l.Back(l.Lingering))))
	case f.Kind().CoolsDown:
		kept = longestKept.Seconds() * f.Drift()
	case most > 0 && f.Kind().FollowsDisplay:
		from, kept = from+f.Work().Seconds()*f.Drift(), most.Seconds()*f.Drift()
	}
	return min(0, from) - (1+LongestCut)*kept
}

// madeUp returns the game time of a frame's hops, and of the loss that follows them.
func madeUp(f *Record) time.Duration {
	switch {
	case f == nil:
		return 0
	case LossStage(&f.Frame) == Cutting:
		return f.Stepped
	}
	return f.Stepped + f.Dropped
}
