package tui

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	// helpColumn is the width of one group of keys, and keyWidth that of their names.
	helpColumn, keyWidth = 39, 10
	// partWidth holds the name of a part of the picture.
	partWidth = 12
)

// showHelp opens the page that lists the keys, and names the parts of the picture.
func (m *model) showHelp() error {
	keys, sheet := m.keysNow(), &widget.Sheet{Title: "help"}
	leave := func() error {
		m.focus.Remove(sheet)
		return nil
	}
	sheet.Keys = map[string]func() error{"enter": leave, "esc": leave, "?": leave}
	sheet.Text = func(width, _ int) []canvas.Line { return helpText(keys, width) }
	sheet.Footer = func(width int) canvas.Line {
		var more canvas.Line
		if !sheet.Scroll.AtBottom() {
			more = quiet("↓ more")
		}
		return canvas.Spread(widget.HintLine(width-more.Width()-1, hint("↑ ↓", "scroll", 2), hint("esc", "back", 0), hint("q", "quit", 1)), more, width)
	}
	m.focus.Push(sheet)
	return nil
}

func helpText(keys widget.KeyTable, width int) (text []canvas.Line) {
	for groups := range slices.Chunk(keys, max(1, width/helpColumn)) {
		var block []canvas.Line
		for column, g := range groups {
			lines := []canvas.Line{quiet(g.Title)}
			for _, b := range g.Bindings {
				lines = append(lines, hanging(canvas.Pad(strong(b.Shown), keyWidth), plain(b.Help), min(width, helpColumn-1))...)
			}
			block = widget.Filled(block, max(len(block), len(lines)))
			for row, line := range lines {
				block[row] = canvas.Cat(canvas.Pad(block[row], column*helpColumn), line)
			}
		}
		text = append(append(text, block...), nil)
	}
	text = append(text, quiet("What you see"))
	for _, part := range pictureHelp {
		text = append(text, hanging(canvas.Pad(strong(part.name), partWidth), plain(part.meaning), min(width, widget.WidestText))...)
	}
	return text
}

// hanging wraps text beside a mark, which is on its first row.
func hanging(mark, text canvas.Line, width int) []canvas.Line {
	lines := canvas.Wrap(text, width-mark.Width())
	for i := range lines {
		lines[i], mark = canvas.Cat(mark, lines[i]), canvas.Blank(mark.Width())
	}
	return lines
}
