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
	*Visit
	unseenRuns
	keyboard presets.Keyboard
}

// takeCard opens a card, and lets a learner play it from its opening moment.
func takeCard(card presets.Card, play func(*learner) error) error {
	card.Scenario.AttachScript(false)
	l := &learner{Visit: &Visit{card: &card, Choice: NoChoice}}
	l.observe = func(run int, f *sim.Frame, refresh time.Duration) bool {
		l.Observe(run, f, refresh)
		return l.done
	}
	l.keyboard.RememberHitch(slices.Concat(card.Does, card.Solution)...)
	defer l.close()
	if err := l.start(card.Scenario.Runs()); err != nil {
		return fmt.Errorf("its run does not start: %w", err)
	}
	return play(l)
}

func (l *learner) start(scenarios []sim.Scenario) error {
	l.Restart(len(scenarios), l.card.Scenario.From)
	return l.open(scenarios, l.card.Scenario.From)
}

// wait plays that much more of the run, and reports whether the card is done.
func (l *learner) wait(length time.Duration) bool {
	l.Settle() // which marks a plain question
	l.play(length, mostFrames)
	l.FramesStopped(l.main().Pending().Due == sim.Never)
	return l.done
}

// do applies a card's actions. In a comparison, a change of setting reaches only B.
func (l *learner) do(actions ...sim.Action) (err error) {
	for _, a := range actions {
		if a.Setting().AtStart() {
			err = cmp.Or(err, l.restartWith(a))
		} else {
			err = cmp.Or(err, l.queue(a, !a.ChangesSetting()))
		}
	}
	return err
}

func (l *learner) queue(a sim.Action, everyRun bool) (err error) {
	l.Acted(false)
	l.now = l.now.Truncate(time.Microsecond) + time.Microsecond // as the screen stamps a key
	for _, run := range l.runs {
		if everyRun || run == l.main() {
			err = cmp.Or(err, run.Queue(sim.Entry{Time: l.now, Action: a, Once: true}))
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

// press gives a key its usual meaning.
func (l *learner) press(key string) error {
	effect, err := l.keyboard.Press(key, l.runs[0].Pending(), l.main().Pending())
	if err != nil {
		return err
	}
	return l.queue(effect.Action, effect.EveryRun)
}

// answer picks a choice or guesses a number, and presses the card's key.
func (l *learner) answer(choice int) error {
	if l.card.Number != nil {
		l.Guess(0)
	} else {
		l.Choice = choice
	}
	actions, key := l.KeyDoes()
	err := l.do(actions...)
	if err == nil && key != "" {
		err = l.press(key)
	}
	if err != nil {
		return fmt.Errorf("its key %s is refused: %w", l.card.Key, err)
	}
	l.Acted(true)
	return nil
}

// Solved plays a card by its answer key, and returns the finished visit. A code
// card's solution is taken to pass.
func Solved(lesson *presets.Lesson, index int) (solved *Visit, err error) {
	card := lesson.Cards[index]
	card.Scenario.Script = cmp.Or(card.Exercise.Solution, card.Scenario.Script)
	err = takeCard(card, func(l *learner) (err error) {
		solved = l.Visit
		switch {
		case card.Type == presets.QuestionCard:
			err = l.answer(card.Answer)
		case card.Type != presets.GoalCard:
			l.finish()
		case len(card.Solution) == 0:
			err = errors.New("it has no solution")
		default:
			err = l.do(card.Solution...)
		}
		if err == nil && !l.wait(longestWait) {
			return errors.New("its until is never met")
		}
		return err
	})
	return solved, err
}
