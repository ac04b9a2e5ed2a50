package controls

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
)

func (m *Model) value(s *sim.Setting) float64 {
	settings := m.watched.Pending().Settings
	return m.valueIn(s, &settings)
}

// Shown returns a setting's value in the main run, as the screen writes it.
func (m *Model) Shown(s *sim.Setting) string { return s.Show(m.value(s)) }

func (m *Model) valueIn(s *sim.Setting, in *sim.Settings) float64 {
	if s == hitchLength {
		return m.hitch
	}
	return s.Value(in)
}

// ignored says why a change of the setting would do nothing, or returns nil.
func (m *Model) ignored(s *sim.Setting) error {
	if err := m.watched.Unchangeable(); err != nil {
		return err
	}
	chosen := m.watched.Pending().Chosen
	why := s.WhyIgnored(&chosen, m.watched.Clock())
	switch {
	case why == "":
		return m.watched.Shared(s)
	case !s.AppliesTo(chosen.Loop) && !chosen.Loop.Kind().UsersOwn:
		return errors.New(why + ": " + wayToLoopWith(s))
	}
	return errors.New(why)
}

// wayToLoopWith names the key that leads to a loop which has the setting.
func wayToLoopWith(s *sim.Setting) string {
	if slices.ContainsFunc(sim.Loops(), func(l sim.Loop) bool { return l.Kind().Teaching && s.AppliesTo(l) }) {
		return "tab switches loops"
	}
	return "P has the engines' presets"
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

// Turn is Nudge, but a setting with only two values goes to the other in either direction.
func (m *Model) Turn(s *sim.Setting, direction int) error {
	up := direction > 0
	_, canGo := s.Nudge(m.value(s), up)
	behind, canGoBack := s.Nudge(m.value(s), !up)
	if !canGo && canGoBack {
		if _, hasThird := s.Nudge(behind.Value(), !up); !hasThird {
			direction = -direction
		}
	}
	return m.Nudge(s, direction)
}

// change sets one setting of the main run, and acknowledges it at once.
func (m *Model) change(a sim.Action) error {
	s := a.Setting()
	from := Label(s) + " " + s.Show(m.value(s)) + " → "
	if m.watched.Comparing() && s != hitchLength {
		from = "B: " + from
	}
	say := func(when string) {
		m.notices.Show(canvas.Plain.Line(from), canvas.Strong.Line(s.Show(a.Value())), canvas.Plain.Line(when))
	}
	switch {
	case s == hitchLength:
		m.hitch = a.Value()
		say(" for the next h")
		return nil
	case s.AtStart():
		say(", started again")
		return m.watched.RestartWith(a)
	}
	if m.watched.Status().Ended {
		say(": r plays the recording with it")
	} else {
		say("")
	}
	return m.watched.Do(a, false)
}

// NextLoop starts again with the next of the teaching loops that can run here, or with the user's.
func (m *Model) NextLoop() error {
	if err := m.watched.Unchangeable(); err != nil {
		return err
	}
	loops := sim.Loops()
	if m.watched.HasOwnLoop() {
		loops = append(loops, sim.Own)
	}
	at := slices.Index(loops, m.watched.Pending().Settings.Loop)
	for _, loop := range slices.Concat(loops[at+1:], loops[:at]) {
		if kind := loop.Kind(); (kind.Teaching || kind.UsersOwn) && (kind.FollowsDisplay || m.watched.Clock() != sim.RecordedClock) {
			change, err := loopSetting.To(float64(loop))
			if err != nil {
				return err
			}
			return m.change(change)
		}
	}
	return errors.New("no other loop can run here")
}

// NextDrawing goes round the ways of drawing.
func (m *Model) NextDrawing() error {
	if err := m.ignored(drawing); err != nil {
		return err
	}
	m.DrawingWasChanged = true
	next, more := drawing.Nudge(m.value(drawing), true)
	if !more {
		next, _ = drawing.To(float64(sim.Interpolated)) // it is one of the choices
	}
	return m.change(next)
}
