package workbench

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

var named = map[string]tea.KeyMsg{
	"enter": {Type: tea.KeyEnter}, "tab": {Type: tea.KeyTab}, "shift+tab": {Type: tea.KeyShiftTab}, "back": {Type: tea.KeyBackspace},
	"delete": {Type: tea.KeyDelete}, "end": {Type: tea.KeyEnd}, "home": {Type: tea.KeyHome}, "undo": {Type: tea.KeyCtrlZ}, "cut": {Type: tea.KeyCtrlX},
	"up": {Type: tea.KeyUp}, "down": {Type: tea.KeyDown}, "left": {Type: tea.KeyLeft}, "right": {Type: tea.KeyRight}, "pgdown": {Type: tea.KeyPgDown},
	"word-left": {Type: tea.KeyLeft, Alt: true}, "word-right": {Type: tea.KeyRight, Alt: true}, "word-back": {Type: tea.KeyCtrlW},
	"paste": {Type: tea.KeyRunes, Paste: true, Runes: []rune("if a:\r\n\tb\r")},
}

func keyNamed(name string) tea.KeyMsg {
	if msg, found := named[name]; found {
		return msg
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

func TestTyping(t *testing.T) {
	for _, c := range []struct{ name, text, keys, want string }{
		{"enter keeps the indent", "    a", "end enter b", "    a\n    b"},
		{"a colon indents", "  if a:  # why", "end enter b", "  if a:  # why\n      b"},
		{"a colon in a comment does not", "a  # note:", "end enter b", "a  # note:\nb"},
		{"backspace goes by levels", "        a", "back", "    a"},
		{"backspace goes to the level before", "      a", "back", "    a"},
		{"backspace in a word takes a letter", "    ab", "end back", "    a"},
		{"tab indents the line", "  ab", "right tab x", "    axb"},
		{"shift+tab takes a level off", "     a", "end shift+tab shift+tab shift+tab b", "ab"},
		{"a paste is not indented again", "", "paste c", "if a:\n    b\nc"},
		{"delete leaves the next line alone", "a\nb", "delete", "\nb"},
		{"home goes to the first word, and then to the edge", "    ab", "end home x left home y", "y    xab"},
		{"a whole line goes", "a\n  b\nc", "down cut x", "a\nxc"},
		{"undo takes back a word", "a", "end enter b c undo", "a\n"},
		{"no word is before the first", "  a", "word-left word-left b", "b  a"},
	} {
		t.Run(c.name, func(t *testing.T) {
			m, err := newEditor(c.text, 1)
			for _, name := range strings.Fields(c.keys) {
				if err == nil {
					err = m.typeSlowly(keyNamed(name))
				}
			}
			if err != nil || m.Text() != c.want+"\n" {
				t.Errorf("got %q, %v; want %q", m.Text(), err, c.want+"\n")
			}
		})
	}
}

func TestAPasteThatCannotFitIsRefusedWhole(t *testing.T) {
	for _, text := range []string{strings.Repeat("a", mostBytes), strings.Repeat("\n", mostLines)} {
		m, _ := newEditor("a", 1)
		if err := m.typeSlowly(tea.KeyMsg{Type: tea.KeyRunes, Paste: true, Runes: []rune(text)}); err == nil || m.Changed() {
			t.Errorf("%d bytes gave %v, and changed the text: %v", len(text), err, m.Changed())
		}
	}
}

func TestTheCursorStaysInViewAndUndoRestoresTheText(t *testing.T) {
	names := strings.Fields("a 界 : enter tab shift+tab back delete end home cut up down left right pgdown word-left word-right word-back paste")
	rapid.Check(t, func(t *rapid.T) {
		m, _ := newEditor("while True:\n    draw(update(1 / 60))\n", 2)
		area := canvas.Rect{W: 16, H: 3}
		for _, name := range rapid.SliceOfN(rapid.SampledFrom(names), 0, 30).Draw(t, "keys") {
			if err := m.typeSlowly(keyNamed(name)); err != nil {
				t.Fatal(err)
			}
			m.Compose(area, 0)
			if row := m.view.rows[m.text.Line()-m.view.top]; row[:3].Width() > area.W {
				t.Fatalf("the cursor is off the edge: %v", row)
			}
		}
		for range m.undos {
			_ = m.undo() // it fails only with none left
		}
		if m.Changed() {
			t.Fatalf("undoing it all left %q", m.Text())
		}
	})
}

func (m *editor) typeSlowly(msg tea.KeyMsg) error { return m.Key(msg, m.lastKey.Add(time.Second)) }

func TestAPasteThatComesAsPlainKeysKeepsItsIndents(t *testing.T) {
	const code = "while True:\n    a = 1\n    if a:\n\t\tb = 2\nc = 3"
	m, err := newEditor("", 1)
	if err != nil {
		t.Fatal(err)
	}
	// Windows gives a space as a rune, and not as KeySpace.
	types := map[rune]tea.KeyMsg{'\n': {Type: tea.KeyEnter}, '\t': {Type: tea.KeyTab}, ' ': {Type: tea.KeyRunes, Runes: []rune(" ")}}
	for _, r := range code {
		msg, found := types[r]
		if !found {
			msg = keyNamed(string(r))
		}
		if err := m.Key(msg, m.lastKey.Add(time.Millisecond)); err != nil {
			t.Fatal(err)
		}
	}
	for _, msg := range []tea.KeyMsg{keyNamed(":"), types['\n'], types[' '], keyNamed("d")} {
		if err := m.typeSlowly(msg); err != nil {
			t.Fatal(err)
		}
	}
	if want := strings.ReplaceAll(code, "\t", level) + ":\n     d\n"; m.Text() != want {
		t.Errorf("it has %q, and should have %q", m.Text(), want)
	}
}
