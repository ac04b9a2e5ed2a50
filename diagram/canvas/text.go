package canvas

import (
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	eastasian "golang.org/x/text/width"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Span is text in one ink.
type Span struct {
	Text string
	Ink  Ink
}

// Line is a row of text. It is made printable as it is measured or drawn.
type Line []Span

// String returns the text without its inks.
func (l Line) String() (text string) {
	for _, span := range l {
		text += span.Text
	}
	return text
}

// Width returns how many cells the line takes.
func (l Line) Width() (width int) {
	for char := range l.characters {
		width += char.width
	}
	return width
}

// Width returns how many cells the text takes.
func Width(text string) int { return Line{{Text: text}}.Width() }

// fits measures only if it must: text takes no more cells than it has bytes.
func (l Line) fits(width int) bool {
	bytes := 0
	for _, span := range l {
		bytes += len(span.Text)
	}
	return bytes <= width || l.Width() <= width
}

// character is what a reader takes for one, with its width in cells.
type character struct {
	Span
	width int
}

func (l Line) characters(yield func(character) bool) {
	for _, span := range l {
		for rest := words.Printable(span.Text); rest != ""; {
			text, width := firstCharacter(rest)
			if !yield(character{span.Ink.Say(text), width}) {
				return
			}
			rest = rest[len(text):]
		}
	}
}

// firstCharacter returns the text's first character, and its width. Some
// terminals measure a character whole, and others add up its code points. They
// differ on Hindi or Thai, and only the larger measure never overflows.
func firstCharacter(text string) (string, int) {
	// The rules of graphemes are slow, and needless for ASCII and for a shape's lone glyph.
	if r, size := utf8.DecodeRuneInString(text); (size == 1 || isDrawing(r)) && (size == len(text) || text[size] < utf8.RuneSelf) {
		return text[:size], 1
	}
	char, whole := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	sum := 0
	for _, r := range char {
		sum += codePointWidth(r)
	}
	return char, max(whole, sum)
}

// isDrawing reports whether r is a line, a block, a small shape or a braille pattern.
func isDrawing(r rune) bool { return r >= '─' && r <= '◼' || r >= '⠀' && r <= '⣿' }

// codePointWidth is the width that a terminal such as tmux gives a code point.
func codePointWidth(r rune) int {
	// These are the vowels and final consonants that join a syllable's first letter.
	endsHangul := r >= 0x1160 && r <= 0x11FF || r >= 0xD7B0 && r <= 0xD7FF
	switch kind := eastasian.LookupRune(r).Kind(); {
	case endsHangul, unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return 0
	case kind == eastasian.EastAsianWide, kind == eastasian.EastAsianFullwidth:
		return 2
	}
	return 1
}
