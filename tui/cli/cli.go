// Package cli is hitchlab's commands and reports.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets"
)

// Main runs one command line, and returns its exit status: 0, 2 for a wrong
// call, 3 for a broken rule, or what --fail-on or --expect names, or 1 for anything else.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := screenCommand()
	root.AddCommand(runCommand(), sweepCommand(), drawCommand(), playCommand(), learnCommand(), classCommand(), newCommand(), checkCommand(), presetsCommand(), explainCommand())
	root.SilenceErrors, root.SilenceUsage, root.Version = true, true, version()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetFlagErrorFunc(flagError)
	for _, cmd := range append(root.Commands(), root) {
		cmd.PreRunE = func(cmd *cobra.Command, _ []string) error { return warnOfRepeats(cmd, args) }
		cmd.Flags().SortFlags = false
	}

	groupFlagsInHelp(root)
	refuseUnknownShell(root)

	err := root.Execute()
	if err == nil || readerLeft(err) {
		return 0
	}
	if errors.Is(err, errBrokenRule) {
		return 3 // the output has said all there is to say
	}
	sayError(stderr, err)
	if errors.As(err, new(gateFailure)) {
		return 3
	}
	if errors.As(err, new(wrongCall)) || errors.Is(err, presets.ErrUnknown) {
		return 2
	}
	return 1
}

// readerLeft reports that the reader of the output has had enough.
func readerLeft(err error) bool { return errors.Is(err, syscall.EPIPE) }

// say writes a line to stderr, where a failure has nowhere to be reported.
func say(stderr io.Writer, line string) { _, _ = fmt.Fprintln(stderr, words.Printable(line)) }

// sayError keeps an error to one line, unless it quotes the lines of a user's loop.
func sayError(stderr io.Writer, err error) {
	lines := []string{"hitchlab: " + err.Error()}
	if errors.As(err, new(*own.Error)) {
		lines = strings.Split(lines[0], "\n")
	}
	for _, line := range lines {
		say(stderr, line)
	}
}

// wrongCall marks an error in the command line itself.
type wrongCall struct{ error }

func wrong(err error) error {
	if err == nil {
		return nil
	}
	return wrongCall{err}
}

func flagError(cmd *cobra.Command, err error) error {
	var invalid *pflag.InvalidValueError
	var unknown *pflag.NotExistError
	switch {
	case errors.As(err, &invalid):
		if setting, _ := sim.Lookup(invalid.GetFlag().Name); setting != nil {
			return wrong(invalid.Unwrap()) // it names the setting itself
		}
		return wrong(fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap()))
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() == "":
		name := unknown.GetSpecifiedName()
		if action, _ := sim.Lookup(name); action != nil && action.Name() == name && cmd.Flags().Lookup("at") != nil {
			return wrong(fmt.Errorf("%s is an action, which needs a time, as in --at 1s:hitch=120ms", name))
		}
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		return wrong(sim.Unknown("flag", "--"+name, names))
	}
	return wrong(err)
}

// noLooseSwitch explains the usual way to have an argument too many.
func noLooseSwitch(_ *cobra.Command, args []string) error {
	for _, arg := range args {
		if arg == "true" || arg == "false" {
			return wrong(fmt.Errorf("a switch takes its value after =, as in --vsync=%s", arg))
		}
	}
	return nil
}

func atMostOne(cmd *cobra.Command, args []string) error {
	if err := noLooseSwitch(cmd, args); err != nil {
		return err
	}
	if len(args) > 1 {
		return wrong(fmt.Errorf("one name is expected, not %d: %s", len(args), strings.Join(args, " ")))
	}
	return nil
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
