package course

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
	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	format   = 2
	fileName = "progress.json"
	// longestLockWait keeps a stuck copy from freezing this one's screen.
	longestLockWait = time.Second
	// mostBytes bounds each file. The whole course takes a small part of it.
	mostBytes = 4 << 20
)

var (
	errDamaged  = errors.New("its file is damaged")
	errNewer    = errors.New("its file needs a newer hitchlab")
	errBusy     = errors.New("another hitchlab holds its file")
	errTooLarge = fmt.Errorf("its file is over the limit of %d MB", mostBytes>>20)
)

// read returns what the folder holds, migrated if it is in format 1. It needs
// no lock, since a file is only ever replaced whole.
func (s *Store) read() (saved state, err error) {
	data, version, err := readFile(filepath.Join(s.folder, fileName))
	if err != nil {
		return state{}, err
	}
	if version == format {
		err = decode(data, &saved)
	} else {
		saved, err = s.migrate(data)
	}
	if slices.ContainsFunc(saved.Lessons, func(r record) bool { return (r.Name == "") == (r.File == "") }) {
		return state{}, errDamaged
	}
	return saved, err
}

// readFile returns a file's JSON and its format. A missing file is empty, with format 0.
func readFile(path string) (data []byte, version int, err error) {
	data, err = readLimited(path)
	if errors.Is(err, fs.ErrNotExist) {
		return []byte("{}"), 0, nil
	} else if err != nil {
		return nil, 0, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	var head struct{ Format int }
	if err != nil || json.Unmarshal(data, &head) != nil || head.Format < 1 {
		return nil, 0, errDamaged
	}
	if head.Format > format {
		return nil, 0, errNewer
	}
	return data, head.Format, nil
}

func decode[T state | oldFile](data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // or the next write would drop them
	if decoder.Decode(into) != nil {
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

// write replaces the progress file whole. The caller holds the lock.
func write(folder string, s state) error {
	s.Format = format
	data, err := words.MarshalJSON(s, "")
	if err != nil {
		return err
	}
	if len(data) >= mostBytes {
		return errTooLarge // it could not be read again
	}
	return ReplaceFile(filepath.Join(folder, fileName), append(data, '\n'))
}

// ReplaceFile writes a file whole or not at all. It keeps its mode, and a link to it stays a link.
func ReplaceFile(path string, data []byte) error {
	path = linkTarget(path) // a rename would replace the link itself
	// A rename would overwrite a read-only file, so check first.
	if info, err := os.Stat(path); err == nil && info.Mode()&0o200 == 0 {
		return errors.New(filepath.Base(path) + " is read-only")
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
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
	ctx, cancel := context.WithTimeout(context.Background(), longestLockWait)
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

// Folder returns where this user's progress is kept. It need not exist yet.
func Folder() (string, error) {
	var err error
	base := os.Getenv("XDG_STATE_HOME")
	switch {
	case filepath.IsAbs(base): // the XDG rules say to ignore a relative path
	case runtime.GOOS == "windows":
		base, err = os.UserCacheDir() // %LocalAppData%
	case runtime.GOOS == "darwin":
		base, err = os.UserConfigDir() // ~/Library/Application Support
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "state")
	}
	if err != nil {
		return "", errors.New("progress has no folder to be kept in: set XDG_STATE_HOME")
	}
	return filepath.Join(base, "hitchlab"), nil
}
