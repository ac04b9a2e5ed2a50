package report

import (
	"cmp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
)

// testLesson is the built-in lesson whose code cards are scored apart.
const testLesson = "write-the-loop"

// Results is a learner's record. Scripts rely on its names.
type Results struct {
	Name string `json:"name,omitempty"`
	Date string `json:"date"`
	Done int    `json:"done"`
	// Right and Scored count today's cards, of every kind, in the lessons that were opened.
	Right  int `json:"right"`
	Scored int `json:"scored"`
	scores
	Lessons []lesson     `json:"lessons"`
	Loop    *learnerLoop `json:"loop,omitempty"`
}

// scores keep first guesses apart from what the learner went on to do. They
// include the answers to cards that have since changed or gone.
type scores struct {
	Predictions struct {
		Right    int `json:"right"`
		Answered int `json:"answered"`
	} `json:"predictions"`
	GoalsMet int `json:"goals_met"`
	// Code leaves out the cards of the Test.
	Code    passes `json:"code"`
	Test    passes `json:"test"`
	Skipped int    `json:"skipped"`
}

type passes struct {
	Cards        int `json:"cards"`
	Alone        int `json:"alone"`
	WithHints    int `json:"with_hints"`
	FromSolution int `json:"from_solution"`
}

type lesson struct {
	Name    string   `json:"name"`
	File    string   `json:"file,omitempty"`
	Title   string   `json:"title"`
	Status  string   `json:"status"`
	Card    int      `json:"card,omitempty"`
	Cards   int      `json:"cards"`
	Right   int      `json:"right"`
	Scored  int      `json:"scored"`
	Answers []answer `json:"answers"`
	Skipped []card   `json:"skipped"`

	// outcomes are Answers and Skipped as the text has them. All scores come from these.
	outcomes []outcome
}

type card struct {
	// Number is counted from 1, and is 0 for a card that has changed or gone.
	Number int              `json:"card"`
	ID     string           `json:"id,omitempty"`
	Kind   presets.CardType `json:"kind"`
	Ask    string           `json:"ask"`
}

type answer struct {
	card
	Answer string `json:"answer"`
	Right  bool   `json:"right"`
	// Passed is how a code card passed.
	Passed string `json:"passed,omitempty"`
}

// learnerLoop is the learner's own code, and the card that it passed.
type learnerLoop struct {
	Lesson string `json:"lesson"`
	Card   int    `json:"card"`
	Code   string `json:"code"`
}

// NewResults returns a learner's record of some lessons, which are in the course's order.
func NewResults(store *course.Store, lessons []course.Lesson, name string, now time.Time) *Results {
	r := &Results{Name: canvas.Squeezed(name), Date: now.Format(time.DateOnly)}
	for _, l := range lessons {
		row := newLesson(l, store.Standing(l))
		if r.Lessons = append(r.Lessons, row); row.Status == "new" {
			continue
		}
		r.Scored += row.Scored
		for i := range l.Cards {
			if l.Cards[i].Type == presets.CodeCard {
				r.passesIn(row).Cards++
			}
		}
	}
	r.count()
	own, found := store.Loop(slices.DeleteFunc(slices.Clone(lessons), func(l course.Lesson) bool { return l.File != "" })...)
	if !found { // in a built-in lesson
		own, found = store.Loop(lessons...)
	}
	if found {
		r.Loop = &learnerLoop{own.Lesson.Name, own.Card + 1, own.Code}
	}
	return r
}

func newLesson(l course.Lesson, s course.Standing) lesson {
	row := lesson{
		Name: l.Name, File: l.File, Title: l.Title, Status: "new",
		Cards: len(l.Cards), Right: s.Right, Scored: s.Scored, Answers: []answer{}, Skipped: []card{},
	}
	if s.Done {
		row.Status = "done"
	} else if s.Begun {
		row.Status, row.Card = "begun", min(s.Card+1, row.Cards)
	}
	cardAt := func(i int) card {
		c := &l.Cards[i]
		return card{i + 1, c.ID, c.Type, c.Text}
	}
	for _, a := range s.Answers {
		row.Answers = append(row.Answers, newAnswer(cardAt(a.Card), a))
	}
	for _, a := range s.Earlier {
		row.Answers = append(row.Answers, newAnswer(card{Kind: a.Type, Ask: a.Ask}, a))
	}
	for _, i := range s.Skipped {
		row.Skipped = append(row.Skipped, cardAt(i))
	}
	row.listOutcomes()
	return row
}

func newAnswer(c card, given course.Answer) answer {
	a := answer{card: c, Answer: given.Text, Right: given.Right}
	switch {
	case a.Kind == presets.CodeCard:
		a.Passed = map[course.Help]string{course.Alone: alone, course.WithHints: withHints, course.FromSolution: fromSolution}[given.Help]
	case a.verdict() == goalMet: // the first release stored no kinds
		a.Kind = presets.GoalCard
	default:
		a.Kind = cmp.Or(a.Kind, presets.QuestionCard)
	}
	return a
}
