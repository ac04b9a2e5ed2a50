package cli

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func newCommand() *cobra.Command {
	var adapter string
	cmd := &cobra.Command{
		Use:   "new {FILE | --adapter NAME}",
		Short: "Write a starter for a loop of your own, or an adapter for a game",
		Long: `Write a starter for a loop of your own, and print the commands that check it and watch it.
The name's ending picks the language: ` + strings.Join(own.StarterExtensions, " "),
		Example: `  hitchlab new loop.star    a small Python, which needs nothing installed
  hitchlab new loop.js
  hitchlab new --adapter pygame    to check a game that you have`,
		RunE: printing(new(string), func(cmd *cobra.Command, args []string, out *report.Output) error {
			switch {
			case adapter == "":
				return writeStarter(cmd, args, out)
			case len(args) > 0:
				return wrongf("new takes a name or --adapter, not both. Run it in your game's folder")
			}
			return writeAdapter(adapter, out)
		}),
	}
	names := slices.Sorted(maps.Keys(own.Adapters))
	addFlag(cmd, &adapter, "adapter", "NAME", "Write the file that lets a real game be checked. Takes "+strings.Join(names, ", ")+".",
		func(text string) (string, error) { return choose("adapter", text, names) })
	complete(cmd, "adapter", names...)
	return cmd
}

func writeAdapter(adapter string, out *report.Output) error {
	name, err := own.WriteAdapter(adapter)
	if err != nil {
		return err
	}
	load := "import hitchlab"
	if adapter == "js" {
		load = `const hitchlab = require("./hitchlab.js")`
	}
	out.Line("Wrote %s. Add three lines to your game:", name)
	out.Heading("  %-41s  first", load)
	out.Line("  %-41s  in each step, with its seconds", "hitchlab.update(1 / 60)")
	out.Line("  %-41s  where it draws", "hitchlab.draw()")
	writeCommands(own.StarterAt("game"+own.Adapters[adapter]), out)
	return nil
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
	out.Line("Wrote %s. Its loop is naive: check it, improve it, and check again.", args[0])
	writeCommands(s, out)
	return nil
}

func writeCommands(s *own.Starter, out *report.Output) {
	buildAdvice, check, watch := starterCommands(s)
	if buildAdvice != "" {
		out.Heading("%s", buildAdvice)
	}
	out.Heading("Check it: %s", check)
	out.Line("Watch it: %s", watch)
}

// starterCommands each build the program first, so that neither runs an old one.
// On Windows the build stands apart: PowerShell 5 has no &&, and cmd has no ;.
func starterCommands(s *own.Starter) (buildAdvice, check, watch string) {
	check, watch = own.SelfCommand("check", s.Path), own.SelfCommand(s.Path)
	if s.Program != nil {
		check = own.SelfCommand(append([]string{"check", "--"}, s.Program...)...)
		watch = own.SelfCommand(append([]string{"--loop", "own", "--"}, s.Program...)...)
	}
	if s.Build == nil {
		return "", check, watch
	}
	build := own.ShellJoin(s.Build...)
	if runtime.GOOS == "windows" {
		return "Build it first, and after each change: " + build, check, watch
	}
	return "", build + " && " + check, build + " && " + watch
}

// explainProgram improves on the error from opening a program's source as a
// script. No file may start a program, so it gives the commands that do.
func explainProgram(name string, err error) error {
	s := own.StarterAt(name)
	if _, missing := os.Stat(name); missing != nil || s.Program == nil {
		return err
	}
	buildAdvice, check, watch := starterCommands(s)
	return fmt.Errorf("%s is not a script, and a program goes after --. Check it with `%s`, or watch it with `%s`. %s", name, check, watch, buildAdvice)
}
