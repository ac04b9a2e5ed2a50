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
	"github.com/hitchlab/hitchlab/loop/sim"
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
		c.try(func(l *learner) error {
			if unmet := card.Given.Unmet(l.readings); unmet != "" {
				return fmt.Errorf("its given is false as the card opens. %s", unmet)
			}
			return nil
		})
	}
	switch {
	case card.Number != nil:
		c.number()
	case len(card.Works) > 0:
		c.fixes()
	case card.Type == presets.QuestionCard:
		c.answered(card.Answer, c.choices)
	case card.Type == presets.GoalCard:
		c.goal()
	case card.Type == presets.CodeCard:
		c.code(ctx)
	}
	return c.CardReport
}

func (c *checker) fault(format string, args ...any) { addOnce(&c.Faults, fmt.Sprintf(format, args...)) }
func (c *checker) note(format string, args ...any)  { addOnce(&c.Notes, fmt.Sprintf(format, args...)) }

func addOnce(list *[]string, text string) {
	if text = strings.ToUpper(text[:1]) + text[1:]; !slices.Contains(*list, text) {
		*list = append(*list, text)
	}
}

// try opens the card afresh, and plays it. An error is a fault.
func (c *checker) try(play func(*learner) error) {
	if err := takeCard(*c.card, play); err != nil {
		c.fault("%v", err)
	}
}

// tryAfterThought is try, once for each of a few waits before the learner acts.
func (c *checker) tryAfterThought(play func(*learner) error) {
	for _, thought := range []time.Duration{0, 1130 * time.Millisecond, 7700 * time.Millisecond} {
		c.try(func(l *learner) error {
			if !l.Still() {
				l.wait(runTime(c.card, thought))
			}
			return play(l)
		})
	}
}

// answered plays a question to its end, and lets look see each way that it ends.
func (c *checker) answered(choice int, look func(*learner)) {
	c.tryAfterThought(func(l *learner) error {
		if err := l.answer(choice); err != nil {
			return err
		}
		if !l.wait(longestWait) {
			return fmt.Errorf("its until is never met. %s", l.whyNot())
		}
		if l.pastPatience() {
			c.note("Its until takes over 20 s of watching: raise its watch speed.")
		}
		look(l)
		return nil
	})
}

// whyNot gives what the learner would be told, and the conditions that are false.
func (l *learner) whyNot() string {
	failing := slices.Concat(l.card.Until, l.card.Keep).Where(func(c presets.Condition) bool { return !c.Met(l.readings) })
	if len(failing) == 0 {
		return l.Unmet()
	}
	return fmt.Sprintf("%s (%s)", cmp.Or(l.Unmet(), failing.Unmet(l.readings)), failing)
}

func (c *checker) choices(l *learner) {
	answer, key := c.card.Answer, c.card.Choices[c.card.Answer]
	switch {
	case l.Truth == NoChoice:
		c.fault(`The answer is %d, "%s", but its when is false. %s`, answer+1, key.Text, key.When.Unmet(l.readings))
	case l.Truth != answer:
		c.fault(`The answer is %d, "%s", but the run shows %d, "%s".`, answer+1, key.Text, l.Truth+1, c.card.Choices[l.Truth].Text)
	case len(key.When) == 0 && !c.card.Plain():
		c.note("The right choice has no when, so the run cannot confirm it.")
	}
	for i, choice := range c.card.Choices {
		if i != l.Truth && l.shows(choice) {
			c.fault(`Choice %d, "%s", is marked wrong, but its when holds (%s).`, i+1, choice.Text, choice.When)
		}
	}
}

// fixes tries each choice of a card whose choices act.
func (c *checker) fixes() {
	for i, choice := range c.card.Choices {
		c.answered(i, func(l *learner) {
			if i == c.card.Answer && !l.Right() {
				c.fault(`The answer is %d, "%s", but it does not work. %s`, i+1, choice.Text, c.card.Works.Unmet(l.readings))
			} else if i != c.card.Answer && l.Right() {
				c.fault(`Choice %d, "%s", is marked wrong, but it works (%s).`, i+1, choice.Text, c.card.Works)
			}
		})
	}
}

func (c *checker) number() {
	var values []float64
	number := c.card.Number
	c.answered(NoChoice, func(l *learner) {
		values = append(values, number.Value(l.readings))
		if !number.Accepts(values[0], l.readings) {
			c.fault("Its answer depends on when the key is pressed: %s, or %s.", number.Show(values[0]), number.Truth(l.readings))
		}
	})
}

func (c *checker) goal() {
	solution := c.card.Solution
	switch {
	case len(c.Faults) > 0:
	case c.isMetBy():
		c.fault("The goal is met at the start, with nothing done.")
	case len(solution) == 0:
		c.note("It has no solution, so nothing shows that the goal can be met.")
	default:
		c.tryAfterThought(func(l *learner) error {
			err := l.do(solution...)
			if err == nil && len(c.Faults) == 0 && !l.wait(longestWait) {
				return fmt.Errorf("its solution does not meet the goal. %s", l.whyNot())
			}
			return err
		})
		if last := solution[len(solution)-1]; len(solution) > 1 && c.isMetBy(last) {
			c.note("The goal is met by the last action of its solution alone, %s.", last)
		}
	}
}

// isMetBy reports whether some actions soon meet the goal.
func (c *checker) isMetBy(actions ...sim.Action) (met bool) {
	c.try(func(l *learner) error {
		met = l.do(actions...) == nil && l.wait(longestWait/4)
		return nil
	})
	return met
}

func (c *checker) code(ctx context.Context) {
	demands := Demands(c.card)
	solved, err := demands.Run(ctx, own.Script{Source: c.card.Exercise.Solution})
	if err != nil {
		c.fault("Its solution does not run: %s", strings.Join(strings.Fields(err.Error()), " "))
	}
	for _, result := range solved.Results {
		if result.Verdict != judge.Pass {
			c.fault("Its solution does not hold the rule %s. %s", result.ID, result.Figure)
		}
	}
	if start, err := demands.Run(ctx, own.Script{Source: c.card.Exercise.Code}); err == nil && start.Holds() {
		c.fault("Its starting code passes already.")
	}
}
