package workbench

import (
	"errors"
	"math"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	// The column of the checklist and the variables stands beside the code where there is room.
	narrowestSide, widestSide = 20, 38
	// The code has narrowestCode columns, so that a new line seldom moves that column.
	// usualCode holds most lines, and widestCode is all that the code panel uses.
	narrowestCode, usualCode, widestCode = 46, 57, 78
	// cursorRoom lets the editor go to the end of the longest line without scrolling.
	cursorRoom = 3
	// These are the fewest rows that are worth showing.
	leastCode, leastVariables, leastPicture = 3, 3, 8
)

// view is the parts as they are laid out. The note is an error, an explanation or a card's hints.
type view struct {
	code, rules, variables, note canvas.Rect
	listing, noteLines           []canvas.Line
	ruleRows                     []Row
}

// Column returns the part of an area that the workbench uses.
func Column(area canvas.Rect) canvas.Rect {
	return widget.Inset(area, max(0, area.W-widestCode-widestSide)/2)
}

func (m *Model) shownCode() string {
	if m.Editing() {
		return m.editor.Text()
	}
	return m.runs.Script()
}

// sideWidth is that of the column beside the code, or 0. A card's code is never cut to make room for it.
func (m *Model) sideWidth(width int) int {
	_, longest := extent(m.shownCode())
	if m.task == nil {
		longest = min(longest, usualCode)
	}
	side := min(width-max(longest, narrowestCode)-1, widestSide+cursorRoom)
	if side < narrowestSide {
		return 0
	}
	return max(narrowestSide, side-cursorRoom)
}

// Rows returns the rows that the workbench asks for in a body of that size.
// They are none unless it has an editor, an error or the user's loop to show.
func (m *Model) Rows(body canvas.Rect) panel.Rows {
	if !m.Editing() && m.runs.OwnLoop() == nil {
		return panel.Rows{}
	}
	width := Column(body).W
	rows, _ := extent(m.shownCode())
	under := len(m.note(width, max(0, body.H-rows-leastPicture), math.MaxInt))
	loop := rows + 1 - firstLine(m.shownCode()) // the lines of a frame
	rows++                                      // for a new line, or what the loop prints
	if m.sideWidth(width) == 0 {
		under++
	} else {
		rows = max(rows, len(judge.RuleIDs())+2)
	}
	switch {
	case m.Editing() && rows+under+leastPicture > body.H:
		return panel.Rows{Least: body.H}
	case m.Editing():
		return panel.Rows{Least: rows + under}
	case m.Failure() != nil:
		return panel.Rows{Least: body.H - 1}
	case m.task != nil:
		return panel.Rows{Least: loop + under, Wanted: rows + under}
	}
	return panel.Rows{Least: leastCode, Wanted: rows + under}
}

// Compose shares the area among the code, the checklist, the variables and the note.
func (m *Model) Compose(area canvas.Rect) {
	m.view = view{}
	if area.H == 0 {
		return
	}
	v, failure := &m.view, m.Failure()
	v.code = Column(area)
	lines, _ := extent(m.shownCode())
	mostNote := area.H - leastCode
	if failure == nil && m.task == nil {
		mostNote = area.H / 2
	}
	v.noteLines = m.note(v.code.W, area.H-lines, max(1, mostNote))
	if failure != nil && !m.Editing() { // so that the error is close under a short script
		v.code.H = min(v.code.H, lines+1+len(v.noteLines))
	}
	v.note = widget.CutBottom(&v.code, len(v.noteLines))
	if failure == nil && m.runs.OwnLoop() != nil {
		m.composeSide()
	}
	if faulty := own.FaultyLine(failure); m.Editing() {
		m.editor.Compose(v.code, faulty)
	} else if m.runs.Script() != "" && (failure != nil || m.runs.Newest() == nil) {
		v.listing = listing(m.runs.Script(), faulty, v.code)
	}
}

// composeSide takes a column from the code, or on a narrow screen, one row.
func (m *Model) composeSide() {
	v := &m.view
	width := m.sideWidth(v.code.W)
	if width == 0 {
		v.rules = widget.CutBottom(&v.code, 1)
	} else {
		v.code.W -= width + 1
		v.rules = canvas.Rect{X: v.code.X + v.code.W + 1, Y: v.code.Y, W: width, H: v.code.H}
	}
	v.ruleRows = m.Checklist.rows(width, v.rules.H)
	if m.task != nil && m.task.Side != nil {
		v.ruleRows = m.task.Side(v.rules.H)
	}
	v.ruleRows = v.ruleRows[:min(len(v.ruleRows), v.rules.H)]
	if left := v.rules.H - len(v.ruleRows) - 1; left >= leastVariables && m.runs.Script() != "" && m.runs.Newest() != nil {
		v.variables = widget.CutBottom(&v.rules, left)
	}
}

