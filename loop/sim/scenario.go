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
	// Recording, unless it is nil, has a real game's frames, which replace the
	// display. It has none yet if they are to be fed to the run as they come.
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
	if s.Recording != nil && !s.Settings.kind().FollowsDisplay {
		return fmt.Errorf("the %s loop cannot replay a capture: it follows no display, so recorded frame times mean nothing to it", s.Settings.Loop)
	}
	return nil
}

// WithOwn returns the scenario with the user's code as its loop. The code may
// be nil, for a scenario that is given it later.
func (s Scenario) WithOwn(code OwnLoop) Scenario {
	s.Own, s.Settings.Loop = code, Own
	return s
}
