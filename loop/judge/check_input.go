package judge

import (
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

var latch = []string{
	"waiting = False             # before the loop",
	"",
	"if pressed():               # in each frame",
	"    waiting = True",
	"while leftover >= step:",
	"    previous = current",
	"    current = update(step, waiting)",
	"    waiting = False",
	"    leftover -= step",
}

// presses sums up what became of them. One that still waits at the end is lost.
func (t *trial) presses() (sum sim.Presses) {
	for _, f := range t.frames {
		sum.Count += f.presses.Count
		sum.Taken += f.presses.Taken
		sum.Doubled += f.presses.Doubled
	}
	sum.Lost = sum.Count - sum.Taken
	return sum
}

func (t *trial) losesPresses() bool   { return t.presses().Lost > 0 }
func (t *trial) doublesPresses() bool { return t.presses().Doubled > 0 }

// testsInput is false of a game that stands still, runs away, or has frames so
// long that two presses fall in one. That says nothing of how it reads the button.
func (t *trial) testsInput() bool {
	game, _ := t.passed()
	return game > 0 && t.frames[len(t.frames)-1].time >= runLength && !slices.ContainsFunc(t.frames, func(f frame) bool { return f.presses.Count > 1 })
}

func judgeInput(e *evidence) RuleResult {
	var trials []*trial
	for _, t := range e.pressed {
		if t.testsInput() {
			trials = append(trials, t)
		}
	}
	t := first(trials, func(t *trial) bool { return t.losesPresses() || t.doublesPresses() })
	switch {
	case first(e.pressed, func(t *trial) bool { return t.readButton }) == nil && first(e.pressed, (*trial).froze) == nil:
		return RuleResult{Verdict: Untried, Figure: "Your loop never calls pressed().",
			Advice: advise("To try this rule, read the button in each frame, and keep a press until a step takes it as its jump:", latch...)}
	case t == nil && len(trials) == len(e.pressed):
		return pass(fmt.Sprintf("Each of %d presses gives one jump, on all six displays.", pressCount))
	case t == nil && first(e.plain, (*trial).offTime) != nil:
		return waitsFor(Speed)
	case t == nil:
		t = first(e.pressed, func(t *trial) bool { return !t.testsInput() })
		result := fail(t, "A press stops your game keeping time on "+t.machine.Name+".", "A player presses the button, and the game hangs or races.",
			advise("the loop waits on a press, or steps for as long as there is one. pressed() gives the same answer all through a frame, so ask it once:", latch...))
		return withPresses(result, t.machine.Entries[:1])
	}
	p := t.presses()
	seen := "A player presses the button, and sometimes nothing happens."
	switch {
	case p.Taken+p.Doubled == 0:
		seen = "A player presses the button, and nothing happens."
	case p.Lost > 0 && p.Doubled > 0:
		seen = fmt.Sprintf("A player sees no jump for %d of them, and %d jumps too many.", p.Lost, p.Doubled)
	case p.Doubled > 0:
		seen = "A player presses once, and jumps more than once."
	}
	result := fail(t, fmt.Sprintf("%d presses give %s on %s.", p.Count, words.Count(p.Taken+p.Doubled, "jump"), t.machine.Name), seen, inputCause(t, trials))
	return withPresses(result, t.pressesToShow())
}

func withPresses(r RuleResult, presses []sim.Entry) RuleResult {
	shown := r.Machine.with(presses...)
	r.Machine = &shown
	return r
}

// pressesToShow returns the first press that went wrong, so that it can be watched alone.
func (t *trial) pressesToShow() []sim.Entry {
	entries, taken := t.machine.Entries, 0
	for _, f := range t.frames {
		if f.presses.Lost > 0 {
			break
		}
		taken += f.presses.Taken
		if f.presses.Doubled > 0 {
			return entries[max(0, taken-1):max(1, taken)]
		}
	}
	if t.presses().Taken == 1 && taken == 1 {
		return entries[:2] // the second may be lost only because there was a first
	}
	taken = min(taken, len(entries)-1)
	return entries[taken : taken+1]
}

func inputCause(t *trial, trials []*trial) Advice {
	p, steps := t.presses(), 0
	for _, f := range t.settled() {
		steps += f.steps
	}
	loses, doubles := first(trials, (*trial).losesPresses) != nil, first(trials, (*trial).doublesPresses) != nil
	switch {
	case all(trials, func(t *trial) bool { return t.presses().Taken+t.presses().Doubled == 0 }):
		return advise("the press never reaches update. Pass it as the second argument:", latch...)
	case p.Taken+p.Doubled > steps*9/10:
		return advise("the press is never cleared, so every later step jumps too. Clear it as soon as a step has taken it:", latch[4:]...)
	case loses && doubles:
		return advise("the press lasts for one frame, so a frame with no step loses it, and one with two steps jumps twice. Keep it until one step takes it:", latch...)
	case loses:
		return advise("the press is forgotten when its frame runs no step. Keep it until a step takes it, and clear it only there:", latch...)
	}
	return advise("every step of a frame sees the same press. Read it before the steps, and clear it as soon as one has taken it:", latch...)
}
