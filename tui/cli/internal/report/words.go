package report

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hitchlab/hitchlab/diagram"
)

// PageWidth is the width of every command's text.
const PageWidth = 79

// Wrap breaks text into indented lines that fit a page, and makes it safe for
// a terminal. It never breaks at a hyphen, so that a flag can be copied.
func Wrap(text, indent string) string {
	var lines []string
	line := ""
	for _, word := range strings.Fields(diagram.Printable(text)) {
		if line != "" && len(indent)+utf8.RuneCountInString(line+word) > PageWidth {
			lines, line = append(lines, indent+strings.TrimSpace(line)), ""
		}
		line += word + " "
	}
	return strings.Join(append(lines, indent+strings.TrimSpace(line)), "\n")
}

// number leaves off trailing zeros.
func number(v float64, decimals int) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(v, 'f', decimals, 64), "0"), ".")
}

func percent(share float64) string { return number(100*share, 1) + "%" }

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func length(d time.Duration) string {
	switch {
	case d.Abs() >= time.Second:
		return number(d.Seconds(), 2) + " s"
	case d.Abs() >= time.Millisecond:
		return number(ms(d), 1) + " ms"
	}
	return number(ms(d.Round(time.Microsecond)), 3) + " ms"
}
