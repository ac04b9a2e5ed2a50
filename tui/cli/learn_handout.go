package cli

import (
	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func printHandout(cmd *cobra.Command, l *presets.Lesson, answers bool) error {
	if l == nil {
		return wrongf("a worksheet needs a lesson, as in `hitchlab learn alpha --handout > alpha.html`")
	}
	faults, err := report.WriteHandout(cmd.OutOrStdout(), l, answers)
	for _, fault := range faults {
		note(cmd, fault)
	}
	return err
}
