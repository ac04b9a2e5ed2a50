package tui

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func (m *model) do(a sim.Action, everyRun bool) error {
	if m.player.Status().Ended {
		return errors.New("the run is over: r starts it again")
	}
	if m.tutor != nil {
		m.tutor.Acted(false)
	}
	return m.player.Do(a, everyRun)
}

// act does an action to every run.
func (m *model) act(text, notice string) error {
	a, err := sim.ParseAction(text)
	if err != nil {
		return err
	}
	if m.player.Status().Held {
		notice += " (queued: space plays on)"
	}
	m.say(notice)
	return m.do(a, true)
}

// anyRun reports whether the settings of either run pass the test.
func (m *model) anyRun(test func(sim.Settings) bool) bool {
	return test(m.player.Settings(0)) || test(m.player.Pending().Settings)
}

func (m *model) hitch() error {
	length := m.controls.hitch
	return m.act("hitch="+hitchLength.Format(length), "A hitch of "+hitchLength.Show(length)+": one long gap between frames")
}

func (m *model) chores() error {
	m.pacing = true
	return m.act("chores=400", "400 chores of 0.5 ms each")
}

func (m *model) rollback() error {
	if !m.anyRun(func(s sim.Settings) bool { return s.Loop == sim.Ahead }) {
		return errors.New("only the ahead loop can roll back: tab switches loops")
	}
	return m.act("rollback=6", "Rollback: the game goes back 6 steps")
}

func (m *model) input() error {
	if !m.anyRun(func(s sim.Settings) bool { return s.OnDemand && s.Loop != sim.Ahead }) {
		return errors.New("input wakes a loop that sleeps: turn on demand on (↑ ↓), or pick sleep (P)")
	}
	return m.act("input", "Input: there is something to draw")
}

func (m *model) togglePause() error {
	if m.player.Pending().Paused {
		return m.act("resume", "Resumed: the paused time is not made up")
	}
	return m.act("pause", "Paused: frames go on. Press . for one step, p to resume")
}

func (m *model) singleStep() error {
	if pending := m.player.Pending(); !pending.Paused && pending.Settings.TimeScale > 0 {
		return errors.New("a single step is for a paused game: press p first")
	}
	return m.act("step=1", "One single step")
}

func (m *model) toggleOverload() error {
	a, b := m.player.Settings(0), m.player.Pending().Settings
	cost := min(math.Round(overloadFactor*float64(b.StepLength())), float64(10*time.Second))
	notice := "Overload: a step costs %s, more than it covers. o again ends it"
	if m.controls.overloaded {
		cost, notice = m.controls.usualCost, "Overload over: a step costs %s"
	}
	change, err := stepCost.To(cost)
	if err != nil {
		return err
	}
	m.say(fmt.Sprintf(notice, stepCost.Show(float64(time.Duration(cost).Round(10*time.Microsecond)))))
	// It hits both runs, unless that would undo the difference between them.
	if err := m.do(change, a.StepCost == b.StepCost); err != nil {
		return err
	}
	m.controls.overloaded, m.controls.usualCost = !m.controls.overloaded, float64(b.StepCost)
	return nil
}
