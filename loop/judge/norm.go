package judge

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// norm is what settings lead one to expect while nothing disturbs the loop.
type norm struct {
	// frame is an ordinary frame's length, and picture the least that the display, caps and work allow between two.
	frame, picture time.Duration
	// refresh is the time in which a frame's work must be done, or 0 if none is set.
	refresh time.Duration
	// limited says that the frame limiter has time left to sleep in.
	limited, overloaded bool
	// ownPace says that the loop chooses its frame rate, so no more pictures are due than it has frames.
	ownPace bool
}

// normOf takes the game that was recorded, or nil for a simulated machine.
func normOf(s *sim.Settings, recorded *game) norm {
	kind, load, capped := s.Loop.Kind(), s.StepCost.Seconds()*s.StepsPerSecond(), seconds(ratio(1, s.MaxFPS))
	// At a load of exactly 1 nothing is left for the draw, so the debt grows too.
	n := norm{overloaded: kind.CatchesUp && load >= 1}
	if recorded != nil {
		return norm{frame: recorded.usual, picture: max(recorded.usual, capped), overloaded: n.overloaded && recorded.CostGiven}
	}
	work := (s.StepCost + s.DrawCost).Seconds()
	if kind.Accumulates && !n.overloaded {
		// Such a frame has as many steps as its own length pays for.
		work = s.DrawCost.Seconds() / (1 - load)
	}
	const shortestFrame = 100e-6
	work, limit := max(work, shortestFrame), ratio(1, s.FrameLimit)
	least := max(work, limit)
	switch {
	case !kind.FollowsDisplay:
		least = max(work, 1/(s.StepRate*max(s.TimeScale, slowestScale)))
	case s.VSync:
		least = max(least, 1/s.Display)
	}
	n.frame, n.picture, n.limited = seconds(least), max(seconds(least), capped), limit > work
	if kind.FollowsDisplay && s.VSync && !s.VariableRefresh {
		refreshes := func(d float64) time.Duration { return seconds(max(1, math.Ceil(d*s.Display-1e-4)) / s.Display) }
		n.frame, n.refresh = refreshes(max(work, limit)), refreshes(0)
		if n.limited {
			n.refresh = n.frame
		}
	}
	return n
}

// paceOf is the norm of a loop with no vsync: the wait that it chose, after ordinary work.
func paceOf(f *sim.Frame, lastWork time.Duration) norm {
	s := *f.Settings
	s.VSync = false
	n := normOf(&s, nil)
	n.frame = min(lastWork, 2*n.frame) + f.Waited - f.Overslept
	n.picture, n.ownPace = n.frame, true
	return n
}

func seconds(s float64) time.Duration { return time.Duration(math.Round(min(s, 1e9) * 1e9)) }
