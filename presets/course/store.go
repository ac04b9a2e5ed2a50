package course

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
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
	s.trouble = s.merge()
	err := s.explain("progress cannot be read from")
	if err == nil && s.state.Format == 1 {
		s.flush() // format 1 can be read even where it cannot be replaced
	}
	return err
}

// Close tries once more to save what could not be saved earlier.
func (s *Store) Close() error {
	if len(s.unsaved) == 0 {
		return nil
	}
	s.flush()
	return s.explain("progress was not saved in")
}

// explain returns the store's trouble, if it has any, after some words and the folder.
func (s *Store) explain(lead string) error {
	if s.trouble == nil {
		return nil
	}
	return fmt.Errorf("%s %s: %s", lead, s.folder, reason(s.trouble))
}

// merge reads the file, and makes the unsaved changes on top of it.
func (s *Store) merge() error {
	if s.folder == "" {
		return nil
	}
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
	apply := func(all *state) {
		r := all.record(l)
		change(&r)
		all.Lessons = append(slices.DeleteFunc(all.Lessons, l.owns), r)
	}
	apply(&s.state)
	if s.folder != "" {
		s.unsaved = append(s.unsaved, apply)
		s.flush()
	}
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

// Origins returns the lessons that have progress. The last is the one that was open last.
func (s *Store) Origins() (all []Origin) {
	for _, r := range s.state.Lessons {
		all = append(all, r.Origin)
	}
	return all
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
