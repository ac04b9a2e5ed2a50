package canvas

import (
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	eastasian "golang.org/x/text/width"
)

// firstCharacter returns what a reader takes for one character, and its width.
// Some terminals measure such a character whole, and others add up its code
// points. They differ on Hindi or Thai, and only the larger never overflows.
func firstCharacter(text string) (string, int) {
	// Nearly all text is ASCII, for which the rules of graphemes are slow and needless.
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	// So they are for the lone line or block that a shape is drawn with.
	if r, size := utf8.DecodeRuneInString(text); size == len(text) && isDrawing(r) {
		return text, 1
	}
	character, whole := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	sum := 0
	for _, r := range character {
		sum += codePointWidth(r)
	}
	return character, max(whole, sum)
}

// isDrawing reports whether r is a line, a block or a braille pattern.
func isDrawing(r rune) bool { return r >= '─' && r <= '▟' || r >= '⠀' && r <= '⣿' }

// hangulEndings are the vowels and final consonants that join a syllable's first letter.
var hangulEndings = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 0x1160, Hi: 0x11FF, Stride: 1}, {Lo: 0xD7B0, Hi: 0xD7FF, Stride: 1}}}

// codePointWidth is the width that a terminal such as tmux gives a code point.
func codePointWidth(r rune) int {
	switch {
	case r < utf8.RuneSelf:
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf, hangulEndings):
		return 0
	case unicode.Is(unicode.Regional_Indicator, r):
		return 1 // half of a flag
	case isWide(r):
		return 2
	}
	return 1
}

func isWide(r rune) bool {
	kind := eastasian.LookupRune(r).Kind()
	return kind == eastasian.EastAsianWide || kind == eastasian.EastAsianFullwidth
}

// Truncate shortens text that is wider than width, and ends it with tail.
func Truncate(text string, width int, tail string) string {
	if fittingBytes(text, width) == len(text) {
		return text
	}
	room := width - Line{{Text: tail}}.Width()
	if room < 0 {
		return ""
	}
	return text[:fittingBytes(text, room)] + tail
}

// fittingBytes returns the length of the whole characters that fit in width.
func fittingBytes(text string, width int) (length int) {
	for length < len(text) {
		character, cells := firstCharacter(text[length:])
		if cells > width {
			break
		}
		length, width = length+len(character), width-cells
	}
	return length
}

// blankBrokenCharacters blanks what is left of each wide character that was
// partly drawn over, which would shift the rest of its line.
func (b *Buffer) blankBrokenCharacters(line []Cell) {
	for x := 0; x < len(line); x++ {
		r := line[x].Rune
		if r == wideTail {
			line[x].Rune = ' '
		}
		if r >= 0 && r <= Gap {
			continue
		}
		end := x + 1
		for end < len(line) && line[end].Rune == wideTail {
			end++
		}
		if end == x+1 && r > 0 && !isWide(r) {
			continue // most cells, which would be slow to measure
		}
		_, width := firstCharacter(b.Character(line[x]))
		if end < x+width {
			line[x].Rune = ' '
		} else {
			x += max(0, width-1)
		}
	}
}
