package cli

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func sweepCommand() *cobra.Command {
	var (
		scenario scenarioFlags
		length   spanFlags
		fail     failOn
		plan     report.Plan
		format   string
	)
	cmd := &cobra.Command{
		Use:   "sweep [SCENARIO…]",
		Short: "Run every combination of settings, with a row for each",
		Example: `  hitchlab sweep --across display=60,75,144 --across step-rate=50,60
  hitchlab sweep godot bevy unity --across display=60,144 --at 3s:hitch=120ms
  hitchlab sweep my-game.toml --across display=60,144 --fail-on any --format csv`,
	}
	addListFlag(cmd, &plan.Axes, "across", "NAME=V1,V2", "Try each of these values of a setting. Repeatable.", report.ParseAxis)
	length.register(cmd)
	addChoiceFlag(cmd, &format, "format", "A table, a list of run's objects, or a row a run.", "text", "json", "csv")
	fail.register(cmd)
	scenario.register(cmd)
	cmd.Args = scenario.takeProgram(noLooseSwitch)
	cmd.ValidArgsFunction = func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return completeNames(presets.Names, cobra.ShellCompDirectiveDefault)(cmd, nil, typed)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		args = scenario.names(args)
		// This comes before any file is read.
		total, err := report.CountRuns(max(1, len(args)), plan.Axes)
		if err != nil {
			return wrong(err)
		}
		for _, axis := range plan.Axes {
			if name := axis.Setting.Name(); cmd.Flags().Changed(name) {
				warn(cmd, fmt.Sprintf("--across %s replaces --%[1]s, which is not used", name))
			}
			// The scenarios are then checked with a value that will be run.
			scenario.settings = append(scenario.settings, axis.Values[0])
		}
		for i := range max(1, len(args)) {
			named := args[i:min(i+1, len(args))]
			s, err := scenario.open(cmd, named)
			if err != nil {
				return err
			}
			s.Scenario = judge.AsReplay(s.Scenario) // a setting cannot change what a game did
			name := cmp.Or(s.Name, "defaults")
			if len(named) > 0 {
				name = named[0]
			}
			job := report.Job{Scenario: s, Span: length.span(cmd, s.Recording.Len() > 0)}
			plan.Subjects = append(plan.Subjects, report.SweepSubject{Name: name, Job: job})
		}
		if scenario.captureFile != "" {
			say(cmd.ErrOrStderr(), "hitchlab: each row is a prediction, from a replay of the frame times through that loop")
		}
		if err := plan.Validate(); err != nil {
			return wrong(err)
		}
		scenario.warnOfIgnored(cmd, false, plan.Scenarios()...)
		return runSweep(cmd, &plan, total, plan.Writer(format, cmd.OutOrStdout()), &fail)
	}
	return cmd
}

func runSweep(cmd *cobra.Command, plan *report.Plan, total int, out report.SweepWriter, fail *failOn) error {
	meter := report.Meter{To: io.Discard, Total: total}
	var ticks <-chan time.Time
	if stderr := cmd.ErrOrStderr(); isTerminal(stderr) {
		ticker := time.NewTicker(progressEvery)
		defer ticker.Stop()
		meter.To, ticks = stderr, ticker.C
	}
	var written error
	failed, sharesScreen := 0, out.Streams() && isTerminal(cmd.OutOrStdout())
	err := plan.Run(cmd.Context(), ticks, meter.Show, func(row *report.Row) error {
		fails := fail.see(row.Results)
		unmet, err := fail.test(row.Job.Object(row.Results))
		if err != nil {
			return err
		}
		if fails || unmet {
			failed++
		}
		if sharesScreen {
			meter.Clear()
		}
		if written == nil {
			written = out.Add(row)
		}
		if fail.asked() && readerLeft(written) {
			return nil // the verdict needs the other rows
		}
		return written
	})
	meter.Clear()
	if err != nil {
		return err
	}
	if written == nil {
		written = out.Close()
	}
	return fail.verdict(written, fmt.Sprintf(" in %d of %d combinations", failed, total))
}
