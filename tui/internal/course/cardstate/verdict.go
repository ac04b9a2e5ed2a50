package cardstate

import "github.com/hitchlab/hitchlab/presets"

// Guess takes the prediction on a number card.
func (v *Visit) Guess(value float64) { v.guess, v.guessed = value, true }

// Answer returns the prediction in words. It is empty if there is none.
func (v *Visit) Answer() string {
	switch {
	case v.guessed:
		return v.Card().Number.Show(v.guess)
	case v.Choice != NoChoice:
		return v.Card().Choices[v.Choice].Text
	}
	return ""
}

// Right reports whether the prediction came true, or the goal was met.
func (v *Visit) Right() bool {
	switch card := v.Card(); {
	case !v.done:
		return false
	case card.Kind == presets.GoalCard:
		return true
	case card.Kind == presets.NumberCard:
		return v.guessed && card.Number.Accepts(v.guess, v.readings)
	}
	return v.Choice != NoChoice && v.Choice == v.Truth
}

// truth goes by the run where the card says how, since the learner may have
// changed other settings too.
func (v *Visit) truth() int {
	card := v.Card()
	switch {
	case card.Kind != presets.ChoiceCard:
		return NoChoice
	case len(card.Works) > 0:
		return v.truthOfAFix()
	case card.Choices[card.Answer].When.Hold(v.readings):
		return card.Answer
	}
	for i, choice := range card.Choices {
		if len(choice.When) > 0 && choice.When.Hold(v.readings) {
			return i
		}
	}
	return NoChoice
}

// truthOfAFix judges a choice that was itself applied to the run.
func (v *Visit) truthOfAFix() int {
	switch card := v.Card(); {
	case v.Choice != NoChoice && card.Works.Hold(v.readings):
		return v.Choice
	case v.Choice == card.Answer:
		return NoChoice
	default:
		return card.Answer
	}
}
