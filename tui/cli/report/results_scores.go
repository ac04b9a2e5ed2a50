package report

import "github.com/hitchlab/hitchlab/presets"

// scores keep first guesses apart from what the learner went on to do. They
// include the answers to cards that have since changed or gone.
type scores struct {
	Predictions predictions `json:"predictions"`
	GoalsMet    int         `json:"goals_met"`
	// Code leaves out the cards of the Test.
	Code    passes `json:"code"`
	Test    passes `json:"test"`
	Skipped int    `json:"skipped"`
}

type predictions struct {
	Right    int `json:"right"`
	Answered int `json:"answered"`
}

type passes struct {
	Cards        int `json:"cards"`
	Alone        int `json:"alone"`
	WithHints    int `json:"with_hints"`
	FromSolution int `json:"from_solution"`
}

func (p passes) total() int { return p.Alone + p.WithHints + p.FromSolution }

// passesIn returns the score to which a lesson's code cards count.
func (s *scores) passesIn(l lesson) *passes {
	if l.Name == testLesson && l.File == "" {
		return &s.Test
	}
	return &s.Code
}

// count works out the scores from the lessons' answers.
func (r *Results) count() {
	r.scores = scores{Code: passes{Cards: r.Code.Cards}, Test: passes{Cards: r.Test.Cards}}
	for _, l := range r.Lessons {
		r.Skipped += len(l.Skipped)
		for _, a := range l.Answers {
			switch {
			case a.Passed == alone:
				r.passesIn(l).Alone++
			case a.Passed == withHints:
				r.passesIn(l).WithHints++
			case a.Passed == fromSolution:
				r.passesIn(l).FromSolution++
			case a.Kind == presets.GoalCard && a.Right:
				r.GoalsMet++
			case a.Right:
				r.Predictions.Right++
				r.Predictions.Answered++
			default:
				r.Predictions.Answered++
			}
		}
	}
}
