package course

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

const (
	// longestWait is how much of a run is played before a condition is given up.
	longestWait = 2 * time.Minute
	// mostFrames ends the wait sooner at very high rates.
	mostFrames = 100_000
)

// learner stands in for a person: it takes a card as the screen plays it, with no screen.
type learner struct {
	Visit
	unseenRuns
	keyboard presets.Keyboard
}

// openCard returns a learner at a card's opening moment. It must be closed, even after an error.
func openCard(card presets.Card) (*learner, error) {
	card.Scenario.AttachScript(false)
	l := &learner{Visit: Visit{card: &card, Choice: NoChoice}}
	l.observe = func(run int, f *sim.Frame, refresh time.Duration) bool {
		l.Observe(run, f, refresh)
		return l.done
	}
	l.keyboard.RememberHitch(slices.Concat(card.Does, card.Solution)...)
	return l, l.start(card.Scenario.Runs())
}

func (l *learner) start(scenarios []sim.Scenario) error {
	l.Restart(len(scenarios), l.card.Scenario.From)
	if err := l.open(scenarios, l.card.Scenario.From); err != nil {
		return fmt.Errorf("its run does not start: %w", err)
	}
	return nil
}

// wait plays that much more of the run, and reports whether the card is done.
func (l *learner) wait(length time.Duration) bool {
	l.Settle() // which marks a plain question
	l.play(length, mostFrames)
	return l.done
}

// do applies a card's actions. In a comparison, a change of setting reaches only B.
func (l *learner) do(actions []sim.Action) (err error) {
	for _, a := range actions {
		err = cmp.Or(err, l.apply(presets.Effect{Action: a, EveryRun: !a.ChangesSetting()}))
	}
	return err
}

// press gives a key its usual meaning.
func (l *learner) press(key string) error {
	effect, err := l.keyboard.Press(key, l.runs[0].Pending(), l.main().Pending())
	if err != nil {
		return fmt.Errorf("its key %s is refused: %w", key, err)
	}
	return l.apply(effect)
}

func (l *learner) apply(e presets.Effect) (err error) {
	if e.Setting().AtStart {
		return l.restartWith(e.Action)
	}
	l.Acted(false)
	l.now = l.now.Truncate(time.Microsecond) + time.Microsecond // as the screen stamps a key
	for _, run := range l.runs {
		if e.EveryRun || run == l.main() {
			err = cmp.Or(err, run.Queue(sim.Entry{Time: l.now, Action: e.Action, Once: true}))
		}
	}
	return err
}

// restartWith starts again from the settings now in force, with one more change.
func (l *learner) restartWith(change sim.Action) error {
	scenarios := l.card.Scenario.Runs()
	for i, run := range l.runs {
		scenarios[i].Settings = run.Pending().Chosen
	}
	scenarios[len(scenarios)-1].Settings.Apply(change)
	return l.start(scenarios)
}

// solve follows a goal's solution, or makes a prediction and presses the
// question's key. Then it waits for the card to be done.
func (l *learner) solve(choice int) error {
	if l.card.Number != nil {
		l.Guess(0)
	} else if !l.isGoal() {
		l.Choice = choice
	}
	actions, key := l.KeyDoes()
	err := l.do(append(actions, l.card.Solution...))
	if err == nil && key != "" {
		err = l.press(key)
	}
	l.Acted(!l.isGoal())
	if err != nil || l.wait(longestWait) {
		return err
	}
	if l.isGoal() {
		return errors.New("its solution does not meet the goal. " + cmp.Or(l.Unmet(), l.card.Until.Unmet(l.readings)))
	}
	return fmt.Errorf("its until is never met. %s %v", l.card.Until.Unmet(l.readings), l.card.Until)
}

// Solved plays a card by its answer key, and returns the finished visit. A code
// card's solution is taken to pass.
func Solved(lesson *presets.Lesson, index int) (*Visit, error) {
	card := lesson.Cards[index]
	card.Scenario.Script = cmp.Or(card.Exercise.Solution, card.Scenario.Script)
	l, err := openCard(card)
	defer l.close()
	switch {
	case err != nil:
	case l.isGoal() && len(card.Solution) == 0:
		err = errors.New("it has no solution")
	case l.isGoal(), card.Type == presets.QuestionCard:
		err = l.solve(card.Answer)
	default:
		l.finish()
	}
	return &l.Visit, err
}
