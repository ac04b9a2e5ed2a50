package judge

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// These are the tests for what comes of long frames.

func stutter(_ *inquiry, e *Evidence) string {
	long := e.long.scattered.imposed
	if !e.followsDisplay() || long.frames == 0 || !e.hasSymptoms() || e.own.losing.frames > 0 {
		return ""
	}
	text := fmt.Sprintf("%s, against a usual %s. ", long.worst(), words.Length(e.FrameTimes.Median()))
	if e.isLockstep() {
		return text + "This loop never makes that time up."
	}
	if long.longest < time.Second/60 && !e.Source.Recorded() {
		return text + "That is still within one refresh of a 60 Hz display, and costs no game time."
	}
	return text + "That costs no game time, but no loop can hide it: find what holds such a frame up."
}

func hitches(c *inquiry, e *Evidence) string {
	long, ordinary, rest := e.long.scattered.guarded, e.ordinaryGuarded(), c.runs[withoutCauses]
	imposed := e.Source.Recorded() || c.runs[withoutStalls].long.scattered.guarded.frames > c.runs[undisturbed].long.scattered.guarded.frames
	// Those of the loop's own making count only if no suspect, and no guard that is set too low, explains them.
	if !imposed && (rest.guardsActOften() || rest.long.scattered.guarded.frames == 0) {
		long = group{}
	}
	switch {
	case long.frames > 0:
		return long.worst() + ". The picture stood still, and then the game fell behind the clock: " + long.losses() + "." + e.engineGuard()
	case ordinary.frames == 0 || rest.guardsActOften() || rest.ordinaryGuarded().frames == 0:
		return ""
	}
	return fmt.Sprintf("%s of ordinary length met a guard, so the game fell behind the clock: %s.",
		words.Count(ordinary.frames, "frame"), ordinary.losses()) + e.noisyClock() + e.engineGuard()
}

// unfinished finds a wait for a picture that is longer than any in the run, and that its totals therefore lack.
func unfinished(_ *inquiry, e *Evidence) string {
	wait, usual := e.nextPicture-e.LastRender, e.RenderGaps.Max()
	if !e.norm.overloaded {
		usual = max(usual, e.norm.frame, seconds(1/e.norm.renders))
	}
	if !isLong(wait, usual) {
		return ""
	}
	return fmt.Sprintf("the last one came at %s, and the next is at least %s later. The totals leave that out: --for %s would include it.",
		words.Length(e.LastRender), words.Length(wait), sim.FormatDuration(min(e.nextPicture.Truncate(time.Second)+2*time.Second, sim.Horizon)))
}

func stuckSlow(c *inquiry, e *Evidence) string {
	stuck := e.long.stuck
	if !e.followsDisplay() || stuck.frames == 0 || c.runs[undisturbed].long.stuck.frames > 0 {
		return ""
	}
	steps := int(math.Round(e.Settings.StepsPerSecond() / stuck.rate()))
	return fmt.Sprintf("one long frame left the game at %s frames a second for %s. The machine can keep up, but running %s takes long enough to owe as many again.",
		words.Number(stuck.rate(), 1), words.Length(stuck.time), words.Count(steps, "step"))
}

func longGap(_ *inquiry, e *Evidence) string {
	leaps := e.long.scattered.leaps
	if !e.followsDisplay() || leaps.frames == 0 {
		return ""
	}
	return fmt.Sprintf("no guard stopped a frame from running %s after %s, so the game leaps forward.", words.Count(leaps.steps, "step"), words.Length(leaps.longest))
}

func slowStretch(c *inquiry, e *Evidence) string {
	slow := e.long.stretched
	if !e.followsDisplay() || slow.frames == 0 || !e.Source.Recorded() && c.runs[undisturbed].long.stretches > 0 {
		return ""
	}
	text := fmt.Sprintf("for %s the game ran at %s frames a second, and worst at %s. ", words.Length(slow.time), words.Number(slow.rate(), 1), words.Length(slow.at))
	if slow.lost() == 0 {
		return text + "Find what it was doing then."
	}
	return text + "It also ran slow, because " + slow.losses() + ". Find what it was doing then." + e.engineGuard()
}

func countStretches(e *Evidence) string {
	if e.long.stretches < 2 {
		return ""
	}
	return fmt.Sprint(e.long.stretches, " slow stretches")
}

func catchingUp(c *inquiry, e *Evidence) string {
	calm := c.runs[undisturbed]
	if e.behind <= calm.behind || e.RenderGaps.count == 0 || e.relief(calm) == 0 {
		return ""
	}
	return fmt.Sprintf("%s went undrawn while the loop made up for falling behind, for up to %s at a time. No game time was lost.",
		words.Count(e.behind-calm.behind, "step"), words.Length(e.RenderGaps.Max()))
}

func stalls(c *inquiry, e *Evidence) string {
	long, without := e.long.scattered.stalled, c.runs[withoutStalls]
	if e == without || long.frames == 0 && e.relief(without) < enoughRelief {
		return ""
	}
	const advice = ". No loop can hide that: allocate less, or spread such work over frames."
	text := fmt.Sprintf("up to %s of extra work, as from a garbage collection, came in %s", words.Length(e.longestStall), words.Count(e.stalls, "frame"))
	if long.frames > 0 && e.stalledPictures.longest > 0 {
		text += fmt.Sprintf(". The picture stood still for up to %s, at %s", words.Length(e.stalledPictures.longest), words.Length(e.stalledPictures.at))
	}
	if long.lost() > 0 {
		return text + ", and then " + long.losses() + advice + e.engineGuard()
	}
	return text + advice
}

// losses says what the guards did in some frames.
func (g *group) losses() string {
	var parts []string
	if g.clamps > 0 {
		parts = append(parts, "the clamp cut off "+words.Length(g.clamped))
	}
	if g.panics > 0 {
		parts = append(parts, "the step limit dropped "+words.Length(g.dropped))
	}
	return strings.Join(parts, ", and ")
}

// worst describes some long frames by the longest of them.
func (g *group) worst() string {
	when := words.Length(g.longest) + ", at " + words.Length(g.at)
	if g.frames == 1 {
		return "one frame took " + when
	}
	return fmt.Sprintf("%d frames were long, and the worst took %s", g.frames, when)
}
