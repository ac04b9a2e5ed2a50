package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// warnOfIgnored names each setting or action of the command line that a run
// takes no notice of, since the result would pass for its effect. It is apart
// from open, which the screen calls again while it is drawing.
func (f *scenarioFlags) warnOfIgnored(cmd *cobra.Command, live bool, scenarios ...*presets.Scenario) {
	clock := sim.SimulatedClock
	if live {
		clock = sim.LiveClock
	} else if f.captureFile != "" {
		clock = sim.RecordedClock
	}
	shared := slices.Clone(f.settings)
	if clock == sim.RecordedClock {
		shared = slices.DeleteFunc(shared, isAim)
	}
	for _, e := range f.entries {
		shared = append(shared, e.Action)
	}
	said := map[string]bool{"": true}
	for _, s := range scenarios {
		for i, run := range s.Runs() {
			given := shared
			if i > 0 {
				given = slices.Concat(shared, f.versus)
			}
			for _, action := range given {
				if why := whyAlwaysIgnored(action.Setting(), run, clock); !said[why] {
					said[why] = true
					warn(cmd, action.Setting().Name()+" is ignored: "+why)
				}
			}
		}
	}
}

// whyAlwaysIgnored returns "" if the setting has an effect at any time in the
// run, since a timed change can give it one.
func whyAlwaysIgnored(setting *sim.Setting, run sim.Scenario, clock sim.Clock) string {
	why := setting.WhyIgnored(&run.Settings, clock)
	if why == "" {
		return ""
	}
	byTime := func(a, b sim.Entry) int { return cmp.Compare(a.Time, b.Time) }
	for _, e := range slices.SortedStableFunc(slices.Values(run.Entries), byTime) {
		run.Settings.Apply(e.Action)
		if setting.WhyIgnored(&run.Settings, clock) == "" {
			return ""
		}
	}
	return why
}
