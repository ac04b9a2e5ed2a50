package workbench

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/presets"
)

const (
	// The file is polled by its name, which sees every way of saving on every file system.
	pollEvery = 100 * time.Millisecond
	// A save is over once the file has been still for settleTime. One that
	// cannot be read may be half written, and is given mendTime.
	settleTime, mendTime = 20 * time.Millisecond, time.Second
)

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

// FileMsg is the file's script, after a change.
type FileMsg struct {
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
		var changed time.Time
		for last, pause := f.seen, settleTime; ; {
			select {
			case <-f.ctx.Done():
				return nil
			case <-time.After(pause):
			}
			now, err := os.Stat(f.path)
			switch {
			case err != nil, unchanged(now, f.seen): // an editor may remove it before it writes it
				pause = pollEvery
			case !unchanged(now, last):
				last, changed, pause = now, time.Now(), settleTime
			default:
				script, err := readScript(f.path)
				if err == nil || time.Since(changed) > mendTime {
					return FileMsg{script, err, now}
				}
			}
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

// write replaces the script, unless someone else has changed it. The file keeps
// its mode and its line ends, and a link to it stays a link.
func (f *scriptFile) write(script string) error {
	path, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return causeOf(err)
	}
	if found, err := readScript(f.path); err != nil || found != f.script {
		return errors.New("it has changed since it was opened")
	}
	info, statErr := os.Stat(path)
	old, readErr := os.ReadFile(path)
	if err := cmp.Or(statErr, readErr); err != nil {
		return causeOf(err)
	}
	if info.Mode().Perm()&0o200 == 0 {
		return errors.New("it is read-only")
	}
	text := script
	if bytes.Contains(old, []byte("\r\n")) {
		text = strings.ReplaceAll(script, "\n", "\r\n")
	}
	if err := replace(path, text, info.Mode().Perm()); err != nil {
		return causeOf(err)
	}
	f.script = script
	return nil
}

// replace renames a whole new file over the old, so that a failure leaves the old as it was.
func replace(path, text string, mode fs.FileMode) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".hitchlab-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }() // it is gone if all went well
	_, err = file.WriteString(text)
	if err := cmp.Or(err, file.Chmod(mode), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// causeOf leaves out the path, which may be that of the temporary file.
func causeOf(err error) error { return cmp.Or(errors.Unwrap(err), err) }
