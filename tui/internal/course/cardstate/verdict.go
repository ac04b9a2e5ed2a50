package cardstate

import "github.com/hitchlab/hitchlab/presets"

// Guess takes the prediction on a number card.
func (t *Tutor) Guess(value float64) { t.guess, t.guessed = value, true }

// Answer returns the prediction in words. It is empty if there is none.
func (t *Tutor) Answer() string {
	switch {
	case t.guessed:
		return t.Card().Number.Show(t.guess)
	case t.Choice != NoChoice:
		return t.Card().Choices[t.Choice].Text
	}
	return ""
}

// Right reports whether the prediction came true, or the goal was met.
func (t *Tutor) Right() bool {
	switch card := t.Card(); {
	case !t.done:
		return false
	case card.Kind == presets.GoalCard:
		return true
	case card.Kind == presets.NumberCard:
		return t.guessed && card.Number.Accepts(t.guess, t.readings)
	}
	return t.Choice != NoChoice && t.Choice == t.Truth
}

// truth goes by the run where the card says how, since the learner may have
// changed other settings too.
func (t *Tutor) truth() int {
	card := t.Card()
	switch {
	case card.Kind != presets.ChoiceCard:
		return NoChoice
	case len(card.Works) > 0:
		return t.truthOfAFix()
	case card.Choices[card.Answer].When.Hold(t.readings):
		return card.Answer
	}
	for i, choice := range card.Choices {
		if len(choice.When) > 0 && choice.When.Hold(t.readings) {
			return i
		}
	}
	return NoChoice
}

// truthOfAFix judges a choice that was itself applied to the run.
func (t *Tutor) truthOfAFix() int {
	switch card := t.Card(); {
	case t.Choice != NoChoice && card.Works.Hold(t.readings):
		return t.Choice
	case t.Choice == card.Answer:
		return NoChoice
	default:
		return card.Answer
	}
}
