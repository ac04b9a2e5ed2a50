package lessoncheck

import (
	"errors"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
)

// Opening calls look with the moment on which a card opens, counted from 0.
func Opening(lesson *presets.Lesson, index int, look func(*diagram.Scene)) error {
	l, err := open(lesson, index)
	if err != nil {
		return err
	}
	defer l.runs.Close()
	look(l.runs.Scene())
	return nil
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
