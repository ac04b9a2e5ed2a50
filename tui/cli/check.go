package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func checkCommand() *cobra.Command {
	var format, listed string
	var names, ignored []string
	does := []string{"keeps time", "takes equal steps", "moves smoothly", "recovers from a long gap", "survives overload", "jumps once a press", "starts at any time"}
	for i, id := range judge.RuleIDs() {
		names, listed = append(names, string(id)), listed+fmt.Sprintf("  %-9s It %s.\n", id, does[i])
	}
	cmd := &cobra.Command{
		Use:   "check {FILE… | -- PROGRAM}",
		Short: "Try your own loop on fast, slow and hitching machines",
		Long: `check runs your loop on several machines, and tests these rules in order:

` + listed + `
It explains the first that is broken. The exit status is 0 if every loop passes,
1 if any could not run, and otherwise 3.`,
		Example: `  hitchlab check loop.star
  hitchlab check -- node loop.js
  hitchlab check server.star --ignore gap
  hitchlab check class/*.star --format csv`,
		RunE: printing(&format, func(cmd *cobra.Command, args []string, out *report.Output) error {
			rules := slices.DeleteFunc(judge.RuleIDs(), func(id judge.RuleID) bool { return slices.Contains(ignored, string(id)) })
			if len(rules) == 0 {
				return wrongf("--ignore leaves no rule to check")
			}
			loops, err := loopsToCheck(args, cmd.ArgsLenAtDash())
			if err != nil {
				return err
			}
			list := report.Checklist{Loops: loops, Rules: rules, ASCII: localeIsNotUTF8()}
			return list.Run(cmd.Context(), out)
		}),
	}
	addChoiceFlag(cmd, &format, "format", "A checklist, a list of objects, or a row a loop.", "text", "json", "csv")
	addChoicesFlag(cmd, &ignored, "ignore", "rule", "Leave these rules out.", names)
	return cmd
}

// loopsToCheck takes what follows -- as a program, unless that begins with a script.
func loopsToCheck(args []string, dash int) (loops []report.Loop, err error) {
	hasProgram := dash >= 0 && dash < len(args) && !presets.IsScript(args[dash])
	switch {
	case len(args) == 0:
		return nil, wrongf("name a loop to check, such as loop.star, or end with -- and a program. `hitchlab new loop.star` writes one to start from")
	case hasProgram && dash > 0:
		return nil, wrongf("check takes files or a program, not both")
	case hasProgram:
		return []report.Loop{{Name: own.ShellJoin(args...), Code: own.Program(args), Before: []string{"--loop", "own"}, After: slices.Insert(slices.Clone(args), 0, "--")}}, nil
	}
	for _, name := range expand(args) {
		loops = append(loops, loopInFile(name))
	}
	return loops, nil
}

func loopInFile(name string) report.Loop {
	s, err := presets.Open(name)
	switch {
	case err == nil && s.Script != "":
		path := name
		if strings.HasPrefix(path, "-") {
			path = "./" + path // or it would be taken for a flag
		}
		return report.Loop{Name: name, Code: own.Script{Source: s.Script, File: name}, Before: []string{path}, Settings: &s.Settings}
	case err == nil || !presets.IsScript(name) && !strings.EqualFold(filepath.Ext(name), ".toml"):
		err = fmt.Errorf("%s holds no script. A script's name ends in .star, and a program goes after --, as in hitchlab check -- node loop.js", name)
	}
	return report.Loop{Name: name, Err: explainProgram(name, err)}
}
