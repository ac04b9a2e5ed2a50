package exercise

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/check"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// text returns what stands over the code: the task, or once that is done, the explanation.
func (m *Model) text(width int, readings presets.Readings) []diagram.Line {
	if !m.Passed() {
		return spans.Marked(m.card.Task, width)
	}
	lead := spans.In(diagram.Good, "✓ Mended. Your loop holds every rule of this card.")
	if m.code == m.card.Exercise.Solution && m.tookSolution {
		lead = spans.In(diagram.Good, "✓ Mended, by the solution.")
	}
	return append(spans.Wrap(lead, width), spans.Marked(m.card.Explain.Fill(readings), width)...)
}

// note returns what stands under the code. Earlier hints are there only if they fit in the spare rows.
func (m *Model) note(width, spare int) []diagram.Line {
	var lines []diagram.Line
	if failure := m.failure(); failure != nil {
		cause, _, _ := strings.Cut(failure.Error(), "\n")
		lines = spans.Wrap(spans.Cat(spans.In(diagram.Alarm, "✗ "), spans.Strong(cause)), width)
	}
	var last []diagram.Line
	if m.offered {
		last = spans.Wrap(spans.Cat(spans.Strong("Press "), spans.Chip("a"), spans.Strong(" again to take the solution. Your results will say that you did.")), width)
	}
	for _, line := range m.files.Saved(m.code) {
		last = append(last, spans.Wrap(line, width)...)
	}
	var hints []diagram.Line
	for i := m.hints - 1; i >= 0 && !m.Passed(); i-- {
		label := spans.In(diagram.Leftover, fmt.Sprintf("Hint %d/%d ", i+1, len(m.card.Exercise.Hints)))
		hint := hanging(label, spans.Marked(m.card.Exercise.Hints[i], width-label.Width()))
		if len(hints) > 0 && len(lines)+len(hint)+len(hints)+len(last) > spare {
			break
		}
		hints = append(hint, hints...)
	}
	return slices.Concat(lines, hints, last)
}

// hanging sets the lines beside a mark.
func hanging(mark diagram.Line, lines []diagram.Line) []diagram.Line {
	for i := range lines {
		lines[i], mark = spans.Cat(mark, lines[i]), spans.Blank(mark.Width())
	}
	return lines
}

// row is a line beside the code, and what a click on it plays, if anything.
type row struct {
	line diagram.Line
	play func() error
}

// sideRows returns the fullest account of the check that fits, or else the shortest.
func (m *Model) sideRows(width, height int) []row {
	switch {
	case m.failure() != nil:
		return []row{{line: spans.Cat(spans.In(diagram.Alarm, "✗ "), spans.Strong("has an error"))}}
	case m.card.Exercise.Blind:
		return m.blindRows()
	case !m.judged:
		return []row{{line: spans.Quiet("checking…")}}
	}
	var rows []row
	for _, detail := range []struct{ everyRule, seen bool }{{true, true}, {false, true}, {true, false}, {false, false}} {
		rows = m.ruleRows(width, detail.everyRule, detail.seen)
		if len(rows) <= height {
			break
		}
	}
	return rows
}

// ruleRows lists the rules, with what was found of one that does not hold.
// It leaves out the usual cause, which is for the hints to lead up to.
func (m *Model) ruleRows(width int, everyRule, seen bool) (rows []row) {
	results, holding := m.checklist.Results(), 0
	told := m.ruleToTell()
	for _, r := range results {
		var play func() error
		mark, title := spans.Quiet("· "), spans.Quiet(r.Title)
		switch r.Verdict {
		case check.Pass:
			holding++
			mark, title = spans.In(diagram.Good, "✓ "), spans.Plain(r.Title)
		case check.Fail:
			play = func() error { return m.playRule(r) }
			mark, title = spans.In(diagram.Alarm, "✗ "), spans.Strong(r.Title)
		case check.Untried:
			if r.ID == told { // nothing else stands in the way of a pass
				mark, title = spans.In(diagram.Alarm, "✗ "), spans.Strong(r.Title)
			}
		}
		if !everyRule && r.ID != told {
			continue
		}
		lines := []diagram.Line{title}
		if r.ID == told {
			lines = append(lines, spans.Wrap(spans.In(diagram.Alarm, r.Figure), width-mark.Width())...)
		}
		if r.ID == told && seen && r.Seen != "" {
			lines = append(lines, spans.Wrap(spans.Plain(r.Seen), width-mark.Width())...)
		}
		for _, line := range hanging(mark, lines) {
			rows = append(rows, row{line, play})
		}
	}
	if !everyRule {
		rows = append(rows, row{line: spans.Quiet(fmt.Sprintf("%d of %d rules hold", holding, len(results)))})
	}
	return rows
}

// ruleToTell is the one that is playing, or the first that fails, or the first that is untried.
func (m *Model) ruleToTell() check.ID {
	if m.playing.rule != "" {
		return m.playing.rule
	}
	for _, verdict := range []check.Verdict{check.Fail, check.Untried} {
		for _, r := range m.checklist.Results() {
			if r.Verdict == verdict {
				return r.ID
			}
		}
	}
	return ""
}

func (m *Model) blindRows() []row {
	verdict := spans.Cat(spans.In(diagram.Alarm, "✗ "), spans.Strong("not mended yet"))
	switch {
	case !m.judged:
		verdict = spans.Quiet("checking…")
	case m.Passed():
		verdict = spans.Cat(spans.In(diagram.Good, "✓ "), spans.Plain("mended"))
	}
	rows := []row{{line: verdict}, {line: spans.Quiet("watch it on")}}
	for i, machine := range offered {
		mark, ink, name := " ", diagram.Plain, "the first machine"
		if machine != nil {
			name = machine.Name
		}
		if machine == m.playing.machine {
			mark, ink = "▸", diagram.Inverse
		}
		rows = append(rows, row{spans.Cat(spans.Strong(mark+strconv.Itoa(i+1)+" "), spans.In(ink, name)), func() error { return m.playOffered(i) }})
	}
	return rows
}

// WhyNotDone says why enter does not go on.
func (m *Model) WhyNotDone() error {
	if !m.judged {
		return errors.New("your loop is still being checked")
	}
	return errors.New("the loop is not mended yet: E edits it, and k skips this card")
}
