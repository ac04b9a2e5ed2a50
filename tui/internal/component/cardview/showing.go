package cardview

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
)

// Showing is what a card asks of the rest of the screen. The zero value asks nothing.
type Showing struct {
	Hidden, Pointed      diagram.Parts
	NoHistory, NoCaption bool
	// Bar keeps the bar of settings, whose place a card otherwise takes.
	Bar bool
}

// NoPicture reports whether every part of the picture is hidden.
func (s Showing) NoPicture() bool { return s.Hidden == diagram.AllParts }

// Showing returns what the card that is up asks for.
func (m *Model) Showing() Showing {
	if !m.Active() {
		return Showing{}
	}
	card := m.visit.Card()
	s := Showing{
		Pointed:   diagram.PartsNamed(card.Point),
		NoHistory: !card.Shows("history"),
		NoCaption: !card.Shows("caption"),
		Bar:       card.Kind == presets.GoalCard && card.Show == nil || slices.Contains(card.Show, "settings"),
	}
	if card.Show != nil {
		s.Hidden = diagram.AllParts &^ diagram.PartsNamed(card.Show...)
	}
	return s
}
