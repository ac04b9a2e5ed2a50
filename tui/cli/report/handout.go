package report

import (
	"cmp"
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

// sheet is what the template prints.
type sheet struct {
	Title   string
	Answers bool
	Cards   []handoutCard
	// SaysWhite asks for a note, since the screen's white is printed black.
	SaysWhite bool
	// Belief and Recap would give answers away, so only the teacher's copy has them.
	Belief string
	Recap  []string
}

type handoutCard struct {
	Number  int
	Picture template.HTML
	// Settings are those that the card has changed, if it shows them or is a goal.
	Settings string
	Text     string
	Choices  []choice
	Code     string
	// WantsNumber asks for a blank, with Unit after it. Prompt begins the lines to write on.
	WantsNumber  bool
	Prompt, Unit string
	// Lines has an item for each line to write on.
	Lines []struct{}

	// The rest are for the teacher's copy.
	Answer, Solution, Explanation, Fault string
	Hints                                []string
}

type choice struct {
	Text, Why string
	Right     bool
}

// WriteHandout prints the students' worksheet, or with answers, the teacher's. A card
// that cannot be played is printed without what is missing, and named in faults.
func WriteHandout(w io.Writer, lesson *presets.Lesson, answers bool) (faults []string, err error) {
	s := sheet{Title: cmp.Or(lesson.Title, lesson.Name), Answers: answers}
	if answers {
		s.Belief, s.Recap = lesson.Belief, lesson.Recap
	}
	for i := range lesson.Cards {
		c := newCard(&lesson.Cards[i], i+1)
		err := c.addPicture(&lesson.Cards[i])
		if err == nil && answers && lesson.Cards[i].Scored() {
			err = c.addAnswer(lesson, i)
		}
		if err != nil {
			c.Fault = "This card could not be played: " + err.Error()
			faults = append(faults, fmt.Sprintf("card %d could not be played: %v", i+1, err))
		}
		s.Cards = append(s.Cards, c)
		s.SaysWhite = s.SaysWhite || c.saysWhite()
	}
	page, err := template.New("page").Funcs(template.FuncMap{
		"blocks": canvas.Passages, "emphasised": canvas.Emphasised, "printable": words.Printable, "code": printableCode,
		"strong": func(s canvas.Span) bool { return s.Ink == canvas.Strong },
	}).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	return faults, page.Execute(w, s)
}

func newCard(from *presets.Card, number int) handoutCard {
	const reasonLines, spareCodeLines = 2, 2
	c := handoutCard{Number: number, Text: from.Text}
	lines := reasonLines
	switch {
	case len(from.Choices) > 0:
		c.Prompt, lines = "Why?", 1
		for _, one := range from.Choices {
			c.Choices = append(c.Choices, choice{Text: one.Text})
		}
	case from.Number != nil:
		c.Prompt, c.Unit, lines = "Your working:", from.Number.Unit, 1
	case from.Type == presets.GoalCard:
		c.Prompt = "What would you change, and why?"
	case from.Type == presets.CodeCard:
		c.Code = from.Exercise.Code
		lines = max(countLines(c.Code), countLines(from.Exercise.Solution)) + spareCodeLines
	case from.Type == presets.NarrationCard:
		lines = 0
	}
	c.WantsNumber, c.Lines = from.Number != nil, make([]struct{}, lines)
	return c
}

// addPicture draws the card as it opens.
func (c *handoutCard) addPicture(from *presets.Card) error {
	if from.Type == presets.CodeCard {
		return nil
	}
	palette, _ := canvas.FigurePalette("light") // it is built in
	svg, chosen, err := figure.OfCard(fmt.Sprint("The picture of card ", c.Number), from, palette)
	if err != nil {
		return err
	}
	c.Picture = template.HTML(svg) //nolint:gosec // package canvas escapes all of its text
	if panel.ShowingOf(from).Bar || from.Type == presets.GoalCard {
		c.Settings = listed(chosen.Changes(sim.Defaults()))
	}
	return nil
}

// listed gives actions as they are typed, such as "max-steps=5, hitch=120ms".
func listed(actions []sim.Action) string {
	typed := make([]string, len(actions))
	for i, a := range actions {
		typed[i] = a.String()
	}
	return strings.Join(typed, ", ")
}

func (c *handoutCard) saysWhite() bool {
	words := c.Text + c.Explanation
	for _, one := range c.Choices {
		words += one.Text + one.Why
	}
	return c.Picture != "" && strings.Contains(words, "white")
}

func countLines(code string) int { return strings.Count(strings.TrimSpace(code), "\n") + 1 }

// addAnswer plays the card, so that every figure is the run's own.
func (c *handoutCard) addAnswer(lesson *presets.Lesson, index int) error {
	from := &lesson.Cards[index]
	visit, err := course.Solved(lesson, index)
	if err != nil {
		return err
	}
	c.Explanation = visit.Explanation
	switch {
	case len(from.Choices) > 0:
		if visit.Truth == course.NoChoice {
			return fmt.Errorf("the run does not bear out its answer, %d", from.Answer+1)
		}
		for i, one := range from.Choices {
			c.Choices[i].Right = i == visit.Truth
			// Where choices act, each has a run of its own, and only the right one was played.
			if i != visit.Truth && len(from.Works) == 0 {
				c.Choices[i].Why = one.Why.Fill(visit.Readings())
			}
		}
		c.Answer = from.Choices[visit.Truth].Text
	case from.Number != nil:
		c.Answer = from.Number.Truth(visit.Readings())
	case from.Type == presets.GoalCard:
		c.Answer = listed(from.Solution)
	default:
		c.Solution, c.Hints = from.Exercise.Solution, from.Exercise.Hints
	}
	return nil
}

// printableCode keeps the lines and indents of code, and nothing that could hide in it.
func printableCode(code string) string {
	lines := strings.Split(strings.Trim(strings.ReplaceAll(code, "\t", "    "), "\r\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(words.Printable(line), " ")
	}
	return strings.Join(lines, "\n")
}
