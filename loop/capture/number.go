package capture

import (
	"bytes"
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// number is a cell's value, and how it was written.
type number struct {
	value float64 // NaN if the cell is no number
	// mark is the decimal point or comma, or 0.
	mark     byte
	decimals int
	// mayBeThousands is true of 19,780 and 19.780, but not of 19,78 or 0,780.
	mayBeThousands bool
}

// grouped matches thousands marks, and captures the one in use.
var grouped = regexp.MustCompile(`^[1-9]\d{0,2}(?:(?:(,)\d{3})+(?:\.\d+)?|(?:(\.)\d{3})+(?:,\d+)?|(?:([ '’\x{a0}\x{202f}])\d{3})+(?:[.,]\d+)?)$`)

// parsePlain reads digits with at most one point or comma, which it takes for
// the decimal mark. Nearly every cell is so, and strconv is several times slower.
func parsePlain(text []byte) (n number, ok bool) {
	const longest = 30
	digits := 0.0
	for i, b := range text {
		switch {
		case isDigit(b) && i < longest:
			digits, ok = 10*digits+float64(b-'0'), true
		case (b == '.' || b == ',') && n.mark == 0 && i < len(text)-1:
			n.mark, n.decimals = b, len(text)-i-1
			n.mayBeThousands = n.decimals == 3 && i <= 3 && digits > 0
		default:
			return n, false
		}
	}
	n.value = digits / math.Pow10(n.decimals)
	return n, ok
}

// parseNumber also reads signs, exponents, and thousands marks that can be nothing else.
func parseNumber(text []byte) number {
	if n, ok := parsePlain(text); ok {
		return n
	}
	if m := grouped.FindStringSubmatch(string(text)); m != nil {
		n := parseNumber(bytes.ReplaceAll(text, []byte(m[1]+m[2]+m[3]), nil))
		// Whichever groups the thousands, the other is the decimal mark.
		n.mark = cmp.Or(n.mark, map[string]byte{",": '.', ".": ','}[m[1]+m[2]])
		return n
	}
	v, err := strconv.ParseFloat(strings.Replace(string(text), ",", ".", 1), 64)
	if err != nil || math.IsInf(v, 0) {
		v = math.NaN()
	}
	return number{value: v}
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

var missing = regexp.MustCompile(`(?i)^(#?n/?a|null)$`)

func isMissing(cell []byte) bool { return len(cell) == 0 || !isDigit(cell[0]) && missing.Match(cell) }

// needsNoTrim is true of most lines and cells, which start and end with a letter or a
// digit. It spares them the slower trimming.
func needsNoTrim(text []byte) bool {
	isAlphanumeric := func(b byte) bool { return isDigit(b) || b >= 'A' && b <= 'z' }
	return len(text) > 0 && isAlphanumeric(text[0]) && isAlphanumeric(text[len(text)-1])
}

// trim also takes off the marks that keep a spreadsheet's cell as text.
func trim(cell []byte) []byte {
	if needsNoTrim(cell) {
		return cell
	}
	return bytes.Trim(cell, " \t\n\"'=\u00a0\u200b")
}
