package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

const mostCombinations = 10_000

type sweepFlags struct {
	runFlags
	// axes has the values of each setting that is varied.
	axes [][]sim.Action
}

func sweepCommand() *cobra.Command {
	var f sweepFlags
	cmd := &cobra.Command{
		Use:   "sweep [SCENARIO…]",
		Short: "Run every combination of settings, with a row for each",
		Example: `  hitchlab sweep --across display=60,75,144 --across step-rate=50,60
  hitchlab sweep godot bevy unity --across display=60,144 --at 3s:hitch=120ms
  hitchlab sweep my-game.toml --across display=60,144 --fail-on any --format csv`,
		RunE: printing(&f.format, f.sweep),
	}
	addListFlag(cmd, &f.axes, "across", "NAME=V1,V2", "Try each of these values of a setting. Repeatable.", f.parseAxis)
	f.register(cmd, "A table, a list of run's objects, or a row a run.")
	return cmd
}

func (f *sweepFlags) parseAxis(text string) (values []sim.Action, err error) {
	name, list, _ := strings.Cut(text, "=")
	for value := range strings.SplitSeq(list, ",") {
		if strings.TrimSpace(value) == "" {
			return nil, fmt.Errorf("%s needs values with one comma between them, as in %[1]s=V1,V2", name)
		}
		change, err := parseChange(name + "=" + strings.TrimSpace(value))
		if err != nil {
			return nil, err
		}
		values = append(values, change)
	}
	if slices.ContainsFunc(f.axes, func(axis []sim.Action) bool { return axis[0].Setting() == values[0].Setting() }) {
		return nil, fmt.Errorf("%s is given twice: list all its values in one, as in %[1]s=V1,V2", name)
	}
	return values, nil
}

// plan returns every combination, or before any output, the first that cannot run.
func (f *sweepFlags) plan(cmd *cobra.Command, names []string) (*report.Sweep, error) {
	count := len(names)
	for _, axis := range f.axes {
		count *= len(axis)
		if count > mostCombinations {
			return nil, wrongf("a sweep takes at most %d combinations: give fewer values, or split it", mostCombinations)
		}
		// The scenarios are then checked with a value that will be run.
		f.scenario.settings = append(f.scenario.settings, axis[0])
	}
	sweep := &report.Sweep{}
	for _, name := range names {
		s, err := f.scenario.load(cmd, name)
		if err != nil {
			return nil, err
		}
		s.Scenario = s.AsReplay() // a setting cannot change what a game did
		job := f.job(cmd, s)
		job.Name = cmp.Or(name, s.Name, "defaults")
		sweep.Jobs = append(sweep.Jobs, job)
	}
	for _, axis := range f.axes {
		sweep.Vary(axis)
	}
	if sweep.Jobs[0].Scenario.Source().Predicted() {
		note(cmd, "each row is a prediction, from a replay of the frame times through that loop")
	}
	for _, job := range sweep.Jobs {
		if err := job.Scenario.Validate(); err != nil {
			return nil, wrong(job.Blame(err))
		}
		f.scenario.warnOfIgnored(cmd, &job.Scenario)
	}
	return sweep, nil
}

func (f *sweepFlags) sweep(cmd *cobra.Command, args []string, out *report.Output) error {
	names, err := f.scenario.takeProgram(cmd, args, mostCombinations)
	if err != nil {
		return err
	}
	sweep, err := f.plan(cmd, names)
	if err != nil {
		return err
	}
	total, done := len(sweep.Jobs), int64(0)
	update, stop := func(int64) {}, func() {}
	if f.format == "text" || !isTerminal(cmd.OutOrStdout()) { // or else the rows show it
		update, stop = showProgress(cmd, fmt.Sprintf("sweeping: %%d of %d", total))
	}
	err = sweep.Run(cmd.Context(), out, func(job *report.Job) error {
		done++
		update(done)
		return f.gate.test(job)
	})
	stop()
	if err != nil {
		return err
	}
	sweep.WriteTable(out)
	return f.gate.verdict(fmt.Sprintf(" in %d of %d combinations", f.gate.failedJobs, total))
}
