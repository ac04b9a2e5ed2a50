package canvas

import (
	"slices"
	"unicode/utf8"
)

// Style is how cells become text. The zero value gives no escapes.
type Style struct {
	Palette *Palette
	Glyphs  Glyphs
}

// encodedLine is a line's cells and style, with the text that they gave.
type encodedLine struct {
	cells []Cell
	style Style
	text  []byte
}

// String returns the picture as lines, with the style's escapes. Most lines are
// as they were in the last picture, and are not encoded again.
func (b *Buffer) String() string {
	if len(b.encoded) != b.h {
		b.encoded = make([]encodedLine, b.h)
	}
	b.text = b.text[:0]
	for y := range b.h {
		if y > 0 {
			b.text = append(b.text, '\n')
		}
		last, line := &b.encoded[y], b.cells[y*b.w:(y+1)*b.w]
		if last.style != b.Style || !slices.Equal(last.cells, line) {
			b.mended = append(b.mended[:0], line...)
			b.blankBrokenCharacters(b.mended)
			*last = encodedLine{append(last.cells[:0], line...), b.Style, b.appendLine(last.text[:0], b.mended)}
		}
		b.text = append(b.text, last.text...)
	}
	return string(b.text)
}

var plainLook look

func (b *Buffer) appendLine(out []byte, line []Cell) []byte {
	open, end := plainLook, len(out)
	for x, cell := range line {
		// Most of a line is blanks like the one before, which need no escape.
		if x > 0 && cell == line[x-1] && cell.Rune == ' ' && b.Style.Palette.paintsGrounds() {
			out = append(out, ' ')
			end = len(out)
			continue
		}
		c, want := b.Style.resolve(cell)
		// A blank looks the same in any ink.
		blank := c.Rune == ' ' && !want.reverse
		switch {
		case blank && !open.reverse && want.bg == open.bg:
		case blank && !open.reverse:
			kept := open
			kept.bg = want.bg
			out, open = appendChange(out, open, kept), kept
		case *want != open:
			out, open = appendChange(out, open, *want), *want
		}
		out = b.appendGlyph(out, c.Rune)
		if !blank || want.bg != "" {
			end = len(out)
		}
	}
	// Blanks at the end are the terminal's own background, and cost bytes.
	trimmed := out[:end]
	if open != plainLook || slices.Contains(out[end:], '\x1b') {
		trimmed = append(trimmed, "\x1b[m"...)
	}
	return trimmed
}

// resolve puts a texture in the place of a ground that cannot be painted.
func (s Style) resolve(c Cell) (Cell, *look) {
	if c.Rune == ' ' && c.Ground != Paper && !s.Palette.paintsGrounds() {
		if texture := textures[c.Ground]; texture.Rune != 0 {
			c.Rune, c.Ink = texture.Rune, texture.Ink
		} else if s.Palette == nil && c.Ground.isSolid() {
			c.Rune = '█'
		}
	}
	if c.Rune == Gap {
		c.Rune = ' '
	}
	if s.Palette == nil {
		return c, &plainLook
	}
	return c, &s.Palette.looks[c.Ground][c.Ink]
}

// appendChange writes the shortest escape from one look to another.
func appendChange(out []byte, from, to look) []byte {
	out = append(out, "\x1b["...)
	add := func(changed bool, parameter string) {
		if changed {
			out = append(append(out, parameter...), ';')
		}
	}
	if from.reverse && !to.reverse || from.fg != "" && to.fg == "" || from.bg != "" && to.bg == "" {
		add(true, "0")
		from = plainLook
	}
	if from.bold && !to.bold || from.faint && !to.faint {
		add(true, "22")
		from.bold, from.faint = false, false
	}
	add(to.bold != from.bold, "1")
	add(to.faint != from.faint, "2")
	add(to.reverse != from.reverse, "7")
	add(to.fg != from.fg, to.fg)
	add(to.bg != from.bg, to.bg)
	out[len(out)-1] = 'm'
	return out
}

func (b *Buffer) appendGlyph(out []byte, r rune) []byte {
	ascii := b.Style.Glyphs == ASCII
	switch {
	case r == wideTail && ascii:
		return append(out, ' ')
	case r == wideTail:
		return out
	case r < 0 && ascii:
		r, _ = utf8.DecodeRuneInString(b.clusters.text(r))
	case r < 0:
		return append(out, b.clusters.text(r)...)
	}
	return utf8.AppendRune(out, b.Style.Glyphs.standIn(r))
}
