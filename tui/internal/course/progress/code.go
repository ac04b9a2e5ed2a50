package progress

import (
	"cmp"
	"slices"

	"github.com/hitchlab/hitchlab/presets"
)

// SaveDraft keeps a code card's text as the learner left it. It writes to the
// disk, so it is not for every key. An empty draft forgets the last.
func (s *Store) SaveDraft(l Lesson, card int, code string) {
	s.editCard(l, card, func(_ *record, _ string, n *note) { n.Draft = code })
}

// Draft returns the code that a card opens with: the saved draft, or else its StartingCode.
func (s *Store) Draft(l Lesson, card int) string {
	if draft := s.note(l, card).Draft; draft != "" {
		return draft
	}
	return s.StartingCode(l, card)
}

// StartingCode returns the code that a card starts from. For a carry card that
// is the learner's own, if they passed the carry card before it.
func (s *Store) StartingCode(l Lesson, card int) string {
	given := l.Cards[card].Exercise.Code
	if !l.Cards[card].Exercise.Carry {
		return given
	}
	if before := l.lastCarry(card); before >= 0 {
		return cmp.Or(s.note(l, before).Loop, given)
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
			return cmp.Or(s.note(earlier, before).Loop, given)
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
// passed, that changes nothing.
func (s *Store) Helped(l Lesson, card int, help Help) {
	s.editCard(l, card, func(r *record, mark string, n *note) {
		if !r.answered(mark) && n.Help != FromSolution {
			n.Help = cmp.Or(help, n.Help)
		}
	})
}

// Pass notes that code holds a card's rules. It counts as right unless the
// solution was taken first.
func (s *Store) Pass(l Lesson, card int, code string) {
	s.editCard(l, card, func(r *record, mark string, n *note) {
		n.Draft = code
		if l.Cards[card].Exercise.Carry {
			n.Loop = code
		}
		r.answer(mark, answer{Right: n.Help != FromSolution})
	})
}
