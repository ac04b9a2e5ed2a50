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

// Reset starts one lesson afresh, or with the zero Lesson all of them, even from
// a damaged file. It returns the folder that has the drafts that were set aside
// and the whole of the old progress, or "" if there was nothing to reset.
func Reset(folder string, l Lesson) (keptIn string, err error) {
	s, drafts := NewStore(folder), []string{draftsName}
	has := func(name string) bool { return exists(filepath.Join(folder, name)) }
	s.state.Lessons = []record{}
	begun := has(fileName) || has(notesName)
	if l.Lesson != nil {
		err, drafts = s.Load(), nil
		begun = slices.ContainsFunc(s.state.Lessons, l.owns)
		for _, key := range slices.Concat(l.keys(), l.hashes()) {
			drafts = append(drafts, filepath.Join(draftsName, cardFolder(l.File, key)))
		}
	}
	if err != nil || !begun && !slices.ContainsFunc(drafts, has) {
		return "", err
	}
	err = locked(folder, func() (err error) {
		if l.Lesson != nil {
			err = s.merge()
			s.state.Lessons = slices.DeleteFunc(s.state.Lessons, l.owns)
		}
		if err == nil {
			keptIn, err = replace(folder, s.state, drafts...)
		}
		return err
	})
	return keptIn, err
}

// replace writes progress anew, and returns a new folder that has the old files and those drafts.
func replace(folder string, fresh state, drafts ...string) (keptIn string, err error) {
	for n := 1; keptIn == "" || exists(keptIn); n++ {
		keptIn = filepath.Join(folder, fmt.Sprint("old-", n))
	}
	if err := os.Mkdir(keptIn, 0o700); err != nil {
		return "", err
	}
	// It is copied, not moved, so that there is a progress file at every moment.
	if err = copyIfExists(filepath.Join(folder, fileName), filepath.Join(keptIn, fileName)); err == nil {
		err = write(folder, fresh)
	}
	if err != nil {
		_ = os.RemoveAll(keptIn) // nothing was replaced, so it holds only a copy
		return "", err
	}
	for _, name := range append(drafts, notesName) {
		if from, to := filepath.Join(folder, name), filepath.Join(keptIn, name); exists(from) {
			err = cmp.Or(err, os.MkdirAll(filepath.Dir(to), 0o700), os.Rename(from, to))
		}
	}
	return keptIn, err
}

func copyIfExists(from, to string) error {
	file, err := os.Open(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return cmp.Or(atomic.WriteFile(to, file), file.Close())
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
