package workbench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
)

// The file is polled by its name, which sees every way of saving on every file
// system. A save is over once two polls find it the same.
const pollEvery = 50 * time.Millisecond

// scriptFile is the script, or the scenario holding one, that the user named.
type scriptFile struct {
	// path is empty if there is none.
	path string
	// script is what it held when it was last read or written, and seen its state at the last read.
	script string
	seen   fs.FileInfo

	ctx  context.Context
	stop context.CancelFunc
}

func newScriptFile(path, script string) scriptFile {
	f := scriptFile{script: script}
	f.ctx, f.stop = context.WithCancel(context.Background())
	// A pipe cannot be read again.
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && script != "" {
		f.path = path
	}
	return f
}

func (f *scriptFile) name() string { return filepath.Base(f.path) }

// fileMsg is the file's script, after a change.
type fileMsg struct {
	script string
	err    error
	seen   fs.FileInfo
}

// AwaitSave returns the command that waits for the file to change, or nil if there is no file.
func (m *Model) AwaitSave() tea.Cmd {
	if m.file.path == "" {
		return nil
	}
	f := m.file
	return func() tea.Msg {
		for last := f.seen; ; {
			select {
			case <-f.ctx.Done():
				return nil
			case <-time.After(pollEvery):
			}
			now, err := os.Stat(f.path) // an editor may remove it before it writes it
			if err == nil && !unchanged(now, f.seen) && unchanged(now, last) {
				script, err := readScript(f.path)
				return fileMsg{script, err, now}
			}
			last = now
		}
	}
}

func unchanged(now, before fs.FileInfo) bool {
	return before != nil && os.SameFile(now, before) && now.Size() == before.Size() && now.ModTime().Equal(before.ModTime())
}

func readScript(path string) (string, error) {
	s, err := presets.Open(path)
	if err != nil {
		return "", err
	}
	return s.Script, nil
}

// write replaces the script, unless someone else has changed it. The file keeps its line ends.
func (f *scriptFile) write(was, script string) error {
	if found, err := readScript(f.path); err != nil || found != was {
		return errors.New(f.name() + " has changed since it was opened")
	}
	old, err := os.ReadFile(f.path)
	if err != nil {
		return err
	}
	text := script
	old, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), old) // readScript has decoded it too
	if bytes.Contains(old, []byte("\r\n")) {
		text = strings.ReplaceAll(script, "\n", "\r\n")
	}
	if err := course.ReplaceFile(f.path, []byte(text)); err != nil {
		return err
	}
	f.script = script
	return nil
}

// followsFile reports whether the scenario is still the one from the file.
func (m *Model) followsFile() bool { return m.file.path != "" && m.runs.FromCommandLine() }

// fileScript returns the file's script if that or an earlier version of it runs, and otherwise "".
func (m *Model) fileScript() string {
	if m.followsFile() && m.runs.OwnLoop() != nil && (m.runs.Script() == m.file.script || m.runs.Script() == m.drafts.wentTo) {
		return m.file.script
	}
	return ""
}

// takeSave runs what another editor has saved. Edits that are open here no longer go to the file.
func (m *Model) takeSave(msg fileMsg) error {
	if msg.err != nil {
		return fmt.Errorf("the old code still runs: %w", msg.err)
	}
	if msg.script == m.file.script || msg.script == "" {
		return nil
	}
	m.file.script = msg.script
	if err := m.Run(msg.script); err != nil {
		return err
	}
	m.notices.Say("Read " + m.file.name() + " again")
	if m.Editing() && !m.editor.Changed() {
		return m.Edit()
	}
	return nil
}

// saveOver writes code to the file, if that still holds the code that it was made from. It returns what to say.
func (m *Model) saveOver(old, code string) string {
	if old == "" || !presets.IsScript(m.file.path) {
		return "w saves your code"
	}
	if err := m.file.write(old, code); err != nil {
		return fmt.Sprintf("Not saved: %v. Your code is among your drafts", err)
	}
	m.drafts.edited = ""
	return "Saved " + m.file.name()
}
