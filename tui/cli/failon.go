package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// gate is what fails the command in a game's CI, and what of that has come up.
type gate struct {
	findings []string
	expected []expectation

	// found names each finding once, and unmet has the expectations of the first job that failed any.
	found, unmet []string
	failedJobs   int
}

// gateFailure is the error of a command whose gate failed.
type gateFailure struct{ error }

func (g *gate) register(cmd *cobra.Command) {
	addChoicesFlag(cmd, &g.findings, "fail-on", "finding", "Exit with 3 on such a finding, or on any, after the output.", append(judge.IDs(), "any"))
	addListFlag(cmd, &g.expected, "expect", "TEST", "Exit with 3 unless a number in the JSON passes, as in 'frame_ms.p99 <= 20'. Repeatable.", parseExpectation)
}

func (g *gate) isSet() bool { return g.findings != nil || g.expected != nil }

// test notes what a diagnosed job fails.
func (g *gate) test(job *report.Job) error {
	if !g.isSet() {
		return nil
	}
	unmet, err := unmetExpectations(g.expected, job.Totals())
	if g.unmet == nil {
		g.unmet = unmet
	}
	failed := len(unmet) > 0
	for i, result := range job.Results {
		for _, finding := range result.Findings {
			if !slices.Contains(g.findings, "any") && !slices.Contains(g.findings, finding.ID) {
				continue
			}
			found := finding.ID
			if len(job.Results) > 1 {
				found += " in run " + report.RunName(i)
			}
			failed = true
			if !slices.Contains(g.found, found) {
				g.found = append(g.found, found)
			}
		}
	}
	if failed {
		g.failedJobs++
	}
	return err
}

// verdict returns nil if no job failed, and otherwise the reasons, followed by where.
func (g *gate) verdict(where string) error {
	if g.failedJobs == 0 {
		return nil
	}
	var reasons []string
	if g.found != nil {
		reasons = append(reasons, "--fail-on: found "+strings.Join(g.found, ", "))
	}
	for _, unmet := range g.unmet {
		reasons = append(reasons, "--expect: "+unmet)
	}
	return gateFailure{errors.New(strings.Join(reasons, "; ") + where)}
}
