package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

func parseLearnerName(name string) (string, error) {
	const longest = 60
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > longest {
		return "", fmt.Errorf("it takes a name of 1 to %d characters", longest)
	}
	return name, nil
}

// printResults prints the record of one lesson, or with none, of all.
func printResults(cmd *cobra.Command, out *report.Output, only course.Lesson, name string) error {
	folder, err := course.Folder()
	if err != nil {
		return err
	}
	store := course.NewStore(folder)
	if err := store.Load(); err != nil {
		return err
	}
	lessons := []course.Lesson{only}
	if only.Lesson == nil {
		lessons = allLessons(cmd, store)
	}
	report.NewResults(store, lessons, name, time.Now()).Write(out)
	return nil
}

// allLessons returns those that are built in, and any others that have been
// opened. One that cannot be opened now has no cards, and keeps its answers.
func allLessons(cmd *cobra.Command, store *course.Store) []course.Lesson {
	lessons := course.BuiltIn()
	for _, o := range store.Origins() {
		if slices.Contains(presets.LessonNames(), o.Name) {
			continue
		}
		l, err := course.Open(o.Name, o.File)
		if err != nil {
			note(cmd, "a lesson is listed without its cards: "+err.Error())
			l = course.Lesson{Lesson: &presets.Lesson{Name: cmp.Or(o.Name, filepath.Base(o.File))}, File: o.File}
		}
		lessons = append(lessons, l)
	}
	return lessons
}

// resetProgress sets one lesson aside, or with none, all.
func resetProgress(cmd *cobra.Command, l course.Lesson) error {
	folder, err := course.Folder()
	if err != nil {
		return err
	}
	what := "Your progress"
	if l.Lesson != nil {
		what += " in " + l.Name
	}
	keptIn, err := course.Reset(folder, l)
	switch {
	case err != nil:
		return fmt.Errorf("progress cannot be reset in %s: %w", folder, err)
	case keptIn == "":
		say(cmd.ErrOrStderr(), "There is no progress to reset.")
	default:
		say(cmd.ErrOrStderr(), what+" is reset. The old answers and code are kept in "+keptIn)
	}
	return nil
}
