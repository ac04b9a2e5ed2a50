package workbench

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
)

// Row is a line beside the code, and what a click on it does, if anything.
type Row struct {
	Line  canvas.Line
	Click func() error
}

// rows lists the rules, with the figure of the one that is told of.
// Where they do not fit, the list begins with that one.
func (c *Checklist) rows(width, height int) (rows []Row) {
	if !c.Done() || width == 0 {
		return []Row{c.summary()}
	}
	told, toldAt := c.told(), 0
	for _, r := range c.answer.report.Results {
		row := Row{c.ruleLine(r), func() error { return errors.New(r.Figure) }}
		if r.Verdict == judge.Fail {
			row.Click = func() error { return c.pick(r) }
		}
		rows = append(rows, row)
		if r.ID == told.ID {
			toldAt = len(rows) - 1
			for _, line := range canvas.Wrap(canvas.Alarm.Line(r.Figure), width-2) {
				rows = append(rows, Row{canvas.Cat(canvas.Blank(2), line), row.Click})
			}
		}
	}
	return rows[max(0, min(toldAt, len(rows)-height)):]
}

func (c *Checklist) ruleLine(r judge.RuleResult) canvas.Line {
	ink := canvas.Strong
	if picked := c.Picked(); picked != nil && picked.ID == r.ID {
		ink = canvas.Inverse
	}
	switch {
	case r.Verdict == judge.Pass:
		return canvas.Cat(canvas.Good.Line("✓ "), canvas.Plain.Line(string(r.ID)))
	case r.Verdict == judge.Fail, r.ID == c.told().ID:
		return canvas.Cat(canvas.Alarm.Line("✗ "), ink.Line(string(r.ID)))
	}
	return canvas.Quiet.Line("· " + string(r.ID))
}

// told returns the rule to say more of: the picked one, or the first in the way of a pass.
func (c *Checklist) told() judge.RuleResult {
	if picked := c.Picked(); picked != nil {
		return *picked
	}
	if broken := c.Broken(); len(broken) > 0 {
		return broken[0]
	}
	for _, r := range c.answer.report.Results {
		if r.Verdict == judge.Untried && slices.Contains(c.demands.Rules, r.ID) {
			return r
		}
	}
	return judge.RuleResult{}
}

// summary is the list in one row, for a screen with no room beside the code.
func (c *Checklist) summary() Row {
	if !c.Done() {
		return Row{Line: canvas.Quiet.Line("checking…")}
	}
	r := c.told()
	if r.ID == "" {
		return Row{Line: canvas.Cat(canvas.Good.Line("✓ "), canvas.Plain.Line("no rule is broken"))}
	}
	return Row{canvas.Cat(c.ruleLine(r), canvas.Alarm.Line("  "+r.Figure)), c.PickNext}
}

// explanation returns the cause of the picked rule's fault, in at most so many
// rows. What a player would see is left to the picture.
func (c *Checklist) explanation(width, rows int) []canvas.Line {
	r := c.Picked()
	if r == nil {
		return nil
	}
	lines := canvas.WrapTo(canvas.Prose(cmp.Or(r.Advice.Text, r.Seen)), width, rows)
	if len(lines)+len(r.Advice.Code) <= rows {
		for _, line := range r.Advice.Code {
			lines = append(lines, canvas.Step.Line("    "+line))
		}
	}
	return lines
}
