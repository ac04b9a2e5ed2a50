package tui

import (
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// library lists the presets, the glossary and the lessons, and opens what is chosen.
type library struct {
	*common
	store *course.Store
}

func (b *library) openPreset(name string) error {
	s, err := presets.Open(name)
	if err != nil {
		return err
	}
	b.cards.Stop()
	return b.runs.Load(s, nil)
}

func (b *library) presets() error {
	var items []widget.Item
	selected := 0
	for topic, s := range presets.ByTopic {
		if s.Name == b.runs.Scenario().Name {
			selected = len(items)
		}
		items = append(items, widget.Item{
			Group: topic, Name: s.Name, Summary: s.Title, Detail: []canvas.Line{canvas.Prose(s.About)},
			Choose: func() error { return b.openPreset(s.Name) },
		})
	}
	b.focus.Pick(quiet("presets"), "open it", items, selected)
	return nil
}

// glossary lists the terms, each with its value in the present run.
func (b *library) glossary() error {
	terms, err := presets.Glossary()
	if err != nil {
		return err
	}
	var items []widget.Item
	for _, t := range terms {
		detail := []canvas.Line{canvas.Prose(t.Text), named("In code", plain(t.Code)), named("Preset", plain(t.Preset))}
		if value := t.Value.Fill(b.runs.Readings()); value != "" && b.runs.Newest() != nil {
			detail = append(detail, named("Now", plain(value)))
		}
		items = append(items, widget.Item{
			Name: t.Name, Summary: strings.Join(t.Also, ", "), Detail: detail,
			Choose: func() error { return b.openPreset(t.Preset) },
		})
	}
	b.focus.Pick(quiet("glossary"), "watch its preset", items, 0)
	return nil
}
