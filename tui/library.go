package tui

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/lesson"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// libraryRuns is what the library needs of the runs that it replaces.
type libraryRuns interface {
	Load(s *presets.Scenario, reread func() (*presets.Scenario, error)) error
	Summary() playback.Summary
	Newest() *scene.Record
	Readings() presets.Readings
}

// library shows a list, and opens what is chosen from it. It opens lessons
// where the learner left them, and keeps their progress.
type library struct {
	watched libraryRuns
	cards   *lesson.Model
	focus   *widget.Focus
	store   *course.Store
}

// newLibrary returns a library, to which the cards then lead back.
func newLibrary(runs libraryRuns, stack *widget.Focus, cards *lesson.Model, store *course.Store) *library {
	b := &library{watched: runs, cards: cards, focus: stack, store: store}
	cards.OnFinish, cards.OnLeave = b.finish, b.leaveLesson
	return b
}

func (b *library) openPreset(name string) error {
	s, err := presets.Open(name)
	if err != nil {
		return err
	}
	b.cards.Stop()
	return b.watched.Load(s, nil)
}

// Presets lists the presets.
func (b *library) Presets() error {
	var items []widget.Item
	for _, name := range presets.Names() {
		s, err := presets.Open(name)
		if err != nil {
			return err
		}
		items = append(items, widget.Item{
			Name: name, Summary: s.Title, Detail: []canvas.Line{canvas.Prose(s.About)},
			Choose: func() error { return b.openPreset(name) },
		})
	}
	widget.OpenPage(b.focus, widget.Picker(canvas.Quiet.Line("presets"), "open it", items, slices.Index(presets.Names(), b.watched.Summary().Scenario.Name)))
	return nil
}

// Glossary lists the terms, each with its value in the present run.
func (b *library) Glossary() error {
	terms, err := presets.Glossary()
	if err != nil {
		return err
	}
	named := func(name, text string) canvas.Line {
		return canvas.Cat(canvas.Pad(canvas.Quiet.Line(name), 9), canvas.Plain.Line(text))
	}
	var items []widget.Item
	for _, t := range terms {
		detail := []canvas.Line{canvas.Prose(t.Text), named("In code", t.Code), named("Preset", t.Preset)}
		if value := t.Value.Fill(b.watched.Readings()); value != "" && b.watched.Newest() != nil {
			detail = append(detail, named("Now", value))
		}
		items = append(items, widget.Item{
			Name: t.Name, Summary: strings.Join(t.Also, ", "), Detail: detail,
			Choose: func() error { return b.openPreset(t.Preset) },
		})
	}
	widget.OpenPage(b.focus, widget.Picker(canvas.Quiet.Line("glossary"), "watch its preset", items, 0))
	return nil
}
