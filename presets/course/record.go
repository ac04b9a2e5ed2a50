package course

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hitchlab/hitchlab/presets"
)

// state is the progress file.
type state struct {
	Format int `json:"format"`
	// Lessons ends with the one that was open last.
	Lessons []record `json:"lessons"`
}

// record is the progress in one lesson.
type record struct {
	Origin
	// At is the key of the card to go on at.
	At    string           `json:"at,omitempty"`
	Done  bool             `json:"done,omitempty"`
	Cards map[string]entry `json:"cards,omitempty"`
}

// entry is what is known of one card. It has the card's type and question, so
// that the results still make sense once the card is gone.
type entry struct {
	Type    presets.CardType `json:"kind,omitempty"`
	Ask     string           `json:"ask,omitempty"`
	First   *answer          `json:"first,omitempty"`
	Skipped bool             `json:"skipped,omitempty"`
	// Help is the most that was taken before a code card first passed.
	Help Help `json:"help,omitempty"`
	// SawSolution is set if the solution was taken after that.
	SawSolution bool `json:"saw_solution,omitempty"`
	// Loop is the code that passed a carry card.
	Loop string `json:"loop,omitempty"`
}

type answer struct {
	Text  string `json:"answer"`
	Right bool   `json:"right"`
}

// answer keeps a card's first answer only.
func (e *entry) answer(a answer) { e.First, e.Skipped = cmp.Or(e.First, &a), false }

// Help is what a learner took on a code card.
type Help string

// The kinds of help, from least to most.
const (
	Alone        Help = ""
	WithHints    Help = "hints"
	FromSolution Help = "solution"
)

// record returns a copy of a lesson's record, fitted to the lesson as it is now.
func (s *state) record(l Lesson) record {
	r := record{Origin: l.origin(), Cards: map[string]entry{}}
	if i := slices.IndexFunc(s.Lessons, l.owns); i >= 0 {
		r.At, r.Done = s.Lessons[i].At, s.Lessons[i].Done
		maps.Copy(r.Cards, s.Lessons[i].Cards)
	}
	hashes := l.hashes()
	for i, key := range l.keys() {
		// An id that now names another type of card does not bring its answer along.
		if kind := r.Cards[key].Type; kind != "" && kind != l.Cards[i].Type {
			r.rename(key, key+"/"+string(kind))
		}
		r.rename(hashes[i], key) // the card may have been given its id since
	}
	return r
}

// rename gives a card another key, unless that one is in use.
func (r *record) rename(from, to string) {
	if r.At == from {
		r.At = to
	}
	e, found := r.Cards[from]
	if _, taken := r.Cards[to]; found && !taken {
		r.Cards[to] = e
		delete(r.Cards, from)
	}
}

// edit changes the entry of a card that takes an answer.
func (r *record) edit(l Lesson, card int, change func(*entry)) {
	c, key := &l.Cards[card], l.keys()[card]
	if !c.Scored() {
		return
	}
	e := r.Cards[key]
	if e.First == nil {
		e.Type, e.Ask = c.Type, c.Text
	}
	change(&e)
	r.Cards[key] = e
}

// otherKeys returns the sorted keys of the cards that have changed or left the lesson.
func (r *record) otherKeys(l Lesson) []string {
	keys := l.keys()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r.Cards)), func(key string) bool { return slices.Contains(keys, key) })
}
