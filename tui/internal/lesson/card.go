package lesson

import (
	"math"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// card is the shaded block at the bottom of the screen.
type card struct {
	area, text canvas.Rect
	sheet      *sheet
	// top is the first line in view, of a card that is too long for the screen.
	top int
}

// hidden returns how many lines don't fit.
func (c *card) hidden() int {
	if c.sheet == nil {
		return 0
	}
	return max(0, len(c.sheet.lines)-c.area.H)
}

// Compose sets the card in the roomiest style that fits the area.
func (m *Model) Compose(area canvas.Rect) {
	c := &m.card
	c.area, c.sheet = area, nil
	if area.H == 0 {
		return
	}
	for _, s := range styles {
		c.sheet = newSheet(s, area.W).set(m.page())
		if c.hidden() == 0 {
			break
		}
	}
	if c.hidden() > 0 && m.Phase() == course.Watch {
		c.sheet.lines = canvas.WrapTo(m.shortestText(), c.sheet.width, area.H)
	}
	c.top = max(0, min(c.top, c.hidden()))
	c.text = canvas.Rect{X: area.X + (area.W-c.sheet.width)/2, Y: area.Y, W: c.sheet.width, H: area.H}
}

// showEnd scrolls to where the prompt and the hint are.
func (c *card) showEnd() { c.top = math.MaxInt32 }

// Draw paints the card.
func (m *Model) Draw(canvas *canvas.Canvas) {
	if m.Coding() {
		canvas.Write(m.exercise.textArea, m.exercise.text...)
	}
	if c := &m.card; c.sheet != nil {
		canvas.Shade(c.area)
		canvas.Write(c.text, c.sheet.lines[c.top:]...)
	}
}

// mouse takes the mouse. A click picks an answer, and the wheel scrolls.
func (m *Model) mouse(msg tea.MouseMsg) error {
	c := &m.card
	if turn := widget.Wheel(msg); turn != 0 {
		c.top -= turn
	} else if choice, found := c.sheet.choices.At(msg.X-c.text.X, msg.Y-c.text.Y+c.top); found {
		return m.answer(choice)
	}
	return nil
}

// style is one way to set a card.
type style struct {
	margin int
	// blanks is how many of the card's blank rows it keeps.
	blanks int
	// inline sets the choices side by side, if they fit.
	inline bool
}

// styles are tried in order until the card fits.
var styles = []style{{3, 4, false}, {3, 3, false}, {3, 2, false}, {3, 1, false}, {3, 0, false}, {3, 2, true}, {3, 1, true}, tightest}

var tightest = style{1, 0, true}

const (
	// widestText keeps a paragraph easy to read on a wide screen.
	widestText = 96
	// marginsFrom is the width under which a card has no room for margins.
	marginsFrom = 60
)

// sheet is a card's text in one style.
type sheet struct {
	style
	width int
	lines []canvas.Line
	// choices are placed from the sheet's own top left corner.
	choices widget.Zones[int]
}

func newSheet(s style, screenWidth int) *sheet {
	if screenWidth < marginsFrom {
		s.margin = 1
	}
	return &sheet{style: s, width: min(screenWidth-2*s.margin, widestText)}
}

func (s *sheet) paragraph(line canvas.Line) { s.lines = append(s.lines, canvas.Wrap(line, s.width)...) }

// blank adds a blank row, in a style that keeps at least so many.
func (s *sheet) blank(from int) {
	if s.blanks >= from {
		s.lines = append(s.lines, nil)
	}
}

func (s *sheet) set(p page) *sheet {
	s.blank(1)
	s.paragraph(p.lead)
	gap := len(p.lead) > 0
	for _, text := range p.texts {
		if text == "" {
			continue
		}
		if gap {
			s.blank(2)
		}
		s.lines = append(s.lines, canvas.Marked(text, s.width)...)
		gap = true
	}
	if len(p.choices) > 0 {
		s.blank(2)
		if line, zones := s.choicesInALine(p.choices, p.chosen); s.inline && line.Width() <= s.width {
			s.lines, s.choices = append(s.lines, line), zones
		} else {
			s.choicesInRows(p.choices, p.chosen)
		}
	}
	if len(p.foot) > 0 {
		s.blank(3)
	}
	for _, line := range p.foot {
		s.paragraph(line)
	}
	s.blank(4)
	return s
}

// choice returns a choice's digit and its text. A glyph marks the chosen one, as well as an ink.
func choice(choices []presets.Choice, i, chosen int) (digit, text canvas.Line) {
	mark, text := canvas.Blank(1), canvas.Plain.Line(choices[i].Text)
	if i == chosen {
		mark, text = canvas.Strong.Line("▸"), canvas.Strong.Line(choices[i].Text)
	}
	return canvas.Cat(mark, canvas.Chip(strconv.Itoa(i+1)), canvas.Blank(1)), text
}

func (s *sheet) choicesInRows(choices []presets.Choice, chosen int) {
	for i := range choices {
		digit, text := choice(choices, i, chosen)
		for _, line := range canvas.Wrap(text, s.width-digit.Width()) {
			s.choices.Add(0, len(s.lines), s.width, i)
			s.lines, digit = append(s.lines, canvas.Cat(digit, line)), canvas.Blank(digit.Width())
		}
	}
}

func (s *sheet) choicesInALine(choices []presets.Choice, chosen int) (line canvas.Line, zones widget.Zones[int]) {
	for i := range choices {
		words := canvas.Cat(choice(choices, i, chosen))
		if i > 0 {
			line = canvas.Cat(line, canvas.Blank(2))
		}
		zones.Add(line.Width(), len(s.lines), words.Width(), i)
		line = canvas.Cat(line, words)
	}
	return line, zones
}
