package tui

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/presets"
)

func (m *model) openPreset(name string) error {
	s, err := presets.Open(name)
	if err != nil {
		return err
	}
	m.tutor = nil
	return m.load(s, nil)
}

func (m *model) pickPreset() error {
	var items []item
	for _, name := range presets.Names() {
		s, err := presets.Open(name)
		if err != nil {
			return err
		}
		items = append(items, item{name, s.Title, []string{s.About}, func(m *model) error { return m.openPreset(name) }})
	}
	m.overlay = newPicker("presets", "open it", items, slices.Index(presets.Names(), m.scenario.Name))
	return nil
}

func (m *model) pickLesson() error { return m.pickLessonAfter(0) }

// pickLessonAfter selects the lesson so many places after the present one.
func (m *model) pickLessonAfter(places int) error {
	var items []item
	selected := 0
	for i, name := range presets.LessonNames() {
		l, err := presets.OpenLesson(name)
		if err != nil {
			return err
		}
		summary, detail := "  "+l.Title, []string{"Many believe: " + bold.Render(l.Belief), "The five lessons marked ★ make a 45-minute workshop."}
		if l.Workshop {
			summary = "★ " + l.Title
		}
		if m.tutor != nil && m.tutor.Lesson.Name == name {
			selected = (i + places) % len(presets.LessonNames())
		}
		items = append(items, item{name, summary, detail, func(m *model) error { return m.startCard(l, 0) }})
	}
	m.overlay = newPicker("lessons", "begin", items, selected)
	return nil
}

func (m *model) pickTerm() error {
	terms, err := presets.Glossary()
	if err != nil {
		return err
	}
	var items []item
	for _, t := range terms {
		detail := []string{t.Text, bold.Render("In code  ") + t.Code, bold.Render("Preset   ") + t.Preset}
		if r := m.player.Newest(); r != nil {
			if value := t.Value.Fill(presets.Readings{{Frame: &r.Frame, Totals: m.player.Totals(), Refresh: r.Refresh}}); value != "" {
				detail = append(detail, bold.Render("Now      ")+accent.Render(value))
			}
		}
		items = append(items, item{t.Name, strings.Join(t.Also, ", "), detail, func(m *model) error { return m.openPreset(t.Preset) }})
	}
	m.overlay = newPicker("glossary", "watch its preset", items, 0)
	return nil
}