// note returns what stands under the code, in at most so many rows. A card's
// earlier hints are there only if they fit in the spare ones.
func (m *Model) note(width, spare, most int) []canvas.Line {
	lines := m.failureNote(width, most)
	switch {
	case m.task != nil:
		lines = append(lines, m.task.Note(width, spare-len(lines))...)
	case lines == nil:
		lines = m.Checklist.explanation(width, most)
	}
	return lines[:min(len(lines), most)]
}

func (m *Model) failureNote(width, rows int) []canvas.Line {
	failure := m.Failure()
	if failure == nil || m.runs.Script() == presets.BlankPage {
		return nil
	}
	var printed []canvas.Line
	cause, _, _ := strings.Cut(failure.Error(), "\n")
	var e *own.Error
	if errors.As(failure, &e) {
		for _, line := range e.LastLines {
			printed = append(printed, canvas.Plain.Line("    "+line))
		}
	}
	lines := canvas.WrapTo(canvas.Cat(canvas.Alarm.Line("✗ "), canvas.Strong.Line(cause)), width, rows)
	var advice []canvas.Line
	if !m.Editing() && m.task == nil {
		advice = canvas.WrapTo(canvas.Quiet.Line(m.wayToMend()), width, rows-len(lines))
	}
	if room := rows - len(lines) - len(advice) - 1; room > 0 && len(printed) > 0 {
		lines = slices.Concat(lines, []canvas.Line{canvas.Quiet.Line("Its last lines:")}, printed[max(0, len(printed)-room):])
	}
	return append(lines, advice...)
}

func (m *Model) wayToMend() string {
	switch {
	case m.runs.Script() == "":
		return "Mend it in your own editor, and then press r."
	case m.followsFile():
		return "Press E to mend it here, or save " + m.file.name() + " in any editor."
	}
	return "Press E to mend it."
}

// Draw paints the workbench. The lane is the run of the user's loop.
func (m *Model) Draw(c *canvas.Canvas, lane *scene.Lane) {
	v := &m.view
	switch {
	case v.code.H == 0:
	case m.Editing():
		m.editor.Draw(c)
	case v.listing != nil:
		c.Write(v.code, v.listing...)
	case m.Failure() == nil:
		panel.DrawCode(c, v.code, lane)
	}
	if v.variables.H > 0 {
		panel.DrawVariables(c, v.variables, lane)
	}
	for i, row := range v.ruleRows {
		c.Write(canvas.Rect{X: v.rules.X, Y: v.rules.Y + i, W: v.rules.W, H: 1}, row.Line)
	}
	c.Write(v.note, v.noteLines...)
}

// takesMouse reports whether the mouse is the workbench's at that cell.
func (m *Model) takesMouse(x, y int) bool {
	return m.Editing() || m.rowAt(x, y).Click != nil || m.task != nil && m.view.code.Holds(x, y)
}

func (m *Model) rowAt(x, y int) Row {
	if i := y - m.view.rules.Y; m.view.rules.Holds(x, y) && i < len(m.view.ruleRows) {
		return m.view.ruleRows[i]
	}
	return Row{}
}

// mouse picks a rule, moves the editor's cursor, or opens the editor.
func (m *Model) mouse(msg tea.MouseMsg) error {
	switch click, wheel := m.rowAt(msg.X, msg.Y).Click, widget.Wheel(msg) != 0; {
	case click != nil && !wheel:
		return click()
	case m.Editing():
		m.editor.Mouse(msg)
	case !wheel:
		return m.Edit()
	}
	return nil
}

// WithHints adds the workbench's keys to those of the code view.
func (m *Model) WithHints(others []widget.Hint) []widget.Hint {
	var hints []widget.Hint
	if _, err := m.code(); err == nil {
		hints = append(hints, widget.Hinted(EditKey, "edit", 1))
	}
	if m.Failure() != nil {
		return widget.WithHelpAndQuit(append(hints, widget.Hinted("r", "start again", 2), widget.Hinted("P", "presets", 3))...)
	}
	if len(m.Checklist.Broken()) > 0 {
		hints = append(hints, widget.Hinted(RuleKey, "see why", 1))
	}
	return append(hints, slices.DeleteFunc(others, func(h widget.Hint) bool { return h.Key == EditKey })...)
}
