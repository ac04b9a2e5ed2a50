package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/words"
)

// askWidth keeps a question's line short enough for mail not to break it.
const askWidth = 60

// WriteText writes the record for people. Learners hand it in, so readText must follow any change.
func (r *Results) WriteText(w io.Writer) error {
	var p resultsPage
	p.line("", "Lessons done: %d of %d. Right at the first try: %d of %d.", r.Done, len(r.Lessons), r.Right, r.Scored)
	if r.Name != "" {
		p.line("", "Name: %s", r.Name)
	}
	p.line("", "Date: %s", r.Date)
	p.line("", "Predictions right: %d of %d answered. Goals met: %d. Cards skipped: %d.", r.Predictions.Right, r.Predictions.Answered, r.GoalsMet, r.Skipped)
	p.passes("Code cards", r.Code)
	p.passes("Test cards", r.Test)
	var untouched []string
	for _, l := range r.Lessons {
		if l.Status == "new" {
			untouched = append(untouched, cmp.Or(l.File, l.Name))
		} else {
			p.lesson(l)
		}
	}
	if len(untouched) > 0 {
		p.WriteString("\n" + Wrap("Not begun: "+strings.Join(untouched, ", "), "") + "\n")
	}
	if r.Loop != nil {
		passed := "an earlier card"
		if r.Loop.Card > 0 {
			passed = fmt.Sprint("card ", r.Loop.Card)
		}
		p.line("\n", "Your loop, as it passed %s of %s:", passed, r.Loop.Lesson)
		for line := range strings.Lines(strings.ReplaceAll(r.Loop.Code, "\t", "    ")) {
			p.WriteString(strings.TrimRight("    "+words.Printable(line), " ") + "\n")
		}
	}
	_, err := io.WriteString(w, p.String())
	return err
}

type resultsPage struct{ strings.Builder }

// line keeps to one line, so that no name, title or answer can pass for a result.
func (p *resultsPage) line(indent, format string, args ...any) {
	p.WriteString(indent + oneLine(fmt.Sprintf(format, args...)) + "\n")
}

func oneLine(text string) string { return strings.Join(strings.Fields(words.Printable(text)), " ") }

func (p *resultsPage) passes(what string, score passes) {
	if score.Cards > 0 || score.total() > 0 {
		p.line("", "%s passed: %d of %d (%d %s, %d %s, %d %s).", what, score.total(), score.Cards,
			score.Alone, alone, score.WithHints, withHints, score.FromSolution, fromSolution)
	}
}

func (p *resultsPage) lesson(l lesson) {
	name, status := cmp.Or(l.File, l.Name), l.Status
	if l.Status == "begun" {
		status = fmt.Sprintf("at card %d of %d", l.Card, l.Cards)
	}
	if l.Title != "" {
		name += " (" + l.Title + ")"
	}
	p.line("\n", "%s: %s, %d of %d right", name, status, l.Right, l.Scored)
	for _, o := range l.outcomes() {
		p.line("  ", "%s, %s", o.label(), o.verdict)
		if o.Ask != "" {
			p.line("    ", "asked: %s", opening(o.Ask, askWidth))
		}
	}
}

// opening returns the start of a card's words, without their marks for bold and code.
func opening(ask string, width int) string {
	return canvas.Truncate(oneLine(strings.NewReplacer("**", "", "```", "").Replace(ask)), width, "...")
}

// outcome is what became of a card that was answered or skipped.
type outcome struct {
	card
	verdict         string
	answered, wrong bool
}

const (
	skipped  = "skipped"
	goalMet  = "goal met"
	noAnswer = "played with no answer"
)

// outcomes are in the order of the cards, with those that are gone last.
func (l lesson) outcomes() []outcome {
	var today, earlier []outcome
	for _, c := range l.Skipped {
		today = append(today, outcome{card: c, verdict: skipped})
	}
	for _, a := range l.Answers {
		o := outcome{a.card, a.verdict(), true, !a.Right}
		if a.Number == 0 {
			earlier = append(earlier, o)
		} else {
			today = append(today, o)
		}
	}
	slices.SortStableFunc(today, func(a, b outcome) int { return cmp.Compare(a.Number, b.Number) })
	return append(today, earlier...)
}

func (c card) label() string {
	if c.Number == 0 {
		return "earlier card"
	}
	return fmt.Sprintf("card %d", c.Number)
}

func (a answer) verdict() string {
	switch {
	case a.Passed != "":
		return "passed " + a.Passed
	case a.Right && a.Answer == "":
		return goalMet
	case a.Right:
		return "right: " + a.Answer
	case a.Answer == "":
		return noAnswer
	}
	return "wrong: " + a.Answer
}
