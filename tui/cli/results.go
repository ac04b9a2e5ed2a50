package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/internal/report"
	saved "github.com/hitchlab/hitchlab/tui/internal/course/progress"
)

// results is a learner's record. Scripts rely on its names.
type results struct {
	Done    int            `json:"done"`
	Right   int            `json:"right"`
	Scored  int            `json:"scored"`
	Lessons []lessonResult `json:"lessons"`
}

type lessonResult struct {
	Name    string         `json:"name"`
	File    string         `json:"file,omitempty"`
	Title   string         `json:"title"`
	Status  string         `json:"status"`
	Card    int            `json:"card,omitempty"`
	Cards   int            `json:"cards"`
	Right   int            `json:"right"`
	Scored  int            `json:"scored"`
	Answers []answerResult `json:"answers"`
}

type answerResult struct {
	Card   int    `json:"card"`
	Ask    string `json:"ask"`
	Answer string `json:"answer"`
	Right  bool   `json:"right"`
}

// printResults prints the record of one lesson, or with none, of all.
func printResults(cmd *cobra.Command, only saved.Lesson, format string) error {
	folder, err := saved.Folder()
	if err != nil {
		return err
	}
	store := saved.New(folder)
	if err := store.Load(); err != nil {
		return err
	}
	lessons := []saved.Lesson{only}
	if only.Lesson == nil {
		lessons, err = allLessons(cmd, store)
		if err != nil {
			return err
		}
	}
	var r results
	for _, l := range lessons {
		r.add(l, store.Standing(l))
	}
	if format == "text" {
		_, err := io.WriteString(cmd.OutOrStdout(), r.text())
		return err
	}
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// allLessons returns those that are built in, and the files that have been opened.
func allLessons(cmd *cobra.Command, store *saved.Store) ([]saved.Lesson, error) {
	var lessons []saved.Lesson
	for _, name := range presets.LessonNames() {
		l, err := openLesson(name)
		if err != nil {
			return nil, err
		}
		lessons = append(lessons, l)
	}
	for _, name := range store.Strangers() {
		say(cmd.ErrOrStderr(), fmt.Sprintf("hitchlab: %.60q is left out, since this hitchlab has no such lesson", name))
	}
	for _, path := range store.Files() {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			continue // a pipe would be waited on for ever
		}
		l, err := presets.OpenLesson(path)
		if err != nil {
			say(cmd.ErrOrStderr(), "hitchlab: a lesson is left out, since its file cannot be read: "+err.Error())
			continue
		}
		lessons = append(lessons, saved.Lesson{Lesson: l, File: path})
	}
	return lessons, nil
}

func (r *results) add(l saved.Lesson, s saved.Standing) {
	row := lessonResult{
		Name: l.Name, File: l.File, Title: l.Title, Status: "new",
		Cards: len(l.Cards), Right: s.Right, Scored: s.Scored, Answers: []answerResult{},
	}
	if s.Done {
		row.Status = "done"
		r.Done++
	} else if s.Begun {
		row.Status, row.Card = "begun", s.Card+1
	}
	for _, a := range s.Answers {
		row.Answers = append(row.Answers, answerResult{a.Card + 1, cmp.Or(l.Cards[a.Card].Ask, l.Cards[a.Card].Goal), a.Text, a.Right})
	}
	r.Right, r.Scored, r.Lessons = r.Right+s.Right, r.Scored+s.Scored, append(r.Lessons, row)
}

func (a answerResult) verdict() string {
	switch {
	case a.Right && a.Answer == "":
		return "goal met"
	case a.Right:
		return "right: " + a.Answer
	case a.Answer == "":
		return "played with no answer"
	}
	return "wrong: " + a.Answer
}

func (r *results) text() string {
	var page strings.Builder
	// Each is kept to one line, so that no title or answer can pass for a result.
	line := func(indent, text string) {
		page.WriteString(indent + diagram.Printable(strings.Join(strings.Fields(text), " ")) + "\n")
	}
	line("", fmt.Sprintf("Lessons done: %d of %d. Right at the first try: %d of %d.", r.Done, len(r.Lessons), r.Right, r.Scored))
	var untouched []string
	for _, l := range r.Lessons {
		name, status := cmp.Or(l.File, l.Name), l.Status
		switch l.Status {
		case "new":
			untouched = append(untouched, name)
			continue
		case "begun":
			status = fmt.Sprintf("at card %d of %d", l.Card, l.Cards)
		}
		if l.Title != "" {
			name += " (" + l.Title + ")"
		}
		line("\n", fmt.Sprintf("%s: %s, %d of %d right", name, status, l.Right, l.Scored))
		for _, a := range l.Answers {
			line("  ", fmt.Sprintf("card %d, %s", a.Card, a.verdict()))
		}
	}
	if len(untouched) > 0 {
		page.WriteString("\n" + report.Wrap(diagram.Printable("Not begun: "+strings.Join(untouched, ", ")), "") + "\n")
	}
	return page.String()
}
