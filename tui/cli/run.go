package cli

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

const (
	defaultLength = 10 * time.Second
	mostFrames    = 1_000_000_000_000
)

// runFlags are what run and sweep share.
type runFlags struct {
	scenario scenarioFlags
	span     sim.Span
	gate     gate
	format   string
}

func runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run [SCENARIO]",
		Short: "Run without a screen, and report what happened",
		Example: `  hitchlab run --display 59.94 --for 1m
  hitchlab run --at 1s:hitch=120ms --format csv
  hitchlab run flutter --vs snap=2ms --format json
  hitchlab run --capture presentmon.csv --step-rate 50 --fail-on any`,
		RunE: printing(&f.format, f.run),
	}
	f.register(cmd, "A report, the totals, or a row a frame.")
	return cmd
}

func (f *runFlags) register(cmd *cobra.Command, formats string) {
	addFlag(cmd, &f.span.For, "for", "TIME", "Run up to and including this time; default 10s, or a whole capture.", sim.ParseDuration)
	addFlag(cmd, &f.span.Frames, "frames", "N", "Run this many frames, frame 0 included.", countUpTo(mostFrames))
	addChoiceFlag(cmd, &f.format, "format", formats, "text", "json", "csv")
	f.gate.register(cmd)
	f.scenario.register(cmd)
}

func (f *runFlags) job(cmd *cobra.Command, s *presets.Scenario) report.Job {
	span := f.span
	switch {
	case cmd.Flags().Changed("for"):
	case span.Frames > 0 || s.Source().Recorded():
		span.For, span.Whole = sim.Horizon, span.Frames == 0
	default:
		span.For = defaultLength
	}
	return report.Job{Scenario: *s, Span: span, Note: func(text string) { note(cmd, text) }}
}

func (f *runFlags) run(cmd *cobra.Command, args []string, out *report.Output) error {
	if f.format == "csv" && f.scenario.versus != nil {
		return wrongf("csv holds one run, so it cannot take --vs: use text or json, or run each setting by itself")
	}
	s, err := f.scenario.open(cmd, args)
	if err != nil {
		return err
	}
	job := f.job(cmd, s)
	if f.format == "csv" {
		// Only a gate needs the diagnosis.
		if err := job.WriteFrames(out); err != nil || !f.gate.isSet() {
			return err
		}
	}
	if err := job.Diagnose(cmd.Context()); err != nil {
		return err
	}
	job.WriteResults(out)
	return cmp.Or(f.gate.test(&job), f.gate.verdict(""))
}
