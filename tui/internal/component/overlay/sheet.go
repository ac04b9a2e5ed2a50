package overlay

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// sheetWidth leaves margins on a screen of 80 columns.
const sheetWidth = 68

// Paragraph is text that hangs beside its mark, if it has one.
type Paragraph struct{ Mark, Text diagram.Line }

// sheet is a page of text that scrolls.
type sheet struct {
	title diagram.Line
	text  func(width, rows int) []diagram.Line
	// footer returns the row of keys.
	footer    func(width int, scroll viewport.Model) diagram.Line
	closeKeys []string
	then      func() error
	// scroll knows the place in the text, and the keys that move it.
	scroll viewport.Model
}

func (s *sheet) typing() bool { return false }

func (s *sheet) update(msg tea.Msg) (bool, func() error) {
	if pressed, ok := msg.(tea.KeyMsg); ok && slices.Contains(s.closeKeys, pressed.String()) {
		return true, s.then
	}
	s.scroll, _ = s.scroll.Update(msg)
	return false, nil
}

func (s *sheet) compose(width, height int) []diagram.Line {
	rows, text := height-2, s.text(width, height-2)
	s.scroll.Width, s.scroll.Height = width, rows
	s.scroll.SetContent(strings.Repeat("\n", max(0, len(text)-1)))
	s.scroll.SetYOffset(s.scroll.YOffset) // a larger window may have left it too far down
	title := spans.Cat(spans.Strong("hitchlab  "), s.title)
	return slices.Concat([]diagram.Line{title}, filled(text[s.scroll.YOffset:], rows), []diagram.Line{s.footer(width, s.scroll)})
}

// Sheet returns a page that is only read. The verb says what comes once it is closed.
func Sheet(title diagram.Line, paragraphs []Paragraph, verb string, then func() error) Page {
	footer := func(width int, scroll viewport.Model) diagram.Line {
		hints := []keys.Hint{keys.Hinted("enter", verb, 0), keys.Hinted("q", "quit", 2)}
		if scroll.TotalLineCount() > scroll.Height {
			hints = slices.Insert(hints, 1, keys.Hinted("↑ ↓", "more", 1))
		}
		return keys.HintLine(width, hints...)
	}
	text := func(width, rows int) []diagram.Line { return centred(paragraphs, width, rows) }
	return &sheet{title, text, footer, []string{"enter", "esc"}, then, viewport.New(0, 0)}
}

func centred(paragraphs []Paragraph, width, rows int) []diagram.Line {
	margin := spans.Blank((width - sheetWidth) / 2)
	var lines []diagram.Line
	for i, p := range paragraphs {
		if i > 0 {
			lines = append(lines, nil)
		}
		mark := p.Mark
		for _, line := range spans.Wrap(p.Text, min(width, sheetWidth)-mark.Width()) {
			lines, mark = append(lines, spans.Cat(margin, mark, line)), spans.Blank(mark.Width())
		}
	}
	return slices.Concat(make([]diagram.Line, max(0, rows-len(lines)+1)/3), lines)
}
