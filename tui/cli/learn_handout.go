package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// printHandout prints the one lesson, or of several, the workshop's.
func printHandout(cmd *cobra.Command, lessons []course.Lesson, answers bool) error {
	if len(lessons) > 1 {
		lessons = slices.DeleteFunc(lessons, func(l course.Lesson) bool { return !l.Workshop })
	}
	faults, err := report.WriteHandout(cmd.OutOrStdout(), lessons, answers)
	for _, fault := range faults {
		note(cmd, fault)
	}
	return err
}
