package lesson

import (
	"math"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	// chromeRows are the header and the keys.
	chromeRows = 2
	// A card has blank rows only if that leaves the panels this many.
	comfortableBody = 15
)

// card is the shaded block at the bottom of the screen.
type card struct {
	area, text canvas.Rect
	sheet
	// top is the first line in view, of a card that is too long for the screen.
	top int
}

// hidden returns how many lines don't fit.
func (c *card) hidden() int { return max(0, len(c.lines)-c.area.H) }

// showEnd scrolls to where the prompt and the hint are.
func (c *card) showEnd() { c.top = math.MaxInt32 }

// Showing returns what the card that is up asks for.
func (m *Model) Showing() panel.Showing {
	if !m.Active() {
		return panel.Showing{}
	}
	s := panel.ShowingOf(m.visit.Card())
	if m.Coding() {
		s.NoHistory, s.NoCaption = true, true
	}
	return s
}

// WordsOnly reports that a card is up which shows nothing of its run.
func (m *Model) WordsOnly() bool {
	s := m.Showing()
	return panel.Named(m.watched.View).Name == panel.Diagram && s.NoPicture() && s.NoHistory && !s.Player && s.NoCaption
}

// Rows returns the height to give the card on a screen of that size, or 0 outside
// a lesson and on a code card, which lays itself out. The card stays as tall as
// its question, so that the picture keeps its size.
func (m *Model) Rows(width, height int) int {
	if !m.Active() || m.Coding() {
		return 0
	}
	rows := func(spaced bool) int {
		return max(len(m.page(m.Phase(), width, spaced).lines), len(m.page(course.Press, width, spaced).lines))
	}
	room := height - chromeRows
	if m.WordsOnly() && !m.controls.Picking() {
		return room
	}
	return rows(room-rows(true) >= comfortableBody)
}

// Compose sets the card, with blank rows if they fit the area.
func (m *Model) Compose(area canvas.Rect) {
	c := &m.card
	c.area, c.sheet = area, sheet{}
	if area.H == 0 {
		return
	}
	if c.sheet = m.page(m.Phase(), area.W, true); c.hidden() > 0 {
		c.sheet = m.page(m.Phase(), area.W, false)
	}
	if c.hidden() > 0 && m.Phase() == course.Watch {
		c.lines = canvas.WrapTo(m.shortestText(), c.width, area.H)
	}
	c.top = max(0, min(c.top, c.hidden()))
	c.text = widget.Inset(area, (area.W-c.width)/2)
}

// Draw paints the card.
func (m *Model) Draw(canvas *canvas.Canvas) {
	if m.Coding() {
		canvas.Write(m.exercise.textArea, m.exercise.text...)
	}
	canvas.Shade(m.card.area)
	canvas.Write(m.card.text, m.card.lines[min(m.card.top, len(m.card.lines)):]...)
}

// mouse takes the mouse. A click picks an answer, and the wheel scrolls.
func (m *Model) mouse(msg tea.MouseMsg) error {
	c := &m.card
	if turn := widget.Wheel(msg); turn != 0 {
		c.top -= turn
	} else if choice, found := c.choices.At(msg.X-c.text.X, msg.Y-c.text.Y+c.top); found {
		return m.answer(choice)
	}
	return nil
}

// sheet is a card's text, wrapped to a width.
type sheet struct {
	width int
	// spaced keeps the blank rows.
	spaced bool
	lines  []canvas.Line
	// choices are placed from the sheet's own top left corner.
	choices widget.Zones[int]
}

func (s *sheet) paragraph(parts ...canvas.Line) {
	s.lines = append(s.lines, canvas.Wrap(canvas.Cat(parts...), s.width)...)
}

// text adds what a lesson's writer wrote, which may have bold words and code.
func (s *sheet) text(text string) { s.lines = append(s.lines, canvas.Marked(text, s.width)...) }

func (s *sheet) blank() {
	if s.spaced {
		s.lines = append(s.lines, nil)
	}
}

// addChoices marks the chosen one with a glyph, as well as an ink.
func (s *sheet) addChoices(choices []presets.Choice, chosen int) {
	for i, choice := range choices {
		mark, text := canvas.Blank(1), plain(choice.Text)
		if i == chosen {
			mark, text = strong("▸"), strong(choice.Text)
		}
		for _, line := range canvas.Hanging(canvas.Cat(mark, canvas.Chip(strconv.Itoa(i+1)), canvas.Blank(1)), text, s.width) {
			s.choices.Add(0, len(s.lines), s.width, i)
			s.lines = append(s.lines, line)
		}
	}
}
