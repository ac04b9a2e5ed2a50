// Package library opens the lists of what is built in: the presets, the
// lessons and the glossary.
package library

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/lesson"
	"github.com/hitchlab/hitchlab/tui/internal/overlay"
	"github.com/hitchlab/hitchlab/tui/internal/runs"
	"github.com/hitchlab/hitchlab/tui/internal/spans"
)

// Library fills an overlay with a list, and opens what is chosen from it.
type Library struct {
	Runs    *runs.Model
	Lesson  *lesson.Model
	Overlay *overlay.Model
}

func (b Library) openPreset(name string) error {
	s, err := presets.Open(name)
	if err != nil {
		return err
	}
	b.Lesson.Stop()
	return b.Runs.Load(s, nil)
}

// Presets lists the presets.
func (b Library) Presets() error {
	var items []overlay.Item
	for _, name := range presets.Names() {
		s, err := presets.Open(name)
		if err != nil {
			return err
		}
		items = append(items, overlay.Item{
			Name: name, Summary: s.Title, Detail: []diagram.Line{spans.Prose(s.About)},
			Choose: func() error { return b.openPreset(name) },
		})
	}
	b.Overlay.Open(overlay.Picker(spans.Quiet("presets"), "open it", items, slices.Index(presets.Names(), b.Runs.Scenario().Name)))
	return nil
}

// Lessons lists the lessons. It selects the present one, or once that is
// finished, the next: from a lesson of the workshop, the workshop's next.
func (b Library) Lessons() error {
	var items []overlay.Item
	selected, title, seeking, t := 0, spans.Quiet("lessons"), false, b.Lesson.Tutor()
	if t != nil && b.Lesson.Finished(t.Lesson.Name) {
		title = spans.Cat(title, spans.In(diagram.Good, "  ✓ "+t.Lesson.Title+" is done"))
	}
	for i, name := range presets.LessonNames() {
		l, err := presets.OpenLesson(name)
		if err != nil {
			return err
		}
		if t != nil && t.Lesson.Name == name {
			selected, seeking = i, b.Lesson.Finished(name)
		} else if seeking && (l.Workshop || !t.Lesson.Workshop) {
			selected, seeking = i, false
		}
		items = append(items, b.lessonItem(name, l))
	}
	b.Overlay.Open(overlay.Picker(title, "begin", items, selected))
	return nil
}

func (b Library) lessonItem(name string, l *presets.Lesson) overlay.Item {
	summary := "  " + l.Title
	if l.Workshop {
		summary = "★ " + l.Title
	}
	if b.Lesson.Finished(name) {
		summary += "  ✓"
	}
	detail := []diagram.Line{
		spans.Cat(spans.Plain("Many believe: "), spans.Strong(l.Belief)),
		spans.Quiet("The five lessons marked ★ make a 45-minute workshop."),
	}
	return overlay.Item{Name: name, Summary: summary, Detail: detail, Choose: func() error { return b.Lesson.Start(l, 0) }}
}

// Glossary lists the terms, each with its value in the present run.
func (b Library) Glossary() error {
	terms, err := presets.Glossary()
	if err != nil {
		return err
	}
	named := func(name, text string) diagram.Line {
		return spans.Cat(spans.Pad(spans.Quiet(name), 9), spans.Plain(text))
	}
	var items []overlay.Item
	for _, t := range terms {
		detail := []diagram.Line{spans.Prose(t.Text), named("In code", t.Code), named("Preset", t.Preset)}
		if r := b.Runs.Player().Newest(); r != nil {
			if value := t.Value.Fill(presets.Readings{{Frame: &r.Frame, Totals: b.Runs.Player().Totals(), Refresh: r.Refresh}}); value != "" {
				detail = append(detail, named("Now", value))
			}
		}
		items = append(items, overlay.Item{
			Name: t.Name, Summary: strings.Join(t.Also, ", "), Detail: detail,
			Choose: func() error { return b.openPreset(t.Preset) },
		})
	}
	b.Overlay.Open(overlay.Picker(spans.Quiet("glossary"), "watch its preset", items, 0))
	return nil
}
