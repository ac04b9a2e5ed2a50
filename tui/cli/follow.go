package cli

import (
	"errors"
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/capture"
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

func (f *scenarioFlags) follow(cmd *cobra.Command) (*capture.Follower, error) {
	if f.captureFile == "-" {
		return capture.Follow(cmd.InOrStdin(), f.captureOptions)
	}
	return capture.FollowFile(f.captureFile, f.captureOptions)
}
