package canvas

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// encodedRow is a row's cells and theme, with the text that they gave.
type encodedRow struct {
	cells []Cell
	theme Theme
	text  string
}

// String returns the canvas as lines, with the theme's escapes. Most rows are
// as they were the last time, and are not encoded again.
func (c *Canvas) String() string {
	if len(c.encoded) != c.area.H {
		c.encoded = make([]encodedRow, c.area.H)
	}
	lines := make([]string, c.area.H)
	for y := range lines {
		last, row := &c.encoded[y], c.cells[y*c.area.W:][:c.area.W]
		if last.theme != c.Theme || !slices.Equal(last.cells, row) {
			*last = encodedRow{append(last.cells[:0], row...), c.Theme, c.encode(row)}
		}
		lines[y] = last.text
	}
	return strings.Join(lines, "\n")
}

var plainLook look

func (c *Canvas) encode(row []Cell) string {
	const usualBytes = 1024
	out, open, end := make([]byte, 0, usualBytes), plainLook, 0
	var glyph []byte // of the cell before
	for x := 0; x < len(row); x++ {
		cell := row[x]
		// Most of a row is blanks or shapes like the one before, which need no escape.
		if x > 0 && cell == row[x-1] && (cell.Rune == ' ' && c.Theme.paintsGrounds() || isDrawing(cell.Rune)) {
			out = append(out, glyph...)
			end = len(out)
			continue
		}
		tails, whole := c.tailsOf(row[x:])
		if !whole {
			cell.Rune = ' ' // or the rest of the row would shift
		}
		x += tails
		r, want := c.Theme.resolve(cell)
		// A blank looks the same in any ink, so only its ground needs an escape.
		blank := r == ' ' && !want.reverse
		if blank && !open.reverse {
			want.fg, want.bold, want.faint = open.fg, open.bold, open.faint
		}
		if want != open {
			out, open = appendEscape(out, open, want), want
		}
		start := len(out)
		out = c.appendGlyph(out, r, tails)
		glyph = out[start:]
		if !blank || want.bg != "" {
			end = len(out)
		}
	}
	// Blanks at the end are the terminal's own background, and cost bytes.
	if open != plainLook || slices.Contains(out[end:], '\x1b') {
		return string(out[:end]) + "\x1b[m"
	}
	return string(out[:end])
}

// tailsOf returns how many more cells the first character takes. It is not
// whole if it is wide, and part of it has been drawn over.
func (c *Canvas) tailsOf(row []Cell) (tails int, whole bool) {
	if r := row[0].Rune; r >= 0 && (r <= gap || isDrawing(r)) {
		return 0, r != wideTail
	}
	_, width := firstCharacter(c.textOf(row[0].Rune))
	for tails = 1; tails < width; tails++ {
		if tails == len(row) || row[tails].Rune != wideTail {
			return 0, false
		}
	}
	return tails - 1, true
}

// textures stand for the grounds that cannot be painted.
var textures = [inkCount]Cell{
	Track: {Rune: '·', Ink: Faint},
	Sweet: {Rune: '░', Ink: Sweet},
}

// resolve returns the rune and the look with which the theme shows a cell.
func (t *Theme) resolve(c Cell) (rune, look) {
	switch texture := textures[c.Ground]; {
	case c.Rune == gap:
		c.Rune = ' '
	case c.Rune == ' ' && c.Ground == Since: // hatching is a texture in every theme
		c = Cell{'▒', Leftover, Track}
	case c.Rune != ' ' || t.paintsGrounds():
	case texture.Rune != 0:
		c.Rune, c.Ink = texture.Rune, texture.Ink
	case t.Palette == nil && c.Ground.isSolid():
		c.Rune = '█'
	}
	if t.Palette == nil {
		return c.Rune, plainLook
	}
	return c.Rune, t.Palette.looks[c.Ground][c.Ink]
}

// appendEscape writes the shortest escape from one look to another.
func appendEscape(out []byte, from, to look) []byte {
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

func (c *Canvas) appendGlyph(out []byte, r rune, tails int) []byte {
	switch {
	case c.Theme.ASCII:
		return append(out, asciiStandIn(c.textOf(r))+strings.Repeat(" ", tails)...)
	case r < 0:
		return append(out, c.textOf(r)...)
	case c.Theme.Blocks:
		r = cmp.Or(blockFor[r], r)
	}
	return utf8.AppendRune(out, r)
}
