package tui

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	// helpColumn is the width of one group of keys, and keyWidth that of their names.
	helpColumn, keyWidth = 39, 9
	// partWidth holds the name of a part of the picture.
	partWidth = 12
)

// showHelp opens the page that lists the keys that are of use now, and names the parts of the picture.
func (m *model) showHelp() error {
	m.keys = m.keyGroups(m.keys.suspends)
	keys, sheet := m.keysNow(), &widget.Sheet{Title: "help"}
	leave := func() error { //nolint:unparam // other keys of a sheet can fail
		m.focus.Remove(sheet)
		return nil
	}
	sheet.Keys = map[string]func() error{"enter": leave, "esc": leave, "?": leave}
	sheet.Text = func(width, _ int) []canvas.Line { return helpText(keys, width) }
	sheet.Footer = func(width int) canvas.Line {
		return widget.HintLine(width, hint("↑ ↓", "more, and the parts of the picture", 2), hint("esc", "back", 0), hint("q", "quit", 1))
	}
	m.focus.Push(sheet)
	return nil
}

func helpText(keys widget.KeyTable, width int) (text []canvas.Line) {
	columns := make([][]canvas.Line, max(1, width/helpColumn))
	for _, g := range keys {
		lines := []canvas.Line{quiet(g.Title)}
		for _, b := range g.Bindings {
			if !b.Idle {
				lines = append(lines, canvas.Hanging(canvas.Pad(strong(b.Shown+" "), keyWidth), plain(b.Help), min(width, helpColumn-1))...)
			}
		}
		if len(lines) > 1 { // it goes under the shortest column
			shortest := 0
			for x := range columns {
				if len(columns[x]) < len(columns[shortest]) {
					shortest = x
				}
			}
			columns[shortest] = append(append(columns[shortest], lines...), nil)
		}
	}
	for x, column := range columns {
		text = widget.Filled(text, max(len(text), len(column)))
		for y, line := range column {
			text[y] = canvas.Cat(canvas.Pad(text[y], x*helpColumn), line)
		}
	}
	text = append(text, quiet("What you see"))
	for _, part := range pictureHelp {
		text = append(text, canvas.Hanging(canvas.Pad(strong(part.name), partWidth), plain(part.meaning), min(width, widget.WidestText))...)
	}
	return text
}
