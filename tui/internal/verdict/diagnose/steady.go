package diagnose

import (
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/words"
)

// limitFor returns the step limit that lets a frame run that many steps.
func limitFor(steps int, s *sim.Settings) string {
	return fmt.Sprint("max-steps=", int(math.Ceil(float64(steps)/max(s.StepsPerSecond()/s.StepRate, 1))))
}

// fewerSteps is the way out for an engine whose limit cannot be raised.
func fewerSteps(s *sim.Settings) []string {
	if lacks(s, "max-steps") {
		return lowerRates(s, 0)
	}
	return nil
}

// findGuards tells a guard that acts on ordinary frames from one that meets a hitch.
func (c *inquiry) findGuards() {
	const often = 0.05
	e, s := c.rest, c.rest.Settings
	ordinary, seldom := e.long.ordinary, e.long.scattered.guarded
	if e.Recorded() {
		seldom = group{} // they have been reported
	}
	if s.Loop.Kind().CoolsDown {
		c.findCoolDown()
		ordinary = group{}
	}
	if e.share(ordinary.frames) < often || ordinary.frames < 2 {
		seldom.add(ordinary)
		c.reportHitches(seldom)
		return
	}
	usual := words.Length(ordinary.time / time.Duration(ordinary.frames))
	limit := limitFor(int(math.Ceil(ordinary.longest.Seconds()*s.StepsPerSecond()))+1, s)
	clamp := "max-frame-delta=" + sim.FormatDuration((ordinary.longest*5/4).Truncate(time.Millisecond)+time.Millisecond)
	if ordinary.panics > 0 {
		c.report(Finding{
			ID: "step-limit", Title: "The step limit is too low", guarded: true, harm: lostTime, figures: paceFigures,
			Detail:   fmt.Sprintf("an ordinary frame of %s owes more than the %s that may run, so the game runs slow.", usual, words.Count(e.mostSteps, "step")),
			remedies: append([]string{limit, limit + " " + clamp}, fewerSteps(s)...),
		})
	}
	if kind := s.Loop.Kind(); ordinary.clamps > 0 && (kind.CatchesUp || kind.Stretches) {
		c.report(Finding{
			ID: "short-clamp", Title: "The clamp is too short", guarded: true, harm: lostTime, figures: paceFigures,
			Detail:   fmt.Sprintf("an ordinary frame lasts %s and is not counted in full, so the game runs slow.", usual),
			remedies: []string{clamp, limit + " " + clamp},
		})
	}
}

// findLateFrames finds work that does not fit its frame.
func (c *inquiry) findLateFrames() {
	e, s := c.rest, c.rest.Settings
	switch work := s.StepCost + s.DrawCost; {
	case e.behind > 0 && e.isSick():
		c.report(Finding{
			ID: "frame-skipping", Title: "Frame skipping", remedies: lowerRates(s, work.Seconds()), figures: paceFigures,
			Detail: fmt.Sprintf("a step and a draw take about %s and a step covers %s, so %s of the steps go undrawn. The game keeps time.",
				words.Length(work), words.Length(s.StepLength()), words.Percent(e.share(e.behind))),
			harm: func(e *Evidence) float64 { return e.share(e.behind) },
		})
	case e.missed > 0 && e.isJerky():
		f := Finding{ID: "missed-refreshes", Title: "Missed refreshes", harm: unevenFrames, figures: evenFigures}
		f.Detail = fmt.Sprintf("the work of %s outlasted the refresh of %s, so the picture before stayed up. Make steps or draws cheaper.",
			words.Count(e.missed, "frame"), words.Length(e.norm.refresh))
		if e.unevenFrames > 0 {
			f.remedies = []string{"half-rate=true", "max-fps=" + words.Number(s.Display/2, 4)}
		}
		c.report(f)
	}
}

func (c *inquiry) findInputAndLoop() {
	e := c.whole
	pressFinding := func(id, title, what string, count func(*Evidence) int) {
		if count(e) > 0 {
			c.report(Finding{
				ID: id, Title: title, remedies: []string{"read-input=latched"},
				Detail:  fmt.Sprintf("%d of %d %s", count(e), e.Presses.Count, what),
				harm:    func(e *Evidence) float64 { return float64(count(e)) },
				figures: func(e *Evidence) string { return fmt.Sprintf("%d lost, %d doubled", e.Presses.Lost, e.Presses.Doubled) },
			})
		}
	}
	pressFinding("lost-presses", "Lost presses", "reached no step, because input is read once a frame. Keep each until a step takes it.",
		func(e *Evidence) int { return e.Presses.Lost })
	pressFinding("doubled-presses", "Doubled presses", "were seen by several steps, because input is read once a frame. Let only one step take each.",
		func(e *Evidence) int { return e.Presses.Doubled })

	f := Finding{remedies: []string{"loop=accumulator"}, harm: allOrNothing, figures: paceFigures}
	switch kind := e.Settings.Loop.Kind(); {
	case kind.CatchesUp:
		return
	case kind.Stretches:
		f.ID, f.Title = "variable", "Results depend on the frame rate"
		f.Detail = "each update is as long as its frame, so the physics differs from one display to the next."
		f.figures = func(e *Evidence) string { return fmt.Sprintf("the test jump peaks at %.1f cm", e.jump.Peak) }
	default:
		f.ID, f.Title = "lockstep", "The game's speed follows the frame rate"
		f.Detail = "it runs one step a frame whatever the time, so it is right only where the two rates are equal."
	}
	c.report(f)
}

// findUnexplained makes sure that no symptom goes unreported.
func (c *inquiry) findUnexplained() {
	e := c.rest
	explained := has(c.found, "frozen", "lockstep", "step-limit", "short-clamp", "missed-refreshes", "frame-skipping", "flutter", "beat", "judder")
	if explained || e.Recorded() && has(c.found, "hitches", "slow-stretch", "long-gap") {
		return
	}
	if !e.isSick() {
		e = c.whole
		if !e.isSick() || has(c.found, "hitches", "slow-stretch", "long-gap", "stuck-slow", "catching-up", "stalls") || c.peeled {
			return
		}
	}
	f := Finding{ID: "stutter", Title: "Stutter", harm: unevenFrames, figures: evenFigures}
	switch {
	case e.unevenFrames > 0:
		f.Detail = fmt.Sprintf("pictures come unevenly, from %s to %s apart.", words.Length(e.RenderGaps.at(0).least), words.Length(e.RenderGaps.Max()))
	case e.unevenMotion() > 0:
		f.Detail = fmt.Sprintf("frames are even, but motion is off by %.2f ms.", e.MotionError())
		f.harm, f.figures = motionError, motionFigures
		if e.Settings.Jitter > 0 {
			f.Detail += " Their timestamps are noisy."
			f.remedies = []string{"snap=" + sim.FormatDuration(min(2*e.Settings.Jitter, 10*time.Millisecond)), "jitter-fix=0.5"}
		}
	case e.missingRenders() > 0:
		f.Detail = "there are " + words.Percent(e.missingRenders()) + " fewer pictures than there should be."
	default:
		f.Detail = "the game is " + words.Length(seconds(e.lostTime())) + " off the clock."
	}
	c.report(f)
}
