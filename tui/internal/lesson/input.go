package lesson

import (
	"errors"
	"fmt"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/tui/internal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

func (m *Model) awaitsKey() bool { return m.tutor.Phase() <= tutor.Press }

// Update gives the card the first look at a key. Any that the card has no use
// of its own for goes to usual.
func (m *Model) Update(msg tea.KeyMsg, usual func(tea.KeyMsg) error) error {
	switch scrolls := m.Active() && m.card.hidden() > 0 && !m.controls.Picking(); {
	case scrolls && msg.Type == tea.KeyUp:
		m.card.top = max(0, m.card.top-1)
	case scrolls && msg.Type == tea.KeyDown:
		m.card.top++
	case m.Active() && m.awaitsKey() && msg.String() == m.tutor.Card().Key:
		return m.pressCardKey(msg, usual)
	default:
		return usual(msg)
	}
	return nil
}

func (m *Model) pressCardKey(msg tea.KeyMsg, usual func(tea.KeyMsg) error) error {
	card := m.tutor.Card()
	if len(card.Does) == 0 {
		if err := usual(msg); err != nil {
			return err
		}
	}
	for _, action := range card.Does {
		if err := m.runs.Do(action, !action.ChangesSetting()); err != nil {
			return err
		}
	}
	m.tutor.Acted(true)
	m.notices.Clear()
	m.skipping = false
	return m.runs.Player().Hold(false)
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
	case !m.awaitsKey():
		return errors.New("the prediction comes before the key: r starts this card again")
	case choice >= choices:
		return fmt.Errorf("the answers are 1 to %d", choices)
	}
	m.tutor.Choice, m.skipping = choice, false
	m.card.showEnd()
	return nil
}

// WrongKey answers a g that the card did not ask for.
func (m *Model) WrongKey() error {
	if m.awaitsKey() {
		return errors.New("this card's key is " + m.tutor.Card().Key)
	}
	return errors.New("that has been done: r starts this card again")
}

// Hint shows the card's hint.
func (m *Model) Hint() error {
	if m.tutor.Card().Hint == "" {
		return errors.New("this card has no hint")
	}
	m.hinted = true
	m.card.showEnd()
	return nil
}

// Hints returns the keys that apply in the card's phase.
func (m *Model) Hints() []keys.Hint {
	hint := keys.Hinted
	var hints []keys.Hint
	switch m.tutor.Phase() {
	case tutor.Explain:
		hints = []keys.Hint{hint("enter", "next", 1), hint("backspace", "back", 5), hint("r", "again", 4)}
	case tutor.Watch:
		hints = []keys.Hint{hint("r", "again", 1), hint("space", "hold/go", 4), hint("- +", "watch speed", 5)}
	default:
		hints = []keys.Hint{hint("1-"+strconv.Itoa(len(m.tutor.Card().Choices)), "answer", 1), hint("a", "hint", 2)}
	}
	if m.card.hidden() > 0 {
		hints = append(hints, hint("↑ ↓", "more", 1))
	}
	return keys.WithWayOut(append(hints, hint("esc", "leave", 3))...)
}
