package tui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// entry is a built-in lesson, and how far the learner has got with it.
type entry struct {
	course.Lesson
	course.Standing
}

func (e entry) isCoreToDo() bool { return e.Core && !e.Done }

// entries returns the core lessons in order, and then the extras.
func (b *library) entries() (core, all []entry, err error) {
	var extras []entry
	for _, name := range presets.LessonNames() {
		l, err := course.Open(name, "")
		if err != nil {
			return nil, nil, err
		}
		if e := (entry{l, b.store.Standing(l)}); l.Core {
			core = append(core, e)
		} else {
			extras = append(extras, e)
		}
	}
	return core, slices.Concat(core, extras), nil
}

// lessons lists the lessons, with the one to go on with selected.
func (b *library) lessons() error { return b.listLessons(false) }

// listLessons folds the extras into one row, until they are asked for or are next.
func (b *library) listLessons(extrasAsked bool) error {
	_ = b.store.Load() // a failure is reported by the store's Warning
	core, entries, err := b.entries()
	if err != nil {
		return err
	}
	warning, done, title := b.store.Warning(), 0, quiet("lessons")
	var items []widget.Item
	for _, e := range entries {
		item := b.item(e)
		if warning != "" {
			item.Detail = []canvas.Line{strong(warning)}
		}
		if e.Done {
			done++
			title = canvas.Cat(quiet("lessons"), canvas.Good.Line(fmt.Sprintf("  %d done", done)))
		}
		items = append(items, item)
	}
	selected := toGoOnWith(entries, b.store.Latest())
	if extrasAsked {
		selected = len(core)
	} else if selected < len(core) {
		more := fmt.Sprintf("%d more lessons", len(entries)-len(core))
		items = append(items[:len(core)], widget.Item{Group: "extras", Name: "…", Summary: more, Choose: func() error { return b.listLessons(true) }})
	}
	b.focus.Pick(title, "begin", items, selected)
	return nil
}

func (b *library) item(e entry) widget.Item {
	item := widget.Item{Group: "extras", Name: e.Name, Summary: e.Title, Choose: func() error { return b.openLesson(e.Lesson, 0) }}
	if e.Workshop {
		item.Group = "workshop"
	} else if e.Core {
		item.Group = "homework"
	}
	switch {
	case e.Done && e.Scored > 0:
		item.Status = canvas.Good.Line(fmt.Sprintf("✓ %d/%d right", e.Right, e.Scored))
	case e.Done:
		item.Status = canvas.Good.Line("✓")
	case e.Begun:
		item.Status = plain(fmt.Sprintf("card %d of %d", e.Card+1, len(e.Cards)))
	}
	if e.Belief != "" {
		item.Detail = []canvas.Line{canvas.Cat(plain("Many believe: "), strong(e.Belief))}
	}
	return item
}

// skippedEnd reports that the lesson's last card was passed over, and still has no answer.
func (e entry) skippedEnd() bool { return slices.Contains(e.Skipped, len(e.Cards)-1) }

// toGoOnWith picks the latest lesson, or once its end is reached, the next of the core
// that is not. The extras come once the core is done.
func toGoOnWith(entries []entry, latest string) int {
	at := slices.IndexFunc(entries, func(e entry) bool { return e.Name == latest })
	if at >= 0 && !entries[at].skippedEnd() && (!entries[at].Done || entries[at].Card > 0) {
		return at
	}
	coreIsDone := !slices.ContainsFunc(entries, entry.isCoreToDo)
	for i := range entries {
		if next := (at + 1 + i) % len(entries); !entries[next].Done && (entries[next].Core || coreIsDone) {
			return next
		}
	}
	return 0
}

// openLesson begins a lesson at a card, counted from 1. With 0 it goes on where it was left.
func (b *library) openLesson(l course.Lesson, card int) error {
	if card < 0 || card > len(l.Cards) {
		return fmt.Errorf("there is no card %d: the lesson has %d", card, len(l.Cards))
	}
	_ = b.store.Load() // a failure is reported by the store's Warning
	return b.cards.Start(l, cmp.Or(card, b.store.Standing(l).Card+1)-1)
}

// leaveLesson goes to the list of lessons. The card's run goes too, or the
// screen behind the list would look like the card, and count for nothing.
func (b *library) leaveLesson() error {
	if err := b.openPreset(welcome); err != nil {
		return err
	}
	return b.lessons()
}
