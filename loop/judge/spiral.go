package judge

import (
	"fmt"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// These are the tests for a machine that cannot keep up.

func frozen(_ *inquiry, e *Evidence) string {
	if e.Frozen == "" {
		return ""
	}
	if e.isOwn() {
		return e.Frozen + "." + askCheck
	}
	return e.Frozen + "."
}

func spiral(c *inquiry, e *Evidence) string {
	if !c.spirals || e.overloaded == nil {
		return ""
	}
	s := e.overloaded
	text := fmt.Sprintf("a step takes %s to run and covers %s. ", words.Length(s.StepCost), words.Length(seconds(1/s.StepRate)))
	if held, _ := s.HeldSpeed(); onlyTooFast(s) {
		text = fmt.Sprintf("the time scale asks for %s times real time, and a step of %s allows at most %s. ",
			words.Number(s.TimeScale, 2), words.Length(s.StepCost), words.Number(held, 1))
	}
	return text + spiralOutcome(e) + " Steps must be made cheaper, or fewer."
}

// onlyTooFast reports that the machine would keep up if the time scale were 1.
func onlyTooFast(s *sim.Settings) bool {
	held, _ := s.HeldSpeed()
	return s.StepsPerSecond() > s.StepRate && held > 1
}

func spiralOutcome(e *Evidence) string {
	switch {
	case !e.followsDisplay():
		return "The loop only falls further behind, and does not draw while it is."
	case e.isOwn():
		return fmt.Sprintf("Its longest frame took %s, and the most steps in one were %d.", words.Length(e.FrameTimes.Max()), e.mostSteps)
	case e.Panics > 0:
		return fmt.Sprintf("The step limit holds the spiral of death at %d steps a frame, and drops the rest.", e.mostSteps)
	case e.Clamps > 0:
		return fmt.Sprintf("Only the clamp holds the spiral of death, at %d steps a frame.", e.mostSteps)
	default:
		return fmt.Sprintf("Each frame owes more than the last, %d steps so far: the spiral of death.", e.mostSteps)
	}
}

// missedAtAnyRate is what would still be wrong if the loop kept up.
func missedAtAnyRate(c *inquiry, e *Evidence) string {
	if !c.spirals || e.Source.Recorded() {
		return ""
	}
	s := e.overloaded
	if refresh := normOf(s, 0).refresh; refresh == 0 || s.StepCost+s.DrawCost <= refresh {
		return ""
	}
	return "even one step and a draw outlast a refresh, at any step rate."
}
