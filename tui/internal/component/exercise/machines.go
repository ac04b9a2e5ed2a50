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
	settings sim.Settings
}

// play starts the code on a machine, or with nil on the card's own.
func (m *Model) play(machine *check.Machine) error {
	s := m.scenario
	pressed := machine != nil && slices.ContainsFunc(machine.Entries, func(e sim.Entry) bool { return e.Action.IsPress() })
	switch {
	case pressed: // only the game shows a jump, and only at a speed near its own
		s.View, s.Watch = panels.Game, 0.5
	case panels.TabOf(s.View) == panels.Code:
		s.View = panels.Diagram
	}
	if machine != nil {
		s.Scenario, s.Vs = machine.Scenario(nil), nil
		s.From = machine.Opening()
	}
	if err := m.watched.LoadSimulated(&s, nil); err != nil {
		return err
	}
	m.playing = playing{machine: machine, settings: m.watched.Pending().Chosen}
	return nil
}

func (m *Model) playRule(broken check.Result) error {
	err := m.play(broken.Machine)
	m.playing.rule = broken.ID
	return err
}

func (m *Model) hasOwnMachine() bool {
	usual := sim.Defaults()
	usual.Loop = sim.Own
	return m.scenario.Settings != usual || len(m.scenario.Entries) > 0
}

// machineName names what plays, by its display alone unless it is one of the check's.
func (m *Model) machineName() string {
	settings := m.watched.Pending().Chosen
	if m.playing.machine != nil && settings == m.playing.settings {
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
		return m.playOffered((m.offeredIndex() + 1) % len(offered))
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

// offered are the same on every blind card, or they would tell which rule is broken.
var offered = check.MachinesToWatch()

func (m *Model) playOffered(index int) error {
	if index >= len(offered) {
		return fmt.Errorf("the machines are 1 to %d", len(offered))
	}
	return m.play(&offered[index])
}

// offeredIndex returns which of those on offer is playing, or -1.
func (m *Model) offeredIndex() int {
	for i := range offered {
		if m.playing.machine == &offered[i] {
			return i
		}
	}
	return -1
}

// ShowsPlayer reports whether the machine needs the player's lane, in which alone judder is seen.
func (m *Model) ShowsPlayer() bool { return m.card.Exercise.Blind || m.playing.rule == check.Smooth }
