package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/capture"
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
	if f.capture == nil {
		// What is wrong with the call is said before a long read, not after.
		s.Capture = []time.Duration{0}
		if err := errors.Join(o.Validate(), s.Validate()); err != nil {
			return wrong(err)
		}
		if err := f.readCapture(cmd); err != nil {
			return err
		}
	}
	s.Capture, s.From = f.capture.Frames, 0
	f.addRecording(cmd, s)
	if s.Name == "" {
		s.Name = filepath.Base(f.captureName())
	}
	s.About = "Replaying this " + f.capture.Format + ". Press n for a long frame."
	if f.capture.Process != "" {
		s.About = "Replaying " + f.capture.Process + ". Press n for a long frame."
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
	bar := progress{to: stderr, now: time.Now, next: time.Now().Add(progressEvery)}
	if isTerminal(stderr) {
		o.Progress = bar.show
	}
	f.capture, err = capture.Read(in, o)
	bar.clear()
	if err != nil {
		return fmt.Errorf("%s: %w", f.captureName(), err)
	}
	if err := skipStart(f.capture, f.skip); err != nil {
		return wrong(err)
	}
	if !slices.ContainsFunc(f.capture.Frames, func(d time.Duration) bool { return d > 0 }) {
		return fmt.Errorf("%s: every frame time is 0, so there is no time to replay", f.captureName())
	}
	for _, warning := range f.capture.Warnings {
		say(stderr, "hitchlab: warning: "+f.captureName()+": "+warning)
	}
	return nil
}

const progressEvery = 250 * time.Millisecond

// progress shows a long read on one line. A short one shows nothing.
type progress struct {
	to    io.Writer
	now   func() time.Time
	next  time.Time
	width int
}

func (p *progress) show(read int64) {
	if now := p.now(); !now.Before(p.next) {
		p.next = now.Add(progressEvery)
		p.width, _ = fmt.Fprintf(p.to, "\rreading the capture: %d MB", read>>20)
	}
}

func (p *progress) clear() {
	if p.width > 0 {
		_, _ = fmt.Fprintf(p.to, "\r%*s\r", p.width, "")
	}
}
