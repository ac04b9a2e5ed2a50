package canvas

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Chip is inverse text with a cell of padding at each end.
func Chip(text string) Line { return Inverse.Line(" " + text + " ") }

// Blank is so many spaces.
func Blank(width int) Line { return Plain.Line(strings.Repeat(" ", max(0, width))) }

// Cat sets lines end to end.
func Cat(parts ...Line) Line { return slices.Concat(parts...) }

// Join sets lines end to end, with a separator between them.
func Join(parts []Line, separator string) (line Line) {
	for i, part := range parts {
		if i > 0 {
			line = append(line, Span{Text: separator})
		}
		line = append(line, part...)
	}
	return line
}

// Pad adds spaces up to a width.
func Pad(line Line, width int) Line { return Cat(line, Blank(width-line.Width())) }

// Spread sets left and right at the two ends of a line. left gives way.
func Spread(left, right Line, width int) Line {
	room := width - right.Width()
	return Cat(Pad(Cut(left, room-1), room), right)
}

// FirstThatFits returns the first choice that is narrow enough, or the last.
func FirstThatFits(width int, choices ...Line) Line {
	for _, choice := range choices {
		if choice.fits(width) {
			return choice
		}
	}
	return choices[len(choices)-1]
}

// Prose returns text from a file as one line, with single spaces.
func Prose(text string) Line { return Plain.Line(Squeezed(text)) }

// Squeezed is the text of Prose.
func Squeezed(text string) string { return strings.Join(strings.Fields(words.Printable(text)), " ") }
