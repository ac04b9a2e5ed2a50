package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/lessoncheck"
)

// checkLessons plays one lesson, or with nil, every one that is built in.
func checkLessons(cmd *cobra.Command, only *presets.Lesson) error {
	lessons := []*presets.Lesson{only}
	if only == nil {
		lessons = nil
		for _, name := range presets.LessonNames() {
			lesson, err := presets.OpenLesson(name)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			lessons = append(lessons, lesson)
		}
	}
	var verdict, written error
	for _, lesson := range lessons {
		text, sound := checkLesson(cmd, lesson)
		if !sound {
			verdict = errBrokenRule
		}
		if written == nil {
			_, written = io.WriteString(cmd.OutOrStdout(), text)
		}
	}
	return cmp.Or(verdict, written)
}

// checkLesson returns a line for the lesson, and under it one for each fault and note.
func checkLesson(cmd *cobra.Command, lesson *presets.Lesson) (text string, sound bool) {
	var lines strings.Builder
	faulty := 0
	for i := range lesson.Cards {
		report := lessoncheck.Card(cmd.Context(), lesson, i)
		name := fmt.Sprintf("card %d", i+1)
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
	cards := fmt.Sprintf("%d cards", len(lesson.Cards))
	if len(lesson.Cards) == 1 {
		cards = "1 card"
	}
	name := words.Printable(lesson.Name)
	if faulty > 0 {
		return fmt.Sprintf("✗ %s: faults in %d of %s\n%s", name, faulty, cards, &lines), false
	}
	return fmt.Sprintf("✓ %s: no fault in %s\n%s", name, cards, &lines), true
}
