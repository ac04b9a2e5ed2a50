package cli

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// captureFlags name a capture, and say how to read it.
type captureFlags struct {
	file    string
	options capture.Options
	skip    time.Duration
	// recording is kept once it has been read, since stdin cannot be read again.
	recording *sim.Recording
}

func (f *captureFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	addFlag(cmd, &f.file, "capture", "FILE", "Replay the frame times in this file, or - for stdin.", expandOne)
	flags.StringVar(&f.options.Process, "process", "", "The capture's process, by `NAME` or PID.")
	flags.StringVar(&f.options.Column, "column", "", "The `NAME` of the capture's column, to which :deltas or :timestamps may be added; for a list, just that word.")
	flags.StringVar(&f.options.Unit, "unit", "", "The capture's `UNIT`: s, ms, us or ns.")
	addFlag(cmd, &f.skip, "skip", "TIME", "Leave out this much of the capture's start.", sim.ParseDuration)
	complete(cmd, "unit", "s", "ms", "us", "ns")
	putUnder(cmd, captureGroup, "process", "column", "unit", "skip")
}

func (f *captureFlags) name() string {
	if f.file == "-" {
		return "stdin"
	}
	return f.file
}

func (f *captureFlags) read(cmd *cobra.Command) (*sim.Recording, error) {
	in, options := cmd.InOrStdin(), f.options
	if f.file != "-" {
		file, err := os.Open(f.file)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // it was only read
		in = file
	}
	update, stop := showProgress(cmd, "reading the capture: %d MB")
	options.Progress = func(read int64) { update(read >> 20) }
	r, err := capture.Read(in, options)
	stop()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.name(), err)
	}
	for _, warning := range r.Origin.Warnings {
		warn(cmd, f.name()+": "+warning)
	}
	r.Origin.File = f.name()
	if r, err = skipStart(r, f.skip); err == nil && r.Length() == 0 {
		err = fmt.Errorf("%s: every frame time is 0, so there is no time to replay", f.name())
	}
	return r, err
}

// expectFollowed checks the flags that go with --follow, and has nothing read for now.
func (f *captureFlags) expectFollowed(cmd *cobra.Command) error {
	stdin, isFile := cmd.InOrStdin().(*os.File)
	switch {
	case f.file == "":
		return errors.New("--follow needs --capture FILE, or --capture - after a pipe from the game")
	case f.skip > 0:
		return errors.New("--follow takes no --skip: on screen, r counts afresh")
	case cmd.Flags().Changed("watch"):
		return errors.New("--follow draws frames as they come, so it takes no --watch")
	case f.file == "-" && isFile && term.IsTerminal(stdin.Fd()):
		return errors.New("nothing is piped in: run it as mygame | hitchlab --capture - --follow")
	}
	f.recording = &sim.Recording{}
	return f.options.Validate()
}

func (f *captureFlags) follow(cmd *cobra.Command) (*capture.Follower, error) {
	if f.file == "-" {
		return capture.Follow(cmd.InOrStdin(), f.options), nil
	}
	return capture.FollowFile(f.file, f.options)
}
