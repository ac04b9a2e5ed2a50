package tui

import (
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// lessonState is what the screen remembers about the card that is up.
type lessonState struct {
	hinted bool
	// skipping is set by a first enter on a card that is not done, since many
	// will press enter after the digit of their answer.
	skipping bool
}

func (m *model) startCard(lesson *presets.Lesson, index int) error {
	m.tutor, m.lesson, m.controls, m.live = tutor.New(lesson, index), lessonState{}, newControls(), false
	s := m.tutor.Card().Scenario
	s.Name = lesson.Name
	for _, action := range m.tutor.Card().Does {
		if action.Setting() == hitchLength {
			m.controls.hitch = action.Value() // so that the panel shows it, and h repeats it
		}
	}
	return m.load(&s, nil)
}

func (m *model) leaveLesson() {
	m.tutor = nil
	m.say("You have left the lesson, and its run goes on. L opens the lessons")
}

func inLesson(do func(*model, string) error) func(*model, string) error {
	return func(m *model, pressed string) error {
		if m.tutor == nil {
			return fmt.Errorf("%s is a key of the lessons: L opens them", pressed)
		}
		return do(m, pressed)
	}
}

func (m *model) awaitsKey() bool { return m.tutor.Phase() <= tutor.Press }

func (m *model) answer(digit string) error {
	choice, choices := int(digit[0]-'1'), len(m.tutor.Card().Choices)
	switch {
	case !m.awaitsKey():
		return errors.New("the prediction comes before the key: r starts this card again")
	case choice >= choices:
		return fmt.Errorf("the answers are 1 to %d", choices)
	}
	m.tutor.Choice, m.lesson.skipping = choice, false
	return nil
}

func (m *model) pressCardKey(msg tea.KeyMsg) error {
	card := m.tutor.Card()
	if len(card.Does) == 0 {
		if err := m.dispatchTable(msg); err != nil {
			return err
		}
	}
	for _, action := range card.Does {
		if err := m.do(action, !action.ChangesSetting()); err != nil {
			return err
		}
	}
	m.tutor.Acted(true)
	m.notice, m.lesson.skipping = "", false
	return m.player.Hold(false)
}

func (m *model) wrongKey() error {
	if m.awaitsKey() {
		return errors.New("this card's key is " + m.tutor.Card().Key)
	}
	return errors.New("that has been done: r starts this card again")
}

func (m *model) hint() error {
	if m.tutor.Card().Hint == "" {
		return errors.New("this card has no hint")
	}
	m.lesson.hinted = true
	return nil
}

func (m *model) nextCard() error {
	t := m.tutor
	if t.Phase() != tutor.Explain && !m.lesson.skipping {
		m.lesson.skipping = true
		return errors.New("this card is not done yet; enter again skips it")
	}
	if t.Index+1 < len(t.Lesson.Cards) {
		return m.startCard(t.Lesson, t.Index+1)
	}
	m.finished[t.Lesson.Name] = true
	return m.pickLesson()
}

func (m *model) previousCard() error {
	if m.tutor.Index == 0 {
		return errors.New("this is the first card: L opens the lessons")
	}
	return m.startCard(m.tutor.Lesson, m.tutor.Index-1)
}
