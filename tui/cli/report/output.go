// Package report runs scenarios without a screen, and writes what commands
// print: text for people, and CSV or JSON for scripts.
package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/words"
)

// PageWidth is the width of every command's text.
const PageWidth = 79

// Output is where a command prints. Its methods make users' text safe for a
// terminal or a spreadsheet. They return no error: Close has the first.
type Output struct {
	// Format is "text", "json" or "csv".
	Format string

	to *bufio.Writer
	// records counts the CSV rows, or the items of the JSON list, so far.
	records int
	err     error
}

// NewOutput returns an Output that must be closed.
func NewOutput(to io.Writer, format string) *Output {
	return &Output{Format: format, to: bufio.NewWriterSize(to, 64<<10)}
}

// Close ends the output, and returns the first error in writing it.
func (o *Output) Close() error {
	if o.Format == "json" && o.records > 0 {
		o.Raw("\n]\n")
	}
	return o.flush()
}

func (o *Output) flush() error { return cmp.Or(o.to.Flush(), o.err) }

// Raw writes text as it is, so that must be hitchlab's own.
func (o *Output) Raw(text string) { _, _ = o.to.WriteString(text) }

// Line writes one line, whatever its arguments hold.
func (o *Output) Line(format string, args ...any) {
	o.Raw(strings.TrimRight(words.Printable(fmt.Sprintf(format, args...)), " ") + "\n")
}

// Heading begins a part of the page.
func (o *Output) Heading(format string, args ...any) {
	o.Raw("\n")
	o.Line(format, args...)
}

// Paragraph wraps text to the page. Its first line begins with lead, and the
// others with as many spaces. `code` stays whole, as a chip does, so that it can be copied.
func (o *Output) Paragraph(lead, format string, args ...any) {
	var text canvas.Line
	for i, part := range strings.SplitAfter(canvas.Squeezed(fmt.Sprintf(format, args...)), "`") {
		text = append(text, []canvas.Ink{canvas.Plain, canvas.Inverse}[i%2].Say(part))
	}
	indent := canvas.Width(lead)
	for _, line := range canvas.Wrap(text, PageWidth-indent) {
		o.Line("%s%s", lead, line)
		lead = strings.Repeat(" ", indent)
	}
}

// Table lines up rows. The first column and any textColumns are set to the
// left, and the others, which hold figures, to the right.
func (o *Output) Table(rows [][]string, textColumns ...int) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			row[i] = words.Printable(cell)
			widths[i] = max(widths[i], canvas.Width(row[i]))
		}
	}
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			gap := strings.Repeat(" ", widths[i]-canvas.Width(cell))
			if cells[i] = gap + cell; i == 0 || slices.Contains(textColumns, i) {
				cells[i] = cell + gap
			}
		}
		o.Line("%s", strings.Join(cells, "  "))
	}
}
