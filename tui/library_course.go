package tui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/lesson"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// OpenLesson begins a lesson at a card, counted from 1. With 0 it goes on where it was left.
func (b *library) OpenLesson(l course.Lesson, card int) error {
	if card < 0 || card > len(l.Cards) {
		return fmt.Errorf("there is no card %d: the lesson has %d", card, len(l.Cards))
	}
	_ = b.store.Load() // a failure is reported by the store's Warning
	if card == 0 {
		card = b.store.Standing(l).Card + 1
	}
	return b.cards.Start(l, card-1)
}

// finish closes the lesson that is open with its score and recap, and then the list.
func (b *library) finish(l course.Lesson) error {
	b.store.Finish(l)
	entries, err := b.entries()
	if err != nil {
		return err
	}
	page := []widget.Paragraph{{Mark: canvas.Good.Line("✓ "), Text: canvas.Strong.Line(cmp.Or(l.Title, l.Name) + " is done")}}
	if s := b.store.Standing(l); s.Scored > 0 {
		score := fmt.Sprintf("%d of %d right at the first try", s.Right, s.Scored)
		if skipped := s.Scored - len(s.Answers); skipped > 0 {
			score += fmt.Sprintf(", %d skipped", skipped)
		}
		page = append(page, widget.Paragraph{Mark: canvas.Blank(2), Text: canvas.Quiet.Line(score)})
	}
	for _, line := range l.Recap {
		page = append(page, widget.Paragraph{Mark: canvas.Quiet.Line("· "), Text: canvas.Prose(line)})
	}
	var offer *widget.Offer
	if code := b.ownLoop(l, entries); code != "" {
		offer = &widget.Offer{Key: lesson.SaveKey, Verb: "save your loop", Do: func() []canvas.Line {
			if err := b.cards.Files.Save(code); err != nil {
				return []canvas.Line{canvas.Alarm.Line(err.Error())}
			}
			return b.cards.Files.Saved(code)
		}}
	}
	if offer != nil && l.Core && !slices.ContainsFunc(entries, entry.isCoreToDo) {
		page = append(page, widget.Paragraph{Mark: canvas.Good.Line("✓ "),
			Text: canvas.Cat(canvas.Strong.Line("That is the whole course. Press "), canvas.Chip(offer.Key), canvas.Strong.Line(" to save your loop."))})
	}
	widget.OpenPage(b.focus, widget.Sheet(canvas.Quiet.Line("recap"), page, offer, "lessons", b.leaveLesson))
	return nil
}

// leaveLesson goes to the list of lessons. The card's run goes too, or the
// screen behind the list would look like the card, and count for nothing.
func (b *library) leaveLesson() error {
	if err := b.openPreset("welcome"); err != nil {
		return err
	}
	return b.Lessons()
}

// ownLoop returns the learner's loop as far as they have taken it, or "" if the lesson has no part in that.
func (b *library) ownLoop(l course.Lesson, entries []entry) string {
	lessons := []course.Lesson{l}
	if l.Core && l.File == "" {
		lessons = nil
		for _, e := range entries {
			if e.Core {
				lessons = append(lessons, e.Lesson)
			}
		}
	}
	loop, _ := b.store.Loop(lessons...)
	return loop.Code
}

// entry is a built-in lesson, and how far the learner has got with it.
type entry struct {
	course.Lesson
	course.Standing
}

func (e entry) isCoreToDo() bool { return e.Core && !e.Done }

// entries returns the core lessons in order, and then the extras.
func (b *library) entries() ([]entry, error) {
	var core, extras []entry
	for _, name := range presets.LessonNames() {
		l, err := course.Open(name, "")
		if err != nil {
			return nil, err
		}
		if e := (entry{l, b.store.Standing(l)}); l.Core {
			core = append(core, e)
		} else {
			extras = append(extras, e)
		}
	}
	return append(core, extras...), nil
}

// Lessons lists the lessons, with the one to go on with selected.
func (b *library) Lessons() error {
	_ = b.store.Load() // a failure is reported by the store's Warning
	entries, err := b.entries()
	if err != nil {
		return err
	}
	warning, done := b.store.Warning(), 0
	var items []widget.Item
	for _, e := range entries {
		item := b.item(e)
		if warning != "" {
			item.Detail = []canvas.Line{canvas.Strong.Line(warning)}
		}
		if e.Done {
			done++
		}
		items = append(items, item)
	}
	title := canvas.Quiet.Line("lessons")
	if done > 0 {
		title = canvas.Cat(title, canvas.Good.Line(fmt.Sprintf("  %d done", done)))
	}
	widget.OpenPage(b.focus, widget.Picker(title, "begin", items, next(entries, b.store.Latest())))
	return nil
}

func (b *library) item(e entry) widget.Item {
	item := widget.Item{Group: "extras", Name: e.Name, Summary: e.Title, Choose: func() error { return b.OpenLesson(e.Lesson, 0) }}
	if e.Core {
		item.Group = "course"
	}
	switch {
	case e.Done && e.Scored > 0:
		item.Status = canvas.Good.Line(fmt.Sprintf("✓ %d/%d right", e.Right, e.Scored))
	case e.Done:
		item.Status = canvas.Good.Line("✓")
	case e.Begun:
		item.Status = canvas.Plain.Line(fmt.Sprintf("card %d of %d", e.Card+1, len(e.Cards)))
	}
	if e.Belief != "" {
		item.Detail = append(item.Detail, canvas.Cat(canvas.Plain.Line("Many believe: "), canvas.Strong.Line(e.Belief)))
	}
	return item
}

// next picks the latest lesson, or once that is done, the next of the core that
// is not. The extras come once the core is done.
func next(entries []entry, latest string) int {
	at := slices.IndexFunc(entries, func(e entry) bool { return e.Name == latest })
	if at >= 0 && (!entries[at].Done || entries[at].Card > 0) {
		return at
	}
	at = max(at, 0)
	for _, toDo := range []func(entry) bool{entry.isCoreToDo, func(e entry) bool { return !e.Done }} {
		if i := slices.IndexFunc(entries[at:], toDo); i >= 0 {
			return at + i
		}
		if i := slices.IndexFunc(entries, toDo); i >= 0 {
			return i
		}
	}
	return 0
}
