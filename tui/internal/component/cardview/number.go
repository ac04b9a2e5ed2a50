package cardview

import (
	"errors"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
)

// typing reports whether a number card's field has the keys.
func (m *Model) typing() bool {
	return m.focus.Top() == m && m.visit.Card().Kind == presets.NumberCard && m.Phase() == cardstate.Predict
}

func (m *Model) typeNumber(msg tea.KeyMsg) error {
	switch msg.Type {
	case tea.KeyEnter:
		return m.submit()
	case tea.KeyTab:
		return m.Hint()
	case tea.KeyShiftTab:
		return m.Previous()
	}
	m.entry.Update(msg)
	m.skipping = false
	m.card.showEnd()
	return nil
}

func (m *Model) submit() error {
	if strings.TrimSpace(m.entry.Value()) == "" {
		if m.skipping {
			return m.Skip()
		}
		m.skipping = true
		return errors.New("type a number first; enter again skips this card")
	}
	value, err := m.visit.Card().Number.Parse(m.entry.Value())
	if err != nil {
		return err // the text stays, to be mended
	}
	m.visit.Guess(value)
	m.hinted = false
	m.card.showEnd()
	return nil
}
