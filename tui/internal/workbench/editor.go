package workbench

import (
	"errors"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textarea"
	tea "github.com/charmbracelet/bubbletea"
)

const (
	// level is one level of indent.
	level = "    "
	// mostLines is all that a textarea holds, and mostBytes all that a script may have.
	mostLines, mostBytes = 10_000, 64 << 10
	mostUndos            = 200
	// Nobody types the key after an enter sooner than this.
	quickestTyping = 50 * time.Millisecond
)

var errTooLong = errors.New("the editor holds at most 64 kB, in 10,000 lines")

// editor edits a script. Bubbles' textarea holds the text and the cursor, and
// this adds indents, undo and drawing on a canvas.
type editor struct {
	text textarea.Model
	// opened is the text as it was first shown.
	opened string
	undos  []snapshot
	// inWord says that the last key typed a letter, so that one undo takes back the word.
	inWord bool
	// lastKey is when the latest key came. justIndented says that it was an
	// enter, which indented its new line.
	lastKey      time.Time
	justIndented bool
	// pasting says that the keys now coming are a paste, with indents of its own.
	pasting bool
	view    editorView
}

type snapshot struct {
	text         string
	line, column int
}

// newEditor opens a text, with the cursor at the first word of a line, counted from 1.
func newEditor(text string, line int) (*editor, error) {
	if strings.Count(text, "\n") >= mostLines {
		return nil, errTooLong
	}
	m := &editor{text: textarea.New()}
	m.text.MaxHeight, m.text.MaxWidth = 0, 0
	m.text.SetWidth(2 * mostBytes)             // a line scrolls sideways, and never wraps
	m.text.Cursor.SetMode(cursor.CursorStatic) // a blink would need ticks
	m.text.Focus()
	m.restore(snapshot{text: strings.TrimSuffix(text, "\n"), line: line - 1})
	m.text.SetCursor(indentOf(m.line()))
	m.opened = m.Text()
	return m, nil
}

// firstLine returns the line of a script on which a frame begins, or else its last.
func firstLine(script string) int {
	for i, line := range strings.Split(script, "\n") {
		if code, _, _ := strings.Cut(line, "#"); strings.Contains(code, "wait_for_frame") {
			return i + 1
		}
	}
	return strings.Count(script, "\n")
}

// reopen counts changes from the text as it now is. The cursor goes to a line, unless that is 0.
func (m *editor) reopen(line int) {
	m.opened, m.inWord = m.Text(), false
	if line > 0 {
		m.goTo(line-1, 0)
		m.text.SetCursor(indentOf(m.line()))
	}
}

// Text returns the text, which ends in a line break.
func (m *editor) Text() string { return m.text.Value() + "\n" }

// Changed reports whether the text differs from the one that was opened.
func (m *editor) Changed() bool { return m.Text() != m.opened }

// Key edits the text or moves the cursor, and returns why it did not.
func (m *editor) Key(msg tea.KeyMsg, now time.Time) error {
	if msg.Type == tea.KeyCtrlZ {
		m.lastKey, m.justIndented = now, false
		return m.undo()
	}
	before := snapshot{m.text.Value(), m.text.Line(), m.column()}
	if len(before.text)+len(string(msg.Runes)) >= mostBytes && len(msg.Runes) > 0 {
		return errTooLong
	}
	m.noticePaste(msg, now)
	if err := m.edit(msg); err != nil {
		return err
	}
	letter := msg.Type == tea.KeyRunes && !msg.Paste && !msg.Alt
	if m.text.Value() != before.text && (!letter || !m.inWord) {
		m.undos = append(m.undos[max(0, len(m.undos)+1-mostUndos):], before)
	}
	m.inWord = letter
	return nil
}

// noticePaste takes back the editor's indent when a line turns out to bring its
// own. Windows gives a paste as plain keys, and only their speed tells.
func (m *editor) noticePaste(msg tea.KeyMsg, now time.Time) {
	switch {
	case now.Sub(m.lastKey) >= quickestTyping:
		m.pasting = false
	case m.justIndented && (msg.String() == " " || msg.Type == tea.KeyTab):
		m.pasting = true
		m.press(tea.KeyBackspace, m.column())
	}
	m.lastKey, m.justIndented = now, msg.Type == tea.KeyEnter && !m.pasting
}

