package diagnose

import (
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/tui/internal/verdict/words"
)

// findDisturbances reports what came of the long frames.
func (c *inquiry) findDisturbances() {
	e := c.unstalled
	if !e.Settings.Loop.Kind().FollowsDisplay {
		c.findCatchingUp()
		return
	}
	c.findStuck()
	c.findLeaps()
	c.findStretches()
	// Those of the loop's own making are left to the suspects, which may explain them.
	if e.Recorded() || e.long.scattered.guarded.frames > c.rest.long.scattered.guarded.frames {
		c.reportHitches(e.long.scattered.guarded)
	}
	if long := e.long.scattered.imposed; long.frames > 0 && e.isSick() {
		c.reportStutter(long)
	}
}

func (c *inquiry) reportStutter(long group) {
	e := c.unstalled
	f := Finding{ID: "stutter", Title: "Stutter", harm: unevenFrames, figures: evenFigures, remedies: e.choreRemedies()}
	f.Detail = fmt.Sprintf("%s, against a usual %s. ", long.worst(), words.Length(e.FrameTimes.Median()))
	if long.longest < time.Second/60 {
		f.Detail += "That is still within one refresh of a 60 Hz display, and costs no game time."
	} else {
		f.Detail += "That costs no game time, but no loop can hide it: find what holds such a frame up."
	}
	c.report(f)
}

func (e *Evidence) choreRemedies() []string {
	if e.didChores {
		return []string{"budget=4ms"}
	}
	return nil
}

func (c *inquiry) reportHitches(long group) {
	if long.frames == 0 {
		return
	}
	e := c.unstalled
	f := Finding{ID: "hitches", Title: "Hitches", guarded: true, harm: lostTime, figures: lossFigures}
	f.Detail = long.worst() + ". The picture stood still, and then the game fell behind the clock: " + long.losses() + "."
	f.remedies = e.choreRemedies()
	if long.panics > 0 {
		f.remedies = append(f.remedies, limitFor(e.mostOwed, e.Settings))
	}
	c.report(f)
}

func (c *inquiry) findStuck() {
	e, stuck := c.whole, c.whole.long.stuck
	if stuck.frames == 0 || c.rest.long.stuck.frames > 0 {
		return
	}
	steps := stuck.time.Seconds() / float64(stuck.frames) * e.Settings.StepsPerSecond()
	c.report(Finding{
		ID: "stuck-slow", Title: "Stuck at a low frame rate", figures: paceFigures,
		Detail: fmt.Sprintf("one long frame left the game at %s frames a second for %s. The machine can keep up, but running %s takes long enough to owe as many again.",
			words.Number(float64(stuck.frames)/stuck.time.Seconds(), 1), words.Length(stuck.time), words.Count(int(math.Round(steps)), "step")),
		harm:     func(e *Evidence) float64 { return e.long.stuck.time.Seconds() },
		remedies: append([]string{"max-steps=2", "max-steps=1"}, lowerRates(e.Settings, e.Settings.StepCost.Seconds())...),
	})
}

func (c *inquiry) findLeaps() {
	leaps := c.unstalled.long.scattered.leaps
	if leaps.frames == 0 {
		return
	}
	c.report(Finding{
		ID: "long-gap", Title: "A long gap is run in full", price: "hitches", remedies: []string{"max-frame-delta=250ms", "max-steps=8"},
		Detail: fmt.Sprintf("no guard stopped a frame from running %s after %s, so the game leaps forward.",
			words.Count(leaps.steps, "step"), words.Length(leaps.longest)),
		harm: func(e *Evidence) float64 { return e.mostStepped.Seconds() },
		figures: func(e *Evidence) string {
			return "at most " + words.Length(e.mostStepped) + " of the game in one frame"
		},
	})
}

func (c *inquiry) findStretches() {
	e, slow := c.unstalled, c.unstalled.long.stretched
	if slow.frames == 0 || !e.Recorded() && c.rest.long.stretches > 0 {
		return
	}
	f := Finding{ID: "slow-stretch", Title: "A slow stretch", harm: lostTime, figures: lossFigures}
	if e.long.stretches > 1 {
		f.Title = fmt.Sprint(e.long.stretches, " slow stretches")
	}
	f.Detail = fmt.Sprintf("for %s the game ran at %s frames a second, and worst at %s. ",
		words.Length(slow.time), words.Number(float64(slow.frames)/slow.time.Seconds(), 1), words.Length(slow.at))
	if slow.lost() > 0 {
		f.Detail += "It also ran slow, because " + slow.losses() + ". "
		f.remedies, f.guarded = []string{limitFor(e.mostOwed, e.Settings)}, true
	}
	f.Detail += "Find what it was doing then."
	c.report(f)
}

func (c *inquiry) findCatchingUp() {
	e := c.unstalled
	if e == c.rest || e.relief(c.rest) == 0 {
		return
	}
	if skipped := e.behind - c.rest.behind; skipped > 0 {
		c.report(Finding{
			ID: "catching-up", Title: "Catching up", harm: allOrNothing, figures: evenFigures, remedies: e.choreRemedies(),
			Detail: fmt.Sprintf("%s went undrawn while the loop made up for falling behind, for up to %s at a time. No game time was lost.",
				words.Count(skipped, "step"), words.Length(e.RenderGaps.Max())),
		})
	}
}
