package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// errBrokenRule says that every loop ran, and one broke a rule.
var errBrokenRule = errors.New("a rule is broken")

func checkCommand() *cobra.Command {
	var format string
	rules := judge.RuleIDs()
	cmd := &cobra.Command{
		Use:   "check {FILE… | -- PROGRAM}",
		Short: "Try your own loop on fast, slow and hitching machines",
		Long: `check runs your loop on several machines, and tests these rules in order:

` + listRules() + `
It explains the first that is broken. The exit status is 0 if every loop passes,
1 if any could not run, and otherwise 3.`,
		Example: `  hitchlab check loop.star
  hitchlab check -- node loop.js
  hitchlab check server.star --ignore gap
  hitchlab check class/*.star --format csv`,
	}
	addChoiceFlag(cmd, &format, "format", "A checklist, a list of objects, or a row a loop.", "text", "json", "csv")
	addFlag(cmd, &rules, "ignore", "RULE,…", "Leave these rules out.", func(text string) ([]judge.RuleID, error) { return withoutRules(rules, text) })
	complete(cmd, "ignore", ruleNames()...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		subjects, err := loopsToCheck(args, cmd.ArgsLenAtDash())
		if err != nil {
			return wrong(err)
		}
		var out report.CheckWriter = &report.CheckText{To: cmd.OutOrStdout(), Many: len(subjects) > 1, ASCII: localeIsNotUTF8()}
		switch format {
		case "json":
			out = &report.CheckJSON{To: cmd.OutOrStdout()}
		case "csv":
			out = &report.CheckCSV{To: cmd.OutOrStdout(), Rules: rules}
		}
		return runCheck(cmd, subjects, rules, out)
	}
	return cmd
}

func runCheck(cmd *cobra.Command, subjects []report.CheckSubject, rules []judge.RuleID, out report.CheckWriter) error {
	var (
		written, verdict error
		unrun            []*report.CheckOutcome
	)
	report.RunCheck(cmd.Context(), subjects, rules, func(o *report.CheckOutcome) {
		if written == nil {
			written = out.Add(o)
		}
		if o.Err != nil {
			unrun = append(unrun, o)
		} else if !o.Passed() {
			verdict = errBrokenRule
		}
	})
	if written == nil {
		written = out.Close()
	}
	switch {
	// A reader that left early, as head does, must not turn a failure into a pass.
	case written != nil && !readerLeft(written):
		return written
	case len(unrun) == 0:
		return verdict
	case len(subjects) == 1:
		return &own.Error{Cause: errors.New(unrun[0].Problem())} // as that type, it keeps its lines
	}
	return fmt.Errorf("%d of %d loops could not run, the first being %s", len(unrun), len(subjects), unrun[0].Name)
}

func ruleNames() (names []string) {
	for _, id := range judge.RuleIDs() {
		names = append(names, string(id))
	}
	return names
}

func listRules() string {
	var list strings.Builder
	for _, id := range judge.RuleIDs() {
		fmt.Fprintf(&list, "  %-9s It %s.\n", id, id.Title())
	}
	return list.String()
}

func withoutRules(rules []judge.RuleID, names string) ([]judge.RuleID, error) {
	for name := range strings.SplitSeq(names, ",") {
		name = strings.ToLower(strings.TrimSpace(name))
		if !slices.Contains(ruleNames(), name) {
			return nil, sim.Unknown("rule", name, ruleNames())
		}
		rules = slices.DeleteFunc(rules, func(id judge.RuleID) bool { return string(id) == name })
	}
	if len(rules) == 0 {
		return nil, errors.New("that leaves no rule to check")
	}
	return rules, nil
}

// loopsToCheck takes what follows -- as a program, unless that begins with a script.
func loopsToCheck(args []string, dash int) ([]report.CheckSubject, error) {
	hasProgram := dash >= 0 && dash < len(args) && !presets.IsScript(args[dash])
	switch {
	case len(args) == 0:
		return nil, errors.New("name a loop to check, such as loop.star, or end with -- and a program. `hitchlab new loop.star` writes one to start from")
	case hasProgram && dash > 0:
		return nil, errors.New("check takes files or a program, not both")
	case hasProgram:
		return []report.CheckSubject{{
			Name: own.ShellJoin(args...), Code: own.Program(args),
			Before: []string{"--loop", "own"}, After: slices.Concat([]string{"--"}, args),
		}}, nil
	}
	subjects := make([]report.CheckSubject, len(args))
	for i, name := range args {
		subjects[i] = fileToCheck(name)
	}
	return subjects, nil
}

func fileToCheck(name string) report.CheckSubject {
	const how = "A script's name ends in .star, and a program goes after --, as in hitchlab check -- node loop.js"
	s, err := presets.Open(name)
	if err == nil && s.Script == "" {
		err = fmt.Errorf("%s holds no script", name)
	}
	if err != nil {
		if !presets.IsScript(name) && !strings.EqualFold(filepath.Ext(name), ".toml") {
			err = fmt.Errorf("%s is no script or scenario that can be read. %s", name, how)
		}
		return report.CheckSubject{Name: name, Err: explainProgram(name, err)}
	}
	path := name
	if strings.HasPrefix(path, "-") {
		path = "./" + path // or it would be taken for a flag
	}
	return report.CheckSubject{Name: name, Code: own.Script{Source: s.Script}, Before: []string{path}, Settings: &s.Settings}
}
