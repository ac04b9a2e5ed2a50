// Package workbench is the component in which a user works on a loop: its code
// with the checklist and the variables, its errors, the editor, and its file.
package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/component/checklist"
	"github.com/hitchlab/hitchlab/tui/internal/component/editor"
	"github.com/hitchlab/hitchlab/tui/internal/component/notice"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/check"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/launch"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/focus"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
)

// Key opens the editor.
const Key = "E"

// Runs is what the workbench needs of the runs whose code it changes.
type Runs interface {
	checklist.Runs
	Summary() watched.Summary
	Pending() sim.Pending
	Loads() int
	FromCommandLine() bool
	OwnLoop() sim.OwnLoop
	Script() string
	SavedScript() string
	RunScript(text string) error
}

// Model is the workbench. It is in the stack of focus while the editor is open.
type Model struct {
	Checklist *checklist.Model

	watched Runs
	focus   *focus.Stack
	notices *notice.Board

	editor *editor.Model // nil unless it is open
	// editsFile says that the editor was opened on the file's script, and
	// overtaken that another editor has saved the file since.
	editsFile, overtaken bool
	file                 scriptFile
	keeper               keeper

	view view
}

// New returns the workbench of runs that have been loaded. path is the file
// that their scenario came from, or empty.
func New(runs Runs, stack *focus.Stack, notices *notice.Board, path string) *Model {
	m := &Model{Checklist: checklist.New(runs, check.Demands{}), watched: runs, focus: stack, notices: notices}
	m.file = newScriptFile(path, runs.Script())
	return m
}

// Editing reports whether the editor is open.
func (m *Model) Editing() bool { return m.editor != nil }

// Edit opens the editor on the user's script, or on one of our loops written as a script.
func (m *Model) Edit() (err error) {
	var text string
	switch m.watched.OwnLoop().(type) {
	case launch.Program:
		return errors.New("change your program in your own editor, and then r starts it again")
	case nil:
		chosen := m.watched.Pending().Chosen
		text, err = chosen.Listing()
		if err != nil {
			return err
		}
	default:
		text = m.watched.Script()
	}
	m.editor, err = editor.New(text, cmp.Or(launch.FaultyLine(m.watched.Summary().Failure), editor.FirstLine(text)))
	if err != nil {
		return err
	}
	m.editsFile, m.overtaken = m.followsFile() && text == m.file.script, false
	m.focus.Push(m)
	return nil
}

// Key implements focus.Component.
func (m *Model) Key(msg tea.KeyMsg, _ focus.Handler) error {
	if editor.Ends(msg) {
		return m.run()
	}
	return m.editor.Key(msg)
}

// Hints implements focus.Component.
func (m *Model) Hints() []keys.Hint { return editor.Hints() }

// Mode implements focus.Component.
func (m *Model) Mode() focus.Mode { return focus.Mode{Typing: true, Modal: true, Editing: true} }

// run leaves the editor, and starts again on its text.
func (m *Model) run() error {
	text, changed := m.editor.Text(), m.editor.Changed()
	m.editor = nil
	m.focus.Remove(m)
	switch {
	case !changed:
		return nil
	case strings.TrimSpace(text) == "":
		return errors.New("there was no code left, so the loop is as it was")
	}
	said := m.store(text)
	if err := m.watched.RunScript(text); err != nil {
		return err
	}
	m.notices.Say(said)
	return nil
}

// followsFile reports whether the scenario is still the one from the file.
func (m *Model) followsFile() bool { return m.file.path != "" && m.watched.FromCommandLine() }

// Update takes a save of the file or the end of a check, and returns what to wait for next.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case checklist.Msg:
		m.Checklist.Update(msg)
	case FileMsg:
		m.file.seen = msg.seen
		if m.followsFile() {
			m.notices.Refuse(m.takeSave(msg))
			return m.AwaitSave()
		}
	}
	return nil
}

func (m *Model) takeSave(msg FileMsg) error {
	if msg.err != nil {
		return fmt.Errorf("the old code still runs: %w", msg.err)
	}
	if msg.script == m.file.script || msg.script == "" {
		return nil
	}
	m.file.script, m.overtaken = msg.script, true
	if err := m.watched.RunScript(msg.script); err != nil {
		return err
	}
	m.notices.Say("Read " + m.file.name() + " again")
	if m.Editing() && !m.editor.Changed() {
		m.editor = nil
		m.focus.Remove(m)
		return m.Edit()
	}
	return nil
}

// Check returns the command that keeps the checklist up to date, for as long as it can be seen.
func (m *Model) Check(seen bool) tea.Cmd {
	if !seen || m.watched.Summary().Failure != nil {
		return m.Checklist.Watch(nil, "")
	}
	switch code := m.watched.OwnLoop().(type) {
	case launch.Script:
		return m.Checklist.Watch(launch.Script{Source: code.Source}, code.Source)
	default: // a program may have changed each time that it is loaded
		return m.Checklist.Watch(code, fmt.Sprint("load ", m.watched.Loads()))
	}
}

// Close ends all that is under way, and keeps the edits. It returns what to tell the user of them.
func (m *Model) Close() []string {
	m.Checklist.Stop()
	m.file.stop()
	if m.Editing() && m.editor.Changed() && strings.TrimSpace(m.editor.Text()) != "" {
		m.store(m.editor.Text())
	}
	m.editor = nil
	m.keepDraft()
	return m.keeper.told
}
