package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/figure"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
)

//go:embed page.html
var pageSource string

// handout is what the template prints.
type handout struct {
	Sheets []sheet
	// Answers makes it the teacher's copy.
	Answers bool
	// Home is the last page of a whole workshop, or nil.
	Home *homePage
}

// sheet is one lesson.
type sheet struct {
	*presets.Lesson
	Cards []handoutCard
}

// handoutCard is a card, with what is learnt by playing it.
type handoutCard struct {
	*presets.Card
	// Place counts from 1.
	Place   int
	Picture template.HTML
	// Settings are those that the card has changed, if it shows them or is a goal.
	Settings string
	Options  []option
	// Carried hides the starting code, which is the solution of an earlier exercise.
	Carried bool

	// The rest are for the teacher's copy.
	Truth, Explanation string
	Fault              error
}

// option is one of a question's choices. The teacher's copy says why it is wrong.
type option struct {
	Text, Why string
	Right     bool
}

// WriteHandout prints the students' worksheet, or with answers, the teacher's. A card
// that cannot be played is printed without what is missing, and named in faults.
func WriteHandout(w io.Writer, lessons []course.Lesson, answers bool) (faults []string, err error) {
	h, hasLoop := handout{Answers: answers}, false
	for _, lesson := range lessons {
		s := sheet{Lesson: lesson.Lesson}
		for i := range lesson.Cards {
			c := handoutCard{Card: &lesson.Cards[i], Place: i + 1}
			c.Carried, hasLoop = hasLoop && c.Exercise.Carry, hasLoop || c.Exercise.Carry
			for _, choice := range c.Choices {
				c.Options = append(c.Options, option{Text: choice.Text})
			}
			c.Fault = c.addPicture()
			if c.Fault == nil && answers && c.Scored() {
				c.Fault = c.addAnswer(lesson)
			}
			if c.Fault != nil {
				faults = append(faults, fmt.Sprintf("card %d could not be played: %v", c.Place, c.Fault))
			}
			s.Cards = append(s.Cards, c)
		}
		h.Sheets = append(h.Sheets, s)
	}
	if len(lessons) > 1 {
		h.Home = newHomePage()
	}
	page, err := template.New("page").Funcs(template.FuncMap{
		"blocks": canvas.Passages, "emphasised": canvas.Emphasised, "printable": words.Printable, "code": printableCode,
		"strong": func(s canvas.Span) bool { return s.Ink == canvas.Strong },
	}).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	return faults, page.Execute(w, h)
}

// addPicture draws the card as it opens.
func (c *handoutCard) addPicture() error {
	if c.Type == presets.CodeCard {
		return nil
	}
	palette, _ := canvas.FigurePalette("light") // it is built in
	svg, chosen, err := figure.OfCard(fmt.Sprint("The picture of card ", c.Place), c.Card, palette)
	if err != nil {
		return err
	}
	c.Picture = template.HTML(svg) //nolint:gosec // package canvas escapes all of its text
	if panel.ShowingOf(c.Card).Bar || c.Type == presets.GoalCard {
		c.Settings = listed(chosen.Changes(sim.Defaults()))
	}
	return nil
}

// addAnswer plays the card, so that every figure is the run's own.
func (c *handoutCard) addAnswer(lesson course.Lesson) error {
	visit, err := course.Solved(lesson.Lesson, c.Place-1)
	if err != nil {
		return err
	}
	c.Explanation = visit.Explanation
	switch {
	case len(c.Choices) > 0:
		if visit.Truth == course.NoChoice {
			return fmt.Errorf("the run does not bear out its answer, %d", c.Answer+1)
		}
		for i, choice := range c.Choices {
			// Where choices act, each has a run of its own, and only the right one was played.
			if i != visit.Truth && len(c.Works) == 0 {
				c.Options[i].Why = choice.Why.Fill(visit.Readings())
			}
		}
		c.Options[visit.Truth].Right, c.Truth = true, c.Choices[visit.Truth].Text
	case c.Number != nil:
		c.Truth = c.Number.Truth(visit.Readings())
	default:
		c.Truth = listed(c.Solution)
	}
	return nil
}

// CodeLines returns how many lines a learner gets to write the loop on.
func (c handoutCard) CodeLines() int {
	const spare = 2
	count := func(code string) int { return strings.Count(printableCode(code), "\n") + 1 }
	if c.Carried && !c.Exercise.Blank { // only what changes
		return count(c.Exercise.Solution) - count(c.Exercise.Code) + 2*spare
	}
	return max(count(c.Exercise.Code), count(c.Exercise.Solution)) + spare
}

// listed gives actions as they are typed, such as "max-steps=5 hitch=120ms".
func listed(actions []sim.Action) string { return strings.Trim(fmt.Sprint(actions), "[]") }

// printableCode keeps the lines and indents of code, and nothing that could hide in it.
func printableCode(code string) string {
	lines := strings.Split(strings.Trim(strings.ReplaceAll(code, "\t", "    "), "\r\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(words.Printable(line), " ")
	}
	return strings.Join(lines, "\n")
}
