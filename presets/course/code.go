package course

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/presets"
)

// StartingCode returns the code that a card starts from. For a carry card that
// is the learner's own, if they passed the carry card before it.
func (s *Store) StartingCode(l Lesson, card int) string {
	given := l.Cards[card].Exercise
	if !given.Carry || given.Blank {
		return given.Code
	}
	return cmp.Or(s.carriedTo(l, card), given.Code)
}

// carriedTo returns the loop of the last carry card before a card, in its lesson or an earlier one.
func (s *Store) carriedTo(l Lesson, card int) string {
	for before, c := range slices.Backward(l.Cards[:card]) {
		// A blank page adds nothing to the loop, so one that was not passed loses nothing.
		if loop := s.state.record(l).Cards[l.keys()[before]].Loop; c.Exercise.Carry && (loop != "" || !c.Exercise.Blank) {
			return loop
		}
	}
	if l.File != "" {
		return s.latestLoop(l)
	}
	if place := slices.Index(presets.LessonNames(), l.Name); place > 0 {
		if earlier, err := Open(presets.LessonNames()[place-1], ""); err == nil {
			return s.carriedTo(earlier, len(earlier.Cards))
		}
	}
	return ""
}

// latestLoop returns the loop of the other lesson that was open last and has
// one. Lesson files have no order but that in which they were taken.
func (s *Store) latestLoop(except Lesson) string {
	for _, r := range slices.Backward(s.state.Lessons) {
		if l, err := Open(r.Name, r.File); err == nil && !except.owns(r) {
			if loop, found := s.Loop(l); found {
				return loop.Code
			}
		}
	}
	return ""
}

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
		r, keys := s.state.record(l), l.keys()
		for _, key := range slices.Backward(append(r.otherKeys(l), keys...)) {
			if code := r.Cards[key].Loop; code != "" {
				return Loop{code, l, slices.Index(keys, key)}, true
			}
		}
	}
	return loop, false
}

// Helped notes that the learner took a hint or the solution. Once the card has
// passed, that does not change its score.
func (s *Store) Helped(l Lesson, card int, help Help) {
	s.editCard(l, card, func(e *entry) {
		switch {
		case e.Help == FromSolution:
		case e.First == nil:
			e.Help = cmp.Or(help, e.Help)
		case help == FromSolution:
			e.SawSolution = true
		}
	})
}

// Pass notes that code holds a card's rules. It counts as right unless the
// solution was taken first. A loop that the learner wrote is not replaced by
// the solution, nor by what they make of the solution.
func (s *Store) Pass(l Lesson, card int, code string) {
	exercise := l.Cards[card].Exercise
	isSolution := strings.TrimSpace(code) == strings.TrimSpace(exercise.Solution)
	s.editCard(l, card, func(e *entry) {
		if exercise.Carry && (e.Loop == "" || !e.SawSolution && !isSolution) {
			e.Loop = code
		}
		e.answer(answer{Right: e.Help != FromSolution})
	})
}
