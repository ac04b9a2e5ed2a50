package workbench

import (
	"errors"
	"math"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/component/checklist"
	"github.com/hitchlab/hitchlab/tui/internal/component/editor"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/launch"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

const (
	// The column of the checklist and the variables stands beside the code from sideFrom columns.
	sideFrom, narrowestSide, widestSide = 66, 20, 38
	// usualCode holds most lines, and widestCode is all that the code panel uses.
	usualCode, widestCode = 57, 78
	// sideRows hold every rule, a blank row and variableRows.
	sideRows, variableRows = 12, 3
	leastCode              = 3
)

// view is the parts as they are laid out. The note is an error or an explanation.
type view struct {
	code, rules, variables, note  diagram.Rect
	listing, ruleLines, noteLines []diagram.Line
}

// Rows returns the rows that the workbench asks for in a body of that size.
// They are none unless it has an editor, an error or the user's loop to show.
func (m *Model) Rows(body diagram.Rect) layout.Rows {
	note := len(m.noteFor(min(body.W, widestCode+widestSide), math.MaxInt))
	switch {
	case m.Editing():
		rows := max(m.editor.Lines()+1, sideRows) + note
		const leastPicture = 8
		if rows+leastPicture > body.H {
			rows = body.H
		}
		return layout.Rows{Least: rows}
	case m.watched.Summary().Failure != nil:
		return layout.Rows{Least: body.H - 1}
	case m.watched.OwnLoop() != nil:
		return layout.Rows{Least: leastCode, Wanted: max(m.scriptLines()+1, sideRows) + note}
	}
	return layout.Rows{}
}

func (m *Model) scriptLines() int {
	return strings.Count(strings.TrimRight(m.watched.Script(), "\n"), "\n") + 1
}

// Compose shares the area among the code, the checklist, the variables and the note.
func (m *Model) Compose(area diagram.Rect) {
	m.view = view{}
	if area.H == 0 {
		return
	}
	v, failure := &m.view, m.watched.Summary().Failure
	v.code = layout.Inset(area, max(0, area.W-widestCode-widestSide)/2)
	noteRows := area.H / 2
	stopped := failure != nil && !m.Editing()
	switch {
	case stopped:
		noteRows = max(noteRows, area.H-leastCode)
	case area.H < 2*leastCode && !m.Editing():
		noteRows = area.H // there is no room for both
	}
	v.noteLines = m.noteFor(v.code.W, noteRows)
	if stopped { // so that the error is close under a short script
		v.code.H = min(v.code.H, m.scriptLines()+1+len(v.noteLines))
	}
	v.note = layout.CutBottom(&v.code, len(v.noteLines))
	if v.note.H > 0 && (failure != nil || v.code.H > sideRows) && v.code.H > leastCode {
		v.code.H--
	}
	if failure == nil && m.watched.OwnLoop() != nil {
		m.composeSide()
	}
	switch {
	case m.Editing():
		m.editor.Compose(v.code, launch.FaultyLine(failure))
	case failure != nil && m.watched.Script() != "":
		v.listing = editor.Listing(m.watched.Script(), launch.FaultyLine(failure), v.code.H)
	}
}

// composeSide takes a column from the code, or on a narrow screen, one row.
func (m *Model) composeSide() {
	v := &m.view
	if v.code.W < sideFrom {
		if v.note.H == 0 && !m.Editing() {
			v.rules = layout.CutBottom(&v.code, 1)
			v.ruleLines = m.Checklist.Compose(v.rules)
		}
		return
	}
	width := max(narrowestSide, min(v.code.W-usualCode-1, widestSide))
	v.code.W -= width + 1
	side := diagram.Rect{X: v.code.X + v.code.W + 1, Y: v.code.Y, W: width, H: v.code.H}
	v.rules = side
	_, isScript := m.watched.OwnLoop().(launch.Script)
	hasVariables := isScript && !m.Editing()
	if hasVariables && side.H > 2*variableRows+1 {
		v.rules.H -= variableRows + 1
	}
	v.ruleLines = m.Checklist.Compose(v.rules)
	if hasVariables {
		v.variables = layout.CutBottom(&side, max(0, side.H-len(v.ruleLines)-1))
	}
}

func (m *Model) noteFor(width, rows int) []diagram.Line {
	failure := m.watched.Summary().Failure
	if failure == nil {
		return m.Checklist.Explanation(width, rows)
	}
	var printed []diagram.Line
	cause, _, _ := strings.Cut(failure.Error(), "\n")
	var e *launch.Error
	if errors.As(failure, &e) {
		for _, line := range e.LastLines {
			printed = append(printed, spans.Plain("    "+line))
		}
	}
	lines := spans.WrapTo(spans.Cat(spans.In(diagram.Alarm, "✗ "), spans.Strong(cause)), width, rows)
	var advice []diagram.Line
	if !m.Editing() {
		advice = spans.WrapTo(spans.Quiet(m.wayToMend()), width, rows-len(lines))
	}
	if room := rows - len(lines) - len(advice) - 1; room > 0 && len(printed) > 0 {
		lines = slices.Concat(lines, []diagram.Line{spans.Quiet("Its last lines:")}, printed[max(0, len(printed)-room):])
	}
	return append(lines, advice...)
}

func (m *Model) wayToMend() string {
	switch {
	case m.watched.Script() == "":
		return "Mend it in your own editor, and then press r."
	case m.followsFile():
		return "Press E to mend it here, or save " + m.file.name() + " in any editor."
	}
	return "Press E to mend it."
}

// Draw paints the workbench. The lane is the run of the user's loop.
func (m *Model) Draw(c *diagram.Canvas, lane *diagram.Lane) {
	v := &m.view
	switch {
	case v.code.H == 0:
	case m.Editing():
		m.editor.Draw(c)
	case v.listing != nil:
		c.Write(v.code, v.listing...)
	case m.watched.Summary().Failure == nil:
		c.Code(v.code, lane)
	}
	if v.variables.H > 0 {
		c.Variables(v.variables, lane)
	}
	c.Write(v.rules, v.ruleLines...)
	c.Write(v.note, v.noteLines...)
}

// TakesMouse reports whether the mouse is the workbench's at that cell.
func (m *Model) TakesMouse(x, y int) bool {
	rules := m.view.rules
	rules.H = len(m.view.ruleLines)
	return m.Editing() || layout.Contains(rules, x, y)
}

// Mouse moves the editor's cursor, or picks a rule.
func (m *Model) Mouse(msg tea.MouseMsg) error {
	if keys.Wheel(msg) != 0 || !layout.Contains(m.view.rules, msg.X, msg.Y) {
		if m.Editing() {
			m.editor.Mouse(msg)
		}
		return nil
	}
	found, err := m.Checklist.Click(msg.X, msg.Y)
	if found != "" {
		m.notices.Say(found)
	}
	return err
}

// WithHints adds the workbench's keys to those of the code view.
func (m *Model) WithHints(others []keys.Hint) []keys.Hint {
	_, isProgram := m.watched.OwnLoop().(launch.Program)
	chosen := m.watched.Pending().Chosen
	_, noListing := chosen.Listing()
	var hints []keys.Hint
	if !isProgram && (m.watched.OwnLoop() != nil || noListing == nil) {
		hints = append(hints, keys.Hinted(Key, "edit", 1))
	}
	if m.watched.Summary().Failure != nil {
		return keys.WithHelpAndQuit(append(hints, keys.Hinted("r", "start again", 2), keys.Hinted("P", "presets", 3))...)
	}
	if m.watched.OwnLoop() != nil && len(m.Checklist.Broken()) > 0 {
		hints = append(hints, keys.Hinted(checklist.Key, "see why", 1))
	}
	return append(hints, slices.DeleteFunc(others, func(h keys.Hint) bool { return h.Key == Key })...)
}
