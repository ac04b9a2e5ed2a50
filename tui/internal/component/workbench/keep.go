package workbench

import (
	"cmp"
	"fmt"
	"os"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
)

// keeper sees that no edit is lost.
type keeper struct {
	// draft is edited code that no file has, and scenario the name that it was edited under.
	draft, scenario string
	// told says where drafts went. It is said again on quitting, when the screen has gone.
	told []string
}

// store puts the editor's text in its file, or else holds it as the draft. It returns what to say.
func (m *Model) store(text string) string {
	// A draft that this text did not grow from would be lost.
	if m.watched.OwnLoop() == nil {
		m.keepDraft()
	}
	m.keeper.draft, m.keeper.scenario = text, m.watched.Summary().Scenario.Name
	if m.overtaken && text != m.watched.SavedScript() {
		return m.keepDraft() + ", since " + m.file.name() + " changed meanwhile"
	}
	if !m.editsFile || m.overtaken || !presets.IsScript(m.file.path) {
		return "w saves your code"
	}
	if err := m.file.write(text); err != nil {
		return fmt.Sprintf("%s. %s was not written: %v", cmp.Or(m.keepDraft(), "w has saved this code"), m.file.name(), err)
	}
	m.keeper.draft = ""
	return "Saved " + m.file.name()
}

// Settle writes the draft to a file once other code has taken its place.
func (m *Model) Settle() {
	if m.keeper.draft != "" && m.keeper.draft != m.watched.Script() {
		if where := m.keepDraft(); where != "" {
			m.notices.Say(where)
		}
	}
}

// keepDraft writes the draft to a new file and says where, unless there is no need.
func (m *Model) keepDraft() string {
	k := &m.keeper
	draft := k.draft
	k.draft = ""
	if draft == "" || draft == m.watched.SavedScript() {
		return ""
	}
	for _, folder := range []string{"", os.TempDir()} {
		if path, err := watched.CreateNumbered(folder, k.scenario, ".star", []byte(draft)); err == nil {
			k.told = append(k.told, "Your edits are in "+path)
			return k.told[len(k.told)-1]
		}
	}
	k.told = append(k.told, "No file could be written for your edits, so here they are:\n"+draft)
	return "No file can be written, so your edits will be printed when you quit"
}
