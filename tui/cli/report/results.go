package report

import (
	"cmp"
	"io"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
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
	// Right and Scored count today's cards, of every kind.
	Right  int `json:"right"`
	Scored int `json:"scored"`
	scores
	Lessons []lesson `json:"lessons"`
	Loop    *loop    `json:"loop,omitempty"`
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

// The ways to pass a code card.
const (
	alone        = "alone"
	withHints    = "with hints"
	fromSolution = "from the solution"
)

var passedWith = map[course.Help]string{course.Alone: alone, course.WithHints: withHints, course.FromSolution: fromSolution}

// loop is the learner's own code, and the card that it passed.
type loop struct {
	Lesson string `json:"lesson"`
	Card   int    `json:"card"`
	Code   string `json:"code"`
}

// NewResults returns a learner's record of some lessons, which are in the course's order.
func NewResults(store *course.Store, lessons []course.Lesson, name string, now time.Time) *Results {
	r := &Results{Name: oneLine(name), Date: now.Format(time.DateOnly)}
	var builtIn []course.Lesson
	for _, l := range lessons {
		r.add(l, store.Standing(l))
		if l.File == "" {
			builtIn = append(builtIn, l)
		}
	}
	r.count()
	own, found := store.Loop(builtIn...)
	if !found {
		own, found = store.Loop(lessons...)
	}
	if found {
		r.Loop = &loop{own.Lesson.Name, own.Card + 1, own.Code}
	}
	return r
}

func (r *Results) add(l course.Lesson, s course.Standing) {
	row := lesson{
		Name: l.Name, File: l.File, Title: l.Title, Status: "new",
		Cards: len(l.Cards), Right: s.Right, Scored: s.Scored, Answers: []answer{}, Skipped: []card{},
	}
	if s.Done {
		row.Status = "done"
		r.Done++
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
	for i := range l.Cards {
		if l.Cards[i].Type == presets.CodeCard {
			r.passesIn(row).Cards++
		}
	}
	r.Right, r.Scored, r.Lessons = r.Right+s.Right, r.Scored+s.Scored, append(r.Lessons, row)
}

func newAnswer(c card, given course.Answer) answer {
	a := answer{card: c, Answer: given.Text, Right: given.Right}
	a.Kind = cmp.Or(a.Kind, a.releasedKind())
	if a.Kind == presets.CodeCard {
		a.Passed = passedWith[given.Help]
	}
	return a
}

// releasedKind is the kind of an answer from a hitchlab that noted none. It had
// no code cards, and only a goal was right with no words.
func (a answer) releasedKind() presets.CardType {
	if a.Right && a.Answer == "" {
		return presets.GoalCard
	}
	return presets.QuestionCard
}

// WriteJSON writes the record for scripts.
func (r *Results) WriteJSON(w io.Writer) error {
	return words.WriteJSON(w, r)
}
