// Package spans builds and fits lines of styled text. It measures as
// diagram.Line does, and never makes an escape code.
package spans

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
)

// In returns the text as a line of one ink, made safe to show.
func In(ink diagram.Ink, text string) diagram.Line {
	return diagram.Line{{Text: diagram.Printable(text), Ink: ink}}
}

// Plain is for prose and values.
func Plain(text string) diagram.Line { return In(diagram.Plain, text) }

// Strong is for keys and titles.
func Strong(text string) diagram.Line { return In(diagram.Strong, text) }

// Quiet is for names.
func Quiet(text string) diagram.Line { return In(diagram.Quiet, text) }

// Chip is inverse text with a cell of padding at each end.
func Chip(text string) diagram.Line { return In(diagram.Inverse, " "+text+" ") }

// Blank is so many spaces.
func Blank(width int) diagram.Line { return Plain(strings.Repeat(" ", max(0, width))) }

// Cat sets lines end to end.
func Cat(parts ...diagram.Line) diagram.Line { return slices.Concat(parts...) }

// Join sets lines end to end, with a separator between them.
func Join(parts []diagram.Line, separator string) diagram.Line {
	var line diagram.Line
	for i, part := range parts {
		if i > 0 {
			line = append(line, diagram.Span{Text: separator})
		}
		line = append(line, part...)
	}
	return line
}

// Width returns how many cells the text takes.
func Width(text string) int { return diagram.Line{{Text: text}}.Width() }

// Pad adds spaces up to a width.
func Pad(line diagram.Line, width int) diagram.Line { return Cat(line, Blank(width-line.Width())) }

// Spread sets left and right at the two ends of a line. left gives way.
func Spread(left, right diagram.Line, width int) diagram.Line {
	room := width - right.Width()
	return Cat(Pad(Cut(left, room-1), room), right)
}

// FirstThatFits returns the first choice that is narrow enough, or the last.
func FirstThatFits(width int, choices ...diagram.Line) diagram.Line {
	for _, choice := range choices {
		if choice.Width() <= width {
			return choice
		}
	}
	return choices[len(choices)-1]
}
