package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/words"
)

const width, indent = 80, "            "

// CheckText writes checklists for people.
type CheckText struct {
	To io.Writer
	// Many names each loop, and sums them up at the end.
	Many  bool
	ASCII bool

	passed, broken, unrun int
}

// Add implements Writer.
func (t *CheckText) Add(o *CheckOutcome) error {
	var lines []string
	if t.Many {
		lines = append(lines, o.Name)
	}
	switch {
	case o.Err != nil:
		t.unrun++
		if !t.Many {
			return nil // it is the command's own error
		}
		lines = append(lines, strings.Split(t.mark(judge.Fail)+" It could not run: "+o.Problem(), "\n")...)
	case o.Passed():
		t.passed++
	default:
		t.broken++
	}
	lines = append(lines, t.checklist(o)...)
	lines = append(lines, printedLines(o)...)
	lines = append(lines, "")
	if !t.Many {
		lines = append(lines, nextStep(o))
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(words.Printable(line), " ")
	}
	_, err := fmt.Fprintln(t.To, strings.Join(lines, "\n"))
	return err
}

// Close implements Writer.
func (t *CheckText) Close() error {
	if !t.Many {
		return nil
	}
	_, err := fmt.Fprintf(t.To, "%s: %d passed, %d broke a rule, %d could not run.\n", words.Count(t.passed+t.broken+t.unrun, "loop"), t.passed, t.broken, t.unrun)
	return err
}

func (t *CheckText) mark(v judge.Verdict) string {
	if t.ASCII {
		return map[judge.Verdict]string{judge.Pass: "+", judge.Fail: "x", judge.Untried: "-"}[v]
	}
	return map[judge.Verdict]string{judge.Pass: "✓", judge.Fail: "✗", judge.Untried: "-"}[v]
}

// checklist has a line for each rule, and explains only the one to work on next.
func (t *CheckText) checklist(o *CheckOutcome) (lines []string) {
	broken := o.FirstBroken()
	for i := range o.Results {
		r := &o.Results[i]
		more := wrap(r.Figure)
		if r == broken || broken == nil && !t.Many {
			more = append(append(more, wrap(r.Seen)...), wrap(r.Advice.Text)...)
			for _, code := range r.Advice.Code {
				more = append(more, "    "+code)
			}
		}
		if r == broken {
			more = append(more, "See it: "+o.watch(r.Machine))
		}
		lines = append(lines, fmt.Sprintf("%s %-9s %s", t.mark(r.Verdict), r.ID, more[0]))
		for _, line := range more[1:] {
			lines = append(lines, indent+line)
		}
	}
	return lines
}

// wrap keeps the code between backticks on one line.
func wrap(text string) []string {
	if text == "" {
		return nil
	}
	const space, minus = "\ue000", "\ue001" // private characters, at which no line is broken
	parts := strings.Split(text, "`")
	for i := 1; i < len(parts); i += 2 {
		parts[i] = strings.NewReplacer(" ", space, "-", minus).Replace(parts[i])
	}
	// ansi.Wordwrap takes scripts such as Hindi for narrower than a terminal may draw them.
	room := width - len(indent)
	tooWide := func(line string) bool {
		return canvas.Width(line) > room && strings.Contains(strings.TrimSpace(line), " ")
	}
	wrapped := ""
	for columns := room; columns > 0; columns-- {
		wrapped = ansi.Wordwrap(strings.Join(parts, "`"), columns, "")
		if !slices.ContainsFunc(strings.Split(wrapped, "\n"), tooWide) {
			break
		}
	}
	return strings.Split(strings.NewReplacer(space, " ", minus, "-").Replace(wrapped), "\n")
}

func printedLines(o *CheckOutcome) []string {
	if o.PrintedLines == 0 {
		return nil
	}
	lines := []string{"", "On 60 Hz it printed " + words.Count(o.PrintedLines, "line") + ":"}
	for _, line := range o.Printed {
		lines = append(lines, "    "+line)
	}
	if o.PrintedLines > len(o.Printed) {
		lines = append(lines, "    ...")
	}
	return lines
}

func nextStep(o *CheckOutcome) string {
	if broken := o.FirstBroken(); broken != nil {
		return "Mend " + string(broken.ID) + ", and check again."
	}
	for _, r := range o.Results {
		if r.Verdict == judge.Untried {
			return "Your loop passes, but " + string(r.ID) + " was not tried."
		}
	}
	if len(o.Results) < len(judge.RuleIDs()) {
		return "Your loop passes, with " + words.Count(len(judge.RuleIDs())-len(o.Results), "rule") + " left out."
	}
	return "Your loop passes."
}
