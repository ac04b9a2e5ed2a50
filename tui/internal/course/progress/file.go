package progress

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/transform"

	"github.com/hitchlab/hitchlab/loop/textfile"
)

const (
	format   = 1
	fileName = "progress.json"
	// longestWait keeps a stuck copy from freezing this one's screen.
	longestWait = time.Second
)

var (
	errDamaged = errors.New("its file is damaged")
	errNewer   = errors.New("its file needs a newer hitchlab")
	errBusy    = errors.New("another hitchlab holds its file")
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
}

type answer struct {
	Text  string `json:"answer"`
	Right bool   `json:"right"`
}

// read needs no lock, since the file is only ever replaced whole.
func read(folder string) (state, error) {
	data, err := os.ReadFile(filepath.Join(folder, fileName))
	if errors.Is(err, fs.ErrNotExist) {
		return state{}, nil
	}
	if err != nil {
		return state{}, err
	}
	return decode(data)
}

func decode(data []byte) (state, error) {
	data, _, err := transform.Bytes(textfile.Decoder(data), data)
	var head struct{ Format int }
	if err == nil {
		err = json.Unmarshal(data, &head)
	}
	if err != nil || head.Format < 1 {
		return state{}, errDamaged
	}
	if head.Format > format {
		return state{}, errNewer
	}
	var s state
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // or the next write would drop them
	err = decoder.Decode(&s)
	if err != nil || slices.ContainsFunc(s.Lessons, func(r record) bool { return (r.Name == "") == (r.File == "") }) {
		return state{}, errDamaged
	}
	return s, nil
}

// write replaces the file whole. The caller holds the lock, so one name does
// for the draft, and kills leave no pile of them.
func write(folder string, s state) error {
	s.Format = format
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	path := filepath.Join(folder, fileName)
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

// Reset forgets everything. A file that cannot be read is kept under another
// name, which it returns.
func Reset(folder string) (keptAs string, err error) {
	path := filepath.Join(folder, fileName)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	err = locked(folder, func() error {
		if _, err := read(folder); err == nil {
			return write(folder, state{Lessons: []record{}})
		}
		for n := 1; ; n++ {
			keptAs = fmt.Sprintf("%s.unread-%d", path, n)
			if _, err := os.Lstat(keptAs); err != nil {
				return os.Rename(path, keptAs)
			}
		}
	})
	return keptAs, err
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
