package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/diagnose"
)

const anyFinding = "any"

// errFound is what exit status 3 stands for.
var errFound = errors.New("--fail-on")

// failOn is the findings that fail the command, and those of them that have come up.
type failOn struct{ wanted, found []string }

func (f *failOn) register(cmd *cobra.Command) {
	known := slices.Concat(diagnose.IDs(), []string{anyFinding})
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
}

func (f *failOn) asked() bool { return len(f.wanted) > 0 }

// see reports whether any of the results has a finding that fails.
func (f *failOn) see(results []*diagnose.Result) (fails bool) {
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

// verdict returns the command's error, given that of its output. A reader that
// left early, as head does, must not turn a failure into a pass.
func (f *failOn) verdict(written error, where string) error {
	if len(f.found) == 0 || written != nil && !readerLeft(written) {
		return written
	}
	return fmt.Errorf("%w: found %s%s", errFound, strings.Join(f.found, ", "), where)
}
