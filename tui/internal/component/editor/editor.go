// Package editor is a small editor of scripts. Bubbles' textarea holds the
// text and the cursor, and this adds indents, undo and drawing on a canvas.
package editor

import (
	"errors"
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textarea"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
)

const (
	// level is one level of indent.
	level = "    "
	// mostLines is all that a textarea holds, and mostBytes all that a script may have.
	mostLines, mostBytes = 10_000, 64 << 10
	mostUndos            = 200
)

var errTooLong = errors.New("the editor holds at most 64 kB, in 10,000 lines")

// Model is a text that is being edited.
type Model struct {
	text textarea.Model
	// opened is the text as it was first shown.
	opened string
	undos  []snapshot
	// inWord says that the last key typed a letter, so that one undo takes back the word.
	inWord bool
	view   view
}

type snapshot struct {
	text         string
	line, column int
}

// New opens a text, with the cursor at the first word of a line, counted from 1.
func New(text string, line int) (*Model, error) {
	if strings.Count(text, "\n") >= mostLines {
		return nil, errTooLong
	}
	m := &Model{text: textarea.New()}
	m.text.MaxHeight, m.text.MaxWidth = 0, 0
	m.text.SetWidth(2 * mostBytes)             // a line scrolls sideways, and never wraps
	m.text.Cursor.SetMode(cursor.CursorStatic) // a blink would need ticks
	m.text.Focus()
	m.restore(snapshot{text: strings.TrimSuffix(text, "\n"), line: line - 1})
	m.text.SetCursor(indentOf(m.line()))
	m.opened = m.Text()
	return m, nil
}

// FirstLine returns the line of a script on which a frame begins, or else 1.
func FirstLine(script string) int {
	for i, line := range strings.Split(script, "\n") {
		if code, _, _ := strings.Cut(line, "#"); strings.Contains(code, "wait_for_frame") {
			return i + 1
		}
	}
	return 1
}

// Reopen counts changes from the text as it now is. The cursor goes to a line, unless that is 0.
func (m *Model) Reopen(line int) {
	m.opened, m.inWord = m.Text(), false
	if line > 0 {
		m.goTo(line-1, 0)
		m.text.SetCursor(indentOf(m.line()))
	}
}

// Ends reports whether the key is one that leaves the editor.
func Ends(msg tea.KeyMsg) bool { return msg.Type == tea.KeyEsc || msg.Type == tea.KeyCtrlS }

// Hints returns the editor's keys.
func Hints() []keys.Hint {
	return []keys.Hint{
		keys.Hinted("esc", "run it", 0), keys.Hinted("tab", "indent", 4), keys.Hinted("ctrl+x", "delete line", 3),
		keys.Hinted("ctrl+z", "undo", 2), keys.Hinted("ctrl+c", "quit", 1),
	}
}

// Text returns the text, which ends in a line break.
func (m *Model) Text() string { return m.text.Value() + "\n" }

// Changed reports whether the text differs from the one that was opened.
func (m *Model) Changed() bool { return m.Text() != m.opened }

// Key edits the text or moves the cursor, and returns why it did not.
func (m *Model) Key(msg tea.KeyMsg) error {
	if msg.Type == tea.KeyCtrlZ {
		return m.undo()
	}
	before := snapshot{m.text.Value(), m.text.Line(), m.column()}
	if len(before.text)+len(string(msg.Runes)) >= mostBytes && len(msg.Runes) > 0 {
		return errTooLong
	}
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

func (m *Model) edit(msg tea.KeyMsg) error {
	left := string([]rune(m.line())[:m.column()])
	inIndent := left != "" && strings.TrimLeft(left, " ") == ""
	switch name := msg.String(); {
	case msg.Paste:
		return m.insert(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(msg.Runes)))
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

func (m *Model) insert(text string) error {
	if m.text.LineCount()+strings.Count(text, "\n") > mostLines {
		return errTooLong
	}
	m.text.InsertString(text)
	return nil
}

func (m *Model) press(key tea.KeyType, times int) {
	for range times {
		m.text, _ = m.text.Update(tea.KeyMsg{Type: key})
	}
}

// wordLeft stays on its line, since the textarea's own never returns if no word is before it.
func (m *Model) wordLeft(left string) {
	m.text.SetCursor(len([]rune(left[:strings.LastIndex(strings.TrimRight(left, " "), " ")+1])))
}

// deleteForward goes by backspace, since the textarea's own key also joins the
// next line when it deletes a line's last character.
func (m *Model) deleteForward() {
	if m.text.Line() < m.text.LineCount()-1 || m.column() < len([]rune(m.line())) {
		m.press(tea.KeyRight, 1)
		m.press(tea.KeyBackspace, 1)
	}
}

func (m *Model) deleteLine() {
	lines, at := m.lines(), m.text.Line()
	m.restore(snapshot{text: strings.Join(append(lines[:at], lines[at+1:]...), "\n"), line: at})
	m.text.SetCursor(indentOf(m.line()))
}

// indentTo gives the cursor's line so many spaces. The cursor moves with its text.
func (m *Model) indentTo(spaces int) {
	had := indentOf(m.line())
	column := max(m.column(), had)
	m.text.SetCursor(had)
	m.press(tea.KeyBackspace, had)
	m.text.InsertString(strings.Repeat(" ", spaces))
	m.text.SetCursor(column + spaces - had)
}

func (m *Model) undo() error {
	last := len(m.undos) - 1
	if last < 0 {
		return errors.New("there is nothing to undo")
	}
	m.restore(m.undos[last])
	m.undos, m.inWord = m.undos[:last], false
	return nil
}

func (m *Model) restore(s snapshot) {
	m.text.SetValue(s.text)
	m.goTo(s.line, s.column)
}

func (m *Model) goTo(line, column int) {
	for range m.text.Line() - max(0, line) {
		m.text.CursorUp()
	}
	for range min(line, m.text.LineCount()-1) - m.text.Line() {
		m.text.CursorDown()
	}
	m.text.SetCursor(column)
}

func (m *Model) lines() []string { return strings.Split(m.text.Value(), "\n") }

func (m *Model) line() string { return m.lines()[m.text.Line()] }

// column counts the runes before the cursor.
func (m *Model) column() int {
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
