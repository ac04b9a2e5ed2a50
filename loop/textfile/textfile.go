// Package textfile turns files saved by any editor or spreadsheet into UTF-8.
package textfile

import (
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoder returns the decoder for a file that begins with start, which may be
// the whole file. A byte-order mark decides, and is dropped. With no mark, the
// file is UTF-16 if its zero bytes say so, else UTF-8 if it is valid, and else
// Windows-1252.
func Decoder(start []byte) transform.Transformer {
	return unicode.BOMOverride(unmarked(start).NewDecoder())
}

func unmarked(start []byte) encoding.Encoding {
	little := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	big := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	// In UTF-16 one byte of each Latin letter is zero. That shows in most of
	// the text, or at least in its first letter.
	sample := start[:min(len(start), 4096)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	most, few := len(sample)/3, len(sample)/20
	switch {
	case zeros[1] > most && zeros[0] <= few:
		return little
	case zeros[0] > most && zeros[1] <= few:
		return big
	case len(start) > 1 && start[0] != 0 && start[1] == 0:
		return little
	case len(start) > 1 && start[0] == 0 && start[1] != 0:
		return big
	case utf8.Valid(withoutCutLetter(start)):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// withoutCutLetter drops a last letter whose other bytes lie past the start.
func withoutCutLetter(start []byte) []byte {
	for i := max(0, len(start)-utf8.UTFMax); i < len(start); i++ {
		if !utf8.FullRune(start[i:]) {
			return start[:i]
		}
	}
	return start
}
