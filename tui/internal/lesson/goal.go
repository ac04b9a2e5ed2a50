package lesson

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// setting returns the one that a goal has in view, until it is met. Otherwise it is nil.
func (m *Model) setting() *sim.Setting {
	s, err := sim.Lookup(m.visit.Card().Setting)
	if err != nil || m.Phase() == cardstate.Explain {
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
	if !m.Active() || m.Coding() {
		return ""
	}
	return m.visit.Unmet()
}

func (m *Model) notYet() diagram.Line {
	unmet := m.Unmet()
	if unmet == "" {
		return spans.Blank(1) // so that the card stays put when the words come
	}
	if m.visit.Waiting() {
		return spans.Cat(spans.Strong("Trying it… "), spans.Emphasised(unmet))
	}
	return spans.Cat(spans.In(diagram.Alarm, "Not yet: "), spans.Emphasised(unmet))
}

// chosenValue returns the goal's setting as it stands, or nil if the card has none.
func (m *Model) chosenValue() diagram.Line {
	s, err := sim.Lookup(m.visit.Card().Setting)
	if err != nil {
		return nil
	}
	return spans.Cat(spans.Plain("   "+s.Label()+" "), spans.Strong(m.controls.Shown(s)))
}

func (m *Model) goal(hinted bool) page {
	card := m.visit.Card()
	p := page{texts: []string{card.Goal}}
	if s := m.setting(); s != nil && !m.controls.Picking() {
		p.foot = append(p.foot, spans.Cat(spans.Plain(s.Label()+"  "), spans.Strong("← "), spans.Chip(m.controls.Shown(s)), spans.Strong(" →")))
	}
	if hinted {
		p.foot = append(p.foot, hint(card))
	}
	p.foot = append(p.foot, m.notYet())
	return p
}
