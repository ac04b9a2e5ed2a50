package course

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/hitchlab/hitchlab/presets"
)

// Store is a learner's progress. What it cannot save, it still remembers.
type Store struct {
	folder string
	state  state
	// unsaved are made again on the file as it then is, so that another
	// copy's answers are kept.
	unsaved []func(*state)
	trouble error
	told    bool
	// histories are by their folders' names.
	histories map[string]*History
}

// NewStore returns the store of a folder, not yet read. With no folder it saves nothing.
func NewStore(folder string) *Store { return &Store{folder: folder, histories: map[string]*History{}} }

// Load takes in what the file holds now. A failure is also kept for Warning.
func (s *Store) Load() error {
	if s.folder == "" {
		return nil
	}
	s.trouble = s.merge()
	if s.trouble != nil {
		return fmt.Errorf("progress cannot be read from %s: %s", s.folder, reason(s.trouble))
	}
	if s.state.Format == 1 {
		s.flush() // format 1 can be read even where it cannot be replaced
	}
	return nil
}

func (s *Store) merge() error {
	fresh, err := s.read()
	if err != nil {
		return err
	}
	for _, change := range s.unsaved {
		change(&fresh)
	}
	s.state = fresh
	return nil
}

func (s *Store) save(change func(*state)) {
	change(&s.state)
	if s.folder == "" {
		return
	}
	s.unsaved = append(s.unsaved, change)
	s.flush()
}

// Close tries once more to save what could not be saved earlier.
func (s *Store) Close() error {
	if len(s.unsaved) == 0 {
		return nil
	}
	s.flush()
	if s.trouble != nil {
		return fmt.Errorf("progress was not saved in %s: %s", s.folder, reason(s.trouble))
	}
	return nil
}

func (s *Store) flush() {
	s.trouble = locked(s.folder, func() error {
		if err := s.merge(); err != nil {
			return err
		}
		if s.state.Format == 1 {
			return s.replaceFormat1()
		}
		return write(s.folder, s.state)
	})
	if s.trouble == nil {
		s.unsaved = nil
	}
}

// edit changes a lesson's record, and makes it the latest.
func (s *Store) edit(l Lesson, change func(*record)) {
	s.save(func(all *state) {
		r := all.record(l)
		change(&r)
		all.Lessons = append(slices.DeleteFunc(all.Lessons, l.owns), r)
	})
}

func (s *Store) editCard(l Lesson, card int, change func(*entry)) {
	s.edit(l, func(r *record) { r.edit(l, card, change) })
}

// Visit notes the card that is up, counted from 0.
func (s *Store) Visit(l Lesson, card int) {
	s.edit(l, func(r *record) { r.At = l.keys()[card] })
}

// Answer notes an answer, unless the card has had one.
func (s *Store) Answer(l Lesson, card int, text string, right bool) {
	s.editCard(l, card, func(e *entry) { e.answer(answer{text, right}) })
}

// Skip notes that the learner went on from a card. It counts as skipped for as
// long as it takes an answer and has none.
func (s *Store) Skip(l Lesson, card int) { s.editCard(l, card, skip) }

func skip(e *entry) { e.Skipped = e.First == nil }

// Finish notes that the learner has reached the lesson's end, and so has
// skipped the cards that have no answer.
func (s *Store) Finish(l Lesson) {
	s.edit(l, func(r *record) {
		r.At, r.Done = "", true
		for card := range l.Cards {
			r.edit(l, card, skip)
		}
	})
}

func (s *Store) entry(l Lesson, card int) entry { return s.state.record(l).Cards[l.keys()[card]] }

// Latest returns the name of the built-in lesson that was open last, if any was.
func (s *Store) Latest() string {
	for _, r := range slices.Backward(s.state.Lessons) {
		if r.Name != "" {
			return r.Name
		}
	}
	return ""
}

// UnknownLessons returns the names in the file that no built-in lesson has.
func (s *Store) UnknownLessons() []string {
	var names []string
	known := presets.LessonNames()
	for _, r := range s.state.Lessons {
		if r.Name != "" && !slices.Contains(known, r.Name) {
			names = append(names, r.Name)
		}
	}
	return names
}

// Files returns the paths of the lesson files that have been opened, sorted.
func (s *Store) Files() []string {
	var paths []string
	for _, r := range s.state.Lessons {
		if r.File != "" {
			paths = append(paths, r.File)
		}
	}
	slices.Sort(paths)
	return paths
}

// Warning says why progress is not being saved. It does so once, and is
// otherwise empty.
func (s *Store) Warning() string {
	if s.trouble == nil || s.told {
		return ""
	}
	s.told = true
	return "Progress is not saved: " + reason(s.trouble)
}

// reason is short, since a notice has one row.
func reason(err error) string {
	var path *fs.PathError
	switch {
	case errors.Is(err, errDamaged), errors.Is(err, errTooLarge):
		return err.Error() + " (learn --reset starts afresh)"
	case errors.Is(err, fs.ErrPermission):
		return "its file or folder is read-only or private"
	case errors.As(err, &path):
		return path.Err.Error()
	}
	return err.Error()
}
