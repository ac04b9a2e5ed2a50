package course

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/presets"
)

// CardReport is what playing a card showed.
type CardReport struct {
	// Faults would mislead or stop a learner.
	Faults []string
	// Notes say what could not be checked, or could be better.
	Notes []string
}

type checker struct {
	CardReport
	card *presets.Card
}

// CheckCard plays a card without a screen, and reports where it does not do what it says.
func CheckCard(ctx context.Context, card *presets.Card) CardReport {
	c := &checker{card: card}
	// A code card's starting code need not run, since mending it may be the task.
	if card.Type != presets.CodeCard || len(card.Given) > 0 {
		c.opening()
	}
	switch {
	case card.Number != nil:
		c.number()
	case card.Type == presets.CodeCard:
		c.code(ctx)
	case len(card.Solution) > 0 && len(c.Faults) == 0:
		c.solve(NoChoice, func(*learner) {})
	case card.Type == presets.GoalCard && len(card.Solution) == 0:
		c.note("It has no solution, so nothing shows that the goal can be met.")
	}
	for i := range card.Choices {
		c.solve(i, c.choice)
	}
	return c.CardReport
}

func (c *checker) fault(format string, args ...any) { addOnce(&c.Faults, fmt.Sprintf(format, args...)) }
func (c *checker) note(text string)                 { addOnce(&c.Notes, text) }

func addOnce(list *[]string, text string) {
	if text = strings.ToUpper(text[:1]) + text[1:]; !slices.Contains(*list, text) {
		*list = append(*list, text)
	}
}

func (c *checker) opening() {
	l, err := openCard(*c.card)
	defer l.close()
	if err != nil {
		c.fault("%v", err)
	} else if unmet := c.card.Given.Unmet(l.readings); unmet != "" {
		c.fault("Its given is false as the card opens. %s", unmet)
	} else if l.isGoal() && l.wait(longestWait/4) {
		c.fault("The goal is met at the start, with nothing done.")
	}
}

// solve plays the card to its end, and lets look see that. Where the picture
// moves, it does so after each of a few waits, since learners think for a while.
func (c *checker) solve(choice int, look func(*learner)) {
	for _, thought := range []time.Duration{0, 1130 * time.Millisecond, 7700 * time.Millisecond} {
		l, err := openCard(*c.card)
		if err == nil {
			l.wait(time.Duration(float64(thought) * cmp.Or(c.card.Scenario.Watch, presets.DefaultWatch)))
			err = l.solve(choice)
		}
		l.close()
		if err != nil {
			c.fault("%v", err)
			return
		}
		look(l)
		if !l.isGoal() && !c.card.Moving {
			return
		}
	}
}

// choice checks that the run bears out the learner's choice if it is the answer, and only then.
func (c *checker) choice(l *learner) {
	proof, isAnswer := l.proof(l.Choice), l.Choice == c.card.Answer
	switch unmet := proof.Unmet(l.readings); {
	case isAnswer && unmet != "":
		c.fault(`The answer is %d, "%s", but the run does not bear it out. %s`, l.Choice+1, l.Answer(), unmet)
	case !isAnswer && l.bearsOut(l.Choice):
		c.fault(`Choice %d, "%s", is marked wrong, but the run bears it out: %v`, l.Choice+1, l.Answer(), proof)
	case isAnswer && len(proof) == 0 && !c.card.Plain():
		c.note("The right choice has no when, so the run cannot confirm it.")
	}
}

func (c *checker) number() {
	var values []float64
	number := c.card.Number
	c.solve(NoChoice, func(l *learner) {
		values = append(values, number.Value(l.readings))
		if !number.Accepts(values[0], l.readings) {
			c.fault("Its answer depends on when the key is pressed: %s, or %s.", number.Show(values[0]), number.Truth(l.readings))
		}
	})
}

func (c *checker) code(ctx context.Context) {
	e := c.card.Exercise
	solved, err := e.Run(ctx, own.Script{Source: e.Solution})
	if err != nil {
		c.fault("Its solution does not run: %s", strings.Join(strings.Fields(err.Error()), " "))
	}
	for _, result := range solved.Results {
		if result.Verdict != judge.Pass {
			c.fault("Its solution does not hold the rule %s. %s", result.ID, result.Figure)
		}
	}
	if start, err := e.Run(ctx, own.Script{Source: e.Code}); err == nil && start.Holds() {
		c.fault("Its starting code passes already.")
	}
}
