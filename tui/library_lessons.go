package tui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// lessons lists the lessons, with the one to go on with selected.
func (b *library) lessons() error { return b.listLessons(false) }

// listLessons folds the extras into one row, until they are asked for or are next.
func (b *library) listLessons(extrasAsked bool) error {
	_ = b.store.Load() // a failure is reported by the store's Warning
	lessons, warning := course.BuiltIn(), b.store.Warning()
	var items []widget.Item
	for _, l := range lessons {
		item := b.item(l)
		if warning != "" {
			item.Detail = []canvas.Line{strong(warning)}
		}
		items = append(items, item)
	}
	selected, core := b.store.ToGoOnWith(lessons), slices.IndexFunc(lessons, func(l course.Lesson) bool { return !l.Core })
	if extrasAsked {
		selected = core
	} else if selected < core {
		more := fmt.Sprintf("%d more lessons", len(lessons)-core)
		items = append(items[:core], widget.Item{Group: "extras", Name: "…", Summary: more, Choose: func() error { return b.listLessons(true) }})
	}
	b.focus.Pick(quiet("lessons"), "begin", items, selected)
	return nil
}

func (b *library) item(l course.Lesson) widget.Item {
	item := widget.Item{Group: "extras", Name: l.Name, Summary: l.Title, Choose: func() error { return b.openLesson(l, 0) }}
	if l.Workshop {
		item.Group = "workshop"
	} else if l.Core {
		item.Group = "homework"
	}
	switch s := b.store.Standing(l); {
	case s.Done:
		item.Status = canvas.Good.Line(fmt.Sprintf("✓ %d/%d right", s.Right, s.Scored))
	case s.Begun:
		item.Status = plain(fmt.Sprintf("card %d of %d", s.Card+1, len(l.Cards)))
	}
	if l.Belief != "" {
		item.Detail = []canvas.Line{canvas.Cat(plain("Many believe: "), strong(l.Belief))}
	}
	return item
}

// openLesson begins a lesson at a card, counted from 1. With 0 it goes on where it was left.
func (b *library) openLesson(l course.Lesson, card int) error {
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
