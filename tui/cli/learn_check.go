package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// checkLessons plays one lesson, or with nil, every one that is built in.
func checkLessons(cmd *cobra.Command, only *presets.Lesson) (verdict error) {
	if only != nil {
		return checkLesson(cmd, only)
	}
	for _, name := range presets.LessonNames() {
		lesson, err := presets.OpenLesson(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		// A fault decides the exit status, even once the output has been closed.
		if err := checkLesson(cmd, lesson); verdict == nil || errors.Is(err, report.ErrBrokenRule) {
			verdict = err
		}
	}
	return verdict
}

// checkLesson prints a line for the lesson, and under it one for each fault and note.
func checkLesson(cmd *cobra.Command, lesson *presets.Lesson) (verdict error) {
	var lines strings.Builder
	faulty := 0
	for i := range lesson.Cards {
		report, name := course.CheckCard(cmd.Context(), &lesson.Cards[i]), fmt.Sprint("card ", i+1)
		if id := lesson.Cards[i].ID; id != "" {
			name += " (" + id + ")"
		}
		for _, fault := range report.Faults {
			fmt.Fprintf(&lines, "  ✗ %s: %s\n", name, words.Printable(fault))
		}
		for _, note := range report.Notes {
			fmt.Fprintf(&lines, "  - %s: %s\n", name, words.Printable(note))
		}
		faulty += min(1, len(report.Faults))
	}
	mark, found := "✓", "no fault in"
	if faulty > 0 {
		mark, found, verdict = "✗", fmt.Sprintf("faults in %d of", faulty), report.ErrBrokenRule
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s %s: %s %s\n%s", mark, words.Printable(lesson.Name), found, words.Count(len(lesson.Cards), "card"), &lines)
	return cmp.Or(verdict, err)
}
