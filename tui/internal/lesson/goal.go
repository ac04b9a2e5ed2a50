package lesson

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets/course"
)

// setting returns the one that a goal has in view, until it is met. Otherwise it is nil.
func (m *Model) setting() *sim.Setting {
	s, err := sim.Lookup(m.visit.Card().Setting)
	if err != nil || m.Phase() == course.Explain {
		return nil
	}
	return s
}

// arrowOnSetting moves the goal's setting, or opens the list at it. It reports whether the key was an arrow.
func (m *Model) arrowOnSetting(s *sim.Setting, key tea.KeyType) (taken bool, err error) {
	switch key {
	case tea.KeyLeft:
		return true, m.controls.Turn(s, -1)
	case tea.KeyRight:
		return true, m.controls.Turn(s, 1)
	case tea.KeyUp, tea.KeyDown:
		m.controls.PickSetting(s)
		return true, nil
	}
	return false, nil
}

// Unmet says why the card is not done, or is empty. It changes as the run goes on.
func (m *Model) Unmet() string {
	if !m.Active() {
		return ""
	}
	return m.visit.Unmet()
}

func (m *Model) notYet() canvas.Line {
	unmet := m.Unmet()
	if unmet == "" {
		return canvas.Blank(1) // so that the card stays put when the words come
	}
	return canvas.Cat(strong("Not yet: "), canvas.Emphasised(unmet))
}

func (m *Model) writeGoal(s *sheet) {
	s.text(m.visit.Card().Text)
	s.blank()
	if setting := m.setting(); setting != nil && !m.controls.Picking() {
		s.paragraph(plain(setting.Label()+"  "), strong("← "), canvas.Chip(m.controls.Shown(setting)), strong(" →"))
	}
	if m.hinted {
		s.paragraph(m.hint())
	}
	s.paragraph(m.notYet())
}
