package canvas

import (
	"cmp"
	"math"
	"slices"
)

// Cut shortens the line to the width, with an ellipsis.
func Cut(line Line, width int) Line { return shorten(line, width, "…") }

// Truncate shortens text that is wider than width, and ends it with tail.
func Truncate(text string, width int, tail string) string {
	return shorten(Line{{Text: text}}, width, tail).String()
}

func shorten(line Line, width int, tail string) Line {
	if line.fits(width) {
		return line
	}
	room := width - Width(tail)
	if room < 0 {
		return nil
	}
	var kept []character
	for char := range line.characters {
		if room -= char.width; room < 0 {
			char.Text = tail
			return lineOf(append(kept, char))
		}
		kept = append(kept, char)
	}
	return line
}

// lineOf joins characters into as few spans as it can.
func lineOf(chars []character) (line Line) {
	for _, char := range chars {
		if last := len(line) - 1; last >= 0 && line[last].Ink == char.Ink {
			line[last].Text += char.Text
		} else {
			line = append(line, char.Span)
		}
	}
	return line
}

// Wrap breaks the line at spaces, and never at a hyphen, so "-7" stays whole.
func Wrap(line Line, width int) []Line { return WrapTo(line, width, math.MaxInt) }

// WrapTo is Wrap into at most so many rows. The last is cut if need be.
func WrapTo(line Line, width, rows int) (lines []Line) {
	if len(line) > 0 && rows > 0 && line.fits(width) {
		return []Line{line}
	}
	for rest := slices.Collect(line.characters); len(rest) > 0 && len(lines) < rows; {
		if len(lines) == rows-1 {
			return append(lines, Cut(lineOf(rest), width))
		}
		end := breakAt(rest, width)
		lines, rest = append(lines, lineOf(rest[:end])), rest[end:]
		for len(rest) > 0 && rest[0].isSpace() {
			rest = rest[1:]
		}
	}
	return lines
}

// breakAt returns how many of the characters go on the row: at least one.
func breakAt(chars []character, width int) int {
	lastBreak := 0
	for i, char := range chars {
		// Scripts of wide characters have no spaces, and may break before any.
		if char.isSpace() || char.width > 1 && codePointWidth([]rune(char.Text)[0]) > 1 {
			lastBreak = i
		}
		if width -= char.width; width < 0 {
			return cmp.Or(lastBreak, i, 1)
		}
	}
	return len(chars)
}

// isSpace is false inside a chip, whose padding belongs to it.
func (c character) isSpace() bool { return c.Text == " " && c.Ink != Inverse }