func (m *editor) edit(msg tea.KeyMsg) error {
	left := string([]rune(m.line())[:m.column()])
	inIndent := left != "" && strings.TrimLeft(left, " ") == ""
	switch name := msg.String(); {
	case msg.Paste:
		return m.insert(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(msg.Runes)))
	case name == "enter" && m.pasting:
		return m.insert("\n")
	case name == "enter":
		return m.insert("\n" + indentAfter(left))
	case name == "tab":
		m.indentTo(indentOf(m.line())/len(level)*len(level) + len(level))
	case name == "shift+tab":
		m.indentTo(levelBefore(indentOf(m.line())))
	case (name == "backspace" || name == "ctrl+h") && inIndent:
		m.press(tea.KeyBackspace, len(left)-levelBefore(len(left)))
	case name == "delete" || name == "ctrl+d":
		m.deleteForward()
	case name == "home" && !inIndent:
		m.text.SetCursor(indentOf(m.line()))
	case name == "ctrl+x":
		m.deleteLine()
	case name == "pgup":
		m.press(tea.KeyUp, m.view.area.H)
	case name == "pgdown":
		m.press(tea.KeyDown, m.view.area.H)
	case name == "alt+left" || name == "ctrl+left" || name == "alt+b":
		m.wordLeft(left)
	case name == "ctrl+right":
		m.text, _ = m.text.Update(tea.KeyMsg{Type: tea.KeyRight, Alt: true})
	case msg.Type == tea.KeyRunes && !msg.Alt:
		return m.insert(name)
	default:
		m.text, _ = m.text.Update(msg)
	}
	return nil
}

func (m *editor) insert(text string) error {
	if m.text.LineCount()+strings.Count(text, "\n") > mostLines {
		return errTooLong
	}
	m.text.InsertString(text)
	return nil
}

func (m *editor) press(key tea.KeyType, times int) {
	for range times {
		m.text, _ = m.text.Update(tea.KeyMsg{Type: key})
	}
}

// wordLeft stays on its line, since the textarea's own never returns if no word is before it.
func (m *editor) wordLeft(left string) {
	m.text.SetCursor(len([]rune(left[:strings.LastIndex(strings.TrimRight(left, " "), " ")+1])))
}

// deleteForward goes by backspace, since the textarea's own key also joins the
// next line when it deletes a line's last character.
func (m *editor) deleteForward() {
	if m.text.Line() < m.text.LineCount()-1 || m.column() < len([]rune(m.line())) {
		m.press(tea.KeyRight, 1)
		m.press(tea.KeyBackspace, 1)
	}
}

func (m *editor) deleteLine() {
	lines, at := m.lines(), m.text.Line()
	m.restore(snapshot{text: strings.Join(append(lines[:at], lines[at+1:]...), "\n"), line: at})
	m.text.SetCursor(indentOf(m.line()))
}

// indentTo gives the cursor's line so many spaces. The cursor moves with its text.
func (m *editor) indentTo(spaces int) {
	had := indentOf(m.line())
	column := max(m.column(), had)
	m.text.SetCursor(had)
	m.press(tea.KeyBackspace, had)
	m.text.InsertString(strings.Repeat(" ", spaces))
	m.text.SetCursor(column + spaces - had)
}

func (m *editor) undo() error {
	last := len(m.undos) - 1
	if last < 0 {
		return errors.New("there is nothing to undo")
	}
	m.restore(m.undos[last])
	m.undos, m.inWord = m.undos[:last], false
	return nil
}

func (m *editor) restore(s snapshot) {
	m.text.SetValue(s.text)
	m.goTo(s.line, s.column)
}

func (m *editor) goTo(line, column int) {
	for range m.text.Line() - max(0, line) {
		m.text.CursorUp()
	}
	for range min(line, m.text.LineCount()-1) - m.text.Line() {
		m.text.CursorDown()
	}
	m.text.SetCursor(column)
}

func (m *editor) lines() []string { return strings.Split(m.text.Value(), "\n") }

func (m *editor) line() string { return m.lines()[m.text.Line()] }

// column counts the runes before the cursor.
func (m *editor) column() int {
	at := m.text.LineInfo()
	return at.StartColumn + at.ColumnOffset
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func levelBefore(spaces int) int { return max(0, spaces-1) / len(level) * len(level) }

// indentAfter returns the indent of the line that follows this one.
func indentAfter(line string) string {
	code, _, _ := strings.Cut(line, "#")
	if strings.HasSuffix(strings.TrimSpace(code), ":") {
		return line[:indentOf(line)] + level
	}
	return line[:indentOf(line)]
}
