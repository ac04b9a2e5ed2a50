package lessoncheck

import (
	"errors"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
)

// Opening calls look with the moment on which a card opens, counted from 0.
func Opening(lesson *presets.Lesson, index int, look func(*scene.Scene)) error {
	l, err := open(lesson, index)
	if err != nil {
		return err
	}
	defer l.runs.Close()
	look(l.runs.Scene())
	return nil
}

// First calls look with the first moment of a moving card whose frame is
// wanted, and reports whether one came in the first seconds.
func First(lesson *presets.Lesson, index int, wanted func(*scene.Record) bool, look func(*scene.Scene)) (found bool, err error) {
	const searched, stride = 15 * time.Second, 20 * time.Millisecond
	l, err := open(lesson, index)
	if err != nil {
		return false, err
	}
	defer l.runs.Close()
	l.runs.Watch, l.runs.SkipAnimation = 1, true
	for range searched / stride {
		l.runs.Tick(stride)
		if f := l.runs.Newest(); f != nil && wanted(f) {
			look(l.runs.Scene())
			return true, nil
		}
	}
	return false, nil
}

// Solved plays a card by its answer key, and returns the finished visit. A code card's solution is taken to pass.
func Solved(lesson *presets.Lesson, index int) (*cardstate.Visit, error) {
	solved := *lesson
	solved.Cards = []presets.Card{lesson.Cards[index]}
	card := &solved.Cards[0]
	if card.Kind == presets.CodeCard {
		if err := card.Scenario.SetScript(card.Exercise.Solution); err != nil {
			return nil, err
		}
	}
	l, err := open(&solved, 0)
	if err != nil {
		return nil, err
	}
	defer l.runs.Close()
	if err := l.followKey(); err != nil {
		return nil, err
	}
	if !l.wait(longestWait) {
		return nil, errors.New("its until is never met")
	}
	return l.Visit, nil
}

// followKey does what the card's answer key says.
func (l *learner) followKey() error {
	card := l.Card()
	switch card.Kind {
	case presets.CodeCard:
		l.Pass()
	case presets.GoalCard:
		if len(card.Solution) == 0 {
			return errors.New("it has no solution")
		}
		return l.do(card.Solution)
	case presets.ChoiceCard:
		l.Choice = card.Answer
	default:
		l.Guess(0)
	}
	if card.Kind.Asks() && !card.Plain() {
		return l.pressCardKey()
	}
	return nil
}
