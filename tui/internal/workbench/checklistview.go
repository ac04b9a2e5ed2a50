package workbench

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
)

// Row is a line beside the code, and what a click on it does, if anything.
type Row struct {
	Line  canvas.Line
	Click func() error
}

// detail is how much the list says: which rules it has beside the one that it
// tells of, and whether that one has its figure and what a player sees.
type detail struct{ untried, tried, figure, seen bool }

// rows returns the fullest list that fits, or else the shortest.
// explained says that the picked rule's figure stands elsewhere.
func (c *Checklist) rows(width, height int, explained bool) (rows []Row) {
	if !c.Done() {
		return []Row{{Line: canvas.Quiet.Line("checking…")}}
	}
	for _, d := range []detail{{true, true, true, true}, {true, true, true, false}, {false, true, true, false}, {false, false, true, false}} {
		if explained {
			d.figure, d.seen = false, false
		}
		if rows = c.list(width, d); len(rows) <= height {
			break
		}
	}
	return rows
}

func (c *Checklist) list(width int, d detail) (rows []Row) {
	const margin = 2
	results, told, holding := c.answer.report.Results, c.told(), 0
	for _, r := range results {
		lines := []canvas.Line{canvas.Quiet.Line("· " + string(r.ID))}
		click := func() error { return errors.New(r.Figure) }
		switch {
		case r.Verdict == judge.Pass:
			holding++
			lines[0] = canvas.Cat(canvas.Good.Line("✓ "), canvas.Plain.Line(string(r.ID)))
		case r.ID == told.ID && c.Picked() != nil:
			lines[0] = canvas.Cat(canvas.Alarm.Line("✗ "), canvas.Inverse.Line(string(r.ID)))
		case r.ID == told.ID, r.Verdict == judge.Fail:
			lines[0] = canvas.Cat(canvas.Alarm.Line("✗ "), canvas.Strong.Line(string(r.ID)))
		}
		if r.Verdict == judge.Fail {
			click = func() error { return c.pick(r) }
		}
		if r.ID != told.ID && (!d.tried || !d.untried && r.Verdict == judge.Untried) {
			continue
		}
		if r.ID == told.ID && d.figure {
			lines = append(lines, canvas.Wrap(canvas.Alarm.Line(r.Figure), width-margin)...)
		}
		if r.ID == told.ID && d.seen && r.Seen != "" {
			lines = append(lines, canvas.Wrap(canvas.Quiet.Line(r.Seen), width-margin)...)
		}
		for i, line := range lines {
			rows = append(rows, Row{canvas.Cat(canvas.Blank(margin*min(i, 1)), line), click})
		}
	}
	if !d.tried {
		rows = append(rows, Row{Line: canvas.Quiet.Line(fmt.Sprintf("%d of %d rules hold", holding, len(results)))})
	}
	return rows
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
	return Row{canvas.Cat(canvas.Alarm.Line("✗ "), canvas.Strong.Line(string(r.ID)+": "), canvas.Alarm.Line(r.Figure)), c.PickNext}
}

// explanation returns what there is to say of the picked rule, in at most so
// many rows. What a player would see gives way first, as the picture shows it.
func (c *Checklist) explanation(width, rows int) []canvas.Line {
	r := c.Picked()
	if r == nil {
		return nil
	}
	var code []canvas.Line
	for _, line := range r.Advice.Code {
		code = append(code, canvas.Step.Line("    "+line))
	}
	figure := canvas.Alarm.Line("✗ " + r.Figure + " ")
	brief := canvas.Cat(figure, canvas.Prose(r.Advice.Text))
	for _, text := range []canvas.Line{canvas.Cat(figure, canvas.Prose(r.Seen+" "+r.Advice.Text)), brief} {
		if lines := append(canvas.Wrap(text, width), code...); len(lines) <= rows {
			return lines
		}
	}
	return canvas.WrapTo(brief, width, rows)
}
