package progress

import (
	"cmp"
	"maps"
	"slices"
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
	Kind  Kind
	Help  Help
	// Ask is the card's question, if it is known.
	Ask string
}

func (l Lesson) standing(r record) Standing {
	marks := l.marksIn(r)
	at := slices.Index(marks, r.At)
	s := Standing{Done: r.Finished != "", Card: max(at, 0)}
	for i, mark := range marks {
		card := &l.Cards[i]
		if !card.Scored() {
			continue
		}
		s.Scored++
		a, answered := r.Answers[mark]
		switch {
		case answered:
			s.Answers = append(s.Answers, Answer{i, a.Text, a.Right, KindOf(card), r.notes[mark].Help, Asks(card)})
		case r.notes[mark].Skipped || l.finishedWith(r, i):
			s.Skipped = append(s.Skipped, i)
		}
		if a.Right {
			s.Right++
		}
	}
	s.Earlier = r.earlier(marks)
	s.Begun = s.Done || r.At != "" || len(r.Answers) > 0
	return s
}

// finishedWith reports that a card was there when the lesson was finished. It
// finds the cards that were skipped in a hitchlab which made no note of that.
func (l Lesson) finishedWith(r record, card int) bool {
	if r.Finished == "" {
		return false
	}
	own := l.marks()
	if r.Finished == mark(own) {
		return true
	}
	var marks []string
	wasThere := false
	for _, old := range Released(r.Name) {
		marks = append(marks, old.Mark)
		wasThere = wasThere || old.Mark == own[card] || old.rewordedAs(&l.Cards[card])
	}
	return wasThere && r.Finished == mark(marks)
}

// earlier returns the answers that none of today's marks has.
func (r *record) earlier(today []string) []Answer {
	var marks []string
	known := map[string]ReleasedCard{}
	for _, old := range Released(r.Name) {
		marks, known[old.Mark] = append(marks, old.Mark), old
	}
	for _, mark := range slices.Sorted(maps.Keys(r.Answers)) {
		if known[mark].Mark == "" {
			marks = append(marks, mark)
		}
	}
	var answers []Answer
	for _, mark := range marks {
		if !r.answered(mark) || slices.Contains(today, mark) {
			continue
		}
		a, n, old := r.Answers[mark], r.notes[mark], known[mark]
		answers = append(answers, Answer{-1, a.Text, a.Right, cmp.Or(n.Kind, old.Kind), n.Help, cmp.Or(old.Question, n.Ask)})
	}
	return answers
}
