package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// describeAGame are the settings that say what a game's logged steps were.
var describeAGame = []string{"step-rate", "step-cost", "drawing"}

// warnOfIgnored names each setting or action of the command line that a run
// takes no notice of, since the result would pass for its effect.
func (f *scenarioFlags) warnOfIgnored(cmd *cobra.Command, s *presets.Scenario) {
	given, clock := slices.Clone(f.settings), s.Clock()
	if f.live {
		clock = sim.LiveClock
	} else if s.Source().Recorded() {
		given = slices.DeleteFunc(given, isAim)
	}
	for _, e := range f.entries {
		given = append(given, e.Action)
	}
	for _, run := range s.Runs() {
		for _, action := range given {
			why := whyAlwaysIgnored(action.Setting(), run, clock)
			if s.ShowsRecordedSteps() && !slices.Contains(describeAGame, action.Setting().Name) {
				why = "the capture has the game's own steps. To replay its frames, add --loop"
			}
			if why != "" && !slices.Contains(f.warned, why) {
				f.warned = append(f.warned, why)
				warn(cmd, action.Setting().Name+" is ignored: "+why)
			}
		}
		given = append(given, f.versus...) // for the second run
	}
}

// whyAlwaysIgnored returns "" if the setting has an effect at any time in the
// run, since a timed change can give it one.
func whyAlwaysIgnored(setting *sim.Setting, run sim.Scenario, clock sim.Clock) string {
	why := setting.WhyIgnored(&run.Settings, clock)
	for _, e := range slices.SortedStableFunc(slices.Values(run.Entries), func(a, b sim.Entry) int { return cmp.Compare(a.Time, b.Time) }) {
		run.Settings.Apply(e.Action)
		if setting.WhyIgnored(&run.Settings, clock) == "" {
			return ""
		}
	}
	return why
}
