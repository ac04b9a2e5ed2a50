package cli

import (
	"errors"
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// checkFollow reports the flags that cannot go with --follow.
func (f *scenarioFlags) checkFollow(cmd *cobra.Command) error {
	stdin, isFile := cmd.InOrStdin().(*os.File)
	switch flags := cmd.Flags(); {
	case f.captureFile == "":
		return errors.New("--follow needs --capture FILE, or --capture - after a pipe from the game")
	case f.skip > 0:
		return errors.New("--follow takes no --skip: on screen, r counts afresh")
	case flags.Changed("watch"):
		return errors.New("--follow draws frames as they come, so it takes no --watch")
	case f.captureFile == "-" && isFile && term.IsTerminal(stdin.Fd()):
		return errors.New("nothing is piped in: run it as mygame | hitchlab --capture - --follow")
	}
	return f.captureOptions.Validate()
}

// openFollowed is open for frames that have yet to come.
func (f *scenarioFlags) openFollowed(cmd *cobra.Command, args []string) (*presets.Scenario, error) {
	f.recording = &sim.Recording{} // so that nothing is read
	s, err := f.open(cmd, args)
	if err != nil {
		return nil, err
	}
	s.About = "Your game's frames, as they come. Space holds them, and the game goes on."
	return s, nil
}

func (f *scenarioFlags) follow(cmd *cobra.Command) (*capture.Follower, error) {
	if f.captureFile == "-" {
		return capture.Follow(cmd.InOrStdin(), f.captureOptions)
	}
	return capture.FollowFile(f.captureFile, f.captureOptions)
}
