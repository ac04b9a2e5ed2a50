package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func checkLessons(cmd *cobra.Command, out *report.Output, lessons []course.Lesson) (verdict error) {
	for _, lesson := range lessons {
		verdict = cmp.Or(verdict, checkLesson(cmd, out, lesson))
	}
	return verdict
}

// checkLesson prints a line for the lesson, and under it one for each fault and note.
func checkLesson(cmd *cobra.Command, out *report.Output, lesson course.Lesson) (verdict error) {
	var lines []string
	faulty := 0
	for i, card := range lesson.Cards {
		found, name := course.CheckCard(cmd.Context(), &card), fmt.Sprint("card ", i+1)
		if card.ID != "" {
			name += " (" + card.ID + ")"
		}
		for _, fault := range found.Faults {
			lines = append(lines, "✗ "+name+": "+fault)
		}
		for _, note := range found.Notes {
			lines = append(lines, "- "+name+": "+note)
		}
		faulty += min(1, len(found.Faults))
	}
	if cards := words.Count(len(lesson.Cards), "card"); faulty == 0 {
		out.Line("✓ %s: no fault in %s", lesson.Name, cards)
	} else {
		out.Line("✗ %s: faults in %d of %s", lesson.Name, faulty, cards)
		verdict = report.ErrBrokenRule
	}
	for _, line := range lines {
		out.Line("  %s", line)
	}
	return verdict
}
