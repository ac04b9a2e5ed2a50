package diagram

import (
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
	"golang.org/x/text/unicode/norm"
)

// widths is fixed, since the glyphs here are one cell wide in every locale.
var widths = &runewidth.Condition{StrictEmojiNeutral: true}

// asciiPairs gives each glyph, then what stands for it in ASCII.
const asciiPairs = "─-━=┄.┅~│|┃|║H┸+╨#╭/╮\\┬v▾v▼v◂<▸>▲^◆*○O●o•*·.»>›>«<█#■#▓%▒=░:▀\"▄o▁_▂_▃-▅o▆O▇#×x→>←<↑^↓v−-–-≈~½h★*…~µu✓+✗x’'"

var asciiFor = func() map[rune]rune {
	pairs, table := []rune(asciiPairs), map[rune]rune{}
	for i := 0; i < len(pairs); i += 2 {
		table[pairs[i]] = pairs[i+1]
	}
	return table
}()

func toASCII(r rune) rune {
	if stand, ok := asciiFor[r]; ok {
		return stand
	}
	if base := []rune(norm.NFD.String(string(r)))[0]; base <= unicode.MaxASCII {
		return base
	}
	return '?'
}

// printable maps a character from a file to one that is safe to show, or to -1.
func printable(r rune) rune {
	switch {
	case r >= ' ' && r < unicode.MaxASCII:
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1 // they reorder or resize their neighbours
	case unicode.IsControl(r), r == 0xFFFE, r == 0xFFFF:
		return unicode.ReplacementChar
	}
	return r
}

// Printable returns text from a file as one line that can do nothing to a
// terminal: control characters become � and line breaks become spaces.
func Printable(text string) string { return strings.Map(printable, text) }
