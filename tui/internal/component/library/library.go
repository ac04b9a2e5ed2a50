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
	"github.com/hitchlab/hitchlab/tui/internal/course/progress"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/focus"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// Runs is what the library needs of the runs that it replaces.
type Runs interface {
	Load(s *presets.Scenario, reread func() (*presets.Scenario, error)) error
	Summary() watched.Summary
	Newest() *diagram.Record
	Readings() presets.Readings
}

// Library shows a list, and opens what is chosen from it. It opens lessons
// where the learner left them, and keeps their progress.
type Library struct {
	watched Runs
	cards   *cardview.Model
	focus   *focus.Stack
	store   *progress.Store
}

// New returns a library, to which the cards then lead back.
func New(runs Runs, stack *focus.Stack, cards *cardview.Model, store *progress.Store) *Library {
	b := &Library{watched: runs, cards: cards, focus: stack, store: store}
	cards.OnFinish, cards.OnLeave = b.finish, b.leaveLesson
	return b
}

func (b *Library) openPreset(name string) error {
	s, err := presets.Open(name)
	if err != nil {
		return err
	}
	b.cards.Stop()
	return b.watched.Load(s, nil)
}

// Presets lists the presets.
func (b *Library) Presets() error {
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
	overlay.Open(b.focus, overlay.Picker(spans.Quiet("presets"), "open it", items, slices.Index(presets.Names(), b.watched.Summary().Scenario.Name)))
	return nil
}

// Glossary lists the terms, each with its value in the present run.
func (b *Library) Glossary() error {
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
		if value := t.Value.Fill(b.watched.Readings()); value != "" && b.watched.Newest() != nil {
			detail = append(detail, named("Now", value))
		}
		items = append(items, overlay.Item{
			Name: t.Name, Summary: strings.Join(t.Also, ", "), Detail: detail,
			Choose: func() error { return b.openPreset(t.Preset) },
		})
	}
	overlay.Open(b.focus, overlay.Picker(spans.Quiet("glossary"), "watch its preset", items, 0))
	return nil
}
