package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/words"
)

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new FILE",
		Short: "Write a starter for a loop of your own",
		Long: "Write a starter for a loop of your own, and print the commands that check it and watch it.\n" +
			"The name's ending picks the language: " + strings.Join(own.StarterExtensions, " "),
		Example: `  hitchlab new loop.star    a small Python, which needs nothing installed
  hitchlab new loop.js`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return wrong(fmt.Errorf("new needs a name for the file: %w", own.ErrExtension))
			}
			return atMostOne(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := own.WriteStarter(args[0])
			if errors.Is(err, own.ErrExtension) {
				return wrong(err)
			}
			if err != nil {
				return err
			}
			for _, tool := range s.Missing {
				say(cmd.ErrOrStderr(), "warning: "+tool+" was not found. Install it, or begin with loop.star, which needs nothing")
			}
			check, watch := starterCommands(s)
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Its loop is naive: check it, improve it, and check again.\n\nCheck it: %s\nWatch it: %s\n",
				words.Printable(args[0]), words.Printable(check), words.Printable(watch))
			return err
		},
	}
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
