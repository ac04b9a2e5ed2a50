package library

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/overlay"
	"github.com/hitchlab/hitchlab/tui/internal/course/progress"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

func (b *Library) opened(l *presets.Lesson) progress.Lesson {
	return progress.Lesson{Lesson: l, File: b.file}
}

// OpenLesson begins a lesson at a card, counted from 1. With 0 it goes on where it was left.
func (b *Library) OpenLesson(l progress.Lesson, card int) error {
	if card < 0 || card > len(l.Cards) {
		return fmt.Errorf("there is no card %d: the lesson has %d", card, len(l.Cards))
	}
	_ = b.store.Load() // a failure is reported by the store's Warning
	b.file = l.File
	if card == 0 {
		card = b.store.Standing(l).Card + 1
	}
	return b.cards.Start(l.Lesson, card-1)
}

// finish closes the lesson that is open with its score and recap, and then the list.
func (b *Library) finish() {
	l := b.opened(b.cards.Visit().Lesson)
	b.store.Finish(l)
	page := []overlay.Paragraph{{Mark: spans.In(diagram.Good, "✓ "), Text: spans.Strong(cmp.Or(l.Title, l.Name) + " is done")}}
	if s := b.store.Standing(l); s.Scored > 0 {
		score := fmt.Sprintf("%d of %d right at the first try", s.Right, s.Scored)
		if skipped := s.Scored - len(s.Answers); skipped > 0 {
			score += fmt.Sprintf(", %d not answered", skipped)
		}
		page = append(page, overlay.Paragraph{Mark: spans.Blank(2), Text: spans.Quiet(score)})
	}
	for _, line := range l.Recap {
		page = append(page, overlay.Paragraph{Mark: spans.Quiet("· "), Text: spans.Prose(line)})
	}
	overlay.Open(b.focus, overlay.Sheet(spans.Quiet("recap"), page, "lessons", b.Lessons))
}

// entry is a built-in lesson, and how far the learner has got with it.
type entry struct {
	progress.Lesson
	progress.Standing
}

// Lessons lists the lessons, with the one to go on with selected.
func (b *Library) Lessons() error {
	_ = b.store.Load() // a failure is reported by the store's Warning
	var entries []entry
	done := 0
	for _, name := range presets.LessonNames() {
		l, err := presets.OpenLesson(name)
		if err != nil {
			return err
		}
		lesson := progress.Lesson{Lesson: l}
		e := entry{lesson, b.store.Standing(lesson)}
		if e.Done {
			done++
		}
		entries = append(entries, e)
	}
	note := spans.Quiet("The five lessons marked ★ make a 45-minute workshop.")
	warning := b.store.Warning()
	if warning != "" {
		note = spans.Strong(warning)
	}
	var items []overlay.Item
	for _, e := range entries {
		items = append(items, b.item(e, note))
	}
	title := spans.Quiet("lessons")
	if done > 0 {
		title = spans.Cat(title, spans.In(diagram.Good, fmt.Sprintf("  %d done", done)))
	}
	overlay.Open(b.focus, overlay.Picker(title, "begin", items, next(entries, b.store.Latest())))
	return nil
}

func (b *Library) item(e entry, note diagram.Line) overlay.Item {
	item := overlay.Item{Name: e.Name, Summary: "  " + e.Title, Choose: func() error { return b.OpenLesson(e.Lesson, 0) }}
	if e.Workshop {
		item.Summary = "★ " + e.Title
	}
	switch {
	case e.Done && e.Scored > 0:
		item.Status = spans.In(diagram.Good, fmt.Sprintf("✓ %d/%d right", e.Right, e.Scored))
	case e.Done:
		item.Status = spans.In(diagram.Good, "✓")
	case e.Begun:
		item.Status = spans.Plain(fmt.Sprintf("card %d of %d", e.Card+1, len(e.Cards)))
	}
	if e.Belief != "" {
		item.Detail = append(item.Detail, spans.Cat(spans.Plain("Many believe: "), spans.Strong(e.Belief)))
	}
	item.Detail = append(item.Detail, note)
	return item
}

// next picks the latest lesson, or once that is done, the next that is not:
// from a lesson of the workshop, the workshop's next.
func next(entries []entry, latest string) int {
	at := slices.IndexFunc(entries, func(e entry) bool { return e.Name == latest })
	if at >= 0 {
		if !entries[at].Done || entries[at].Card > 0 {
			return at
		}
		follows := func(e entry) bool { return !e.Done && (e.Workshop || !entries[at].Workshop) }
		if i := slices.IndexFunc(entries[at:], follows); i >= 0 {
			return at + i
		}
	}
	return max(0, slices.IndexFunc(entries, func(e entry) bool { return !e.Done }))
}
