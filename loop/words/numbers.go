// Package words writes figures as reports say them.
package words

import (
	"strconv"
	"strings"
	"time"
)

// Number leaves off trailing zeros. It needs at least one decimal.
func Number(v float64, decimals int) string {
	text := strconv.FormatFloat(v, 'f', decimals, 64)
	if decimals == 0 {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// Percent writes a share.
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

// Length writes a duration in the unit that suits it.
func Length(d time.Duration) string {
	switch {
	case d.Abs() >= 2*time.Hour:
		return Number(d.Hours(), 1) + " h"
	case d.Abs() >= 2*time.Minute:
		return Number(d.Minutes(), 1) + " min"
	case d.Abs() >= time.Second:
		return Number(d.Seconds(), 2) + " s"
	case d.Abs() >= time.Millisecond:
		return Number(Ms(d), 1) + " ms"
	}
	return Number(Ms(d.Round(time.Microsecond)), 3) + " ms"
}
