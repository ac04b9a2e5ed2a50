package scene

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Axis is the range of the timing diagram, in steps ahead. The zero value asks
// for the range that the scene needs.
type Axis struct{ Low, High float64 }

// Beyond the widest axis the ring waits at the edge.
var widestAxis = Axis{-64, 6}

const (
	// longestCut is how much of the axis is kept for what the clamp cuts off,
	// as a share of what it lets through.
	longestCut = 0.25
	// overhang is how far the ring may pass the end of the axis, into the margin.
	overhang = 0.15
	// longestKept takes the place of max-frame-delta in a loop that cools down, which lacks that setting.
	longestKept = 200 * time.Millisecond
)

// restingAxis returns the axis for ordinary frames. It holds more steps at a
// higher step rate, so that a shorter step looks shorter.
func restingAxis(s *sim.Settings) Axis {
	const usualRate = 60
	return Axis{max(-4, min(-1-math.Round(math.Log2(s.StepRate/usualRate)), -0.5)), 1}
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

func (a Axis) union(b Axis) Axis { return Axis{min(a.Low, b.Low), max(a.High, b.High)} }

// Fit returns the axis that the scene's rings and their moves need. It looks
// as far as the next frame, so that the axis is still while the ring moves.
func (s *Scene) Fit() Axis {
	axis := Axis{-0.5, 1}
	for i := range s.Lanes {
		if l := &s.Lanes[i]; l.History.Back(0) != nil {
			axis = axis.union(l.fitAxis())
		}
	}
	return axis
}

func (l *Lane) fitAxis() Axis {
	f := l.History.Back(0)
	axis := restingAxis(&l.Pending.Settings)
	if f.Kind().Accumulates {
		axis = axis.widenedTo(-l.UsualGap().Seconds() * l.Drift(f))
	}
	// No axis could hold a hidden tab, so a gap ends a little beyond the clamp.
	farthest := math.Inf(-1)
	if most := f.Settings.MaxFrameDelta; most > 0 && f.Kind().FollowsDisplay {
		farthest = -(1+longestCut)*most.Seconds()*f.Drift() + min(0, f.StepsAhead()+f.Work().Seconds()*f.Drift())
	}
	if f.Kind().CoolsDown {
		farthest = -(1+longestCut)*longestKept.Seconds()*f.Drift() + min(0, f.StepsAhead())
	}
	if f.Own != nil {
		span := max(usualOwed, ownSpan(f), ownSpan(l.History.Back(l.Lingering)))
		farthest = -(1+longestCut)*f.InSteps(span) + min(0, f.StepsAhead())
	}
	until := l.Now
	if l.Pending.Due != sim.Never {
		until = max(until, l.Pending.Due)
	}
	axis = axis.widenedTo(max(farthest, f.StepsAhead()-max(0, until-f.End()).Seconds()*l.Drift(f)))

	for _, back := range [...]int{0, l.Lingering} {
		l.EachMove(back, func(m Move) {
			axis = axis.widenedTo(max(farthest, m.To))
			switch {
			case m.Kind == sim.MoveSmooth, m.Kind == sim.MoveLose, m.Kind == sim.MoveClamp && m.Frame.Kind().CoolsDown:
				axis = axis.widenedTo(max(farthest, m.From))
			case m.Kind == sim.MoveClamp:
				axis = axis.widenedTo(farthest)
			}
		})
	}
	return axis
}
