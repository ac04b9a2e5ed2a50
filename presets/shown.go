package presets

import (
	"errors"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// DefaultWatch makes a step of 1/60 s last a third of a second.
const DefaultWatch = 1.0 / 20

// ShownRuns returns the runs that a picture of the scenario shows.
func (s *Scenario) ShownRuns() []sim.Scenario {
	if s.ShowsRecordedSteps() {
		return []sim.Scenario{s.AsRecorded()}
	}
	return s.Runs()
}

// ShowsRecordedSteps reports whether the game logged its steps, and no
// comparison, loop or engine asks for a replay instead.
func (s *Scenario) ShowsRecordedSteps() bool {
	return s.Vs == nil && s.RunsAsRecorded()
}

// CheckLive says why the scenario cannot run on the live clock, or returns nil.
func (s *Scenario) CheckLive() error {
	if s.Vs == nil {
		return nil
	}
	changes := s.Runs()[1].Settings.Changes(s.Settings)
	for _, e := range s.Vs.Entries {
		changes = append(changes, e.Action)
	}
	for _, change := range changes {
		if why := change.Setting().WhyShared(&s.Settings, sim.LiveClock); why != "" {
			return errors.New(why)
		}
	}
	return nil
}

// RunLabels names the runs of a comparison by the settings in which they
// differ, as in "A: step rate 60".
func RunLabels(a, b *sim.Settings) (labels [2]string) {
	for i, settings := range []*sim.Settings{a, b} {
		var parts []string
		for _, change := range b.Changes(*a) {
			// A setting that either run ignores is not what the user is comparing.
			if s := change.Setting(); s.WhyIgnored(a, sim.SimulatedClock) == "" && s.WhyIgnored(b, sim.SimulatedClock) == "" {
				parts = append(parts, s.Label()+" "+s.Show(s.Value(settings)))
			}
		}
		labels[i] = strings.TrimSuffix("AB"[i:i+1]+": "+strings.Join(parts, ", "), ": ")
	}
	return labels
}
