package words

import (
	"strconv"
	"strings"
	"time"
)

// Fixed writes a number with so many decimals, and never as "-0".
func Fixed(v float64, decimals int) string {
	text := strconv.FormatFloat(v, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

func Signed(v float64, decimals int) string {
	text := Fixed(v, decimals)
	if text[0] != '-' {
		return "+" + text
	}
	return text
}

// Trimmed leaves off the zeros at the end of a figure's decimals.
func Trimmed(figure string) string {
	if !strings.Contains(figure, ".") {
		return figure
	}
	return strings.TrimSuffix(strings.TrimRight(figure, "0"), ".")
}

// Rate writes a whole number, or one decimal for a rate under 10.
func Rate(v float64) string {
	if v < 9.95 {
		return Trimmed(Fixed(v, 1))
	}
	return Fixed(v, 0)
}

// inUnit returns a duration's figure in the unit that suits it.
func inUnit(d time.Duration) (figure, unit string) {
	switch size := d.Abs(); {
	case size == 0:
		return "0", " ms"
	case size < 950*time.Microsecond:
		return Fixed(Ms(d), 2), " ms"
	case size < time.Second:
		return Fixed(Ms(d), 1), " ms"
	case size < 2*time.Minute:
		return Fixed(d.Seconds(), 2), " s"
	case size < 2*time.Hour:
		return Fixed(d.Minutes(), 1), " min"
	}
	return Fixed(d.Hours(), 1), " h"
}

// SteadyLength writes a duration with all its decimals, so that a changing figure keeps its width.
func SteadyLength(d time.Duration) string {
	figure, unit := inUnit(d)
	return figure + unit
}

func Capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
