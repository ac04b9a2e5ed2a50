package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// addTo gives the scenario its recording, if a capture was named.
func (f *captureFlags) addTo(cmd *cobra.Command, s *presets.Scenario) (err error) {
	if o := f.options; f.file == "" {
		if o.Process+o.Column+o.Unit != "" || f.skip > 0 || cmd.Flags().Changed("capture") {
			return wrongf("--capture needs a FILE, and --process, --column, --unit and --skip need --capture")
		}
		return nil
	}
	f.options.RateGiven = cmd.Flags().Changed("step-rate")
	if f.recording == nil {
		// What is wrong with the call is said before a long read, not after.
		s.Recording = &sim.Recording{}
		if err := errors.Join(f.options.Validate(), s.Validate()); err != nil {
			return wrong(err)
		}
		if f.recording, err = f.read(cmd); err != nil {
			return err
		}
	}
	r := *f.recording
	s.Recording, s.From, s.Name = &r, 0, cmp.Or(s.Name, filepath.Base(f.name()))
	s.About = "Replaying " + cmp.Or(r.Origin.Process, "this "+r.Origin.Format) + ". Press n for a long frame."
	describeGame(cmd, s)
	return nil
}

// describeGame tells the scenario's recording what the flags say of the game.
func describeGame(cmd *cobra.Command, s *presets.Scenario) {
	r, defaults := s.Recording, sim.Defaults()
	switch {
	case cmd.Flags().Changed("step-rate"):
		r.StepRate, r.StepRateFrom = s.Settings.StepRate, "--step-rate"
	case r.StepRate > 0:
		r.StepRateFrom, s.Settings.StepRate = "the file", r.StepRate
	}
	r.Replayed = cmd.Flags().Changed("loop")
	r.CostGiven = cmd.Flags().Changed("step-cost") || s.Settings.StepCost != defaults.StepCost
	if cmd.Flags().Changed("display") || s.Settings.Display != defaults.Display {
		r.Aim = s.Settings.Display
	}
	if limit := s.Settings.FrameLimit; limit > 0 && (r.Aim == 0 || limit < r.Aim) {
		r.Aim = limit
	}
}

// isAim reports a setting that, on a recording, gives the rate that the game aims for.
func isAim(a sim.Action) bool {
	return a.Setting().Name == "display" || a.Setting().Name == "frame-limit"
}

// skipStart leaves out the frames that begin in the first part of a capture.
func skipStart(r *sim.Recording, length time.Duration) (*sim.Recording, error) {
	skipped := 0
	for at := time.Duration(0); at < length; skipped++ {
		if skipped == r.Len()-1 {
			return nil, wrongf("--skip %s leaves no frame: the capture lasts %s", sim.FormatDuration(length), sim.FormatDuration(r.Length()))
		}
		at += r.Gaps[skipped]
	}
	if skipped > 0 {
		r = r.Slice(skipped+1, r.Len())
		r.Origin.Remarks = append(r.Origin.Remarks, fmt.Sprintf("--skip left out its first %d frames, and frames and times count from there", skipped))
	}
	return r, nil
}
