package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// scenarioFlags turn a command's arguments and flags into a scenario.
type scenarioFlags struct {
	settings, versus []sim.Action
	entries          []sim.Entry
	// live puts the run on the real clock, and traced asks for the lines that a script runs.
	live, traced bool
	// name is the scenario's as it was given, and program is the command of the user's loop.
	name    string
	program []string
	// warned has the reasons that warnOfIgnored has given.
	warned  []string
	capture captureFlags
}

func (f *scenarioFlags) register(cmd *cobra.Command) {
	cmd.Args, cmd.ValidArgsFunction = cobra.ArbitraryArgs, completeNames(presets.Names)
	defaults := sim.Defaults()
	for _, s := range sim.Grouped() {
		addListFlag(cmd, &f.settings, s.Name, "VALUE", fmt.Sprintf("%s Takes %s; default %s.", s.Help, s.Allowed(), s.Format(s.Value(&defaults))), s.Parse)
		if s.IsSwitch() {
			cmd.Flags().Lookup(s.Name).NoOptDefVal = "true"
		}
		var stops []string
		for _, stop := range s.Stops {
			stops = append(stops, s.Format(stop))
		}
		complete(cmd, s.Name, stops...)
		putUnder(cmd, s.Group, s.Name)
	}
	addListFlag(cmd, &f.entries, "at", "TIME:WHAT", "Time an action or a change, as in 1s:hitch=120ms. Repeatable.", sim.ParseEntry)
	addListFlag(cmd, &f.versus, "vs", "NAME=VALUE", "Add a second run that differs in this setting. Repeatable.", parseChange)
	putUnder(cmd, sim.Everyday, "at", "vs")
	f.capture.register(cmd)
}

func parseChange(text string) (sim.Action, error) {
	action, err := sim.ParseAction(text)
	if err == nil && !action.ChangesSetting() {
		err = fmt.Errorf("%s is an action, not a setting: time it with --at, and it reaches every run", action.Setting().Name)
	}
	return action, err
}

// open returns the scenario of a command that takes one.
func (f *scenarioFlags) open(cmd *cobra.Command, args []string) (*presets.Scenario, error) {
	names, err := f.takeProgram(cmd, args, 1)
	if err != nil {
		return nil, err
	}
	f.name = names[0]
	s, err := f.load(cmd, f.name)
	if err == nil {
		f.warnOfIgnored(cmd, s)
	}
	return s, err
}

// takeProgram keeps the words after -- as the user's program, if a flag has asked for
// the own loop. It returns the others, which name scenarios, or else "" for the defaults.
func (f *scenarioFlags) takeProgram(cmd *cobra.Command, args []string, mostNames int) ([]string, error) {
	dash := cmd.ArgsLenAtDash()
	if dash >= 0 && slices.ContainsFunc(slices.Concat(f.settings, f.versus), func(a sim.Action) bool { return a.String() == "loop=own" }) {
		args, f.program = args[:dash], args[dash:]
	}
	switch args = expand(args); {
	case len(args) == 0:
		return []string{""}, nil
	case slices.Contains(args, ""):
		return nil, wrongf("a scenario's name is empty")
	case slices.Contains(args, "true") || slices.Contains(args, "false"):
		return nil, wrongf("a switch takes its value after =, as in --vsync=false")
	case len(args) > mostNames && dash >= 0 && f.program == nil:
		return nil, wrongf("to run a program as the loop, add --loop own, as in --loop own -- %s", strings.Join(args[dash:], " "))
	case len(args) > mostNames:
		return nil, wrongf("there are too many names: %s", strings.Join(args, " "))
	}
	return args, nil
}

// load returns the named scenario with the flags applied. The screen calls it
// again when the file changes, so it prints nothing after the first time.
func (f *scenarioFlags) load(cmd *cobra.Command, name string) (s *presets.Scenario, err error) {
	s = &presets.Scenario{Scenario: sim.Scenario{Settings: sim.Defaults()}}
	if name != "" {
		if s, err = presets.Open(name); err != nil {
			return nil, explainProgram(name, explainOpen(cmd, name, err))
		}
	}
	for _, change := range f.settings {
		s.Settings.Apply(change)
	}
	s.Entries = append(s.Entries, f.entries...)
	for _, e := range f.entries {
		const lead = 50 * time.Millisecond
		s.From = min(s.From, max(0, e.Time-lead)) // or it would be over before it was seen
	}
	if f.versus != nil {
		s.Vs = &presets.Versus{Changes: f.versus}
	}
	if len(f.program) > 0 {
		s.Script, s.Own = "", own.Program(f.program)
	}
	s.AttachScript(f.traced)
	if err := f.checkLoops(s); err != nil {
		return nil, err
	}
	if err := f.capture.addTo(cmd, s); err != nil {
		return nil, err
	}
	if f.live {
		err = s.CheckLive()
	}
	return s, wrong(cmp.Or(s.Validate(), err))
}

func explainOpen(cmd *cobra.Command, name string, err error) error {
	if slices.Contains([]string{".csv", ".json", ".txt"}, filepath.Ext(name)) {
		return fmt.Errorf("%w (if it is a recording, give it as --capture %s)", err, name)
	}
	if errors.Is(err, presets.ErrUnknown) && cmd.HasSubCommands() {
		names := presets.Names()
		for _, sub := range cmd.Commands() {
			names = append(names, sub.Name())
		}
		return wrong(sim.Unknown("command or preset", name, names))
	}
	return err
}

// checkLoops refuses the own loop without code, and a rollback that no run can
// make. A file may have such a rollback, since a flag or a key can change its loop.
func (f *scenarioFlags) checkLoops(s *presets.Scenario) error {
	rollback, canRollBack := sim.Named("rollback"), false
	for _, run := range s.Runs() {
		if run.Own == nil && run.Source().Editable() {
			return wrongf("the own loop needs code: name a script such as loop.star, or end with -- and a program, as in --loop own -- node loop.js")
		}
		canRollBack = canRollBack || rollback.AppliesTo(run.Settings.Loop)
	}
	if !canRollBack && slices.ContainsFunc(f.entries, func(e sim.Entry) bool { return e.Action.Setting() == rollback }) {
		return wrongf("this loop has no rollback: add --loop ahead")
	}
	return nil
}
