package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
)

// Student is one handed-in record, and the file that held it.
type Student struct {
	File string
	*Results
	// verdict is how their loop did in its check, and why is what broke it.
	verdict, why string
}

// WriteClass writes a row for each student. In a CSV each card then has a
// column, and in text the cards that most got wrong follow.
func WriteClass(o *Output, class []Student) {
	cards := cardsOf(class)
	var table [][]string
	for i, name := range names(class) {
		s := class[i]
		if o.Format == "csv" {
			row := s.scoresRow(name)
			for _, c := range cards {
				row = append(row, field{c.summary() + ". " + opening(c.ask, askWidth), c.verdicts[i]})
			}
			o.csvRow(row)
			continue
		}
		loop := "-"
		if s.verdict != "" {
			loop = s.verdict + " (" + opening(s.Loop.Lesson, askWidth) + ")"
		}
		table = addRow(table, Record{
			{"student", name}, {"date", cmp.Or(opening(s.Date, askWidth), "-")}, {"lessons", s.Done},
			{"predictions", fmt.Sprint(s.Predictions.Right, " of ", s.Predictions.Answered)},
			{"code", s.Code}, {"test", s.Test}, {"skipped", s.Skipped}, {"loop", loop},
		})
	}
	if table != nil {
		o.Table(table, len(table[0])-1)
		o.Heading("code and test: cards passed alone + with hints + from the solution")
		o.mostOftenWrong(cards)
	}
}

func (p passes) String() string { return fmt.Sprintf("%d+%d+%d", p.Alone, p.WithHints, p.FromSolution) }

func (s Student) scoresRow(name string) Record {
	loop := ""
	if s.Loop != nil {
		loop = fmt.Sprint(s.Loop.Lesson, ", card ", s.Loop.Card)
	}
	return Record{
		{"student", name}, {"file", s.File}, {"date", s.Date}, {"lessons_done", s.Done},
		{"predictions_right", s.Predictions.Right}, {"predictions_answered", s.Predictions.Answered}, {"goals_met", s.GoalsMet},
		{"code_alone", s.Code.Alone}, {"code_with_hints", s.Code.WithHints}, {"code_from_solution", s.Code.FromSolution},
		{"test_alone", s.Test.Alone}, {"test_with_hints", s.Test.WithHints}, {"test_from_solution", s.Test.FromSolution},
		{"skipped", s.Skipped}, {"loop", loop}, {"loop_check", s.verdict}, {"loop_fault", s.why},
	}
}

func (o *Output) mostOftenWrong(cards []*classCard) {
	const mostShown = 5
	for i, c := range cards {
		if c.wrong == 0 || i == mostShown {
			break
		}
		if i == 0 {
			o.Heading("Most often wrong")
		}
		o.Line("  %s", c.summary())
		if c.ask != "" {
			o.Paragraph("    ", "%s", opening(c.ask, 2*askWidth))
		}
		o.Line("    %d %s", c.mistakes[c.commonest], opening(strings.Replace(c.commonest, wrong, "answered:", 1), 2*askWidth))
	}
}

// names returns what each student goes by: their name, or else their file's.
// Where two are the same, the file's whole path tells them apart.
func names(class []Student) []string {
	all, count := make([]string, len(class)), map[string]int{}
	for i, s := range class {
		all[i] = cmp.Or(opening(s.Name, askWidth), strings.TrimSuffix(filepath.Base(s.File), filepath.Ext(s.File)))
		count[all[i]]++
	}
	for i, s := range class {
		if count[all[i]] > 1 {
			all[i] += " (" + s.File + ")"
		}
	}
	return all
}
