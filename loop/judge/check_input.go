package judge

import (
	"cmp"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// jumps is what became of a trial's presses.
type jumps struct {
	// A press that still waits at the end is lost.
	taken, lost, doubled int
	// latest is the longest that a press waited for its step.
	latest time.Duration
	// right counts the presses before the first that went wrong.
	right int
}

func (e *exam) jumpsOf(t *trial) (j jumps) {
	for _, f := range t.frames {
		j.lost += f.presses.Lost
		if f.presses.Taken > 0 {
			j.latest = max(j.latest, f.time-presses[j.taken+j.lost].Time)
		}
		j.taken, j.doubled = j.taken+f.presses.Taken, j.doubled+f.presses.Doubled
		if e.faultsIn(j) == 0 {
			j.right = j.taken
		}
	}
	j.lost = len(presses) - j.taken
	return j
}

func (e *exam) faultsIn(j jumps) float64 {
	return float64(j.lost+j.doubled) + onlyIf(j.latest > latestJump+stepsOfSlack*e.step, 1.0)
}

func (e *exam) input() RuleResult {
	t := worst(e.six, func(t *trial) float64 { return onlyIf(!t.excused, e.faultsIn(e.jumpsOf(t))) })
	switch {
	case !e.on60.readButton && !e.on60.froze():
		return RuleResult{Verdict: Untried, Figure: "Your loop never calls pressed().", Advice: readsNoButton}
	case t == nil && e.anyExcused():
		return waitsForSpeed
	case t == nil:
		return pass(say("Each of %v presses gives one jump, on fast, slow and uneven machines.", len(presses)))
	}
	j := e.jumpsOf(t)
	// With the press before, which may be what breaks it.
	shown := t.machine.With(presses[max(0, j.right-1):min(j.right+1, len(presses))]...)
	if j.lost+j.doubled == 0 {
		return fail(shown, say("A press waits %v for its jump on %v.", j.latest, t), "feels the button lag.", Advice{})
	}
	return fail(shown, say("%v presses give %v on %v.", len(presses), words.Count(j.taken+j.doubled, "jump"), t),
		cmp.Or(sayIf(j.lost > 0, "presses the button, and %v times nothing happens in time.", j.lost), "presses once, and jumps more than once."), e.inputCause(j))
}

func (e *exam) inputCause(j jumps) Advice {
	switch {
	case j.taken == 0:
		return onlyIf(j.doubled == 0, because("the press never reaches update. Pass it as the second argument.", latchCode))
	case j.doubled > 5*len(presses):
		return because("the press is never cleared, so every later step jumps too. Clear it as soon as a step has taken it.", latchCode)
	case e.jumpsOf(e.on30).doubled == 0:
		return because("the press is forgotten when its frame runs no step. Keep it until a step takes it, and clear it only there.", latchCode)
	case e.jumpsOf(e.on240).lost == 0:
		return because("every step of a frame sees the same press. Clear it as soon as one has taken it.", latchCode)
	}
	return because("the press lasts for one frame, so a frame with no step loses it, and one with two steps jumps twice. Keep it until one step takes it.", latchCode)
}

// orFromPresses blames the presses for a failure, if the game gains its time, or freezes, in their frames.
func (e *exam) orFromPresses(r RuleResult) RuleResult {
	t := e.on60
	var gained time.Duration
	for i, f := range t.frames {
		if i > 0 && f.presses.Count > 0 {
			gained -= f.Since(t.frames[i-1].Sums).behind()
		}
	}
	if gained > max(e.step*time.Duration(len(presses)), -t.Whole.behind())/2 || t.froze() && t.frozen.Presses.Count > 0 {
		r.Machine.Entries = presses
		r.Advice = because("a press runs a step of its own, or the loop waits on it. Only keep the press, and give it to the next step that is owed.", latchCode)
	}
	return r
}
