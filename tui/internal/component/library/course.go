package library

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/cardview"
	"github.com/hitchlab/hitchlab/tui/internal/component/overlay"
	"github.com/hitchlab/hitchlab/tui/internal/course/progress"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// Course opens lessons where the learner left them, and keeps their progress.
type Course struct {
	lesson  *cardview.Model
	overlay *overlay.Model
	store   *progress.Store
	// file is the path of the lesson that is open, unless it is built in.
	file string
}

// NewCourse has the lessons report to a store.
func NewCourse(l *cardview.Model, o *overlay.Model, store *progress.Store) *Course {
	c := &Course{lesson: l, overlay: o, store: store}
	l.OnCard = func(l *presets.Lesson, card int) { store.Visit(c.opened(l), card) }
	l.OnAnswer = func(l *presets.Lesson, card int, answer string, right bool) {
		store.Answer(c.opened(l), card, answer, right)
	}
	return c
}

func (c *Course) opened(l *presets.Lesson) progress.Lesson {
	return progress.Lesson{Lesson: l, File: c.file}
}

// Open begins a lesson at a card, counted from 1. With 0 it goes on where it was left.
func (c *Course) Open(l progress.Lesson, card int) error {
	if card < 0 || card > len(l.Cards) {
		return fmt.Errorf("there is no card %d: the lesson has %d", card, len(l.Cards))
	}
	_ = c.store.Load() // its warning tells of a failure
	if c.file = l.File; card == 0 {
		card = c.store.Standing(l).Card + 1
	}
	return c.lesson.Start(l.Lesson, card-1)
}

// Finish closes the lesson that is open with its score and recap, and then the list.
func (c *Course) Finish() {
	l := c.opened(c.lesson.Tutor().Lesson)
	c.store.Finish(l)
	page := []overlay.Paragraph{{Mark: spans.In(diagram.Good, "✓ "), Text: spans.Strong(cmp.Or(l.Title, l.Name) + " is done")}}
	if s := c.store.Standing(l); s.Scored > 0 {
		score := fmt.Sprintf("%d of %d right at the first try", s.Right, s.Scored)
		if skipped := s.Scored - len(s.Answers); skipped > 0 {
			score += fmt.Sprintf(", %d not answered", skipped)
		}
		page = append(page, overlay.Paragraph{Mark: spans.Blank(2), Text: spans.Quiet(score)})
	}
	for _, line := range l.Recap {
		page = append(page, overlay.Paragraph{Mark: spans.Quiet("· "), Text: spans.Prose(line)})
	}
	c.overlay.Open(overlay.Sheet(spans.Quiet("recap"), page, "lessons", c.List))
}

// entry is a built-in lesson, and how far the learner has got with it.
type entry struct {
	progress.Lesson
	progress.Standing
}

// List shows the lessons, with the one to go on with selected.
func (c *Course) List() error {
	_ = c.store.Load() // its warning tells of a failure
	var entries []entry
	done := 0
	for _, name := range presets.LessonNames() {
		l, err := presets.OpenLesson(name)
		if err != nil {
			return err
		}
		e := entry{Lesson: progress.Lesson{Lesson: l}}
		if e.Standing = c.store.Standing(e.Lesson); e.Done {
			done++
		}
		entries = append(entries, e)
	}
	note := spans.Quiet("The five lessons marked ★ make a 45-minute workshop.")
	if warning := c.store.Warning(); warning != "" {
		note = spans.Strong(warning)
	}
	var items []overlay.Item
	for _, e := range entries {
		items = append(items, c.item(e, note))
	}
	title := spans.Quiet("lessons")
	if done > 0 {
		title = spans.Cat(title, spans.In(diagram.Good, fmt.Sprintf("  %d done", done)))
	}
	c.overlay.Open(overlay.Picker(title, "begin", items, next(entries, c.store.Latest())))
	return nil
}

func (c *Course) item(e entry, note diagram.Line) overlay.Item {
	item := overlay.Item{Name: e.Name, Summary: "  " + e.Title, Choose: func() error { return c.Open(e.Lesson, 0) }}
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
