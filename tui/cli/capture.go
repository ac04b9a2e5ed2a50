package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func (f *scenarioFlags) captureName() string {
	if f.captureFile == "-" {
		return "stdin"
	}
	return f.captureFile
}

func (f *scenarioFlags) addCapture(cmd *cobra.Command, s *presets.Scenario) error {
	o := f.captureOptions
	if f.captureFile == "" {
		if o.Process+o.Column+o.Unit != "" || f.skip > 0 || cmd.Flags().Changed("capture") {
			return wrong(errors.New("--capture needs a FILE, and --process, --column, --unit and --skip need --capture"))
		}
		return nil
	}
	if f.recording == nil {
		// What is wrong with the call is said before a long read, not after.
		s.Recording = &sim.Recording{}
		if err := errors.Join(o.Validate(), s.Validate()); err != nil {
			return wrong(err)
		}
		if err := f.readCapture(cmd); err != nil {
			return err
		}
	}
	s.From = 0
	f.addRecording(cmd, s)
	if s.Name == "" {
		s.Name = filepath.Base(f.captureName())
	}
	s.About = "Replaying this " + f.recording.Origin.Format + ". Press n for a long frame."
	if f.recording.Origin.Process != "" {
		s.About = "Replaying " + f.recording.Origin.Process + ". Press n for a long frame."
	}
	return nil
}

func (f *scenarioFlags) readCapture(cmd *cobra.Command) (err error) {
	in, stderr, o := cmd.InOrStdin(), cmd.ErrOrStderr(), f.captureOptions
	if f.captureFile != "-" {
		file, err := os.Open(f.captureFile)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // it was only read
		in = file
	}
	update, stop := showProgress(cmd, "reading the capture: %d MB")
	o.Progress = func(read int64) { update(read >> 20) }
	c, err := capture.Read(in, o)
	stop()
	if err != nil {
		return fmt.Errorf("%s: %w", f.captureName(), err)
	}
	f.recording = &sim.Recording{Gaps: c.Frames, Steps: c.Steps, Alpha: c.Alpha, StepTimes: c.StepTimes, Notes: map[int]string{}, StepRate: c.StepRate,
		Origin: sim.Origin{File: f.captureName(), Format: c.Format, Column: c.Column, Unit: c.Unit, Process: c.Process, Remarks: c.Notes, Warnings: c.Warnings}}
	for _, note := range c.FrameNotes {
		f.recording.Notes[note.Index+1] = note.Text
	}
	if f.recording, err = skipStart(f.recording, f.skip); err != nil {
		return wrong(err)
	}
	if !slices.ContainsFunc(f.recording.Gaps, func(d time.Duration) bool { return d > 0 }) {
		return fmt.Errorf("%s: every frame time is 0, so there is no time to replay", f.captureName())
	}
	for _, warning := range c.Warnings {
		say(stderr, "hitchlab: warning: "+f.captureName()+": "+warning)
	}
	return nil
}
