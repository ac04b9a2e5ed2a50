package capture

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// units are those that a file may use, the smallest first.
var units = []time.Duration{time.Nanosecond, time.Microsecond, time.Millisecond, time.Second}

func unitNamed(name string) time.Duration {
	switch strings.ToLower(name) {
	case "s", "sec", "seconds":
		return time.Second
	case "ms", "msec", "milliseconds":
		return time.Millisecond
	case "us", "µs", "μs", "\uFFFDs", "usec", "microseconds": // in an old encoding, µ is a stray byte
		return time.Microsecond
	case "ns", "nanoseconds":
		return time.Nanosecond
	}
	return 0
}

func unitName(unit time.Duration) string {
	return map[time.Duration]string{time.Second: "s", time.Millisecond: "ms", time.Microsecond: "us", time.Nanosecond: "ns"}[unit]
}

var (
	errMissing  = errors.New("no value")
	errNegative = errors.New("is negative, which no frame time can be")

	// Thousands may be grouped only where that cannot be a decimal mark.
	groupedWithPoint = regexp.MustCompile(`^\d{1,3}((,\d{3})+\.\d+|(,\d{3}){2,})$`)
	groupedWithComma = regexp.MustCompile(`^\d{1,3}((\.\d{3})+,\d+|(\.\d{3}){2,})$`)
	groupedWithSpace = regexp.MustCompile(`^\d{1,3}([ '’\x{a0}\x{202f}]\d{3})+([.,]\d+)?$`)
	groupSpaces      = regexp.MustCompile(`[ '’\x{a0}\x{202f}]`)
)

// numbers reads the cells of one column, and holds them to one decimal mark:
// among values with points, 1,250 is not 1.25.
type numbers struct {
	signed bool // whether a value may be negative
	mark   byte
	// decimals is how many every value so far had, or -1 if they differed.
	decimals, count int
	scratch         []byte
}

// read returns a value, or errMissing for an empty or NA cell.
func (n *numbers) read(cell []byte) (float64, error) {
	cell = trim(cell)
	if isMissing(cell) {
		return 0, errMissing
	}
	text := cell
	v, ok := n.parse(text)
	if !ok {
		text = ungroup(cell)
		v, ok = n.parse(text)
	}
	if !ok {
		return 0, errors.New(quote(cell) + " is not a number")
	}
	if v < 0 && !n.signed {
		return 0, fmt.Errorf("%s %w", quote(cell), errNegative)
	}
	mark, decimals := markOf(text)
	if mark != 0 && n.mark != 0 && mark != n.mark {
		return 0, errors.New(quote(cell) + " is ambiguous: earlier values have " + quote(string(n.mark)) + " as their decimal mark")
	}
	n.mark = max(n.mark, mark)
	n.count++
	if n.count == 1 {
		n.decimals = decimals
	} else if decimals != n.decimals {
		n.decimals = -1
	}
	return v, nil
}

// readNumber reads a cell on its own, with either decimal mark.
func readNumber(cell []byte) (float64, error) {
	var alone numbers
	return alone.read(cell)
}

// parseDecimal reads the usual form, such as 16.667, several times faster than
// strconv. Up to 15 digits fit a float64 exactly, so the result is the same.
func parseDecimal(text []byte) (float64, bool) {
	const exactDigits = 15
	if len(text) == 0 || len(text) > exactDigits || !isDigit(text[0]) {
		return 0, false
	}
	digits, divisor := 0.0, 0.0
	for _, b := range text {
		switch {
		case isDigit(b):
			digits, divisor = 10*digits+float64(b-'0'), 10*divisor
		case b == '.' && divisor == 0:
			divisor = 1
		default:
			return 0, false
		}
	}
	return digits / max(divisor, 1), true
}

func (n *numbers) parse(text []byte) (float64, bool) {
	if v, ok := parseDecimal(text); ok {
		return v, true
	}
	n.scratch = append(n.scratch[:0], text...)
	for i, b := range text {
		if b == ',' {
			n.scratch[i] = '.'
		} else if !isDigit(b) && strings.IndexByte(".eE+-", b) < 0 {
			return 0, false // ParseFloat would take NaN, Inf and hexadecimal
		}
	}
	v, err := strconv.ParseFloat(string(n.scratch), 64)
	return v, err == nil
}

// looksCut reports a last value that has lost digits, which shows only where
// a program wrote every value with the same number of decimals.
func (n *numbers) looksCut(cell []byte) bool {
	const enough = 8
	_, decimals := markOf(trim(cell))
	return n.count >= enough && n.decimals >= 2 && decimals < n.decimals
}

func ungroup(cell []byte) []byte {
	switch {
	case groupedWithPoint.Match(cell):
		return bytes.ReplaceAll(cell, []byte(","), nil)
	case groupedWithComma.Match(cell):
		return bytes.ReplaceAll(cell, []byte("."), nil)
	case groupedWithSpace.Match(cell):
		return groupSpaces.ReplaceAll(cell, nil)
	}
	return bytes.Replace(cell, []byte("−"), []byte("-"), 1)
}

func markOf(text []byte) (mark byte, decimals int) {
	for i, b := range text {
		if b == '.' || b == ',' {
			return b, len(text) - i - 1
		}
	}
	return 0, 0
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isMissing(cell []byte) bool {
	if len(cell) > 0 && isDigit(cell[0]) {
		return false
	}
	name := strings.ToUpper(string(cell))
	return name == "" || name == "NA" || name == "N/A" || name == "#N/A" || name == "NULL"
}

// trim also takes off the marks that keep a spreadsheet's cell as text.
func trim(cell []byte) []byte {
	if n := len(cell); n > 0 && isDigit(cell[0]) && isDigit(cell[n-1]) {
		return cell
	}
	return bytes.Trim(bytes.TrimPrefix(bytes.TrimSpace(cell), []byte(`="`)), " \"'\u200b")
}
