package cardview

import (
	"errors"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
)

// Typing reports whether a number card's field is open, and so takes the keys.
func (m *Model) Typing() bool {
	return m.Active() && m.tutor.Card().Kind == presets.NumberCard && m.Phase() == cardstate.Predict
}

// Type takes a key for the open field. next is what enter does on other cards.
func (m *Model) Type(msg tea.KeyMsg, next func() error) error {
	switch {
	case msg.Type == tea.KeyEnter:
		return m.submit(next)
	case msg.Type == tea.KeyTab:
		return m.Hint()
	case msg.Type == tea.KeyShiftTab:
		return m.Previous()
	case !m.card.scroll(msg):
		m.entry.Update(msg)
		m.skipping = false
		m.card.showEnd()
	}
	return nil
}

func (m *Model) submit(next func() error) error {
	if strings.TrimSpace(m.entry.Value()) == "" {
		if m.skipping {
			return next()
		}
		m.skipping = true
		return errors.New("type a number first; enter again skips this card")
	}
	value, err := m.tutor.Card().Number.Parse(m.entry.Value())
	if err != nil {
		return err // the text stays, to be mended
	}
	m.tutor.Guess(value)
	m.hinted = false
	m.card.showEnd()
	return nil
}
