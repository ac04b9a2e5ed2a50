package report

import (
	"strings"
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
