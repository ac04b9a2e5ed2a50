package words

import (
	"strings"
	"unicode"
)

// Printable returns text as one line that can do nothing to a terminal.
func Printable(text string) string { return strings.Map(printable, text) }

func printable(r rune) rune {
	switch {
	case r >= ' ' && r < unicode.MaxASCII, r >= '←' && r <= '⣿': // most of a screen is these arrows, shapes and dots
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Join_Control, r), unicode.Is(unicode.Other_Grapheme_Extend, r):
		return r // emoji and Persian are spelt with these
	case unicode.Is(unicode.Cf, r):
		return -1 // they reorder their neighbours
	case unicode.IsControl(r), r == 0xFFFE, r == 0xFFFF:
		return unicode.ReplacementChar
	}
	return r
}

// Capital begins an English word with a capital letter.
func Capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
