package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// addRecording gives the scenario what the capture and the flags tell of the game.
func (f *scenarioFlags) addRecording(cmd *cobra.Command, s *presets.Scenario) {
	c, defaults := f.capture, sim.Defaults()
	r := &sim.Recording{Steps: c.Steps, Alpha: c.Alpha, StepTimes: c.StepTimes, Notes: map[int]string{}}
	for _, note := range c.FrameNotes {
		r.Notes[note.Index+1] = note.Text
	}
	switch {
	case cmd.Flags().Changed("step-rate"):
		r.StepRate, r.StepRateFrom = s.Settings.StepRate, "--step-rate"
	case c.StepRate > 0:
		r.StepRate, r.StepRateFrom, s.Settings.StepRate = c.StepRate, "the file", c.StepRate
	}
	r.CostGiven = cmd.Flags().Changed("step-cost") || s.Settings.StepCost != defaults.StepCost
	if cmd.Flags().Changed("display") || s.Settings.Display != defaults.Display {
		r.Aim = s.Settings.Display
	}
	if limit := s.Settings.FrameLimit; limit > 0 && (r.Aim == 0 || limit < r.Aim) {
		r.Aim = limit
	}
	s.Recording = r
}

// isAim reports a setting that, on a recording, gives the rate that the game aims for.
func isAim(a sim.Action) bool {
	return a.Setting().Name() == "display" || a.Setting().Name() == "frame-limit"
}

// skipStart leaves out the frames that begin in the first part of a capture.
func skipStart(c *capture.Capture, length time.Duration) error {
	first := 0
	for at := time.Duration(0); at < length; first++ {
		if first == len(c.Frames)-1 {
			return fmt.Errorf("--skip %s leaves no frame: the capture lasts %s", sim.FormatDuration(length), sim.FormatDuration(at+c.Frames[first]))
		}
		at += c.Frames[first]
	}
	if first == 0 {
		return nil
	}
	c.Frames, c.Steps, c.Alpha, c.StepTimes = c.Frames[first:], from(c.Steps, first), from(c.Alpha, first), from(c.StepTimes, first)
	var notes []capture.FrameNote
	for _, note := range c.FrameNotes {
		if note.Index >= first {
			notes = append(notes, capture.FrameNote{Index: note.Index - first, Text: note.Text})
		}
	}
	c.FrameNotes = notes
	c.Notes = append(c.Notes, fmt.Sprintf("--skip left out its first %d frames, and frames and times count from there", first))
	return nil
}

// from is column[first:], or nil for a column that the capture lacks.
func from[T int | float64 | time.Duration](column []T, first int) []T {
	return column[min(first, len(column)):]
}
