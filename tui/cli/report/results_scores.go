package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/presets"
)

// These are the words of a verdict. Students have handed them in, so they cannot change.
const (
	skipped  = "skipped"
	goalMet  = "goal met"
	noAnswer = "played with no answer"
	// The answer follows these.
	right, wrong = "right:", "wrong:"
	// One of three ways follows passed.
	passed                         = "passed "
	alone, withHints, fromSolution = "alone", "with hints", "from the solution"
)

// outcome is what became of a card that was answered or skipped.
type outcome struct {
	card
	verdict string
}

func (o outcome) isWrong() bool {
	return strings.HasPrefix(o.verdict, wrong) || o.verdict == noAnswer || o.verdict == passed+fromSolution
}

func (a answer) verdict() string {
	switch {
	case a.Passed != "":
		return passed + a.Passed
	case a.Right && (a.Kind == presets.GoalCard || a.Answer == ""):
		return goalMet
	case a.Right:
		return right + " " + a.Answer
	case a.Answer == "":
		return noAnswer
	}
	return wrong + " " + a.Answer
}

func (c card) label() string {
	if c.Number == 0 {
		return "earlier card"
	}
	return fmt.Sprint("card ", c.Number)
}

// listOutcomes puts them in the order of the cards, with those that are gone last.
func (l *lesson) listOutcomes() {
	for _, c := range l.Skipped {
		l.outcomes = append(l.outcomes, outcome{c, skipped})
	}
	for _, a := range l.Answers {
		l.outcomes = append(l.outcomes, outcome{a.card, a.verdict()})
	}
	slices.SortStableFunc(l.outcomes, func(a, b outcome) int { return cmp.Or(a.Number, math.MaxInt32) - cmp.Or(b.Number, math.MaxInt32) })
}

// passesIn returns the score to which a lesson's code cards count.
func (s *scores) passesIn(l lesson) *passes {
	if l.Name == testLesson && l.File == "" {
		return &s.Test
	}
	return &s.Code
}

// count works out the totals from the lessons.
func (r *Results) count() {
	r.Done, r.Right, r.scores = 0, 0, scores{Code: passes{Cards: r.Code.Cards}, Test: passes{Cards: r.Test.Cards}}
	for _, l := range r.Lessons {
		if l.Status == "done" {
			r.Done++
		}
		for _, o := range l.outcomes {
			r.score(o, r.passesIn(l))
			if o.Number > 0 && o.verdict != skipped && !o.isWrong() {
				r.Right++
			}
		}
	}
}

func (s *scores) score(o outcome, code *passes) {
	switch o.verdict {
	case skipped:
		s.Skipped++
	case goalMet:
		s.GoalsMet++
	case passed + alone:
		code.Alone++
	case passed + withHints:
		code.WithHints++
	case passed + fromSolution:
		code.FromSolution++
	default:
		s.Predictions.Answered++
		if !o.isWrong() {
			s.Predictions.Right++
		}
	}
}
