package course

import (
	"strings"

	"github.com/hitchlab/hitchlab/presets"
)

// finish marks the card on the figures as they stand. The explanation begins
// with that of the route taken, if the card has one for it.
func (v *Visit) finish() {
	v.done, v.Truth, v.Explanation = true, v.truth(), v.card.Explain.Fill(v.readings)
	for _, route := range v.card.Routes {
		if route.When.Hold(v.readings) {
			v.Explanation = strings.TrimSpace(route.Explain.Fill(v.readings) + " " + v.Explanation)
			break
		}
	}
}

// truth goes by the run where the card says how, and otherwise by its answer.
func (v *Visit) truth() int {
	answer := v.card.Answer
	for i := range v.card.Choices {
		if v.bearsOut(i) && !v.bearsOut(answer) {
			return i
		}
	}
	if len(v.card.Choices) > 0 && v.proof(answer).Hold(v.readings) {
		return answer
	}
	return NoChoice
}

// proof returns what must hold for a choice to be true, or nothing if this run cannot tell.
func (v *Visit) proof(choice int) presets.Conditions {
	switch {
	case len(v.card.Works) == 0:
		return v.card.Choices[choice].When
	case choice == v.Choice: // where choices act, only the one that was picked has been run
		return v.card.Works
	}
	return nil
}

func (v *Visit) bearsOut(choice int) bool {
	proof := v.proof(choice)
	return len(proof) > 0 && proof.Hold(v.readings)
}

// Right reports whether the prediction came true, or the goal was met.
func (v *Visit) Right() bool {
	if v.done && v.guess != nil {
		return v.card.Number.Accepts(*v.guess, v.readings)
	}
	return v.done && (v.isGoal() || v.Choice != NoChoice && v.Choice == v.Truth)
}
