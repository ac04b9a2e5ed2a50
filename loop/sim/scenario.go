package sim

import (
	"fmt"
	"time"
)

const (
	// Horizon is the latest time that a run can reach.
	Horizon = 10_000 * time.Hour
	// Never is the time of a frame that will not come.
	Never = time.Duration(1<<63 - 1)

	// closestRepeats bounds the entries that a second of a run can hold.
	closestRepeats = 100 * time.Microsecond
)

// Scenario is everything that decides a run's frames.
type Scenario struct {
	Settings Settings
	// Entries may be in any order. Those at one time apply in the order given.
	Entries []Entry
	// Repeat, unless it is 0, brings each entry round again this much later.
	Repeat time.Duration
	// Capture, unless it is empty, holds recorded frame times, which replace
	// the display: n of them give frames 0 to n.
	Capture []time.Duration
	// Recording, unless it is nil, tells more of the game that made the capture.
	Recording *Recording
	// Own is the code that runs if the loop is [Own].
	Own OwnLoop
}

// Validate reports why the scenario cannot run.
func (s *Scenario) Validate() error {
	if err := s.Settings.validate(); err != nil {
		return err
	}
	repeating := 0
	for _, e := range s.Entries {
		if err := e.Validate(); err != nil {
			return err
		}
		if !e.Once {
			repeating++
		}
	}
	if least := time.Duration(repeating) * closestRepeats; s.Repeat != 0 && (s.Repeat < least || s.Repeat > Horizon) {
		return fmt.Errorf("repeat must be from %s to %s: a run takes at most %d repeated entries a second",
			FormatDuration(least), FormatDuration(Horizon), time.Second/closestRepeats)
	}
	if len(s.Capture) > 0 && !s.Settings.Loop.Kind().FollowsDisplay {
		return fmt.Errorf("the %s loop cannot replay a capture: it follows no display, so recorded frame times mean nothing to it", s.Settings.Loop)
	}
	for i, d := range s.Capture {
		if d < 0 || d > Horizon {
			return fmt.Errorf("frame %d of the capture lasts %s", i+1, d)
		}
	}
	return s.Recording.validate(len(s.Capture))
}

// WithOwn returns the scenario with the user's code as its loop. The code may
// be nil, for a scenario that is given it later.
func (s Scenario) WithOwn(code OwnLoop) Scenario {
	s.Own, s.Settings.Loop = code, Own
	return s
}
