package cardstate

import (
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/presets"
)

// Demands returns what a code card asks of the learner's loop.
func Demands(card *presets.Card) judge.Demands {
	demands := judge.Demands{LongestFrame: card.Exercise.LongestFrame}
	for _, rule := range card.Exercise.Rules {
		demands.Rules = append(demands.Rules, judge.RuleID(rule))
	}
	return demands
}

// Pass says that the learner's code holds the card's rules. The card then stays passed.
func (v *Visit) Pass() {
	if !v.done {
		v.finish()
	}
}
