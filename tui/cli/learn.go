package cli

import (
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui"
)

type learnFlags struct {
	handout, answers                    bool
	look                                lookFlags
	list, source, results, reset, mouse bool
	play                                bool
	card                                int
	name, format                        string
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
  hitchlab learn alpha --handout > alpha.html
  hitchlab learn alpha --print > my-lesson.toml
  hitchlab learn my-lesson.toml --check
  hitchlab learn my-lesson.toml`,
		Args:              atMostOne,
		ValidArgsFunction: completeNames(presets.LessonNames, cobra.ShellCompDirectiveDefault),
		RunE:              f.run,
	}
	cmd.Flags().BoolVar(&f.list, "list", false, "Print the lessons' names. A * marks those of the workshop.")
	addFlag(cmd, &f.card, "card", "N", "Open LESSON at this card, from 1.", countUpTo(math.MaxInt32))
	cmd.Flags().BoolVar(&f.source, "print", false, "Print a built-in LESSON as a file to edit.")
	cmd.Flags().BoolVar(&f.play, "check", false, "Play LESSON, or all, with no screen. Exit with 3 on a fault.")
	cmd.Flags().BoolVar(&f.handout, "handout", false, "Print LESSON as a worksheet, in one HTML page.")
	cmd.Flags().BoolVar(&f.answers, "answers", false, "Print the teacher's copy of that worksheet.")
	cmd.Flags().BoolVar(&f.results, "results", false, "Print your scores, first answers and loop, or those of LESSON.")
	addFlag(cmd, &f.name, "name", "NAME", "Put your name on --results.", parseLearnerName)
	addChoiceFlag(cmd, &f.format, "format", "The form of --results.", "text", "json")
	cmd.Flags().BoolVar(&f.reset, "reset", false, "Start afresh, or only in LESSON. Old work is set aside.")
	addMouseFlag(cmd, &f.mouse)
	f.look.register(cmd)
	return cmd
}

func (f *learnFlags) check(cmd *cobra.Command, named bool) error {
	var jobs []string
	for _, job := range []struct {
		flag  string
		given bool
	}{{"--list", f.list}, {"--card", f.card > 0}, {"--print", f.source}, {"--check", f.play}, {"--handout", f.handout}, {"--answers", f.answers && !f.handout}, {"--results", f.results}, {"--reset", f.reset}} {
		if job.given {
			jobs = append(jobs, job.flag)
		}
	}
	switch {
	case len(jobs) > 1:
		return fmt.Errorf("%s and %s cannot go together: give one at a time", jobs[0], jobs[1])
	case cmd.Flags().Changed("format") && !f.results:
		return errors.New("--format goes with --results, as in `hitchlab learn --results --format json`")
	case f.name != "" && !f.results:
		return errors.New("--name goes with --results, as in `hitchlab learn --results --name \"Your Name\"`")
	case f.card > 0 && !named:
		return errors.New("--card needs a lesson, as in `hitchlab learn alpha --card 2`")
	case f.source && !named:
		return errors.New("--print needs a lesson, as in `hitchlab learn alpha --print`")
	}
	return nil
}

func (f *learnFlags) run(cmd *cobra.Command, args []string) (err error) {
	if err := f.check(cmd, len(args) > 0); err != nil {
		return wrong(err)
	}
	if f.list {
		return listLessons(cmd)
	}
	var l course.Lesson
	if len(args) > 0 {
		l, err = openLesson(args[0])
		if err != nil {
			return err
		}
	}
	switch {
	case f.handout || f.answers:
		return printHandout(cmd, l.Lesson, f.answers)
	case f.source:
		return printLesson(cmd, l)
	case f.play:
		return checkLessons(cmd, l.Lesson)
	case f.results:
		return printResults(cmd, l, f.name, f.format)
	case f.reset:
		return resetProgress(cmd, l)
	case f.card > 0 && f.card > len(l.Cards):
		return wrong(fmt.Errorf("--card cannot be %d: the last card of %s is %d", f.card, l.Name, len(l.Cards)))
	}
	c := tui.Config{Lesson: l.Lesson, LessonFile: l.File, Card: f.card, PickLesson: len(args) == 0, NoMouse: !f.mouse}
	c.Scenario, err = presets.Open("welcome")
	if err != nil {
		return err
	}
	if _, err := course.Folder(); err != nil {
		say(cmd.ErrOrStderr(), "hitchlab: "+err.Error())
	}
	return showScreen(cmd, &f.look, c)
}

func openLesson(nameOrPath string) (course.Lesson, error) {
	l, err := presets.OpenLesson(nameOrPath)
	if err != nil {
		return course.Lesson{}, err
	}
	if _, err := presets.LessonSource(nameOrPath); err == nil {
		return course.Lesson{Lesson: l}, nil
	}
	return course.FromFile(l, nameOrPath), nil
}

func listLessons(cmd *cobra.Command) error {
	return printList(cmd, presets.LessonNames(), func(name string) (string, string, error) {
		l, err := presets.OpenLesson(name)
		if err != nil {
			return "", "", err
		}
		if l.Workshop {
			return name, l.Title + " *", nil
		}
		return name, l.Title, nil
	})
}

func printLesson(cmd *cobra.Command, l course.Lesson) error {
	if l.File != "" {
		return wrong(fmt.Errorf("--print is for built-in lessons, and %s is a file already", l.File))
	}
	source, err := presets.LessonSource(l.Name)
	if err == nil {
		_, err = cmd.OutOrStdout().Write(source)
	}
	return err
}

// resetProgress sets one lesson aside, or with none, all.
func resetProgress(cmd *cobra.Command, l course.Lesson) error {
	folder, err := course.Folder()
	if err != nil {
		return err
	}
	what, keptIn := "Your progress", ""
	if l.Lesson != nil {
		what += " in " + l.Name
		keptIn, err = course.ResetLesson(folder, l)
	} else {
		keptIn, err = course.Reset(folder)
	}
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
