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
	given := l.Cards[card].Exercise.Code
	if !l.Cards[card].Exercise.Carry {
		return given
	}
	if before := l.lastCarry(card); before >= 0 {
		return cmp.Or(s.entry(l, before).Loop, given)
	}
	if l.File != "" {
		return cmp.Or(s.latestLoop(l), given)
	}
	names := presets.LessonNames()
	for _, name := range slices.Backward(names[:max(0, slices.Index(names, l.Name))]) {
		earlier, err := Open(name, "")
		if err != nil {
			continue
		}
		if before := earlier.lastCarry(len(earlier.Cards)); before >= 0 {
			return cmp.Or(s.entry(earlier, before).Loop, given)
		}
	}
	return given
}

// lastCarry returns the last carry card before the given one, or -1.
func (l Lesson) lastCarry(before int) int {
	for card := before - 1; card >= 0; card-- {
		if l.Cards[card].Exercise.Carry {
			return card
		}
	}
	return -1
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
