package course

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/natefinch/atomic"
)

const (
	draftsName   = "drafts"
	mostVersions = 500
)

var (
	errNoFolder = errors.New("there is no folder to keep drafts in")
	// versionName has a count, which orders the versions whatever the clock
	// does, and a random part, so that two copies never pick the same name.
	versionName = regexp.MustCompile(`^\d{8}-\w+\.star$`)
	notInName   = regexp.MustCompile(`[^\w-]+`)
)

// History is the versions of one piece of code, each in a file of its own.
// Several copies of the program may share one, but not several goroutines.
type History struct {
	folder string
	// unsaved are the versions that the disk refused, oldest first.
	unsaved []string
	// jotted is the file that the next version replaces, or empty.
	jotted string
}

// CardHistory returns the history of a code card, which is counted from 0.
func (s *Store) CardHistory(l Lesson, card int) *History {
	history := s.history(cardFolder(l.File, l.keys()[card]))
	// A card that has been given an id takes its drafts along.
	if before := s.history(cardFolder(l.File, l.hashes()[card])); exists(before.folder) && !exists(history.folder) {
		_ = os.Rename(before.folder, history.folder) // if it fails, they stay where they are
	}
	return history
}

// ScriptHistory returns the history of a script, by its absolute path or its name.
func (s *Store) ScriptHistory(name string) *History {
	return s.history(folderName(filepath.Base(name), "script", name))
}

// cardFolder leaves out a built-in lesson's name, so that a card which moves
// to another lesson keeps its drafts.
func cardFolder(lessonFile, key string) string { return folderName(key, "card", lessonFile, key) }

// folderName starts with a label that people can search for, and is valid on any system.
func folderName(label string, identity ...string) string {
	return fmt.Sprintf("%.40s-%s", notInName.ReplaceAllString(label, "-"), hashOf(identity))
}

func (s *Store) history(name string) *History {
	if s.histories[name] == nil {
		s.histories[name] = &History{}
		if s.folder != "" {
			s.histories[name].folder = filepath.Join(s.folder, draftsName, name)
		}
	}
	return s.histories[name]
}

// Keep adds a version, unless it equals the newest, and returns its file.
// After an error the version is in memory, and the next Keep tries it again.
func (h *History) Keep(code string) (path string, err error) {
	h.unsaved = slices.Compact(append(h.unsaved, code))
	h.unsaved = h.unsaved[max(0, len(h.unsaved)-mostVersions):]
	return h.flush()
}

// Jot saves code that is still being typed. The next version takes its place,
// so that long typing pushes no old version out.
func (h *History) Jot(code string) {
	if path, isNew, _ := h.write(code); isNew { // Keep reports a disk that fails
		h.jotted = path
	}
}

// flush writes the unsaved versions, and returns the file of the last.
func (h *History) flush() (path string, err error) {
	for len(h.unsaved) > 0 {
		if path, _, err = h.write(h.unsaved[0]); err != nil {
			return "", err
		}
		h.unsaved, h.jotted = h.unsaved[1:], ""
	}
	return path, nil
}

// Versions returns every version, newest first, with those that other copies have kept.
func (h *History) Versions() []string {
	var versions []string
	for _, path := range h.files() {
		if code, err := readLimited(path); err == nil {
			versions = append(versions, string(code))
		}
	}
	versions = slices.Compact(append(versions, h.unsaved...))
	slices.Reverse(versions)
	return versions
}

func (h *History) write(code string) (path string, isNew bool, err error) {
	if h.folder == "" {
		return "", false, errNoFolder
	}
	files, count := h.files(), 0
	if len(files) > 0 {
		newest := files[len(files)-1]
		if kept, err := readLimited(newest); err == nil && string(kept) == code {
			return newest, false, nil
		}
		count, _ = strconv.Atoi(filepath.Base(newest)[:8]) // versionName has checked the digits
	}
	path = filepath.Join(h.folder, fmt.Sprintf("%08d-%.8s.star", count+1, rand.Text()))
	if err := cmp.Or(os.MkdirAll(h.folder, 0o700), atomic.WriteFile(path, strings.NewReader(code))); err != nil {
		return "", false, err
	}
	_ = os.Remove(h.jotted) // there may be none
	files = h.files()
	for _, old := range files[:max(0, len(files)-mostVersions)] {
		_ = os.Remove(old) // one that stays is tried again next time
	}
	return path, true, nil
}

// files returns the paths of the saved versions, oldest first.
func (h *History) files() []string {
	entries, _ := os.ReadDir(h.folder) // there is no folder before the first version
	var paths []string
	for _, entry := range entries {
		if versionName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(h.folder, entry.Name()))
		}
	}
	return paths
}
