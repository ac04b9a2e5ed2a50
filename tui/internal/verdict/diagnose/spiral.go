package diagnose

import (
	"fmt"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/words"
)

// usableRates are the usual step rates. No action game works below the last.
var usableRates = []float64{240, 120, 60, 30, 20}

// lowerRates offers those at which so many seconds of work a step leave time to spare.
func lowerRates(s *sim.Settings, cost float64) (remedies []string) {
	for _, rate := range usableRates {
		if rate < s.StepRate && rate*cost*s.StepsPerSecond()/s.StepRate < 0.95 && len(remedies) < 2 {
			remedies = append(remedies, fmt.Sprint("step-rate=", rate))
		}
	}
	return remedies
}

// findSpiral reports whether it found one. Nearly all else then follows from it.
func (c *inquiry) findSpiral() bool {
	e, s := c.whole, c.whole.overloaded
	if e.Frozen != "" {
		c.report(Finding{
			ID: "frozen", Title: "The game froze", Detail: e.Frozen + ".", harm: allOrNothing, figures: paceFigures, price: "hitches",
			remedies: []string{"max-frame-delta=250ms", "max-frame-delta=250ms max-steps=5", "max-steps=8"},
		})
	}
	if s == nil || !e.isSick() {
		return false
	}
	held, _ := s.HeldSpeed()
	f := Finding{ID: "spiral", Title: "The machine cannot keep up", harm: allOrNothing, figures: paceFigures}
	f.Detail = fmt.Sprintf("a step takes %s to run and covers %s. ", words.Length(s.StepCost), words.Length(seconds(1/s.StepRate)))
	if s.StepsPerSecond() > s.StepRate && held > 1 {
		f.Detail = fmt.Sprintf("the time scale asks for %s times real time, and a step of %s allows at most %s. ",
			words.Number(s.TimeScale, 2), words.Length(s.StepCost), words.Number(held, 1))
		for _, scale := range []float64{50, 20, 8, 4, 2, 1} {
			if scale < 0.95*held && len(f.remedies) < 2 {
				f.remedies = append(f.remedies, fmt.Sprint("time-scale=", scale))
			}
		}
	}
	f.Detail += spiralOutcome(e) + " Steps must be made cheaper, or fewer."
	f.remedies = append(f.remedies, lowerRates(s, s.StepCost.Seconds())...)
	c.report(f)

	// This one would still be there if the loop kept up.
	if refresh := normOf(s, 0).refresh; refresh > 0 && s.StepCost+s.DrawCost > refresh {
		c.report(Finding{
			ID: "missed-refreshes", Title: "Missed refreshes", harm: allOrNothing, figures: evenFigures,
			Detail: "even one step and a draw outlast a refresh, at any step rate.",
		})
	}
	return true
}

func spiralOutcome(e *Evidence) string {
	switch {
	case !e.Settings.Loop.Kind().FollowsDisplay:
		return "The loop only falls further behind, and does not draw while it is."
	case e.Panics > 0:
		return fmt.Sprintf("The step limit holds the spiral of death at %d steps a frame, and drops the rest.", e.mostSteps)
	case e.Clamps > 0:
		return fmt.Sprintf("Only the clamp holds the spiral of death, at %d steps a frame.", e.mostSteps)
	default:
		return fmt.Sprintf("Each frame owes more than the last, %d steps so far: the spiral of death.", e.mostSteps)
	}
}
