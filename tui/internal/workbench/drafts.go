package workbench

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

// keepAfter is how often the editor's text is saved, and how long it must stand to be a version of its own.
const keepAfter = 2 * time.Second

// JotMsg says that it is time to save the editor's text.
type JotMsg struct{}

// drafts sees that no code of the user's is lost.
type drafts struct {
	// timing says that a JotMsg is on its way.
	timing bool
	// earlier are the versions that BackKey has still to go through, after the one that it last ran.
	earlier []string
	wentTo  string
	// edited is the latest code from the editor that the user's own file lacks.
	edited string
	// latest has the last version that each history was given.
	latest []draft
}

// draft is a version of some code. Its path is empty if the history could not be written.
type draft struct {
	history          *course.History
	name, code, path string
}

func (m *Model) history() *course.History {
	switch {
	case m.task != nil:
		return m.task.History
	case m.followsFile():
		path, _ := filepath.Abs(m.file.path) // without a working folder, the file could not have been read
		return m.store.ScriptHistory(path)
	}
	return m.store.ScriptHistory(m.runs.Scenario().Name)
}

// isDraft reports whether code is the user's own work.
func (m *Model) isDraft(code string) bool {
	return strings.TrimSpace(code) != "" && (m.task == nil || !slices.Contains(m.task.Given, code))
}

func (m *Model) keep(code string) {
	if !m.isDraft(code) {
		return
	}
	d := draft{history: m.history(), name: m.runs.Scenario().Name, code: code}
	d.path, _ = d.history.Keep(code) // without a path, it is rescued on quitting
	m.drafts.latest = append(slices.DeleteFunc(m.drafts.latest, func(old draft) bool { return old.history == d.history }), d)
}

func (m *Model) hasEdits() bool { return m.Editing() && m.editor.Changed() }

func (m *Model) keepEditor() {
	if m.hasEdits() {
		m.drafts.edited = m.editor.Text()
		m.keep(m.drafts.edited)
	}
}

// AwaitJot returns the command that times the next save of the editor's text, if one is needed.
func (m *Model) AwaitJot() tea.Cmd {
	if m.drafts.timing || !m.hasEdits() {
		return nil
	}
	m.drafts.timing = true
	return tea.Tick(keepAfter, func(time.Time) tea.Msg { return JotMsg{} })
}

// GoBack runs the version before this one. It leaves the user's file alone, and
// adds nothing to the history meanwhile, so that a long walk pushes no old version out.
func (m *Model) GoBack() error {
	code, err := m.code()
	if err != nil {
		return err
	}
	d := &m.drafts
	if code != d.wentTo {
		d.earlier = m.history().Versions()
	}
	d.earlier = slices.DeleteFunc(d.earlier, func(version string) bool { return version == code })
	if len(d.earlier) == 0 {
		return errors.New("there is no earlier code of yours: in the editor, ctrl+z undoes")
	}
	if code != d.wentTo {
		m.keep(m.runs.Script())
	}
	d.wentTo, d.earlier = d.earlier[0], d.earlier[1:]
	if err := m.runs.RunScript(d.wentTo); err != nil {
		return err
	}
	m.notices.Say("Your earlier code. No file is changed. " + BackKey + " goes further back")
	return nil
}

// parting says where the code is that no file of the user's has. saved is the script that w last wrote.
func (d *drafts) parting(saved string) (told []string) {
	for _, latest := range d.latest {
		switch {
		case latest.code == saved:
		case latest.path == "":
			told = append(told, rescue(latest))
		case latest.code == d.edited:
			told = append(told, fmt.Sprintf("Your edits are kept in %s, and %s brings them back", latest.path, BackKey))
		}
	}
	d.latest = nil
	return told
}

// rescue writes a draft that its history could not take to a file of its own, and says where.
func rescue(d draft) string {
	for _, folder := range []string{"", os.TempDir()} {
		if path, err := playback.CreateNumbered(folder, d.name, ".star", []byte(d.code)); err == nil {
			return "Drafts cannot be saved here, so your edits are in " + path
		}
	}
	return "No file could be written for your edits, so here they are:\n" + d.code
}
