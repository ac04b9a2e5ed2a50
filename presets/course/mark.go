package course

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/judge"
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
	card := v.card
	if len(card.Choices) == 0 {
		return NoChoice
	}
	key, fixes := card.Choices[card.Answer], len(card.Works) > 0
	switch shown := slices.IndexFunc(card.Choices, v.shows); {
	// Where choices act, only the one that was picked has been run.
	case fixes && card.Works.Hold(v.readings):
		return v.Choice
	case fixes && v.Choice == card.Answer:
		return NoChoice
	case fixes, v.shows(key), shown == NoChoice && len(key.When) == 0:
		return card.Answer
	default:
		return shown
	}
}

// shows reports whether the run bears out a choice.
func (v *Visit) shows(c presets.Choice) bool { return len(c.When) > 0 && c.When.Hold(v.readings) }

// Right reports whether the prediction came true, or the goal was met.
func (v *Visit) Right() bool {
	if v.done && v.guess != nil {
		return v.card.Number.Accepts(*v.guess, v.readings)
	}
	return v.done && (v.isGoal() || v.Choice != NoChoice && v.Choice == v.Truth)
}

// Demands returns what a code card asks of the learner's loop.
func Demands(card *presets.Card) judge.Demands {
	demands := judge.Demands{LongestFrame: card.Exercise.LongestFrame}
	for _, rule := range card.Exercise.Rules {
		demands.Rules = append(demands.Rules, judge.RuleID(rule))
	}
	return demands
}
