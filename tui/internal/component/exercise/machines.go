package exercise

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/component/panels"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/check"
)

// playing is the machine that plays below the code.
type playing struct {
	// machine is nil for the card's own, and rule is the broken one that it shows, if any.
	machine *check.Machine
	rule    check.ID
	// settings are those that it began with.
	settings    sim.Settings
	needsPlayer bool
}

// These speeds suit a jump, judder, and a game that races or crawls.
const jumpWatch, judderWatch, paceWatch = 1.0 / 2, 1.0 / 30, 1.0 / 8

// play starts the code on a machine, or with nil on the card's own. The rule,
// unless it is empty, is the broken one that the machine shows.
func (m *Model) play(machine *check.Machine, rule check.ID) error {
	s, needsPlayer := m.scenario, false
	if panels.TabOf(s.View) == panels.Code {
		s.View = panels.Diagram
	}
	if machine != nil {
		s.Scenario, s.Vs, s.From = machine.Scenario(nil), nil, machine.Opening()
		// The card's view was chosen for its own fault, and may not show this one.
		switch {
		case slices.ContainsFunc(machine.Entries, func(e sim.Entry) bool { return e.Action.IsPress() }):
			s.View, s.Watch = panels.Game, jumpWatch
		case rule == check.Smooth:
			s.View, s.Watch, needsPlayer = panels.Diagram, judderWatch, true
		case m.card.Exercise.Blind, rule != check.Fixed && panels.TabOf(s.View) != panels.Diagram:
			s.View, s.Watch, needsPlayer = panels.Diagram, paceWatch, true
		}
	}
	if err := m.watched.LoadSimulated(&s, nil); err != nil {
		return err
	}
	m.playing = playing{machine, rule, m.watched.Pending().Chosen, needsPlayer}
	return nil
}

func (m *Model) playRule(broken check.Result) error { return m.play(broken.Machine, broken.ID) }

func (m *Model) hasOwnMachine() bool {
	usual := sim.Defaults()
	usual.Loop = sim.Own
	return m.scenario.Settings != usual || len(m.scenario.Entries) > 0
}

// machineName names what plays by its most telling part, in words that fit beside the code.
func (m *Model) machineName() string {
	settings := m.watched.Pending().Chosen
	switch {
	case settings.StepCost > sim.Defaults().StepCost:
		return "costly steps"
	case settings.Uptime > 0:
		return "a long uptime"
	case m.playing.rule == check.Gap:
		return "a 5 s gap"
	case m.playing.machine != nil && settings == m.playing.settings:
		return m.playing.machine.Name
	}
	display, err := sim.Lookup("display")
	if err != nil {
		return err.Error()
	}
	return display.Show(display.Value(&settings))
}

// playNext goes on to the next broken rule's machine, or on a blind card, to the next on offer.
func (m *Model) playNext() error {
	if m.card.Exercise.Blind {
		return m.playOffered((slices.Index(offered, m.playing.machine) + 1) % len(offered))
	}
	broken := m.checklist.Broken()
	switch {
	case !m.judged:
		return errors.New("the check is not done yet")
	case len(broken) == 0:
		return errors.New("there is no broken rule to watch")
	}
	at := slices.IndexFunc(broken, func(r check.Result) bool { return r.ID == m.playing.rule })
	return m.playRule(broken[(at+1)%len(broken)])
}

// offered are the same on every blind card, or they would tell which rule is
// broken. The first is nil, for the card's own.
var offered = func() []*check.Machine {
	machines := []*check.Machine{nil}
	for _, machine := range check.MachinesToWatch() {
		machines = append(machines, &machine)
	}
	return machines
}()

func (m *Model) playOffered(index int) error {
	if index >= len(offered) {
		return fmt.Errorf("the machines are 1 to %d", len(offered))
	}
	return m.play(offered[index], "")
}

// ShowsPlayer reports whether the machine's fault is best seen in the player's lane.
func (m *Model) ShowsPlayer() bool { return m.playing.needsPlayer }
