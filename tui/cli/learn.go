package cli

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

type learnFlags struct {
	list, source, check, handout, answers, results, reset bool

	card         int
	name, format string
	screen       screenFlags
}

func learnCommand() *cobra.Command {
	var f learnFlags
	cmd := &cobra.Command{
		Use:   "learn [LESSON]",
		Short: "Take a lesson: predict, press, watch, explain",
		Long: `LESSON is a built-in lesson's name, or a TOML file of your own. With none, you
pick one. Your place and first answers are kept, so a lesson goes on where you
left it.`,
		Example: `  hitchlab learn
  hitchlab learn alpha --card 2
  hitchlab learn --results --name "Your Name" > results.txt
  hitchlab learn --handout > workshop.html
  hitchlab learn alpha --print > my-lesson.toml
  hitchlab learn my-lesson.toml --check
  hitchlab learn my-lesson.toml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeNames(presets.LessonNames),
		RunE:              printing(&f.format, f.run),
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.list, "list", false, "Print the lessons' names. A * marks those of the workshop.")
	addFlag(cmd, &f.card, "card", "N", "Open LESSON at this card, from 1.", countUpTo(math.MaxInt32))
	flags.BoolVar(&f.source, "print", false, "Print a built-in LESSON as a file to edit.")
	flags.BoolVar(&f.check, "check", false, "Play LESSON, or all, with no screen. Exit with 3 on a fault.")
	flags.BoolVar(&f.handout, "handout", false, "Print LESSON, or the whole workshop, as a worksheet in HTML.")
	flags.BoolVar(&f.answers, "answers", false, "Print the teacher's copy of that worksheet.")
	flags.BoolVar(&f.results, "results", false, "Print your scores, first answers and loop, or those of LESSON.")
	addFlag(cmd, &f.name, "name", "NAME", "Put your name on --results.", parseLearnerName)
	addChoiceFlag(cmd, &f.format, "format", "The form of --results.", "text", "json")
	flags.BoolVar(&f.reset, "reset", false, "Start afresh, or only in LESSON. Old work is set aside.")
	for _, worksheet := range []string{"handout", "answers"} { // these two may go together
		cmd.MarkFlagsMutuallyExclusive("list", "card", "print", "check", "results", "reset", worksheet)
	}
	f.screen.register(cmd)
	return cmd
}

func (f *learnFlags) run(cmd *cobra.Command, args []string, out *report.Output) (err error) {
	var l course.Lesson
	lessons := course.BuiltIn()
	switch {
	case !f.results && (f.name != "" || cmd.Flags().Changed("format")):
		return wrongf("--name or --format goes with --results, as in `hitchlab learn --results --format json`")
	case f.list:
		listLessons(out, lessons)
		return nil
	case len(args) > 0:
		if l, err = openLesson(args[0]); err != nil {
			return err
		}
		lessons = []course.Lesson{l}
	case f.card > 0 || f.source:
		return wrongf("that needs a lesson, as in `hitchlab learn alpha --card 2`")
	}
	switch {
	case f.handout || f.answers:
		return printHandout(cmd, lessons, f.answers)
	case f.check:
		return checkLessons(cmd, out, lessons)
	case f.results:
		return printResults(cmd, out, l, f.name)
	case f.reset:
		return resetProgress(cmd, l)
	case f.source && l.File != "":
		return wrongf("%s is a file already, and --print is for the built-in lessons", filepath.Base(l.File))
	case f.source:
		source, err := presets.LessonSource(args[0])
		out.Raw(string(source))
		return err
	case f.card > 0 && f.card > len(l.Cards):
		return wrongf("--card cannot be %d: the last card of %s is %d", f.card, l.Name, len(l.Cards))
	}
	if _, err := course.Folder(); err != nil {
		note(cmd, err.Error())
	}
	welcome, _ := presets.Open("welcome") // built in, and tested
	return f.screen.show(cmd, tui.Config{Scenario: welcome, Lesson: l.Lesson, LessonFile: l.File, Card: f.card, PickLesson: len(args) == 0})
}

func openLesson(nameOrPath string) (course.Lesson, error) {
	nameOrPath, err := expandOne(nameOrPath)
	if err != nil {
		return course.Lesson{}, err
	}
	l, err := presets.OpenLesson(nameOrPath)
	if err == nil && !slices.Contains(presets.LessonNames(), strings.ToLower(nameOrPath)) {
		return course.FromFile(l, nameOrPath), nil
	}
	return course.Lesson{Lesson: l}, err
}

func listLessons(out *report.Output, lessons []course.Lesson) {
	var rows [][]string
	for _, l := range lessons {
		title := l.Title
		if l.Workshop {
			title += " *"
		}
		rows = append(rows, []string{l.Name, title})
	}
	out.Table(rows, 1)
}
