package cardview

import (
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
)

func (m *Model) awaitsKey() bool {
	return m.tutor.Card().Kind.Asks() && m.tutor.Phase() <= cardstate.Press
}

// Update gives the card the first look at a key. Any that the card has no use
// of its own for goes to usual.
func (m *Model) Update(msg tea.KeyMsg, usual func(tea.KeyMsg) error) error {
	if !m.Active() {
		return usual(msg)
	}
	switch scrolls := m.card.hidden() > 0 && !m.controls.Picking(); {
	case scrolls && m.card.scroll(msg):
	case msg.String() == "r":
		m.notices.Say("Started again")
		return m.Start(m.tutor.Lesson, m.tutor.Index)
	case m.awaitsKey() && msg.String() == m.tutor.Card().Key:
		return m.pressCardKey(msg, usual)
	case m.awaitsKey() && m.tutor.Still() && m.runs.Held() && m.movesPicture(msg):
		return errors.New("the picture waits here until you answer and press " + m.tutor.Card().Key)
	default:
		return usual(msg)
	}
	return nil
}

// movesPicture reports whether the key would leave the moment that the question describes.
func (m *Model) movesPicture(msg tea.KeyMsg) bool {
	switch msg.String() {
	case " ", "<", ">", "n", "N":
		return true
	case "left", "right":
		return !m.controls.Picking()
	}
	return false
}

func (m *Model) pressCardKey(msg tea.KeyMsg, usual func(tea.KeyMsg) error) error {
	card, choice := m.tutor.Card(), m.tutor.Choice
	if choice != cardstate.NoChoice {
		if err := m.do(card.Choices[choice].Does); err != nil {
			return err
		}
	} else if len(card.Works) > 0 {
		return fmt.Errorf("%s tries your answer, so first pick one: 1 to %d", card.Key, len(card.Choices))
	}
	if err := m.do(card.Does); err != nil {
		return err
	}
	// g has no meaning of its own.
	if len(card.Does) == 0 && card.Key != "g" {
		if err := usual(msg); err != nil {
			return err
		}
	}
	m.tutor.Acted(true)
	m.notices.Clear()
	m.skipping = false
	return m.runs.Player().Hold(false)
}

func (m *Model) do(actions []sim.Action) error {
	for _, action := range actions {
		if err := m.runs.Do(action, !action.ChangesSetting()); err != nil {
			return err
		}
	}
	return nil
}

// Only makes a binding say why it does nothing outside a lesson.
func (m *Model) Only(b keys.Binding) keys.Binding {
	do := b.Do
	b.Do = func(pressed string) error {
		if !m.Active() {
			return fmt.Errorf("%s is a key of the lessons: L opens them", pressed)
		}
		return do(pressed)
	}
	return b
}

// Answer takes a prediction, counted from 0.
func (m *Model) Answer(choice int) error {
	switch choices := len(m.tutor.Card().Choices); {
	case !m.tutor.Card().Kind.Asks():
		return errors.New("this card has no question")
	case m.tutor.Card().Kind == presets.NumberCard:
		return errors.New("your answer is in: r starts this card again")
	case !m.awaitsKey():
		return errors.New("the prediction comes before the key: r starts this card again")
	case choice >= choices:
		return fmt.Errorf("the answers are 1 to %d", choices)
	}
	m.tutor.Choice, m.skipping, m.hinted = choice, false, false
	m.card.showEnd()
	return nil
}

// WrongKey answers a g that the card did not ask for.
func (m *Model) WrongKey() error {
	if m.awaitsKey() {
		return errors.New("this card's key is " + m.tutor.Card().Key)
	}
	if !m.tutor.Card().Kind.Asks() {
		return errors.New("this card has no key of its own")
	}
	return errors.New("that has been done: r starts this card again")
}

// Hint shows the card's hint.
func (m *Model) Hint() error {
	if m.tutor.Card().Hint == "" {
		return errors.New("this card has no hint")
	}
	if m.Phase() == cardstate.Explain || m.Phase() == cardstate.Watch && m.tutor.Card().Kind.Asks() {
		return errors.New("the hint is for the question: r starts this card again")
	}
	m.hinted = true
	m.card.showEnd()
	return nil
}
