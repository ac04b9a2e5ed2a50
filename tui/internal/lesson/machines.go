package lesson

import (
	"fmt"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

// These watch speeds suit a jump, single steps, and a game that races or crawls.
const jumpWatch, stepWatch, paceWatch = 1.0 / 2, 1.0 / 30, 1.0 / 8

// play starts a code card's code on a machine, or with nil on the card's own.
// The rule, unless it is empty, is the broken one that the machine shows.
func (m *Model) play(code string, machine *judge.Machine, rule judge.RuleID) error {
	card := m.visit.Card()
	s := card.Scenario
	if panel.TabOf(s.View) == panel.Code { // the card has the code already
		s.View = panel.Diagram
	}
	if machine != nil {
		s.Scenario, s.Vs, s.From = machine.Scenario(nil), nil, 0
		if len(machine.Entries) > 0 { // or the wait for its trouble would be long
			s.From = machine.Entries[0].Time - 50*time.Millisecond
		}
		// The card's view was chosen for its own fault, and may not show this one.
		switch {
		case slices.ContainsFunc(machine.Entries, func(e sim.Entry) bool { return e.Action.IsPress() }):
			s.View, s.Watch = panel.Game, jumpWatch
		case rule == judge.Smooth:
			s.View, s.Watch = panel.Player, stepWatch
		case card.Exercise.Blind:
			s.View, s.Watch = panel.Player, paceWatch
		case card.Shows("leftover"):
			s.View, s.Watch = panel.Diagram, stepWatch
		}
	}
	s.Name = m.lesson.Name
	if err := s.SetScript(code); err != nil {
		return err
	}
	m.exercise.machine = machine
	return m.watched.LoadSimulated(&s, nil)
}

func (m *Model) playRule(broken judge.RuleResult) error {
	return m.play(m.watched.Script(), broken.Machine, broken.ID)
}

func hasOwnMachine(card *presets.Card) bool {
	usual := sim.Scenario{Settings: sim.Defaults()}.WithOwn(nil).Settings
	return card.Scenario.Settings != usual || len(card.Scenario.Entries) > 0
}

// offered are the same on every blind card, or they would tell which rule is
// broken. The first is nil, for the card's own.
var offered = []*judge.Machine{
	nil, &judge.Fast, &judge.Slow, &judge.LongGap, &costlySteps,
	pressed(judge.Fast), pressed(judge.Slow), &judge.LeftOn,
}

func pressed(m judge.Machine) *judge.Machine {
	// So far apart that each jump ends before the next press.
	m.Name, m.Entries = "presses, "+m.Name, judge.Presses(844*time.Millisecond)
	return &m
}

var costlySteps = judge.SlowSteps(time.Second / 60).With()

// playNext goes on to the next broken rule's machine, or on a blind card, to the next on offer.
func (m *Model) playNext() error {
	if m.visit.Card().Exercise.Blind {
		return m.playOffered((slices.Index(offered, m.exercise.machine) + 1) % len(offered))
	}
	return m.bench.Checklist.PickNext()
}

func (m *Model) playOffered(index int) error {
	if index >= len(offered) {
		return fmt.Errorf("the machines are 1 to %d", len(offered))
	}
	return m.play(m.watched.Script(), offered[index], "")
}

// blindRows stand in for the rules. Where rows are few, they name only the machine that plays.
func (m *Model) blindRows(room int) (rows []workbench.Row) {
	for i, machine := range offered {
		line := plain(fmt.Sprintf(" %d the first machine", i+1))
		if machine != nil {
			line = plain(fmt.Sprintf(" %d %s", i+1, machine.Name))
		}
		if machine == m.exercise.machine {
			line = strong("▸" + line.String()[1:])
		} else if room <= len(offered) {
			continue
		}
		rows = append(rows, workbench.Row{Line: line, Click: func() error { return m.playOffered(i) }})
	}
	if room > len(rows) {
		rows = slices.Insert(rows, 0, workbench.Row{Line: quiet("watch it on")})
	}
	return rows
}
