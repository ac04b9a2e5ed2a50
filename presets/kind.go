package presets

import (
	"errors"
	"fmt"
	"slices"
)

// CardKind is what a card wants of the learner. It follows from the card's keys.
type CardKind int

// The kinds of card.
const (
	ChoiceCard CardKind = iota
	NumberCard
	GoalCard
	NarrationCard
	CodeCard
)

// Asks reports whether the kind is a question. Unless it is [Card.Plain], it has a key to press.
func (k CardKind) Asks() bool { return k == ChoiceCard || k == NumberCard }

// runKeys mean something only on a question that has a run to watch.
var runKeys = []string{"key", "press", "does", "hold"}

// kinds holds the keys that not every card takes. mark is the one that decides the kind.
var kinds = [...]struct {
	mark         string
	needs, takes []string
}{
	ChoiceCard:    {"choices", []string{"ask", "choices", "answer", "explain"}, slices.Concat(runKeys, []string{"until", "works", "hint"})},
	NumberCard:    {"number", []string{"ask", "number", "explain"}, slices.Concat(runKeys, []string{"until", "within", "unit", "hint"})},
	GoalCard:      {"goal", []string{"goal", "until", "explain"}, []string{"solution", "hold", "hint", "keep", "setting", "routes"}},
	NarrationCard: {"say", []string{"say"}, nil},
	CodeCard:      {"task", []string{"task", "code", "rules", "solution", "explain"}, []string{"carry", "longest-frame", "hints", "blind"}},
}

func kindOf(table *tomlNode) CardKind {
	for k, kind := range kinds {
		if table.Child(kind.mark) != nil {
			return CardKind(k)
		}
	}
	if table.Child("code") != nil {
		return CodeCard
	}
	return ChoiceCard
}

// checkKeys refuses a key of another kind, which would silently do nothing.
func (k CardKind) checkKeys(table *tomlNode) error {
	own := kinds[k]
	for _, key := range own.needs {
		if node := table.Child(key); node == nil || len(node.Items()) == 0 {
			return errors.New("this card has no " + key)
		}
	}
	for _, other := range kinds {
		for _, key := range slices.Concat(other.needs, other.takes) {
			if node := table.Child(key); node != nil && !slices.Contains(own.needs, key) && !slices.Contains(own.takes, key) {
				return node.Wrap(fmt.Errorf("%s does not go on a card with %s", key, own.mark))
			}
		}
	}
	return nil
}
