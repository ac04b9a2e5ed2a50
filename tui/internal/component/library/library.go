// Package library opens the lists of what is built in: the presets, the
// lessons and the glossary.
package library

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/cardview"
	"github.com/hitchlab/hitchlab/tui/internal/component/overlay"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// Library fills an overlay with a list, and opens what is chosen from it.
type Library struct {
	Runs    *watched.Model
	Lesson  *cardview.Model
	Overlay *overlay.Model
	Course  *Course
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

// Lessons lists the lessons.
func (b Library) Lessons() error { return b.Course.List() }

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
