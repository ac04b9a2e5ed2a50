package presets

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hitchlab/hitchlab/presets/internal/tomltree"
)

// CardKind is what a card wants of the learner. It follows from the card's keys.
type CardKind int

// The kinds of card.
const (
	ChoiceCard CardKind = iota
	NumberCard
	GoalCard
	NarrationCard
)

// Asks reports whether the kind is a question, with a prediction and a key to press.
func (k CardKind) Asks() bool { return k == ChoiceCard || k == NumberCard }

// kinds holds the keys that not every card takes. mark is the one that decides the kind.
var kinds = [...]struct {
	mark         string
	needs, takes []string
}{
	ChoiceCard:    {"choices", []string{"ask", "choices", "answer", "until", "explain"}, []string{"works", "key", "press", "does", "hold", "hint"}},
	NumberCard:    {"number", []string{"ask", "number", "until", "explain"}, []string{"within", "unit", "key", "press", "does", "hold", "hint"}},
	GoalCard:      {"goal", []string{"goal", "until", "explain"}, []string{"solution", "hold", "hint"}},
	NarrationCard: {"say", []string{"say"}, nil},
}

func kindOf(table *tomltree.Node) CardKind {
	for k, kind := range kinds {
		if table.Child(kind.mark) != nil {
			return CardKind(k)
		}
	}
	return ChoiceCard
}

// checkKeys refuses a key of another kind, which would silently do nothing.
func (k CardKind) checkKeys(table *tomltree.Node) error {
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
