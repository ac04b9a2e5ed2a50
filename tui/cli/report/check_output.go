package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/words"
)

func (c *Checklist) write(o *Output, l *Loop) {
	record := Record{{"name", l.Name}, {"passed", l.passed()}}
	switch o.Format {
	case "json":
		rules := []Record{}
		for _, r := range l.Results {
			rules = append(rules, Record{{"id", r.ID}, {"result", r.Verdict}, {"text", explanation(r)}, {"watch", l.watch(r.Machine)}})
		}
		record.add(l.Err != nil, "error", l.problem())
		o.listItem(append(record, field{"rules", rules}))
	case "csv":
		results := make([]judge.RuleResult, len(c.Rules)) // empty if it could not run
		copy(results, l.Results)
		for i, id := range c.Rules {
			record = append(record, field{string(id), results[i].Verdict})
		}
		broken := cmp.Or(l.FirstBroken(), &judge.RuleResult{})
		o.csvRow(append(record, Record{{"first_broken", broken.ID}, {"text", broken.Figure}, {"watch", l.watch(broken.Machine)}, {"error", canvas.Squeezed(l.problem())}}...))
	default:
		c.writeText(o, l)
	}
}

func (c *Checklist) writeText(o *Output, l *Loop) {
	switch {
	case len(c.Loops) > 1:
		o.Line("%s", l.Name)
		if l.Err != nil {
			for line := range strings.Lines(c.mark(judge.Fail) + " It could not run: " + l.problem()) {
				o.Line("%s", line)
			}
		}
		c.writeRules(o, l, false)
		o.Line("")
	case l.Err == nil: // or else it is the command's own error
		c.writeRules(o, l, l.passed())
		o.Heading("%s", l.nextStep())
	}
}

func (c *Checklist) mark(v judge.Verdict) string {
	if c.ASCII {
		return map[judge.Verdict]string{judge.Pass: "+", judge.Fail: "x", judge.Untried: "-"}[v]
	}
	return map[judge.Verdict]string{judge.Pass: "✓", judge.Fail: "✗", judge.Untried: "-"}[v]
}

// writeRules gives each rule a line, and explains the one to work on next, or else all.
func (c *Checklist) writeRules(o *Output, l *Loop, explainAll bool) {
	const indent = "            "
	for i, r := range l.Results {
		o.Paragraph(fmt.Sprintf("%s %-9s ", c.mark(r.Verdict), r.ID), "%s", r.Figure)
		isNext := &l.Results[i] == l.FirstBroken()
		if !isNext && !explainAll {
			continue
		}
		for _, text := range []string{r.Seen, r.Advice.Text} {
			if text != "" {
				o.Paragraph(indent, "%s", text)
			}
		}
		for _, code := range r.Advice.Code {
			o.Line("%s    %s", indent, code)
		}
		if isNext && r.Advice.MayBeMeant {
			o.Paragraph(indent, "%s", wayOut(r))
		}
		if isNext {
			o.Line("%sSee it: %s", indent, l.watch(r.Machine))
		}
	}
	o.printed(l.Printed[:min(len(l.Printed), 3)], len(l.Printed), "That was on 60 Hz.")
}

func (l *Loop) nextStep() string {
	if broken := l.FirstBroken(); broken != nil {
		return "Mend " + string(broken.ID) + ", and check again."
	}
	for _, r := range l.Results {
		if r.Verdict == judge.Untried {
			return "Your loop passes, but " + string(r.ID) + " was not tried."
		}
	}
	if leftOut := len(judge.RuleIDs()) - len(l.Results); leftOut > 0 {
		return "Your loop passes, with " + words.Count(leftOut, "rule") + " left out."
	}
	return "Your loop passes."
}

func wayOut(r judge.RuleResult) string {
	return "If you mean it to be so, add --ignore " + string(r.ID) + "."
}

// explanation returns all that a result says, a paragraph or a line of code to a line.
func explanation(r judge.RuleResult) string {
	lines := []string{r.Figure, r.Seen, r.Advice.Text}
	for _, line := range r.Advice.Code {
		lines = append(lines, "    "+line)
	}
	if r.Advice.MayBeMeant {
		lines = append(lines, wayOut(r))
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}
