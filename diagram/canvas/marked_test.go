package canvas

import (
	"strings"
	"testing"
)

func TestMarkedText(t *testing.T) {
	for text, want := range map[string]string{
		"a **b c** d":                       "a <b c> d",
		"**a** **b**":                       "<a> <b>",
		"x**2 + y**2, 2 ** 3":               "x**2 + y**2, 2 ** 3",
		"**open":                            "**open",
		"a\nb":                              "a b",
		"a\n```go\nif **x**:\n\n\ty\n```":   "a|  if **x**:|  |      y",
		"```\nnever\nclosed":                "``` never closed",
		"```\none two three four five\n```": "  one two three|    four five",
	} {
		var rows []string
		for _, line := range Marked(text, 20) {
			row := ""
			for _, span := range line {
				if span.Ink == Strong {
					span.Text = "<" + span.Text + ">"
				}
				row += span.Text
			}
			rows = append(rows, row)
		}
		if got := strings.Join(rows, "|"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
