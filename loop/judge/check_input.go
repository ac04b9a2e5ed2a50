package judge

import (
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// jumps is what became of a trial's presses.
type jumps struct {
	// A press that still waits at the end is lost.
	pressed, taken, doubled int
	// latest is the longest that a press waited for its step.
	latest time.Duration
	// firstWrong are the presses that show the first fault.
	firstWrong []sim.Entry
}

func (j jumps) lost() int { return j.pressed - j.taken }

func (e *exam) jumpsOf(t *trial) (j jumps) {
	presses, next := t.machine.Entries, 0
	blame := func(press int) {
		if j.firstWrong == nil {
			// With the one before, which may be what breaks it.
			j.firstWrong = presses[max(0, press-1):min(max(0, press)+1, len(presses))]
		}
	}
	for _, f := range t.frames {
		if f.presses.Lost > 0 {
			blame(next)
		}
		next += f.presses.Lost
		if f.presses.Taken > 0 {
			j.latest = max(j.latest, f.time-presses[next].Time)
		}
		next += f.presses.Taken
		j.pressed, j.taken, j.doubled = j.pressed+f.presses.Count, j.taken+f.presses.Taken, j.doubled+f.presses.Doubled
		if j.doubled > 0 || e.tooLate(j) {
			blame(next - 1)
		}
	}
	blame(min(next, len(presses)-1))
	return j
}

func (e *exam) tooLate(j jumps) bool { return j.latest > latestJump+stepsOfSlack*e.step }

func (e *exam) input() RuleResult {
	if find(e.pressed, func(t *trial) bool { return t.readButton || t.froze() }) == nil {
		return RuleResult{Verdict: Untried, Figure: "Your loop never calls pressed().", Advice: readsNoButton}
	}
	var judged []*trial
	for i, t := range e.pressed {
		if e.upset(t) && !e.upset(e.plain[i]) {
			return fail(t.machine, "Presses upset your game's time on "+t.machine.Name+".", "presses the button, and the game jerks or hangs.", stepsOnPress)
		}
		if !t.froze() && !e.excused(e.plain[i]) {
			judged = append(judged, t)
		}
	}
	wrong := func(t *trial) float64 { return float64(e.jumpsOf(t).lost() + e.jumpsOf(t).doubled) }
	t := worst(judged, func(t *trial) bool { return wrong(t) > 0 || e.tooLate(e.jumpsOf(t)) }, func(t *trial) float64 { return math.Min(wrong(t), pressCount) })
	switch {
	case t == nil && len(judged) < len(e.pressed):
		return waitsFor(Speed)
	case t == nil:
		return pass("Each of %d presses gives one jump, on %s.", pressCount, e.allMachines())
	}
	j := e.jumpsOf(t)
	figure, seen := fmt.Sprintf("%d presses give %s on %s.", j.pressed, words.Count(j.taken+j.doubled, "jump"), t.machine.Name), "presses once, and jumps more than once."
	switch {
	case wrong(t) == 0:
		return fail(t.machine.with(j.firstWrong...), "A press waits "+words.Length(j.latest)+" for its jump on "+t.machine.Name+".", "feels the button lag.", Advice{})
	case j.lost() > 0:
		seen = fmt.Sprintf("presses the button, and %d times nothing happens.", j.lost())
	}
	return fail(t.machine.with(j.firstWrong...), figure, seen, e.cause(inputCauses, t))
}
