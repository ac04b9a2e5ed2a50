package course

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
)

// Reset starts afresh, even from a damaged file. It returns the folder that
// has the old progress and drafts, or "" if there were none.
func Reset(folder string) (keptIn string, err error) {
	if !exists(filepath.Join(folder, fileName)) && !exists(filepath.Join(folder, notesName)) && !exists(filepath.Join(folder, draftsName)) {
		return "", nil
	}
	err = locked(folder, func() error {
		if keptIn, err = replace(folder, state{Lessons: []record{}}); err != nil {
			return err
		}
		return moveInto(keptIn, folder, draftsName)
	})
	return keptIn, err
}

// ResetLesson is Reset for one lesson. The old progress that it keeps is the whole file.
func ResetLesson(folder string, l Lesson) (keptIn string, err error) {
	s := NewStore(folder)
	if err := s.Load(); err != nil {
		return "", err
	}
	var drafts []string
	for _, key := range slices.Concat(l.keys(), l.hashes()) {
		if name := filepath.Join(draftsName, cardFolder(l.File, key)); exists(filepath.Join(folder, name)) {
			drafts = append(drafts, name)
		}
	}
	if len(drafts) == 0 && !slices.ContainsFunc(s.state.Lessons, l.owns) {
		return "", nil
	}
	err = locked(folder, func() error {
		if err := s.merge(); err != nil {
			return err
		}
		s.state.Lessons = slices.DeleteFunc(s.state.Lessons, l.owns)
		if keptIn, err = replace(folder, s.state); err != nil {
			return err
		}
		return moveInto(keptIn, folder, drafts...)
	})
	return keptIn, err
}

// replace writes progress anew, and returns a new folder that has the old files.
func replace(folder string, fresh state) (keptIn string, err error) {
	for n := 1; keptIn == "" || exists(keptIn); n++ {
		keptIn = filepath.Join(folder, fmt.Sprint("old-", n))
	}
	if err := os.Mkdir(keptIn, 0o700); err != nil {
		return "", err
	}
	// It is copied, not moved, so that there is a progress file at every moment.
	if err = copyInto(keptIn, folder, fileName); err == nil {
		err = write(folder, fresh)
	}
	if err != nil {
		_ = os.RemoveAll(keptIn) // nothing was replaced, so it holds only a copy
		return "", err
	}
	return keptIn, moveInto(keptIn, folder, notesName)
}

// copyInto copies a file from one folder to another, if it exists.
func copyInto(to, from, name string) error {
	file, err := os.Open(filepath.Join(from, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return cmp.Or(atomic.WriteFile(filepath.Join(to, name), file), file.Close())
}

// moveInto moves those of some files and folders that exist.
func moveInto(to, from string, names ...string) error {
	for _, name := range names {
		source, target := filepath.Join(from, name), filepath.Join(to, name)
		if !exists(source) {
			continue
		}
		if err := cmp.Or(os.MkdirAll(filepath.Dir(target), 0o700), os.Rename(source, target)); err != nil {
			return err
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
