package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// scenarioFlags are what the screen, run and draw share.
type scenarioFlags struct {
	settings, versus []sim.Action
	entries          []sim.Entry
	// program is the command of the user's loop, and traced asks for the lines that a script runs.
	program []string
	traced  bool
	// file is the path of the scenario that was opened, unless it is built in.
	file           string
	captureFile    string
	skip           time.Duration
	captureOptions capture.Options
	recording      *sim.Recording // once it has been read
}

func (f *scenarioFlags) register(cmd *cobra.Command) {
	cmd.Args = f.takeProgram(atMostOne)
	cmd.ValidArgsFunction = completeNames(presets.Names, cobra.ShellCompDirectiveDefault)
	flags := cmd.Flags()
	addListFlag(cmd, &f.entries, "at", "TIME:WHAT", "Time an action or a change, as in 1s:hitch=120ms. Repeatable.", sim.ParseEntry)
	addListFlag(cmd, &f.versus, "vs", "NAME=VALUE", "Add a second run that differs in this setting. Repeatable.", parseChange)
	flags.StringVar(&f.captureFile, "capture", "", "Replay the frame times in this `FILE`, or - for stdin.")
	flags.StringVar(&f.captureOptions.Process, "process", "", "The capture's process, by `NAME` or PID.")
	flags.StringVar(&f.captureOptions.Column, "column", "", "The `NAME` of the capture's column, to which :deltas or :timestamps may be added; for a list, just that word.")
	flags.StringVar(&f.captureOptions.Unit, "unit", "", "The capture's `UNIT`: s, ms, us or ns.")
	addFlag(cmd, &f.skip, "skip", "TIME", "Leave out this much of the capture's start.", sim.ParseDuration)
	complete(cmd, "unit", "s", "ms", "us", "ns")

	defaults := sim.Defaults()
	for _, s := range sim.Table() {
		addListFlag(cmd, &f.settings, s.Name(), "VALUE", fmt.Sprintf("%s Takes %s; default %s.", s.Help(), s.Allowed(), s.Format(s.Value(&defaults))), s.Parse)
		if s.IsSwitch() {
			flags.Lookup(s.Name()).NoOptDefVal = "true"
		}
		var stops []string
		for _, stop := range s.Stops() {
			stops = append(stops, s.Format(stop))
		}
		complete(cmd, s.Name(), stops...)
	}
}

func parseChange(text string) (sim.Action, error) {
	action, err := sim.ParseAction(text)
	if err == nil && !action.ChangesSetting() {
		err = fmt.Errorf("%s is an action, not a setting: time it with --at, and it reaches both runs", action.Setting().Name())
	}
	return action, err
}

// none reports that no flag says anything about the run.
func (f *scenarioFlags) none() bool {
	return len(f.settings)+len(f.versus)+len(f.entries) == 0 && f.captureFile == ""
}

// open returns the named scenario, or the defaults, with the flags applied.
// It reads a capture only once, since stdin cannot be read again.
func (f *scenarioFlags) open(cmd *cobra.Command, args []string) (*presets.Scenario, error) {
	s := &presets.Scenario{Scenario: sim.Scenario{Settings: sim.Defaults()}}
	if len(args) > 0 {
		var err error
		s, err = presets.Open(args[0])
		if err != nil {
			return nil, explainProgram(args[0], explainOpen(cmd, args[0], err))
		}
		if _, err := presets.Source(args[0]); err != nil {
			f.file = args[0]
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
	if len(f.versus) > 0 {
		s.Vs = &presets.Versus{Changes: f.versus}
	}
	if err := f.addOwnLoop(s); err != nil {
		return nil, wrong(err)
	}
	if err := f.addCapture(cmd, s); err != nil {
		return nil, err
	}
	return s, wrong(cmp.Or(s.Validate(), f.checkRollback(s)))
}

func explainOpen(cmd *cobra.Command, name string, err error) error {
	if ext := filepath.Ext(name); ext == ".csv" || ext == ".json" || ext == ".txt" {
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

// checkRollback catches a flag that no run would take notice of. A file may
// have one, since a flag or a key can change its loop.
func (f *scenarioFlags) checkRollback(s *presets.Scenario) error {
	for _, e := range f.entries {
		what := e.Action.Setting()
		applies := func(run sim.Scenario) bool { return what.AppliesTo(run.Settings.Loop) }
		if what.Name() == "rollback" && !slices.ContainsFunc(s.Runs(), applies) {
			return fmt.Errorf("%s: add --loop ahead", what.WhyIgnored(&s.Settings, s.Clock()))
		}
	}
	return nil
}
