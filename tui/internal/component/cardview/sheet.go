package cardview

import (
	"strconv"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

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
	lines []diagram.Line
	// choices are placed from the sheet's own top left corner.
	choices layout.Zones[int]
}

func newSheet(s style, screenWidth int) *sheet {
	if screenWidth < marginsFrom {
		s.margin = 1
	}
	return &sheet{style: s, width: min(screenWidth-2*s.margin, widestText)}
}

func (s *sheet) paragraph(line diagram.Line) { s.lines = append(s.lines, spans.Wrap(line, s.width)...) }

// blank adds a blank row, in a style that keeps at least so many.
func (s *sheet) blank(from int) {
	if s.blanks >= from {
		s.lines = append(s.lines, nil)
	}
}

// text adds prose from a file, which may hold blocks of code.
func (s *sheet) text(source string) { s.lines = append(s.lines, spans.Marked(source, s.width)...) }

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
		s.text(text)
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
func choice(choices []presets.Choice, i, chosen int) (digit, text diagram.Line) {
	mark, text := spans.Blank(1), spans.Plain(choices[i].Text)
	if i == chosen {
		mark, text = spans.Strong("▸"), spans.Strong(choices[i].Text)
	}
	return spans.Cat(mark, spans.Chip(strconv.Itoa(i+1)), spans.Blank(1)), text
}

func (s *sheet) choicesInRows(choices []presets.Choice, chosen int) {
	for i := range choices {
		digit, text := choice(choices, i, chosen)
		for _, line := range spans.Wrap(text, s.width-digit.Width()) {
			s.choices.Add(0, len(s.lines), s.width, i)
			s.lines, digit = append(s.lines, spans.Cat(digit, line)), spans.Blank(digit.Width())
		}
	}
}

func (s *sheet) choicesInALine(choices []presets.Choice, chosen int) (line diagram.Line, zones layout.Zones[int]) {
	for i := range choices {
		words := spans.Cat(choice(choices, i, chosen))
		if i > 0 {
			line = spans.Cat(line, spans.Blank(2))
		}
		zones.Add(line.Width(), len(s.lines), words.Width(), i)
		line = spans.Cat(line, words)
	}
	return line, zones
}
