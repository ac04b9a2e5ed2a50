package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

const anyFinding = "any"

// failOn is what fails the command in a game's CI, and what of that has come up.
type failOn struct {
	wanted, found []string
	expected      []expectation
	// unmet has the failed expectations of the first run that had any.
	unmet []string
}

func (f *failOn) register(cmd *cobra.Command) {
	known := slices.Concat(judge.IDs(), []string{anyFinding})
	addFlag(cmd, &f.wanted, "fail-on", "ID,…|any", "Exit with 3 on such a finding, after the output.", func(text string) ([]string, error) {
		wanted := f.wanted
		for id := range strings.SplitSeq(text, ",") {
			id = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(id)), "_", "-")
			if !slices.Contains(known, id) {
				return nil, sim.Unknown("finding", id, known)
			}
			wanted = append(wanted, id)
		}
		return wanted, nil
	})
	complete(cmd, "fail-on", known...)
	addListFlag(cmd, &f.expected, "expect", "TEST", "Exit with 3 unless a number in the JSON passes, as in 'frame_ms.p99 <= 20'. Repeatable.", parseExpectation)
}

func (f *failOn) asked() bool { return len(f.wanted)+len(f.expected) > 0 }

// see reports whether any of the results has a finding that fails.
func (f *failOn) see(results []*judge.Result) (fails bool) {
	for _, result := range results {
		for _, finding := range result.Findings {
			if !slices.Contains(f.wanted, anyFinding) && !slices.Contains(f.wanted, finding.ID) {
				continue
			}
			fails = true
			if !slices.Contains(f.found, finding.ID) {
				f.found = append(f.found, finding.ID)
			}
		}
	}
	return fails
}

// test reports whether the totals fail an expectation.
func (f *failOn) test(totals *report.Totals) (fails bool, err error) {
	unmet, err := unmetExpectations(f.expected, totals)
	if f.unmet == nil {
		f.unmet = unmet
	}
	return len(unmet) > 0, err
}

// verdict returns the command's error, given that of its output. A reader that
// left early, as head does, must not turn a failure into a pass.
func (f *failOn) verdict(written error, where string) error {
	var reasons []string
	if len(f.found) > 0 {
		reasons = append(reasons, "--fail-on: found "+strings.Join(f.found, ", "))
	}
	for _, unmet := range f.unmet {
		reasons = append(reasons, "--expect: "+unmet)
	}
	if len(reasons) == 0 || written != nil && !readerLeft(written) {
		return written
	}
	return gateFailure(strings.Join(reasons, "; ") + where)
}

// gateFailure is what exit status 3 stands for here.
type gateFailure string

func (g gateFailure) Error() string { return string(g) }
