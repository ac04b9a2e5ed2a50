package library

import (
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/exercise"
	"github.com/hitchlab/hitchlab/tui/internal/course/progress"
)

// work returns the learner's code on a card, and has the store keep what becomes of it.
func (b *Library) work(lesson *presets.Lesson, card int) exercise.Work {
	l := b.opened(lesson)
	return exercise.Work{
		Start: b.store.StartingCode(l, card),
		Draft: b.store.Draft(l, card),
		Keep: func(code string) {
			b.store.SaveDraft(l, card, code)
			if !b.store.Saving() {
				b.unkept[place{l.Name, card}] = code
			}
		},
		Pass:         func(code string) { b.store.Pass(l, card, code) },
		TakeHint:     func() { b.store.Helped(l, card, progress.WithHints) },
		TakeSolution: func() { b.store.Helped(l, card, progress.FromSolution) },
	}
}

// place is a card of a lesson.
type place struct {
	lesson string
	card   int
}

// Close keeps the learner's edits, in files of their own if progress is not
// being saved. It returns what to say of their files.
func (b *Library) Close() []string {
	b.cards.CloseCode()
	told := b.cards.Files.Parting()
	if b.store.Saving() {
		return told
	}
	for at, code := range b.unkept {
		told = append(told, exercise.Rescue(at.lesson, code))
	}
	clear(b.unkept)
	return told
}

// ownLoop returns the learner's loop as far as they have taken it, or "" if the lesson has no part in that.
func (b *Library) ownLoop(l progress.Lesson, course []entry) string {
	lessons := []progress.Lesson{l}
	if l.Core && l.File == "" {
		lessons = nil
		for _, e := range course {
			if e.Core {
				lessons = append(lessons, e.Lesson)
			}
		}
	}
	loop, _ := b.store.Loop(lessons...)
	return loop.Code
}
