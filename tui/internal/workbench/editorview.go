package workbench

import (
	"fmt"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// editorView is the part of the text that is on screen.
type editorView struct {
	area canvas.Rect
	// top is the first line shown, and left the first column.
	top, left int
	rows      []canvas.Line
}

// extent returns the rows and columns that show a whole script, with its line numbers.
func extent(script string) (rows, columns int) {
	lines := listedLines(script)
	for _, line := range lines {
		columns = max(columns, canvas.Width(line))
	}
	return len(lines), gutterWidth(lines) + columns
}

func listedLines(script string) []string {
	return strings.Split(strings.ReplaceAll(strings.TrimRight(script, "\n"), "\t", level), "\n")
}

// Compose scrolls the cursor into the area. faulty is the line of an error, from 1, or 0.
func (m *editor) Compose(area canvas.Rect, faulty int) {
	v, lines, at := &m.view, m.lines(), m.text.Line()
	margin := min(2, (area.H-1)/2) // so that the lines around the cursor are seen
	if v.rows == nil {
		v.top = at - area.H/2
	}
	v.top = max(0, min(max(v.top, at+margin+1-area.H), at-margin, len(lines)-area.H))
	if m.Changed() {
		faulty = 0 // it may have moved, or been mended
	}

	runes, column := []rune(lines[at]+" "), m.column()
	before := string(runes[:column])
	const ahead = 3 // the cursor, which may be wide, and an ellipsis
	v.area, v.left = area, max(0, canvas.Width(before)+ahead-(area.W-gutterWidth(lines)))
	v.rows = v.numbered(lines, at, faulty-1)
	if row := at - v.top; row < len(v.rows) {
		v.rows[row] = canvas.Cat(v.rows[row][:1], canvas.Strong.Line(scrolled(before, v.left)),
			canvas.Inverse.Line(string(runes[column])), canvas.Strong.Line(strings.TrimRight(string(runes[column+1:]), " ")))
	}
}

// numbered returns the lines that are in view. The cursor's and the faulty one
// count from 0, and their marks are for a screen with no colour.
func (v *editorView) numbered(lines []string, cursor, faulty int) (rows []canvas.Line) {
	for i := v.top; i < min(len(lines), v.top+v.area.H); i++ {
		mark, numberInk, ink := " ", canvas.Faint, canvas.Plain
		switch i {
		case faulty:
			mark, numberInk, ink = "✗", canvas.Alarm, canvas.Alarm
		case cursor:
			mark, numberInk = "▸", canvas.Strong
		}
		rows = append(rows, canvas.Line{numberInk.Say(fmt.Sprintf("%s%*d ", mark, gutterWidth(lines)-2, i+1)), ink.Say(scrolled(lines[i], v.left))})
	}
	return rows
}

// scrolled drops so many cells from the left of a line.
func scrolled(line string, cells int) string { return line[len(canvas.Truncate(line, cells, "")):] }

// Draw paints the editor.
func (m *editor) Draw(c *canvas.Canvas) {
	c.Shade(m.view.area)
	c.Write(m.view.area, m.view.rows...)
}

// Mouse puts the cursor where a click is. The wheel moves it by lines.
func (m *editor) Mouse(msg tea.MouseMsg) {
	v := &m.view
	m.inWord = false
	if turn := widget.Wheel(msg); turn != 0 {
		m.goTo(m.text.Line()-turn, m.column())
	} else if v.area.Holds(msg.X, msg.Y) {
		m.goTo(v.top+msg.Y-v.area.Y, 0)
		cells := max(0, v.left+msg.X-v.area.X-gutterWidth(m.lines()))
		m.text.SetCursor(len([]rune(canvas.Truncate(m.line(), cells, ""))))
	}
}

// listing returns the part of a script that fits an area, around the line of its
// error. That counts from 1, and is 0 if no line is to blame.
func listing(script string, faulty int, area canvas.Rect) []canvas.Line {
	lines := listedLines(script)
	v := editorView{area: area, top: max(0, min(faulty-1-area.H/2, len(lines)-area.H))}
	return v.numbered(lines, -1, faulty-1)
}

func gutterWidth(lines []string) int { return len(strconv.Itoa(len(lines))) + 2 }
