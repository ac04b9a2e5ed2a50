// Package cli is hitchlab's commands.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// Main runs one command line, and returns its exit status: 0, 2 for a wrong
// call, 3 for a broken rule, or what --fail-on or --expect names, or 1 for anything else.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	enableEscapes(stdout)
	enableEscapes(stderr)
	root := rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	accepted := false // until then, any error is in the call
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		accepted = true
		return wrong(cmd.ValidateFlagGroups())
	}
	addCompletionCommand(root)

	err := root.Execute()
	var ofLoop *own.Error
	switch {
	case err == nil:
		return 0
	case isClosedPipe(stdout, err):
		return 141 // as a shell reports it where SIGPIPE ends the program
	case errors.Is(err, report.ErrBrokenRule):
		return 3 // the output has said all there is to say
	case errors.As(err, &ofLoop): // it quotes the lines of a user's loop
		if ofLoop.File != "" {
			err = fmt.Errorf("%s: %w", ofLoop.File, err)
		}
		for line := range strings.SplitSeq("hitchlab: "+err.Error(), "\n") {
			say(stderr, line)
		}
	default:
		note(root, err.Error())
	}
	switch {
	case errors.As(err, new(gateFailure)):
		return 3
	case !accepted || errors.As(err, new(wrongCall)) || errors.Is(err, presets.ErrUnknown):
		return 2
	}
	return 1
}

func rootCommand() *cobra.Command {
	root := screenCommand()
	root.AddCommand(runCommand(), sweepCommand(), drawCommand(), playCommand(), learnCommand(), classCommand(), newCommand(), checkCommand(), presetsCommand(), explainCommand())
	root.SilenceErrors, root.SilenceUsage, root.Version = true, true, "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		root.Version = info.Main.Version
	}
	root.SetFlagErrorFunc(explainFlagError)
	shortenHelp(root)
	for _, cmd := range append(root.Commands(), root) {
		cmd.Flags().SortFlags = false
	}
	return root
}

// addCompletionCommand has it fail on a shell that it does not know. Cobra
// checks the arguments only of a command that can run.
func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"}) // it was just added
	completion.Run = completion.HelpFunc()
}
