package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// addRecording gives the scenario what the capture and the flags tell of the game.
func (f *scenarioFlags) addRecording(cmd *cobra.Command, s *presets.Scenario) {
	r, defaults := *f.recording, sim.Defaults()
	switch {
	case cmd.Flags().Changed("step-rate"):
		r.StepRate, r.StepRateFrom = s.Settings.StepRate, "--step-rate"
	case r.StepRate > 0:
		r.StepRateFrom, s.Settings.StepRate = "the file", r.StepRate
	}
	r.CostGiven = cmd.Flags().Changed("step-cost") || s.Settings.StepCost != defaults.StepCost
	if cmd.Flags().Changed("display") || s.Settings.Display != defaults.Display {
		r.Aim = s.Settings.Display
	}
	if limit := s.Settings.FrameLimit; limit > 0 && (r.Aim == 0 || limit < r.Aim) {
		r.Aim = limit
	}
	s.Recording = &r
}

// isAim reports a setting that, on a recording, gives the rate that the game aims for.
func isAim(a sim.Action) bool {
	return a.Setting().Name() == "display" || a.Setting().Name() == "frame-limit"
}

// skipStart leaves out the frames that begin in the first part of a capture.
func skipStart(r *sim.Recording, length time.Duration) (*sim.Recording, error) {
	skipped := 0
	for at := time.Duration(0); at < length; skipped++ {
		if skipped == r.Len()-1 {
			return nil, fmt.Errorf("--skip %s leaves no frame: the capture lasts %s", sim.FormatDuration(length), sim.FormatDuration(r.Length()))
		}
		at += r.Gaps[skipped]
	}
	if skipped > 0 {
		r = r.Slice(skipped+1, r.Len())
		r.Origin.Remarks = append(r.Origin.Remarks, fmt.Sprintf("--skip left out its first %d frames, and frames and times count from there", skipped))
	}
	return r, nil
}
