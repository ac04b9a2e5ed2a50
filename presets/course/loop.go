package course

import "slices"

// Loop is the learner's own code, and the carry card that it passed, counted from 0.
// Card is -1 if that card has changed or left the lesson.
type Loop struct {
	Code   string
	Lesson Lesson
	Card   int
}

// Loop returns the code that passed the furthest carry card of some lessons,
// which are in the order that they are taken. So going back to an early lesson
// does not replace a whole loop with its beginning.
func (s *Store) Loop(lessons ...Lesson) (loop Loop, found bool) {
	for _, l := range slices.Backward(lessons) {
		r := s.state.record(l)
		keys := l.keys()
		for _, key := range slices.Backward(append(r.otherKeys(l), keys...)) {
			if code := r.Cards[key].Loop; code != "" {
				return Loop{code, l, slices.Index(keys, key)}, true
			}
		}
	}
	return Loop{}, false
}

// latestLoop returns the loop of the other lesson that was open last and has
// one. Lesson files have no order but that in which they were taken.
func (s *Store) latestLoop(except Lesson) string {
	for _, r := range slices.Backward(s.state.Lessons) {
		if except.owns(r) || !r.hasLoop() {
			continue
		}
		l, err := Open(r.Name, r.File)
		if err != nil {
			continue
		}
		if loop, found := s.Loop(l); found {
			return loop.Code
		}
	}
	return ""
}

func (r *record) hasLoop() bool {
	for _, e := range r.Cards {
		if e.Loop != "" {
			return true
		}
	}
	return false
}
