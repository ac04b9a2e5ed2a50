package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func runCommand() *cobra.Command {
	var (
		scenario scenarioFlags
		length   spanFlags
		fail     failOn
		format   string
	)
	cmd := &cobra.Command{
		Use:   "run [SCENARIO]",
		Short: "Run without a screen, and report what happened",
		Example: `  hitchlab run --display 59.94 --for 1m
  hitchlab run --at 1s:hitch=120ms --format csv
  hitchlab run flutter --vs snap=2ms --format json
  hitchlab run --capture presentmon.csv --step-rate 50 --fail-on any`,
	}
	length.register(cmd)
	addChoiceFlag(cmd, &format, "format", "A report, the totals, or a row a frame.", "text", "json", "csv")
	fail.register(cmd)
	scenario.register(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if format == "csv" && len(scenario.versus) > 0 {
			return wrong(errors.New("csv holds one run, so it cannot take --vs: use text or json, or run each setting by itself"))
		}
		s, err := scenario.open(cmd, scenario.names(args))
		if err != nil {
			return err
		}
		scenario.warnOfIgnored(cmd, false, s)
		job := report.Job{Scenario: s, Span: length.span(cmd, s.Recording.Len() > 0)}
		job.Note = func(note string) { say(cmd.ErrOrStderr(), "hitchlab: "+note) }
		out := cmd.OutOrStdout()
		var written error
		if format == "csv" {
			// Rows need no diagnosis, so they don't wait for one.
			written = job.CSV(out)
			if !fail.asked() || written != nil && !readerLeft(written) {
				return written
			}
		}
		results, err := job.Diagnose(cmd.Context())
		if err != nil {
			return err
		}
		switch format {
		case "json":
			written = job.JSON(out, results)
		case "text":
			written = job.Text(out, results)
		}
		a, b := fail.see(results[:1]), fail.see(results[1:])
		if _, err := fail.test(job.Object(results)); err != nil {
			return err
		}
		return fail.verdict(written, whichRuns(len(results), a, b))
	}
	return cmd
}

// whichRuns names the runs of a comparison that failed.
func whichRuns(runs int, a, b bool) string {
	switch {
	case runs == 1 || !a && !b:
		return ""
	case a && b:
		return " in runs A and B"
	case a:
		return " in run A"
	}
	return " in run B"
}
