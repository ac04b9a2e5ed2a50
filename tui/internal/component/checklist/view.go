package checklist

import (
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/check"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// row is a line of the list, and the rule that a click on it means, if any.
type row struct {
	line diagram.Line
	rule check.ID
}

// Compose returns the list for an area. Where rows are short it leaves out the
// untried rules, and then only counts those that hold.
func (m *Model) Compose(area diagram.Rect) []diagram.Line {
	m.zones = nil
	switch {
	case m.answer == nil:
		return []diagram.Line{spans.Quiet("checking…")}
	case m.answer.err != nil:
		return spans.WrapTo(spans.Cat(spans.In(diagram.Alarm, "✗ The check stopped: "), spans.Prose(m.answer.err.Error())), area.W, area.H)
	}
	var rows []row
	for _, listed := range [][]check.Verdict{{check.Fail, check.Pass, check.Untried}, {check.Fail, check.Pass}, {check.Fail}} {
		rows = m.rows(listed, area)
		if len(rows) <= area.H {
			break
		}
	}
	first := 0
	if picked := m.Picked(); picked != nil {
		first = max(0, slices.IndexFunc(rows, func(r row) bool { return r.rule == picked.ID })+1-area.H)
	}
	var lines []diagram.Line
	for i, r := range rows[first:min(len(rows), first+area.H)] {
		m.zones.Add(area.X, area.Y+i, area.W, r.rule)
		lines = append(lines, r.line)
	}
	return lines
}

// rows lists the rules with those verdicts. The first broken one has its
// figure under it, unless an explanation is up.
func (m *Model) rows(listed []check.Verdict, area diagram.Rect) (rows []row) {
	const margin = 2
	picked, holding := m.Picked(), 0
	needsFigure := picked == nil
	for _, r := range m.answer.results {
		if r.Verdict == check.Pass {
			holding++
		}
		if !slices.Contains(listed, r.Verdict) {
			continue
		}
		rows = append(rows, row{title(r, picked != nil && r.ID == picked.ID), r.ID})
		if r.Verdict == check.Fail && needsFigure {
			needsFigure = false
			for _, line := range spans.WrapTo(spans.In(diagram.Alarm, r.Figure), area.W-margin, area.H-1) {
				rows = append(rows, row{spans.Cat(spans.Blank(margin), line), r.ID})
			}
		}
	}
	if holding > 0 && !slices.Contains(listed, check.Pass) {
		count := fmt.Sprintf("%d of %d rules hold", holding, len(m.answer.results))
		rows = append(rows, row{line: spans.Cat(spans.In(diagram.Good, "✓ "), spans.Plain(count))})
	}
	return rows
}

func title(r check.Result, picked bool) diagram.Line {
	switch {
	case picked:
		return spans.Cat(spans.In(diagram.Alarm, "▸ "), spans.In(diagram.Inverse, r.Title))
	case r.Verdict == check.Fail:
		return spans.Cat(spans.In(diagram.Alarm, "✗ "), spans.Strong(r.Title))
	case r.Verdict == check.Pass:
		return spans.Cat(spans.In(diagram.Good, "✓ "), spans.Plain(r.Title))
	}
	return spans.Quiet("· " + r.Title)
}

// Explanation returns what there is to say of the picked rule, in at most so
// many rows. What a player would see gives way first, as the picture shows it.
func (m *Model) Explanation(width, rows int) []diagram.Line {
	r := m.Picked()
	if r == nil {
		return nil
	}
	var code []diagram.Line
	for _, line := range r.Advice.Code {
		code = append(code, spans.In(diagram.Step, "    "+line))
	}
	figure := spans.In(diagram.Alarm, "✗ "+r.Figure+" ")
	brief := spans.Cat(figure, spans.Prose(r.Advice.Text))
	for _, text := range []diagram.Line{spans.Cat(figure, spans.Prose(r.Seen+" "+r.Advice.Text)), brief} {
		if lines := append(spans.Wrap(text, width), code...); len(lines) <= rows {
			return lines
		}
	}
	return spans.WrapTo(brief, width, rows)
}
