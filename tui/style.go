package tui

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"github.com/hitchlab/hitchlab/diagram"
)

// These styles are markup for diagram.Canvas.Markup, which draws each in the
// theme's ink. So they are the same whatever the terminal is.
var (
	unstyled = func() lipgloss.Style {
		r := lipgloss.NewRenderer(io.Discard)
		r.SetColorProfile(termenv.ANSI)
		return r.NewStyle()
	}()
	bold    = unstyled.Bold(true)
	dim     = unstyled.Faint(true)
	inverse = unstyled.Reverse(true)
	wrong   = unstyled.Foreground(lipgloss.Color("1"))
	right   = unstyled.Foreground(lipgloss.Color("2"))
	warn    = unstyled.Foreground(lipgloss.Color("5"))
	accent  = unstyled.Foreground(lipgloss.Color("6"))
)

// wrap breaks markup into lines. Unlike ansi.Wrap it keeps "-7" in one piece.
func wrap(markup string, width int) string {
	var out strings.Builder
	column := 0
	for i, word := range strings.Split(markup, " ") {
		size := ansi.StringWidth(word)
		if i > 0 && column+1+size > width {
			out.WriteByte('\n')
			column = 0
		} else if i > 0 {
			out.WriteByte(' ')
			column++
		}
		// Some scripts have no spaces to break at.
		if size > width {
			word = ansi.Hardwrap(word, max(width, 2), true)
			size = ansi.StringWidth(word[strings.LastIndexByte(word, '\n')+1:])
		}
		out.WriteString(word)
		column += size
	}
	return out.String()
}

// prose makes text from a file safe, and wraps it.
func prose(text string, width int) string {
	return wrap(strings.Join(strings.Fields(diagram.Printable(text)), " "), width)
}

// spread sets left and right at the two ends of a line. left gives way.
func spread(left, right string, width int) string {
	room := width - ansi.StringWidth(right) - 1
	left = ansi.Truncate(left, max(room, 0), "…")
	return padded(left, room+1) + right
}

func padded(markup string, width int) string {
	return markup + strings.Repeat(" ", max(0, width-ansi.StringWidth(markup)))
}

// firstThatFits returns the first choice that is narrow enough, or the last.
func firstThatFits(width int, choices ...string) string {
	for _, choice := range choices {
		if ansi.StringWidth(choice) <= width {
			return choice
		}
	}
	return choices[len(choices)-1]
}

func lineCount(text string) int {
	if text == "" {
		return 0
	}
	return strings.Count(text, "\n") + 1
}
