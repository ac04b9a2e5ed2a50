package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// resultsClock dates the results. Tests replace it.
var resultsClock = time.Now

func parseLearnerName(name string) (string, error) {
	const longest = 60
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > longest {
		return "", fmt.Errorf("it takes a name of 1 to %d characters", longest)
	}
	return name, nil
}

// printResults prints the record of one lesson, or with none, of all.
func printResults(cmd *cobra.Command, only course.Lesson, name, format string) error {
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
	r := report.NewResults(store, lessons, name, resultsClock())
	if format == "json" {
		return r.WriteJSON(cmd.OutOrStdout())
	}
	return r.WriteText(cmd.OutOrStdout())
}

// allLessons returns those that are built in, and any others that have been
// opened. One that cannot be opened now has no cards, and keeps its answers.
func allLessons(cmd *cobra.Command, store *course.Store) []course.Lesson {
	var lessons []course.Lesson
	add := func(name, file string) {
		l, err := course.Open(name, file)
		if err != nil {
			say(cmd.ErrOrStderr(), "hitchlab: a lesson is listed without its cards: "+err.Error())
			l = course.Lesson{Lesson: &presets.Lesson{Name: cmp.Or(name, filepath.Base(file))}, File: file}
		}
		lessons = append(lessons, l)
	}
	for _, name := range append(presets.LessonNames(), store.UnknownLessons()...) {
		add(name, "")
	}
	for _, file := range store.Files() {
		add("", file)
	}
	return lessons
}
