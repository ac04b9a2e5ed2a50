package progress

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hitchlab/hitchlab/tui/internal/terminal/safejson"
)

const (
	format    = 1
	fileName  = "progress.json"
	notesName = "progress-notes.json"
	// longestWait keeps a stuck copy from freezing this one's screen.
	longestWait = time.Second
	// mostBytes bounds each file. The whole course takes a small part of it.
	mostBytes = 4 << 20
)

var (
	errDamaged  = errors.New("its file is damaged")
	errNewer    = errors.New("its file needs a newer hitchlab")
	errBusy     = errors.New("another hitchlab holds its file")
	errTooLarge = fmt.Errorf("its file is over the limit of %d MB", mostBytes>>20)
)

// state is the file. Its names are for good.
type state struct {
	Format int `json:"format"`
	// Lessons ends with the one that was open last.
	Lessons []record `json:"lessons"`
}

// record is one lesson, which has either a built-in's name or a file.
type record struct {
	Name string `json:"name,omitempty"`
	File string `json:"file,omitempty"`
	// At is the mark of the card to go on at.
	At string `json:"at,omitempty"`
	// Finished is the mark of all the cards, as they were when it was finished.
	Finished string `json:"finished,omitempty"`
	// Answers are the first ones, by their cards' marks.
	Answers map[string]answer `json:"answers,omitempty"`

	notes map[string]note
}

func (r *record) answered(mark string) bool {
	_, found := r.Answers[mark]
	return found
}

// answer keeps a card's first answer only.
func (r *record) answer(mark string, a answer) {
	if r.Answers == nil {
		r.Answers = map[string]answer{}
	}
	if !r.answered(mark) {
		r.Answers[mark] = a
	}
}

type answer struct {
	Text  string `json:"answer"`
	Right bool   `json:"right"`
}

// read needs no lock, since a file is only ever replaced whole. It reads the
// notes last and write writes them first, so no answer is without its note.
func read(folder string) (state, error) {
	var s state
	var notes notesFile
	if err := readJSON(filepath.Join(folder, fileName), &s); err != nil {
		return state{}, err
	}
	if slices.ContainsFunc(s.Lessons, func(r record) bool { return (r.Name == "") == (r.File == "") }) {
		return state{}, errDamaged
	}
	if err := readJSON(filepath.Join(folder, notesName), &notes); err != nil {
		return state{}, err
	}
	s.takeNotes(notes)
	return s, nil
}

// readJSON leaves into as it is if there is no file.
func readJSON[T state | notesFile](path string, into *T) error {
	data, err := readLimited(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	var head struct{ Format int }
	if err == nil {
		err = json.Unmarshal(data, &head)
	}
	if err != nil || head.Format < 1 {
		return errDamaged
	}
	if head.Format > format {
		return errNewer
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // or the next write would drop them
	if err := decoder.Decode(into); err != nil {
		return errDamaged
	}
	return nil
}

func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if len(data) > mostBytes {
		return nil, errTooLarge
	}
	return data, err
}

func write(folder string, s state) error {
	s.Format = format
	if err := writeJSON(filepath.Join(folder, notesName), s.notes()); err != nil {
		return err
	}
	return writeJSON(filepath.Join(folder, fileName), s)
}

// writeJSON replaces a file whole. The caller holds the lock, so one name does
// for the new copy, and kills leave no pile of them.
func writeJSON[T state | notesFile](path string, content T) error {
	data, err := safejson.Marshal(content, "")
	if err != nil {
		return err
	}
	if len(data) >= mostBytes {
		return errTooLarge // it could not be read again
	}
	path = linkTarget(path) // a rename would replace the link itself
	if info, err := os.Stat(path); err == nil && info.Mode()&0o200 == 0 {
		return fs.ErrPermission // a rename would not mind
	}
	draft, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(append(data, '\n'))
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// linkTarget follows symbolic links to a file that need not exist yet.
func linkTarget(path string) string {
	const mostLinks = 40 // links may form a ring
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			// Join would cancel a ".." against a folder that is itself a link.
			folder, _ := filepath.Split(path)
			target = folder + target
		}
		path = target
	}
	return path
}

// locked keeps other copies out. The system frees the lock of one that is killed.
func locked(folder string, do func() error) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestWait)
	defer cancel()
	lock := flock.New(filepath.Join(folder, "progress.lock"))
	_, err := lock.TryLockContext(ctx, 2*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return errBusy
	} else if err != nil {
		return err
	}
	return errors.Join(do(), lock.Unlock())
}

// Reset forgets everything. Files that cannot be read are kept under other
// names, and it returns that of the answers, or else of the notes.
func Reset(folder string) (keptAs string, err error) {
	var paths []string
	for _, name := range []string{notesName, fileName} {
		path := linkTarget(filepath.Join(folder, name))
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			paths = append(paths, path)
		}
	}
	if len(paths) == 0 {
		return "", nil
	}
	err = locked(folder, func() error {
		if _, err := read(folder); err == nil {
			return write(folder, state{Lessons: []record{}})
		}
		for _, path := range paths {
			keptAs = unreadName(path)
			if err := os.Rename(path, keptAs); err != nil {
				return err
			}
		}
		return nil
	})
	return keptAs, err
}

// unreadName returns the first free name for a file that is put aside.
func unreadName(path string) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.unread-%d", path, n)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// Folder returns where this user's progress is kept. It need not exist yet.
func Folder() (string, error) {
	base, err := stateHome()
	if err != nil {
		return "", errors.New("progress has no folder to be kept in: set XDG_STATE_HOME")
	}
	return filepath.Join(base, "hitchlab"), nil
}

func stateHome() (string, error) {
	// The XDG rules say to ignore a relative path.
	if base := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(base) {
		return base, nil
	}
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}
