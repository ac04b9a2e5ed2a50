package progress

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Lesson is a lesson and where it came from.
type Lesson struct {
	*presets.Lesson
	// File is empty for a lesson that is built in.
	File string
}

// FromFile gives a lesson the same identity from whichever folder it is opened.
func FromFile(l *presets.Lesson, path string) Lesson {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return Lesson{l, strings.ToValidUTF8(path, "\uFFFD")} // as JSON will give it back
}

func (l Lesson) blank() record {
	if l.File != "" {
		return record{File: l.File}
	}
	return record{Name: l.Name}
}

func (l Lesson) owns(r record) bool {
	own := l.blank()
	return r.Name == own.Name && r.File == own.File
}

// marks names each card by what it asks and what is right. So an answer
// follows a card that moves, and is not shown for one that has changed.
// Files hold these marks: a change here needs a new format.
func (l Lesson) marks() []string {
	marks, seen := make([]string, len(l.Cards)), map[string]int{}
	for i := range l.Cards {
		first := mark(essence(&l.Cards[i]))
		marks[i] = first
		if seen[first] > 0 {
			marks[i] = fmt.Sprintf("%s-%d", first, seen[first]+1)
		}
		seen[first]++
	}
	return marks
}

// essence is what an answer depends on. Settings at their defaults are left
// out, so that a release with a new setting changes no mark.
func essence(card *presets.Card) []string {
	parts := []string{card.Ask, card.Goal, card.Say, card.Key, fmt.Sprint(card.Does, card.Number.Within)}
	for n, choice := range card.Choices {
		parts = append(parts, choice.Text, fmt.Sprint(n == card.Answer, choice.Does))
	}
	for _, run := range card.Scenario.Runs() {
		var changes []string
		for _, change := range run.Settings.Changes(sim.Defaults()) {
			changes = append(changes, change.String())
		}
		slices.Sort(changes)
		for _, e := range run.Entries {
			changes = append(changes, fmt.Sprintf("%d:%s", e.Time, e.Action))
		}
		parts = append(parts, strings.Join(changes, " "))
	}
	return parts
}

func mark(parts []string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:8])
}

// Standing is how far the learner has got with a lesson, as it is now.
type Standing struct {
	Begun, Done bool
	// Card is the one to go on at, from 0.
	Card int
	// Right counts the right first answers, of the Scored cards that take one.
	Right, Scored int
	Answers       []Answer
}

// Answer is the first answer to a card, which is counted from 0.
type Answer struct {
	Card  int
	Text  string
	Right bool
}

func (l Lesson) standing(r record) Standing {
	marks := l.marks()
	at := slices.Index(marks, r.At)
	s := Standing{Done: r.Finished == mark(marks), Card: max(at, 0)}
	for i := range l.Cards {
		if !l.Cards[i].Scored() {
			continue
		}
		s.Scored++
		if a, found := r.Answers[marks[i]]; found {
			s.Answers = append(s.Answers, Answer{i, a.Text, a.Right})
			if a.Right {
				s.Right++
			}
		}
	}
	s.Begun = s.Done || at >= 0 || len(s.Answers) > 0
	return s
}
