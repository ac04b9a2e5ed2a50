package report

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

const (
	mostWrongCards = 5
	widestName     = 60
	widestAsk      = 2 * askWidth
)

// WriteClassText writes a row for each student, and then the cards that most got wrong.
func WriteClassText(w io.Writer, class []Student) error {
	rows := [][]string{{"student", "date", "lessons", "predictions", "code", "test", "skipped"}}
	for i, name := range names(class) {
		s := class[i]
		rows = append(rows, []string{
			name, cmp.Or(canvas.Truncate(oneLine(s.Date), widestName, "..."), "-"), strconv.Itoa(s.Done),
			fmt.Sprintf("%d of %d", s.Predictions.Right, s.Predictions.Answered), s.Code.sum(), s.Test.sum(), strconv.Itoa(s.Skipped),
		})
	}
	var p resultsPage
	p.table(rows)
	p.line("\n", "code and test: cards passed %s + %s + %s", alone, withHints, fromSolution)
	for i, c := range cardsOf(class) {
		if c.wrong == 0 || i == mostWrongCards {
			break
		}
		if i == 0 {
			p.line("\n", "Most often wrong")
		}
		p.line("  ", "%s", c.summary())
		if c.Ask != "" {
			p.WriteString(Wrap(opening(c.Ask, widestAsk), "    ") + "\n")
		}
		verdict, count := c.commonestMistake()
		p.line("    ", "%d %s", count, canvas.Truncate(strings.Replace(verdict, "wrong: ", "answered: ", 1), widestAsk, "..."))
	}
	_, err := io.WriteString(w, p.String())
	return err
}

func (p passes) sum() string { return fmt.Sprintf("%d+%d+%d", p.Alone, p.WithHints, p.FromSolution) }

func (c *classCard) summary() string {
	return fmt.Sprintf("%s, %s: %d of %d wrong", c.lesson, c.label(), c.wrong, c.answered)
}

// table sets the first column to the left, and the others to the right.
func (p *resultsPage) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], canvas.Width(cell))
		}
	}
	for _, row := range rows {
		for i, cell := range row {
			gap := strings.Repeat(" ", widths[i]-canvas.Width(cell))
			if i == 0 {
				p.WriteString(cell + gap)
			} else {
				p.WriteString("  " + gap + cell)
			}
		}
		p.WriteString("\n")
	}
}

// WriteClassCSV writes a row for each student. After the scores comes a column
// for each card, with those that most got wrong first.
func WriteClassCSV(w io.Writer, class []Student) error {
	cards := cardsOf(class)
	rows := [][]string{{
		"student", "file", "date", "lessons_done", "predictions_right", "predictions_answered", "goals_met",
		"code_alone", "code_with_hints", "code_from_solution", "test_alone", "test_with_hints", "test_from_solution", "skipped", "loop",
	}}
	for _, c := range cards {
		rows[0] = append(rows[0], c.summary()+". "+opening(c.Ask, askWidth))
	}
	for i, name := range names(class) {
		s := class[i]
		row := []string{name, s.File, s.Date}
		for _, n := range []int{
			s.Done, s.Predictions.Right, s.Predictions.Answered, s.GoalsMet,
			s.Code.Alone, s.Code.WithHints, s.Code.FromSolution, s.Test.Alone, s.Test.WithHints, s.Test.FromSolution, s.Skipped,
		} {
			row = append(row, strconv.Itoa(n))
		}
		row = append(row, s.Loop.passed())
		for _, c := range cards {
			row = append(row, c.verdicts[i])
		}
		rows = append(rows, row)
	}
	for _, row := range rows {
		for i, cell := range row {
			row[i] = AsText(oneLine(cell))
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// passed names the card that a loop passed, and is empty if there is no loop.
func (l *loop) passed() string {
	if l == nil {
		return ""
	}
	return fmt.Sprintf("%s, card %d", l.Lesson, l.Card)
}
