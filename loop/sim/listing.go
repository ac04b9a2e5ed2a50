package sim

import (
	"errors"
	"fmt"
)

// Listing returns the loop as a script for the [Own] loop. It is the text of
// [Frame.Code]. The error says why these settings cannot be written as one.
//
// The script takes the same steps as the loop, with two exceptions that keep it
// plain. It makes no allowance for rounding when the leftover is exactly a
// step, and two presses that wait for a step count as one.
func (s *Settings) Listing(withButton bool) (script string, err error) {
	settings := s.inEffect(SimulatedClock)
	if err := settings.whyNoScript(); err != nil {
		return "", err
	}
	f := Frame{Settings: &settings, HasButton: withButton}
	for _, line := range f.Code(0) {
		script += line.Text + "\n"
	}
	return script, nil
}

func (s *Settings) whyNoScript() error {
	switch kind := s.kind(); {
	case s.Loop == Own, !kind.FollowsDisplay, kind.engine != nil:
		return fmt.Errorf("the %s loop has more rules than its code here shows. Try the accumulator", s.Loop)
	case s.TimeScale == 0 && !kind.Accumulates:
		return errors.New("this loop runs no step at time scale 0, so there is nothing to write")
	}
	for _, setting := range Table {
		if setting.noScript != "" && setting.Value(s) != 0 {
			return fmt.Errorf("%s cannot be written as a script: %s. Turn it off first", setting.Label(), setting.noScript)
		}
	}
	return nil
}
