// Package words writes numbers for sentences and for files, and makes text
// from a file safe to show. It knows nothing of terminals.
package words

import (
	"strconv"
	"strings"
	"time"
)

// Fixed writes a number for people, with so many decimals and never as "-0".
func Fixed(v float64, decimals int) string {
	text := strconv.FormatFloat(v, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		return strings.TrimPrefix(text, "-")
	}
	return text
}

// Number is [Fixed] without the zeros at the end of the decimals.
func Number(v float64, decimals int) string {
	text := Fixed(v, decimals)
	if decimals == 0 {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// Signed is [Fixed] with a sign, also where that is a plus.
func Signed(v float64, decimals int) string {
	text := Fixed(v, decimals)
	if text[0] != '-' {
		return "+" + text
	}
	return text
}

// Exact writes a number for a file or a command: the shortest text that reads
// back as the same number, with no exponent.
func Exact(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// Rate writes a whole number, or one decimal for a rate under 10.
func Rate(v float64) string {
	if v < 9.95 {
		return Number(v, 1)
	}
	return Number(v, 0)
}

// Percent writes a share, such as "99.5%".
func Percent(share float64) string { return Number(100*share, 1) + "%" }

// Count writes "1 step" or "2 steps".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Ms converts a duration to milliseconds.
func Ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// Length writes a duration as people say it, such as "120 ms" or "1.5 s".
func Length(d time.Duration) string {
	switch {
	case d.Abs() >= time.Second:
		return Number(d.Seconds(), 2) + " s"
	case d.Abs() >= time.Millisecond:
		return Number(Ms(d), 1) + " ms"
	}
	return Number(Ms(d.Round(time.Microsecond)), 3) + " ms"
}

// SteadyLength writes a duration for a figure that changes. It keeps all its
// decimals and goes on to minutes and hours, so that its width hardly does.
func SteadyLength(d time.Duration) string {
	switch size := d.Abs(); {
	case size == 0:
		return "0 ms"
	case size < 950*time.Microsecond:
		return Fixed(Ms(d), 2) + " ms"
	case size < time.Second:
		return Fixed(Ms(d), 1) + " ms"
	case size < 2*time.Minute:
		return Fixed(d.Seconds(), 2) + " s"
	case size < 2*time.Hour:
		return Fixed(d.Minutes(), 1) + " min"
	}
	return Fixed(d.Hours(), 1) + " h"
}
