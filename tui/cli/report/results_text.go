package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// readText scans the lines of scores with the formats that wrote them.
const (
	predictionsFormat = "Predictions right: %d of %d answered. Goals met: %d. Cards skipped: %d."
	passesFormat      = " cards passed: %d of %d (%d alone, %d with hints, %d from the solution)."
)

// askWidth keeps a question's line short enough for mail not to break it.
const askWidth = 60

// Write writes the record. Learners hand it in, so ReadResults must follow any change.
func (r *Results) Write(o *Output) {
	if o.Format == "json" {
		o.json(r)
		return
	}
	var untouched []string
	for _, l := range r.Lessons {
		if l.Status == "new" {
			untouched = append(untouched, cmp.Or(l.File, l.Name))
		}
	}
	o.Line("Lessons done: %d of %d. Cards right: %d of %d.", r.Done, len(r.Lessons)-len(untouched), r.Right, r.Scored)
	if r.Name != "" {
		o.Line("Name: %s", r.Name)
	}
	o.Line("Date: %s", r.Date)
	o.Line(predictionsFormat, r.Predictions.Right, r.Predictions.Answered, r.GoalsMet, r.Skipped)
	r.Code.write(o, "Code")
	r.Test.write(o, "Test")
	for _, l := range r.Lessons {
		if l.Status != "new" {
			l.write(o)
		}
	}
	if untouched != nil {
		o.Line("")
		o.Paragraph("", "Not begun: %s", strings.Join(untouched, ", "))
	}
	if r.Loop != nil {
		o.Heading("Your loop, as it passed %s of %s:", strings.Replace(card{Number: r.Loop.Card}.label(), "earlier", "an earlier", 1), r.Loop.Lesson)
		for line := range strings.Lines(strings.ReplaceAll(r.Loop.Code, "\t", "    ")) {
			o.Line("    %s", line)
		}
	}
}

func (p passes) write(o *Output, kind string) {
	if p != (passes{}) {
		o.Line(kind+passesFormat, p.Alone+p.WithHints+p.FromSolution, p.Cards, p.Alone, p.WithHints, p.FromSolution)
	}
}

func (l lesson) write(o *Output) {
	name, status := cmp.Or(l.File, l.Name), l.Status
	if status == "begun" {
		status = fmt.Sprintf("at card %d of %d", l.Card, l.Cards)
	}
	if l.Title != "" {
		name += " (" + l.Title + ")"
	}
	o.Heading("%s: %s, %d of %d right", name, status, l.Right, l.Scored)
	for _, c := range l.outcomes {
		o.Line("  %s, %s", c.label(), c.verdict)
		if c.Ask != "" {
			o.Line("    asked: %s", opening(c.Ask, askWidth))
		}
	}
}

// opening returns the start of some words, without a card's marks for bold and code.
func opening(text string, width int) string {
	return canvas.Truncate(canvas.Squeezed(strings.NewReplacer("**", "", "```", "").Replace(text)), width, "...")
}
