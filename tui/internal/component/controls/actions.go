package controls

import (
	"errors"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

var (
	rollback = setting("rollback")
	onDemand = setting("on-demand")
)

// CanRollBack reports whether a run with these settings takes a rollback.
func CanRollBack(s sim.Settings) bool { return rollback.AppliesTo(s.Loop) }

// CanSleep reports whether a run with these settings waits for input.
func CanSleep(s sim.Settings) bool { return s.OnDemand && onDemand.AppliesTo(s.Loop) }

// anyRun reports whether the settings of either run pass the test.
func (m *Model) anyRun(test func(sim.Settings) bool) bool {
	return test(m.watched.InEffect(0)) || test(m.watched.Pending().Settings)
}

// Act does an action, such as "hitch=5s", to every run, and says the words,
// if there are any. A hitch needs none, since the picture tells it.
func (m *Model) Act(text, words string) error {
	a, err := sim.ParseAction(text)
	if err != nil {
		return err
	}
	if err := m.ignoredByOwnLoop(a.Setting()); err != nil {
		return err
	}
	switch {
	case m.watched.Status().Held:
		m.notices.Say("Queued for the next frame: space plays on")
	case words != "":
		m.notices.Say(words)
	}
	return m.watched.Do(a, true)
}

// ignoredByOwnLoop says why an action would do nothing, where only the user's loop is running.
func (m *Model) ignoredByOwnLoop(action *sim.Setting) error {
	if action.AppliesTo(sim.Own) || m.anyRun(func(s sim.Settings) bool { return s.Loop != sim.Own }) {
		return nil
	}
	return m.ignored(action)
}

// Hitch causes one long frame.
func (m *Model) Hitch() error { return m.Act("hitch="+hitchLength.Format(m.hitch), "") }

// Gap withholds frames, as a hidden tab does.
func (m *Model) Gap() error { return m.Act("hitch=5s", "") }

// Chores queues a pile of them.
func (m *Model) Chores() error { return m.Act("chores=400", "400 chores of 0.5 ms each") }

// Rollback moves the game back.
func (m *Model) Rollback() error {
	if !m.anyRun(CanRollBack) {
		return errors.New("only the ahead loop can roll back: tab switches loops")
	}
	return m.Act("rollback=6", "Rollback: the game goes back 6 steps")
}

// Input wakes a sleeping loop.
func (m *Model) Input() error {
	if err := m.ignoredByOwnLoop(onDemand); err != nil {
		return err
	}
	if !m.anyRun(CanSleep) {
		return errors.New("input wakes a loop that sleeps: turn on demand on (↑ ↓), or pick sleep (P)")
	}
	return m.Act("input", "Input: there is something to draw")
}

// TogglePause stops game time, or lets it run.
func (m *Model) TogglePause() error {
	if m.watched.Pending().Paused {
		return m.Act("resume", "Resumed: the paused time is not made up")
	}
	return m.Act("pause", "Paused: frames go on. Press . for one step, p to resume")
}

// SingleStep runs one step of a paused game.
func (m *Model) SingleStep() error {
	if err := m.ignoredByOwnLoop(setting("step")); err != nil {
		return err
	}
	if pending := m.watched.Pending(); !pending.Paused && pending.Settings.TimeScale > 0 {
		return errors.New("a single step is for a paused game: press p first")
	}
	return m.Act("step=1", "One single step")
}

// keyRepeat is the gap under which two keys are one key held down. Terminals
// send no key-up to tell by.
const keyRepeat = 100 * time.Millisecond

// Press pushes the game's button, in every run.
func (m *Model) Press(now time.Time) error {
	repeated := now.Sub(m.lastPress) < keyRepeat
	m.lastPress = now
	if repeated {
		return nil
	}
	return m.Act("press", "")
}
