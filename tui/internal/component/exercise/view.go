package exercise

import (
	"math"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/component/editor"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/launch"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

const (
	// The rules stand beside the code if that cuts no line, and otherwise under it.
	narrowestSide, widestSide = 20, 38
	// The code has at least narrowestCode columns, so that a new line seldom moves the rules.
	narrowestCode, widestCode = 46, 78
	// cursorRoom lets the editor go to the end of the longest line without scrolling.
	cursorRoom = 3
	// leastCode is the rows that the code keeps before the picture gets any.
	leastCode = 7
	// variableRows are the fewest that are worth showing.
	variableRows = 3
)

// view is the parts as they are laid out.
type view struct {
	text, code, side, variables, note        diagram.Rect
	textLines, listing, sideLines, noteLines []diagram.Line
	machines                                 layout.Zones[func() error]
}

// Compose lays the card out from the top of the body, and returns what is left
// for the machine, which needs so many rows.
func (m *Model) Compose(body diagram.Rect, machineRows int) diagram.Rect {
	m.view = view{}
	v := &m.view
	area := layout.Inset(body, max(1, (body.W-widestCode-widestSide)/2))
	lines, longest := editor.Extent(m.shownCode())
	sideWidth := min(area.W-min(max(longest, narrowestCode), widestCode)-1, widestSide)
	beside := sideWidth >= narrowestSide
	sideWidth = max(narrowestSide, sideWidth-cursorRoom)

	v.textLines = m.text(area.W, m.watched.Readings())
	v.textLines = v.textLines[:min(len(v.textLines), max(1, area.H-3))]
	room := area.H - len(v.textLines)
	if m.failure() != nil {
		machineRows = 0
	}
	v.noteLines = m.note(area.W, room-machineRows-lines)
	wanted := lines + 1 // for a new line, or what the loop prints
	if beside {
		wanted = max(wanted, len(m.sideRows(sideWidth, math.MaxInt))+1)
	} else {
		v.noteLines = slices.Concat(m.oneLineVerdict(area.W, room-machineRows-len(v.noteLines)-min(lines, leastCode)), v.noteLines)
	}
	v.noteLines = v.noteLines[:min(len(v.noteLines), max(0, room-2))]
	room -= len(v.noteLines)
	if machineRows > 0 && room-machineRows == lines-1 && !m.Editing() {
		machineRows-- // the picture can spare a row for the sake of the whole code
	}
	if left := room - machineRows; left < min(wanted, leastCode) || m.Editing() && left < wanted {
		machineRows = 0
	}
	codeRows := min(wanted, room-machineRows)
	if m.Editing() && machineRows == 0 {
		codeRows = room
	}

	spare := room - machineRows - codeRows
	next := func(rows int, gap bool) diagram.Rect {
		if gap && spare > 0 && rows > 0 {
			spare--
			layout.CutTop(&area, 1)
		}
		return layout.CutTop(&area, rows)
	}
	v.text = next(len(v.textLines), spare > 2)
	v.code = next(codeRows, true)
	v.note = next(len(v.noteLines), true)
	if beside {
		v.code.W -= sideWidth + 1
		m.composeSide(diagram.Rect{X: v.code.X + v.code.W + 1, Y: v.code.Y, W: sideWidth, H: v.code.H}, machineRows > 0)
	}
	m.composeCode()

	if machineRows == 0 {
		return diagram.Rect{}
	}
	return diagram.Rect{X: body.X, Y: area.Y, W: body.W, H: area.H}
}

func (m *Model) shownCode() string {
	if m.Editing() {
		return m.editor.Text()
	}
	return m.code
}

// traced reports whether the run can show which line it is on.
func (m *Model) traced() bool {
	return !m.Editing() && m.failure() == nil && m.watched.OwnLoop() != nil && m.watched.Newest() != nil
}

func (m *Model) composeCode() {
	faulty := launch.FaultyLine(m.failure())
	if m.Editing() {
		m.editor.Compose(m.view.code, faulty)
	} else {
		m.view.listing = editor.Listing(m.code, faulty, m.view.code.H)
	}
}

// composeSide sets the rules, the variables if there is room, and at the bottom the machine's name.
func (m *Model) composeSide(side diagram.Rect, machineShows bool) {
	v := &m.view
	v.side = side
	named := machineShows && (!m.card.Exercise.Blind || side.H > len(offered)+2)
	if named {
		layout.CutBottom(&side, 1)
	}
	rows := m.sideRows(side.W, side.H)
	v.sideLines = make([]diagram.Line, side.H)
	for i, r := range rows[:min(len(rows), side.H)] {
		v.sideLines[i] = r.line
		if r.play != nil {
			v.machines.Add(side.X, side.Y+i, side.W, r.play)
		}
	}
	if named {
		v.sideLines = append(v.sideLines, spans.Cut(spans.Quiet("↓ on "+m.machineName()), side.W))
	}
	if left := side.H - len(rows) - 1; left >= variableRows {
		v.variables = layout.CutBottom(&side, left)
	}
}

// oneLineVerdict stands in for the rules where there is no room beside the code.
func (m *Model) oneLineVerdict(width, spare int) []diagram.Line {
	if m.failure() != nil {
		return nil
	}
	if m.Passed() {
		return m.tickedRules(width, spare)
	}
	for _, r := range m.checklist.Results() {
		if m.judged && !m.card.Exercise.Blind && r.ID == m.ruleToTell() {
			return wholeSentences(spans.In(diagram.Alarm, "✗ "+r.Figure), r.Seen, width, 2)
		}
	}
	line := m.sideRows(width, 1)[0].line
	return []diagram.Line{spans.Cat(line, spans.Quiet("  ↓ on "+m.machineName()))}
}

// wholeSentences sets the lead, and after it as many of the text's sentences as fit in the rows.
func wholeSentences(lead diagram.Line, text string, width, rows int) []diagram.Line {
	for sentences := strings.SplitAfter(text, ". "); len(sentences) > 0; sentences = sentences[:len(sentences)-1] {
		kept := strings.TrimSpace(strings.Join(sentences, ""))
		if lines := spans.Wrap(spans.Cat(lead, spans.Plain(" "+kept)), width); len(lines) <= rows {
			return lines
		}
	}
	return spans.Wrap(lead, width)
}

// tickedRules sets the rules of a loop that has passed side by side, or returns nil if they need more rows.
func (m *Model) tickedRules(width, rows int) (lines []diagram.Line) {
	const gap = 2
	for _, r := range m.checklist.Results() {
		rule := spans.Cat(spans.In(diagram.Good, "✓ "), spans.Plain(r.Title))
		if last := len(lines) - 1; last >= 0 && lines[last].Width()+gap+rule.Width() <= width {
			lines[last] = spans.Cat(lines[last], spans.Blank(gap), rule)
		} else {
			lines = append(lines, rule)
		}
	}
	if len(lines) > rows {
		return nil
	}
	return lines
}

// Draw paints the card. The lane is the run of the learner's loop.
func (m *Model) Draw(c *diagram.Canvas, lane *diagram.Lane) {
	v := &m.view
	c.Write(v.text, v.textLines...)
	c.Write(v.side, v.sideLines...)
	c.Write(v.note, v.noteLines...)
	switch {
	case v.code.H == 0:
	case m.Editing():
		m.editor.Draw(c)
	case m.traced():
		c.Code(v.code, lane)
	default:
		c.Write(v.code, v.listing...)
	}
	if v.variables.H > 0 && m.traced() {
		c.Variables(v.variables, lane)
	}
}
