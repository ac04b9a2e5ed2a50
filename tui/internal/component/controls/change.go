package controls

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

func (m *Model) value(s *sim.Setting) float64 {
	settings := m.runs.Player().Pending().Settings
	return m.valueIn(s, &settings)
}

func (m *Model) valueIn(s *sim.Setting, in *sim.Settings) float64 {
	if s == hitchLength {
		return m.hitch
	}
	return s.Value(in)
}

// recordedAlready are the settings that make frame times.
var recordedAlready = []string{"display", "vsync", "jitter", "variable-refresh", "frame-limit", "sleep-resolution", "stall-every", "stall-length"}

// ignored says why the run takes no notice of a setting, or returns nil.
func (m *Model) ignored(s *sim.Setting) error {
	in := m.runs.Player().Pending().Settings
	loop := in.Loop
	switch name := s.Name(); {
	case m.runs.Live() && name == "display":
		return m.runs.Shared(s)
	case name == "jitter-fix" && !s.AppliesTo(loop):
		return fmt.Errorf("the %s loop has no jitter fix: P has the preset godot", loop)
	case !s.AppliesTo(loop):
		return fmt.Errorf("the %s loop has no %s: tab switches loops", loop, Label(s))
	case m.runs.Replaying() && slices.Contains(recordedAlready, name):
		return fmt.Errorf("a recording has its own frame times, so %s does nothing", Label(s))
	case m.runs.Live() && (name == "vsync" || name == "variable-refresh"):
		return fmt.Errorf("the live clock's frames come with its ticks, so %s does nothing", Label(s))
	case name == "variable-refresh" && !in.VSync:
		return errors.New("variable refresh needs vsync, which is off")
	}
	return nil
}

// Nudge moves a setting to its next stop in that direction.
func (m *Model) Nudge(s *sim.Setting, direction int) error {
	if err := m.ignored(s); err != nil {
		return err
	}
	change, ok := s.Nudge(m.value(s), direction > 0)
	if !ok {
		return fmt.Errorf("%s is %s, its last stop; ↑ ↓ and enter type any value", Label(s), s.Show(m.value(s)))
	}
	return m.change(change)
}

// NudgePicked nudges the setting that is picked.
func (m *Model) NudgePicked(direction int) error { return m.Nudge(pickable[m.picked], direction) }

// change sets one setting of the main run, and acknowledges it at once.
func (m *Model) change(a sim.Action) error {
	s := a.Setting()
	from := Label(s) + " " + s.Show(m.value(s)) + " → "
	if m.runs.Comparing() && s != hitchLength {
		from = "B: " + from
	}
	say := func(when string) {
		m.notices.Show(spans.Plain(from), spans.Strong(s.Show(a.Value())), spans.Plain(when))
	}
	switch {
	case s == hitchLength:
		m.hitch = a.Value()
		say(" for the next h")
		return nil
	case s.AtStart():
		say(", started again")
		return m.runs.RestartWith(a)
	}
	if m.runs.Player().Status().Ended {
		say(": r plays the recording with it")
	} else {
		say("")
	}
	return m.runs.Do(a, false)
}

// NextLoop starts again with the next of the teaching loops that can run here.
func (m *Model) NextLoop() error {
	loops := sim.Loops()
	at := slices.Index(loops, m.runs.Player().Pending().Settings.Loop)
	for _, loop := range slices.Concat(loops[at+1:], loops[:at]) {
		if kind := loop.Kind(); kind.Teaching && (kind.FollowsDisplay || !m.runs.Replaying()) {
			change, err := loopSetting.To(float64(loop))
			if err != nil {
				return err
			}
			return m.change(change)
		}
	}
	return errors.New("no other loop can run here")
}
