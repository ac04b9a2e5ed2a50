// Package progress keeps a learner's place, first answers and code between runs.
package progress

import (
	"cmp"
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

// New returns the store of a folder, not yet read. With no folder it saves nothing.
func New(folder string) *Store { return &Store{folder: folder, histories: map[string]*History{}} }

// Load takes in what the file holds now. A failure is also kept for Warning.
func (s *Store) Load() error {
	if s.folder == "" {
		return nil
	}
	s.trouble = s.merge()
	if s.trouble != nil {
		return fmt.Errorf("progress cannot be read from %s: %s", s.folder, reason(s.trouble))
	}
	return nil
}

func (s *Store) merge() error {
	fresh, err := read(s.folder)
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
		return write(s.folder, s.state)
	})
	if s.trouble == nil {
		s.unsaved = nil
	}
}

// edit changes a lesson's record, and makes it the latest.
func (s *Store) edit(l Lesson, change func(r *record, marks []string)) {
	s.save(func(all *state) {
		r := l.blank()
		if i := slices.IndexFunc(all.Lessons, l.owns); i >= 0 {
			r = all.Lessons[i]
			all.Lessons = slices.Delete(all.Lessons, i, i+1)
		}
		if r.notes == nil {
			r.notes = map[string]note{}
		}
		marks := l.marksIn(r)
		change(&r, marks)
		r.describe(l, marks)
		all.Lessons = append(all.Lessons, r)
	})
}

// editCard changes what is kept of one card, which the record has under mark.
func (s *Store) editCard(l Lesson, card int, change func(r *record, mark string, n *note)) {
	s.edit(l, func(r *record, marks []string) {
		n := r.notes[marks[card]]
		change(r, marks[card], &n)
		r.notes[marks[card]] = n
	})
}

// Visit notes the card that is up, counted from 0.
func (s *Store) Visit(l Lesson, card int) {
	s.edit(l, func(r *record, marks []string) { r.At = marks[card] })
}

// Answer notes an answer, unless the card has had one.
func (s *Store) Answer(l Lesson, card int, text string, right bool) {
	s.edit(l, func(r *record, marks []string) { r.answer(marks[card], answer{text, right}) })
}

// Skip notes that the learner went on from a card. It counts as skipped for as
// long as it takes an answer and has none.
func (s *Store) Skip(l Lesson, card int) {
	s.editCard(l, card, func(r *record, mark string, n *note) { n.Skipped = l.Cards[card].Scored() && !r.answered(mark) })
}

// Finish notes that the learner has reached the lesson's end, and so has
// skipped the cards that have no answer.
func (s *Store) Finish(l Lesson) {
	s.edit(l, func(r *record, marks []string) {
		r.At, r.Finished = "", cmp.Or(r.Finished, mark(l.marks()))
		for i, mark := range marks {
			if l.Cards[i].Scored() && !r.answered(mark) {
				n := r.notes[mark]
				n.Skipped = true
				r.notes[mark] = n
			}
		}
	})
}

// Forget drops one lesson's record.
func (s *Store) Forget(l Lesson) error {
	s.save(func(all *state) { all.Lessons = slices.DeleteFunc(all.Lessons, l.owns) })
	if s.trouble != nil {
		return fmt.Errorf("progress cannot be changed in %s: %s", s.folder, reason(s.trouble))
	}
	return nil
}

// Standing returns how far the learner has got with a lesson.
func (s *Store) Standing(l Lesson) Standing { return l.standing(s.record(l)) }

func (s *Store) record(l Lesson) record {
	if i := slices.IndexFunc(s.state.Lessons, l.owns); i >= 0 {
		return s.state.Lessons[i]
	}
	return l.blank()
}

func (s *Store) note(l Lesson, card int) note {
	r := s.record(l)
	return r.notes[l.marksIn(r)[card]]
}

// Latest returns the name of the built-in lesson that was open last, if any was.
func (s *Store) Latest() string {
	for _, r := range slices.Backward(s.state.Lessons) {
		if r.Name != "" {
			return r.Name
		}
	}
	return ""
}

// Strangers returns the names in the file that no built-in lesson has.
func (s *Store) Strangers() []string {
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

// Saving reports whether all that the store remembers is on the disk.
func (s *Store) Saving() bool { return s.folder != "" && len(s.unsaved) == 0 }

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
