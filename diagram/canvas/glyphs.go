package canvas

import (
	"cmp"
	"math"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Glyphs is the set of characters that a font can be trusted to have.
type Glyphs int

// The sets. Blocks keeps to what the Linux console's font has.
const (
	Braille Glyphs = iota
	Blocks
	ASCII
)

// These list pairs: a glyph, and then its replacement in a font that lacks it.
var (
	blockFor = pairs("▏│▎│▁_▂_▃▄▅▄▆▄▇█━═┄·┅=╭┌╮┐╯┘╰└◀◄▶►▸►◂◄▾▼●•›>‹<✓√✗x★*−-┃│◆■")
	asciiFor = pairs("┌+┐+└+┘+─-━=┄.┅~│|┃|▏|▎|▌#╭.╮.╯'╰'┬+┴+▾v▼v◂<◀<▸>▶>▲^◆*○O●o•*·.»>›>«<‹<█#■#▓%▒=░:▀\"▄o▁_▂_▃-▅o▆O▇#×x→>←<↑^↓v−-–-≈~½h★*…~µu✓+✗x’'")
)

func pairs(text string) map[rune]rune {
	runes, table := []rune(text), map[rune]rune{}
	for i := 0; i < len(runes); i += 2 {
		table[runes[i]] = runes[i+1]
	}
	return table
}

func (g Glyphs) standIn(r rune) rune {
	if r <= unicode.MaxASCII || g == Braille {
		return r
	}
	if g == Blocks {
		return cmp.Or(blockFor[r], r)
	}
	if stand, ok := asciiFor[r]; ok {
		return stand
	}
	if base := []rune(norm.NFD.String(string(r)))[0]; base <= unicode.MaxASCII {
		return base
	}
	return '?'
}

const noDots = '⠀'

// brailleBits gives the bit of each dot of a cell, by row and column.
var brailleBits = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// Plot marks the point at a column and row, as finely as the glyphs allow. It
// joins the points of its own ink that are in that cell.
func (b *Buffer) Plot(x, y float64, ink Ink) {
	column, row := math.Floor(x), math.Floor(y)
	c := b.At(int(column), int(row))
	if c == nil {
		return
	}
	across, down, old := x-column, y-row, c.Rune
	if c.Ink != ink {
		old = ' '
	}
	c.Ink = ink
	switch b.Style.Glyphs {
	case Braille:
		if old&^0xFF != noDots {
			old = noDots
		}
		c.Rune = old | brailleBits[int(down*4)&3][int(across*2)&1]
	case Blocks:
		c.Rune = []rune("▀▄")[int(down*2)&1]
		if old != c.Rune && (old == '▀' || old == '▄' || old == '█') {
			c.Rune = '█'
		}
	case ASCII:
		c.Rune = rune("'-."[int(down*3)%3])
		if old == ':' || old != c.Rune && (old == '\'' || old == '.') {
			c.Rune = ':'
		}
	}
}
