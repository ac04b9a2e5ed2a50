package progress

import (
	"cmp"

	"github.com/hitchlab/hitchlab/presets"
)

// notesFile holds what progress.json has no keys for. It is a file of its own
// because an older hitchlab refuses a progress.json with a key that it does not know.
type notesFile struct {
	Format  int           `json:"format"`
	Lessons []lessonNotes `json:"lessons"`
}

type lessonNotes struct {
	Name string `json:"name,omitempty"`
	File string `json:"file,omitempty"`
	// Cards are by the same marks as the lesson's answers.
	Cards map[string]note `json:"cards"`
}

// note is what is known of a card, apart from its first answer.
type note struct {
	ID   string `json:"id,omitempty"`
	Kind Kind   `json:"kind,omitempty"`
	// Ask is the question, as it was worded when it was answered.
	Ask     string `json:"ask,omitempty"`
	Skipped bool   `json:"skipped,omitempty"`
	// Help is the most that was taken before a code card first passed.
	Help  Help   `json:"help,omitempty"`
	Draft string `json:"draft,omitempty"`
	// Loop is the code that last passed a carry card.
	Loop string `json:"loop,omitempty"`
}

// Kind is how a card is scored.
type Kind string

// The kinds of card. That of a card which is gone may be unknown, and so empty.
const (
	Question  Kind = "question"
	Goal      Kind = "goal"
	Code      Kind = "code"
	Narration Kind = "narration"
)

// KindOf returns how a card is scored.
func KindOf(card *presets.Card) Kind {
	switch {
	case card.Kind == presets.CodeCard:
		return Code
	case card.Kind == presets.GoalCard:
		return Goal
	case card.Scored():
		return Question
	}
	return Narration
}

// Help is what a learner took on a code card.
type Help string

// The kinds of help, from least to most.
const (
	Alone        Help = ""
	WithHints    Help = "hints"
	FromSolution Help = "solution"
)

// describe notes the id and question of each card that the record has anything
// of, so that it is still known once the card is reworded or gone.
func (r *record) describe(l Lesson, marks []string) {
	for i, mark := range marks {
		card := &l.Cards[i]
		n, noted := r.notes[mark]
		if !noted && !r.answered(mark) && r.At != mark {
			continue
		}
		n.ID, n.Kind = card.ID, KindOf(card)
		if r.answered(mark) {
			n.Ask, n.Skipped = cmp.Or(n.Ask, Asks(card)), false
		}
		r.notes[mark] = n
	}
}

// takeNotes gives each lesson its notes. Those of a lesson with no record are
// dropped, since an older hitchlab has reset it.
func (s *state) takeNotes(file notesFile) {
	for _, notes := range file.Lessons {
		for i, r := range s.Lessons {
			if r.Name == notes.Name && r.File == notes.File {
				s.Lessons[i].notes = notes.Cards
			}
		}
	}
}

func (s *state) notes() notesFile {
	file := notesFile{Format: format, Lessons: []lessonNotes{}}
	for _, r := range s.Lessons {
		if len(r.notes) > 0 {
			file.Lessons = append(file.Lessons, lessonNotes{r.Name, r.File, r.notes})
		}
	}
	return file
}
