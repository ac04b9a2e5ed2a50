package diagram

import (
	"math"
	"strconv"
	"strings"
	"time"
)

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// fixed writes a number with so many decimals, and never as "-0".
func fixed(v float64, decimals int) string {
	text := strconv.FormatFloat(v, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

func signed(v float64, decimals int) string {
	text := fixed(v, decimals)
	if text[0] != '-' {
		return "+" + text
	}
	return text
}

// trimmed leaves off the zeros at the end of a figure's decimals.
func trimmed(figure string) string {
	if !strings.Contains(figure, ".") {
		return figure
	}
	return strings.TrimSuffix(strings.TrimRight(figure, "0"), ".")
}

// count writes "1 step" or "2 steps".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// rate writes a whole number, or one decimal for a rate under 10.
func rate(v float64) string {
	if v < 9.95 {
		return trimmed(fixed(v, 1))
	}
	return fixed(v, 0)
}

// inUnit returns a duration's figure in the unit that suits it.
func inUnit(d time.Duration) (figure, unit string) {
	switch size := d.Abs(); {
	case size == 0:
		return "0", " ms"
	case size < 950*time.Microsecond:
		return fixed(ms(d), 2), " ms"
	case size < time.Second:
		return fixed(ms(d), 1), " ms"
	case size < 2*time.Minute:
		return fixed(d.Seconds(), 2), " s"
	case size < 2*time.Hour:
		return fixed(d.Minutes(), 1), " min"
	}
	return fixed(d.Hours(), 1), " h"
}

// length writes a duration as people say it, such as "120 ms".
func length(d time.Duration) string {
	figure, unit := inUnit(d)
	return trimmed(figure) + unit
}

// steadyLength writes a duration with all its decimals, so that a changing figure keeps its width.
func steadyLength(d time.Duration) string {
	figure, unit := inUnit(d)
	return figure + unit
}

// decimalsFor gives times enough decimals to tell one step from the next.
func decimalsFor(stepLength time.Duration) int {
	if stepLength < 2*time.Millisecond {
		return 3
	}
	return 1
}

// equals returns the sign to put before a+b: ≈ if the rounded figures do not add up.
func equals(a, b float64, decimals int) string {
	shown := func(v float64) float64 { return math.RoundToEven(v * math.Pow10(decimals)) }
	if shown(a)+shown(b) != shown(a+b) {
		return " ≈ "
	}
	return " = "
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
