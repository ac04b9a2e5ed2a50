package canvas

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Span is text in one ink.
type Span struct {
	Text string
	Ink  Ink
}

// Line is a row of text.
type Line []Span

// Width returns how many cells the line takes.
func (l Line) Width() (width int) {
	for _, span := range l {
		for text := words.Printable(span.Text); text != ""; {
			character, cells := firstCharacter(text)
			text, width = text[len(character):], width+cells
		}
	}
	return width
}

// isWiderThan measures only if it must: text takes no more cells than it has bytes.
func (l Line) isWiderThan(width int) bool {
	bytes := 0
	for _, span := range l {
		bytes += len(span.Text)
	}
	return bytes > width && l.Width() > width
}

// String returns the text without its inks.
func (l Line) String() string {
	var b strings.Builder
	for _, span := range l {
		b.WriteString(span.Text)
	}
	return b.String()
}

// PutLine draws a line from x, and returns where it ends. If it would pass the
// clip's right edge, it ends in an ellipsis.
func (b *Buffer) PutLine(x, y int, line Line) int {
	end := b.clip.Right()
	cut := line.isWiderThan(end - x)
	for _, span := range line {
		for text := words.Printable(span.Text); text != ""; {
			character, width := firstCharacter(text)
			if cut && x+width >= end {
				b.put(x, y, '…', span.Ink)
				return x + 1
			}
			for i := range width {
				b.put(x+i, y, wideTail, span.Ink)
			}
			if width > 0 {
				b.put(x, y, b.clusters.code(character), span.Ink)
			}
			text, x = text[len(character):], x+width
		}
	}
	return x
}

func (b *Buffer) put(x, y int, r rune, ink Ink) {
	c := b.At(x, y)
	if c == nil {
		return
	}
	if r == ' ' {
		r = Gap
	}
	c.Rune, c.Ink = r, ink
	if ground, isChip := ink.Chip(); isChip {
		c.Ink, c.Ground = Paper, ground
	}
}

// clusters numbers the characters that are made of several runes, so that a
// cell stays small.
type clusters []string

func (c *clusters) code(character string) rune {
	if r, size := utf8.DecodeRuneInString(character); size == len(character) {
		return r
	}
	if !slices.Contains(*c, character) {
		*c = append(*c, character)
	}
	return -rune(slices.Index(*c, character) + 1)
}

func (c *clusters) text(code rune) string { return (*c)[-code-1] }

// Character returns a cell's text, which is empty for the later cells of a wide character.
func (b *Buffer) Character(c Cell) string {
	switch {
	case c.Rune == wideTail:
		return ""
	case c.Rune < 0:
		return b.clusters.text(c.Rune)
	default:
		return string(c.Rune)
	}
}
