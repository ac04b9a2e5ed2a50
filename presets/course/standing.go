package course

import (
	"slices"

	"github.com/hitchlab/hitchlab/presets"
)

// Standing is how far the learner has got with a lesson, as it is now.
type Standing struct {
	Begun, Done bool
	// Card is the one to go on at, from 0.
	Card int
	// Right counts the right first answers, of the Scored cards that take one.
	Right, Scored int
	Answers       []Answer
	// Skipped lists the cards that were passed over, and still have no answer.
	Skipped []int
	// Earlier holds the answers to cards that have since changed or gone. Their Card is -1.
	Earlier []Answer
}

// Answer is the first answer to a card, which is counted from 0. A code card
// has one once it has passed.
type Answer struct {
	Card  int
	Text  string
	Right bool
	Type  presets.CardType
	Help  Help
	// Ask is the card's question, if it is known.
	Ask string
}

// Standing returns how far the learner has got with a lesson.
func (s *Store) Standing(l Lesson) Standing {
	r, keys := s.state.record(l), l.keys()
	now := Standing{Done: r.Done, Card: max(slices.Index(keys, r.At), 0)}
	for i, key := range keys {
		card, e := &l.Cards[i], r.Cards[key]
		if !card.Scored() {
			continue
		}
		now.Scored++
		if e.First != nil {
			now.Answers = append(now.Answers, Answer{i, e.First.Text, e.First.Right, card.Type, e.Help, card.Text})
			if e.First.Right {
				now.Right++
			}
		} else if e.Skipped {
			now.Skipped = append(now.Skipped, i)
		}
	}
	for _, key := range r.otherKeys(l) {
		if e := r.Cards[key]; e.First != nil {
			now.Earlier = append(now.Earlier, Answer{-1, e.First.Text, e.First.Right, e.Type, e.Help, e.Ask})
		}
	}
	now.Begun = r.Done || r.At != "" || len(now.Answers)+len(now.Earlier) > 0
	return now
}

// SkippedEnd reports that a lesson's last card was passed over, and still has no answer.
func (s *Store) SkippedEnd(l Lesson) bool {
	return slices.Contains(s.Standing(l).Skipped, len(l.Cards)-1)
}

// ToGoOnWith returns the place of the lesson that was open last, or once its
// end is reached, of the next that is not done. The core comes before the extras.
func (s *Store) ToGoOnWith(lessons []Lesson) int {
	at := -1
	for _, r := range s.state.Lessons {
		if i := slices.IndexFunc(lessons, func(l Lesson) bool { return l.owns(r) }); i >= 0 {
			at = i
		}
	}
	if at >= 0 && s.state.record(lessons[at]).At != "" && !s.SkippedEnd(lessons[at]) {
		return at
	}
	for i := at + 1; i < len(lessons) && lessons[i].Core; i++ {
		if !s.Standing(lessons[i]).Done {
			return i
		}
	}
	return max(0, slices.IndexFunc(lessons, func(l Lesson) bool { return !s.Standing(l).Done }))
}
