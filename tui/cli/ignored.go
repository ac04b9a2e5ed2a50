package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// warnOfIgnored names each setting of the command line that an engine's loop
// takes no notice of, since the result would pass for that setting's effect.
// It is apart from open, which the screen calls again while it is drawing.
func (f *scenarioFlags) warnOfIgnored(cmd *cobra.Command, scenarios ...*presets.Scenario) {
	shared := slices.Clone(f.settings)
	for _, e := range f.entries {
		if e.Action.ChangesSetting() {
			shared = append(shared, e.Action)
		}
	}
	said := map[string]bool{}
	check := func(loop sim.Loop, changes []sim.Action) {
		for _, change := range changes {
			if loop.Kind().Engine == nil || change.Setting().AppliesTo(loop) {
				continue
			}
			if text := fmt.Sprintf("%s does not apply to the %s loop, which ignores it", change.Setting().Name(), loop); !said[text] {
				said[text] = true
				warn(cmd, text)
			}
		}
	}
	for _, s := range scenarios {
		for i, run := range s.Runs() {
			check(run.Settings.Loop, shared)
			if i > 0 {
				check(run.Settings.Loop, f.versus)
			}
		}
	}
}
