package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/cli/internal/report"
	"github.com/hitchlab/hitchlab/tui/internal/diagnose"
)

const (
	defaultLength = 10 * time.Second
	mostFrames    = 1_000_000_000_000
)

func runCommand() *cobra.Command {
	var (
		scenario scenarioFlags
		span     = diagnose.Span{For: sim.Horizon}
		format   string
	)
	cmd := &cobra.Command{
		Use:   "run [SCENARIO]",
		Short: "Run without a screen, and report what happened",
		Example: `  hitchlab run --display 59.94 --for 1m
  hitchlab run --at 1s:hitch=120ms --format csv
  hitchlab run flutter --vs snap=2ms --format json
  hitchlab run --capture presentmon.csv --step-rate 50`,
	}
	addFlag(cmd, &span.For, "for", "TIME", "Run up to and including this time; default 10s, or a whole capture.", sim.ParseDuration)
	addFlag(cmd, &span.Frames, "frames", "N", "Run this many frames, frame 0 included.", countUpTo(mostFrames))
	addChoiceFlag(cmd, &format, "format", "A report, the totals, or a row a frame.", "text", "json", "csv")
	scenario.register(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if format == "csv" && len(scenario.versus) > 0 {
			return wrong(errors.New("csv holds one run, so it cannot take --vs: use text or json, or run each setting by itself"))
		}
		s, err := scenario.open(cmd, args)
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("for") && span.Frames == 0 {
			span.Whole = len(s.Capture) > 0
			if !span.Whole {
				span.For = defaultLength
			}
		}
		job := report.Job{Scenario: s, Span: span, Capture: scenario.capture, CaptureName: scenario.captureName()}
		job.Note = func(note string) { say(cmd.ErrOrStderr(), "hitchlab: "+note) }
		if format == "csv" {
			return job.CSV(cmd.OutOrStdout())
		}
		results, err := job.Diagnose(cmd.Context())
		if err != nil {
			return err
		}
		if format == "json" {
			return job.JSON(cmd.OutOrStdout(), results)
		}
		return job.Text(cmd.OutOrStdout(), results)
	}
	return cmd
}
