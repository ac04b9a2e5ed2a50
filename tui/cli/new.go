package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new FILE",
		Short: "Write a starter for a loop of your own",
		Long: `Write a starter for a loop of your own, and print the commands that check it and watch it.
The name's ending picks the language: ` + strings.Join(own.StarterExtensions, " "),
		Example: `  hitchlab new loop.star    a small Python, which needs nothing installed
  hitchlab new loop.js`,
		RunE: printing(new(string), writeStarter),
	}
}

func writeStarter(cmd *cobra.Command, args []string, out *report.Output) error {
	if len(args) != 1 {
		return wrongf("new needs one name for the file: %w", own.ErrExtension)
	}
	s, err := own.WriteStarter(args[0])
	if errors.Is(err, own.ErrExtension) {
		return wrong(err)
	} else if err != nil {
		return err
	}
	for _, tool := range s.Missing {
		warn(cmd, tool+" was not found. Install it, or begin with loop.star, which needs nothing")
	}
	check, watch := starterCommands(s)
	out.Line("Wrote %s. Its loop is naive: check it, improve it, and check again.", args[0])
	out.Heading("Check it: %s", check)
	out.Line("Watch it: %s", watch)
	return nil
}

// starterCommands each build the program first, so that neither runs an old one.
func starterCommands(s *own.Starter) (check, watch string) {
	start := own.SelfCommand()
	if s.Build != nil {
		start = own.ShellJoin(s.Build...) + " && " + start
	}
	if s.Program == nil {
		return start + " check " + own.ShellJoin(s.Path), start + " " + own.ShellJoin(s.Path)
	}
	program := own.ShellJoin(s.Program...)
	return start + " check -- " + program, start + " --loop own -- " + program
}

// explainProgram improves on the error from opening a program's source as a
// script. No file may start a program, so it gives the commands that do.
func explainProgram(name string, err error) error {
	s := own.StarterAt(name)
	if _, missing := os.Stat(name); missing != nil || s.Program == nil {
		return err
	}
	check, watch := starterCommands(s)
	return fmt.Errorf("%s is not a script, and a program goes after --. Check it with `%s`, or watch it with `%s`", name, check, watch)
}
