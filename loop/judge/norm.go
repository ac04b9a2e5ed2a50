package judge

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// norm is what settings lead one to expect while nothing disturbs the loop.
type norm struct {
	// frame is an ordinary frame's length.
	frame time.Duration
	// renders is the least of the rates that bound them, a second.
	renders float64
	// refresh is the time in which a frame's work must be done, or 0 if none is set.
	refresh time.Duration
	// limited says that the frame limiter has time left to sleep in.
	limited, overloaded bool
}

// normOf takes a recording's median frame, or 0 for a simulated machine.
func normOf(s *sim.Settings, usual time.Duration) norm {
	if usual > 0 {
		return norm{frame: usual, renders: capped(1/usual.Seconds(), s)}
	}
	kind := s.Loop.Kind()
	load := s.StepCost.Seconds() * s.StepsPerSecond()
	// At a load of exactly 1 nothing is left for the draw, so the debt grows too.
	n := norm{overloaded: kind.CatchesUp && load >= 1}
	const shortestFrame = 100e-6
	work := max((s.StepCost + s.DrawCost).Seconds(), shortestFrame)
	if kind.Accumulates && !n.overloaded {
		// Such a frame has as many steps as its own length pays for.
		work = max(s.DrawCost.Seconds()/(1-load), shortestFrame)
	}
	ready := work
	n.limited = s.FrameLimit > 0 && 1/s.FrameLimit > work
	if n.limited {
		ready = 1 / s.FrameLimit
	}
	least, frame := ready, ready
	switch {
	case !kind.FollowsDisplay:
		least = max(work, 1/(s.StepRate*max(s.TimeScale, 1e-6)))
		frame = least
	case s.VSync && s.VariableRefresh:
		least = max(ready, 1/s.Display)
		frame = least
	case s.VSync:
		refreshes := func(d float64) float64 { return max(1, math.Ceil(d*s.Display-1e-6)) / s.Display }
		n.refresh = seconds(1 / s.Display)
		if n.limited {
			n.refresh = seconds(refreshes(1/s.FrameLimit - 1e-6))
		}
		least, frame = max(ready, 1/s.Display), max(refreshes(work), n.refresh.Seconds())
	}
	n.frame, n.renders = seconds(frame), capped(1/least, s)
	return n
}

func capped(rate float64, s *sim.Settings) float64 {
	if s.MaxFPS > 0 {
		return min(rate, s.MaxFPS)
	}
	return rate
}

func seconds(s float64) time.Duration { return time.Duration(min(s, 1e9) * float64(time.Second)) }
