package lesson

import (
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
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
	return panel.TabOf(m.watched.View) == panel.Diagram && s.NoPicture() && s.NoHistory && !s.Player && s.NoCaption
}

func (m *Model) comfortableBody(showing panel.Showing) int {
	tab := panel.TabOf(m.watched.View)
	if m.watched.Comparing() || !showing.NoPicture() && (tab == panel.Code || tab == panel.Timeline) {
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

// Showing returns what the card that is up asks for.
func (m *Model) Showing() panel.Showing {
	if !m.Active() {
		return panel.Showing{}
	}
	s := panel.ShowingOf(m.visit.Card())
	if m.Coding() {
		s.NoHistory, s.NoCaption, s.Bar = true, true, false
		s.Player = s.Player || m.exercise.needsPlayer
	}
	return s
}
