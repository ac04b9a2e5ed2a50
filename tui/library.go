package tui

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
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

// pickLesson selects the present lesson, or once that is finished, the next:
// from a lesson of the workshop, the workshop's next.
func (m *model) pickLesson() error {
	var items []item
	selected, title, seeking := 0, "lessons", false
	if m.tutor != nil && m.finished[m.tutor.Lesson.Name] {
		title += "  " + right.Render("✓ "+diagram.Printable(m.tutor.Lesson.Title)+" is done")
	}
	for i, name := range presets.LessonNames() {
		l, err := presets.OpenLesson(name)
		if err != nil {
			return err
		}
		summary, detail := "  "+l.Title, []string{"Many believe: " + bold.Render(l.Belief), "The five lessons marked ★ make a 45-minute workshop."}
		if l.Workshop {
			summary = "★ " + l.Title
		}
		if m.finished[name] {
			summary += "  ✓"
		}
		if m.tutor != nil && m.tutor.Lesson.Name == name {
			selected, seeking = i, m.finished[name]
		} else if seeking && (l.Workshop || !m.tutor.Lesson.Workshop) {
			selected, seeking = i, false
		}
		items = append(items, item{name, summary, detail, func(m *model) error { return m.startCard(l, 0) }})
	}
	m.overlay = newPicker(title, "begin", items, selected)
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
