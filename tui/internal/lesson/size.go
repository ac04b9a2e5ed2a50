package lesson

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/component/panels"
)

const (
	// chromeRows are the header and the keys.
	chromeRows = 2
	// A card gives up its blank rows to leave the panels this many: one
	// picture, or two, or one with something under it.
	comfortableBody, comfortableFullBody = 12, 16
	// leastSteadyBody is the least that a card leaves for the sake of keeping one size.
	leastSteadyBody = 11
)

// Rows returns the height to give the card on a screen of that size, or 0 outside
// a lesson and on a code card, which lays itself out. Where it can, it is enough for every phase, so that the picture keeps its size.
func (m *Model) Rows(width, height int) int {
	if !m.Active() || m.Coding() {
		return 0
	}
	showing, room := m.Showing(), height-chromeRows
	if showing.Bar {
		room--
	}
	least := tallest(tightest, width, m.page())
	if m.WordsOnly() && !m.controls.Picking() {
		return max(room, least)
	}
	pages, body := m.pages(), m.comfortableBody(showing)
	for _, s := range styles {
		if rows := tallest(s, width, pages...); room-rows >= body || s == tightest && room-rows >= leastSteadyBody {
			return max(rows, least)
		}
	}
	return least
}

// WordsOnly reports that a card is up which shows nothing of its run.
func (m *Model) WordsOnly() bool {
	s := m.Showing()
	return panels.TabOf(m.watched.Summary().View) == panels.Diagram && s.NoPicture() && s.NoHistory && !s.Player && s.NoCaption
}

func (m *Model) comfortableBody(showing Showing) int {
	tab := panels.TabOf(m.watched.Summary().View)
	if m.watched.Summary().Comparing || !showing.NoPicture() && (tab == panels.Code || tab == panels.Timeline) {
		return comfortableFullBody
	}
	return comfortableBody
}

func tallest(s style, width int, pages ...page) (rows int) {
	for _, p := range pages {
		rows = max(rows, len(newSheet(s, width).set(p).lines))
	}
	return max(rows, 1)
}

// pages returns all that the card may come to say, give or take a digit.
func (m *Model) pages() []page {
	card := m.visit.Card()
	hinted, end := card.Hint != "", outcome{card: card, readings: m.opening, explanation: card.Explain.Fill(m.opening)}
	switch card.Type {
	case presets.NarrationCard:
		return []page{m.page()}
	case presets.GoalCard:
		pages := []page{m.goal(hinted), end.page()}
		for _, route := range card.Routes {
			routed := end
			routed.explanation = route.Explain.Fill(m.opening) + " " + end.explanation
			pages = append(pages, routed.page())
		}
		return pages
	}
	pages := []page{m.question(course.Predict, hinted), m.question(course.Press, false)}
	if card.Number != nil {
		return append(pages, end.page())
	}
	for i, choice := range card.Choices {
		pages = append(pages, outcome{card, choice.Text, i == card.Answer, i, card.Answer, m.opening, end.explanation}.page())
	}
	return pages
}

// Showing is what a card asks of the rest of the screen. The zero value asks nothing.
type Showing struct {
	Hidden, Pointed      scene.Parts
	NoHistory, NoCaption bool
	// Player asks for the player's lane.
	Player bool
	// RunnerOnly leaves the rows of presses out of the game view.
	RunnerOnly bool
	// Still asks for a picture that does not follow the clock.
	Still bool
	// Bar keeps the bar of settings, whose place a card otherwise takes.
	Bar bool
}

// NoPicture reports whether every part of the picture is hidden, but for an alpha that the player's lane shows.
func (s Showing) NoPicture() bool {
	return s.Hidden == scene.AllParts || s.Player && s.Hidden|scene.PartsNamed("alpha") == scene.AllParts
}

// Showing returns what the card that is up asks for.
func (m *Model) Showing() Showing {
	if !m.Active() {
		return Showing{}
	}
	s := ShowingOf(m.visit.Card())
	if m.Coding() {
		s.NoHistory, s.NoCaption, s.Bar = true, true, false
		s.Player = s.Player || m.exercise.needsPlayer
	}
	return s
}

// ShowingOf returns what a card asks for by its own keys.
func ShowingOf(card *presets.Card) Showing {
	s := Showing{
		Pointed:    scene.PartsNamed(card.Point),
		Player:     slices.Contains(card.Show, "player") || card.Point == "player",
		RunnerOnly: slices.Contains(card.Show, "runner"),
		Still:      card.Still,
		NoHistory:  !card.Shows("history"),
		NoCaption:  !card.Shows("caption"),
		Bar:        card.Type == presets.GoalCard && card.Show == nil || slices.Contains(card.Show, "settings"),
	}
	if card.Plain() && card.Show == nil {
		return Showing{Hidden: scene.AllParts, NoHistory: true, NoCaption: true}
	}
	if card.Show != nil {
		s.Hidden = scene.AllParts &^ scene.PartsNamed(card.Show...)
	}
	return s
}
