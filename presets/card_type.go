package presets

import (
	"fmt"
	"slices"
	"strings"
)

// CardType is what a card wants of the learner. Progress and results store its text.
type CardType string

// The types of card.
const (
	QuestionCard  CardType = "question"
	GoalCard      CardType = "goal"
	CodeCard      CardType = "code"
	NarrationCard CardType = "narration"
)

// cardForm is one way to write a card: the key that tells it from the other
// forms, the keys that it needs, and those that it takes but not all forms do.
type cardForm struct {
	CardType
	mark, needs, takes string
}

var cardForms = []cardForm{
	{QuestionCard, "choices", "ask choices answer explain", "key press does hold until works hint"},
	{QuestionCard, "number", "ask number explain", "key press does hold until within unit hint"},
	{GoalCard, "goal", "goal until explain", "solution hold hint keep setting routes"},
	{NarrationCard, "say", "say", "walk"},
	{CodeCard, "task", "task rules solution explain", "code carry longest-frame hints blind"},
}

// formOf returns the form whose mark a card has. A card with none is told what a question lacks.
func formOf(card *node) cardForm {
	marked := slices.IndexFunc(cardForms, func(f cardForm) bool { return card.has(f.mark) || f.CardType == CodeCard && card.has("code") })
	return cardForms[max(marked, 0)]
}

func (f cardForm) keys() []string { return strings.Fields(f.needs + " " + f.takes) }

// check also refuses a key of another form, which would silently do nothing.
func (f cardForm) check(card *node) error {
	for _, key := range strings.Fields(f.needs) {
		if !card.has(key) || len(card.child(key).items()) == 0 {
			return fmt.Errorf("this card has no %s", key)
		}
	}
	for _, other := range cardForms {
		for _, key := range other.keys() {
			if card.has(key) && !slices.Contains(f.keys(), key) {
				return card.child(key).errorf("%s does not go on a card with %s", key, f.mark)
			}
		}
	}
	return nil
}
