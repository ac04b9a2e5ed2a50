// Package workbench is where a user works on a loop, on the free screen and on
// a lesson's code card alike: its code with the checklist and the variables,
// its errors, the editor, its file and its drafts.
package workbench

import (
	"cmp"
	"errors"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// These open the editor, play the next broken rule, and go back a version.
const (
	EditKey = "E"
	RuleKey = "C"
	BackKey = "u"
)

// Task is what a code card changes about the workbench.
type Task struct {
	Demands judge.Demands
	History *course.History
	// Given is code that the learner did not write, and so is no draft of theirs.
	Given []string
	// Play shows the fault of a broken rule.
	Play func(broken judge.RuleResult) error
	// Note returns what stands under the code, in so many rows if it can.
	Note func(width, rows int) []canvas.Line
	// Side, unless it is nil, stands in for the checklist.
	Side func(rows int) []Row
}

// Model is the workbench. It is in the stack of focus while the editor is open.
type Model struct {
	Checklist *Checklist

	now     func() time.Time
	runs    *playback.Session
	focus   *widget.Focus
	notices *widget.Notices
	store   *course.Store

	task *Task // nil on the free screen
	// editor outlives an edit, so that its cursor and its undos do too.
	editor *editor
	// editedFrom is the file's script that the editor was opened on, or empty.
	editedFrom string
	file       scriptFile
	drafts     drafts

	view view
}

// New returns the workbench of runs that have been loaded. path is the file
// that their scenario came from, or empty.
func New(now func() time.Time, runs *playback.Session, stack *widget.Focus, notices *widget.Notices, store *course.Store, path string) *Model {
	m := &Model{now: now, runs: runs, focus: stack, notices: notices, store: store, Checklist: &Checklist{}}
	m.file = newScriptFile(path, runs.Script())
	m.SetTask(nil)
	return m
}

// SetTask puts the workbench on a code card, or with nil, on the free screen.
func (m *Model) SetTask(task *Task) {
	m.keepEditor()
	m.focus.Remove(m)
	m.Checklist.Stop()
	m.task, m.editor = task, nil
	m.Checklist = &Checklist{Run: judge.Demands.Run, runs: m.runs, play: func(r judge.RuleResult) error { return m.runs.PlayOn(r.Machine.Scenario(nil)) }}
	if task != nil {
		m.Checklist.demands, m.Checklist.play = task.Demands, task.Play
	}
}

// Editing reports whether the editor is open.
func (m *Model) Editing() bool { return m.focus.Has(m) }

// code returns the user's script, or one of our loops written as a script.
func (m *Model) code() (string, error) {
	switch m.runs.OwnLoop().(type) {
	case own.Program:
		return "", errors.New("change your program in your own editor, and then r starts it again")
	case nil:
		chosen, f := m.runs.Pending().Chosen, m.runs.Newest()
		return chosen.Listing(m.runs.Playing || f != nil && f.HasButton)
	}
	return m.runs.Script(), nil
}

// Edit opens the editor, at the line of the error if there is one.
func (m *Model) Edit() error {
	code, err := m.code()
	if err != nil {
		return err
	}
	faulty := own.FaultyLine(m.Failure())
	if m.editor == nil || m.editor.Text() != code {
		if m.editor, err = newEditor(code, firstLine(code)); err != nil {
			return err
		}
	}
	m.editor.reopen(faulty)
	m.editedFrom = m.fileScript()
	m.focus.Push(m)
	return nil
}

func (m *Model) key(msg tea.KeyMsg) error {
	if m.now().Sub(m.editor.lastKey) >= keepAfter {
		m.keepEditor()
	}
	if msg.Type != tea.KeyEsc && msg.Type != tea.KeyCtrlS {
		return m.editor.Key(msg, m.now())
	}
	m.focus.Remove(m)
	switch text := m.editor.Text(); {
	case !m.editor.Changed():
		return nil
	case strings.TrimSpace(text) == "":
		return errors.New("there was no code left, so the loop is as it was")
	default:
		if err := m.Run(text); err != nil {
			return err
		}
		said := "Running your new code" // for its fault may be the same as the old code's
		if m.task == nil {
			m.drafts.edited = text
			said = m.saveOver(m.editedFrom, text)
		}
		m.notices.Say(said)
		return nil
	}
}

// Hints implements widget.Focused.
func (m *Model) Hints() []widget.Hint {
	return []widget.Hint{
		widget.Hinted("esc", "run it", 0), widget.Hinted("tab shift+tab", "indent", 3), widget.Hinted("ctrl+x", "delete line", 4),
		widget.Hinted("ctrl+z", "undo", 2), widget.Hinted("ctrl+c", "quit", 1),
	}
}

// Mode implements widget.Focused.
func (m *Model) Mode() widget.Mode { return widget.Mode{Typing: true, Modal: true, Editing: true} }

// Run starts again on other code. The old and the new both go into the history.
func (m *Model) Run(code string) error {
	m.keep(m.runs.Script())
	m.keep(code)
	return m.runs.RunScript(code)
}

// Failure returns the error that stopped the loop, as it played or as it was checked.
func (m *Model) Failure() error { return cmp.Or(m.runs.Failure(), m.Checklist.Err()) }

// Update takes a key while the editor is open, or the mouse.
func (m *Model) Update(msg tea.Msg) error {
	if key, isKey := msg.(tea.KeyMsg); isKey {
		return m.key(key)
	}
	if mouse, _ := msg.(tea.MouseMsg); m.takesMouse(mouse.X, mouse.Y) {
		return m.mouse(mouse)
	}
	return widget.ErrPass
}

// Receive takes the workbench's own messages, and returns what to wait for next.
func (m *Model) Receive(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case checkedMsg:
		m.Checklist.take(msg)
	case JotMsg:
		m.drafts.timing = false
		if m.hasEdits() && m.isDraft(m.editor.Text()) {
			m.history().Jot(m.editor.Text())
		}
	case fileMsg:
		m.file.seen = msg.seen
		if m.followsFile() {
			m.notices.Refuse(m.takeSave(msg))
			return m.AwaitSave()
		}
	}
	return nil
}

// Check returns the command that keeps the checklist up to date, for as long as it can be seen.
func (m *Model) Check(seen bool) tea.Cmd {
	code := m.runs.OwnLoop()
	if !seen || code == nil || m.runs.Failure() != nil && m.task == nil {
		m.Checklist.Stop()
		return nil
	}
	if script, ok := code.(own.Script); ok {
		code = own.Script{Source: script.Source} // with no trace of its lines
	}
	return m.Checklist.watch(code)
}

// Close ends all that is under way, and keeps what is in the editor. It returns what to tell the user.
func (m *Model) Close() []string {
	m.SetTask(nil)
	m.file.stop()
	return m.drafts.parting(m.runs.SavedScript())
}
