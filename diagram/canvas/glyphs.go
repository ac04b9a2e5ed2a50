package canvas

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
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

// asciiStandIn returns the ASCII character that looks most like a character.
func asciiStandIn(char string) string {
	r, _ := utf8.DecodeRuneInString(norm.NFD.String(char)) // without its accent
	if r > unicode.MaxASCII {
		r = cmp.Or(asciiFor[r], '?')
	}
	return string(r)
}

const noDots = '⠀'

// brailleBits gives the bit of each dot of a cell, by row and column.
var brailleBits = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// plot marks the point at a column and row, as finely as the glyphs allow. It
// joins the points of its own ink that are in that cell.
func (c *Canvas) plot(x, y float64, ink Ink) {
	column, row := math.Floor(x), math.Floor(y)
	cell := c.At(int(column), int(row))
	if cell == nil {
		return
	}
	across, down, old := x-column, y-row, cell.Rune
	if cell.Ink != ink {
		old = ' '
	}
	cell.Ink = ink
	switch {
	case c.Theme.ASCII:
		cell.Rune = joined(old, rune("'-."[int(down*3)%3]), "'.:", ':')
	case c.Theme.Blocks:
		cell.Rune = joined(old, []rune("▀▄")[int(down*2)&1], "▀▄█", '█')
	default:
		if old&^0xFF != noDots {
			old = noDots
		}
		cell.Rune = old | brailleBits[int(down*4)&3][int(across*2)&1]
	}
}

// joined returns the glyph for a new point, or for both if the cell holds another of the points.
func joined(old, point rune, points string, both rune) rune {
	if old != point && strings.ContainsRune(points, old) {
		return both
	}
	return point
}

var leftEighths = []rune(" ▏▎▍▌▋▊▉")

// edge returns the cell in which a stripe from that column begins, and how
// many eighths into it. Few themes can draw part of a cell.
func (c *Canvas) edge(x float64) (column, eighths int) {
	if !c.Theme.hasBraille() || !c.Theme.paintsGrounds() {
		return int(math.Round(x)), 0
	}
	eighths = int(math.Round(8 * x))
	return eighths >> 3, eighths & 7
}

// stripe fills a row between two columns. It begins within a cell, so that a
// bar grows smoothly, and fills its last, where the next stripe will begin.
func (c *Canvas) stripe(from, to float64, y int, ground Ink) {
	first, eighths := c.edge(from)
	end, beyond := c.edge(to)
	if cell := c.At(first, y); cell != nil && eighths > 0 {
		before := cell.Ground
		if slices.Contains(leftEighths[1:], cell.Rune) {
			before = cell.Ink
		}
		*cell = Cell{leftEighths[eighths], before, ground}
		first++
	}
	c.Fill(Rect{first, y, end + min(beyond, 1) - first, 1}, ground)
}
