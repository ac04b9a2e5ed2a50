// Package lessoncheck plays a lesson without a screen, and reports the cards
// that do not do what they say.
package lessoncheck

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
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
)

// Report is what was found of one card.
type Report struct {
	// Faults would mislead or stop a learner.
	Faults []string
	// Notes say what could not be checked, or could be better.
	Notes []string
}

// Card plays one card, counted from 0.
func Card(ctx context.Context, lesson *presets.Lesson, index int) Report {
	c := &checker{lesson: lesson, index: index, card: &lesson.Cards[index]}
	// A code card's starting code need not run, since mending it may be the task.
	if c.card.Kind != presets.CodeCard || len(c.card.Given) > 0 {
		c.visit(func(l *learner) {
			if unmet := c.card.Given.Unmet(l.Readings()); unmet != "" {
				c.fault("Its given is false as the card opens. %s", unmet)
			}
		})
	}
	switch c.card.Kind {
	case presets.ChoiceCard:
		c.choices()
	case presets.NumberCard:
		c.number()
	case presets.GoalCard:
		c.goal()
	case presets.CodeCard:
		c.code(ctx)
	case presets.NarrationCard:
	}
	return c.Report
}

type checker struct {
	Report
	lesson *presets.Lesson
	index  int
	card   *presets.Card
}

func (c *checker) fault(format string, args ...any) { addOnce(&c.Faults, fmt.Sprintf(format, args...)) }
func (c *checker) note(format string, args ...any)  { addOnce(&c.Notes, fmt.Sprintf(format, args...)) }

func addOnce(list *[]string, text string) {
	if !slices.Contains(*list, text) {
		*list = append(*list, text)
	}
}

// visit opens the card afresh, and plays it.
func (c *checker) visit(play func(*learner)) {
	l, err := open(c.lesson, c.index)
	if err != nil {
		c.fault("Its run does not start: %v", err)
		return
	}
	defer l.runs.Close()
	play(l)
}

// thinkingTimes are how much of the run may pass before a learner acts.
func (c *checker) thinkingTimes() []time.Duration {
	if c.card.Kind != presets.GoalCard && (!c.card.Moving || c.card.Plain()) {
		return []time.Duration{0}
	}
	watch := cmp.Or(c.card.Scenario.Watch, presets.DefaultWatch)
	return []time.Duration{0, time.Duration(1.13e9 * watch), time.Duration(7.7e9 * watch)}
}

// answered plays a question to its end, once for each time of thought, and lets judge see each end.
func (c *checker) answered(answer, judge func(*learner)) {
	for _, thinking := range c.thinkingTimes() {
		c.visit(func(l *learner) {
			l.wait(thinking)
			answer(l)
			if !c.card.Plain() {
				if err := l.pressCardKey(); err != nil {
					c.fault("Its key %s is refused: %v", c.card.Key, err)
					return
				}
			}
			if !l.wait(longestWait) {
				c.fault("Its until is never met. %s", c.whyNot(l))
				return
			}
			if l.late {
				c.note("Its until takes over 20 s of watching: raise its watch speed.")
			}
			judge(l)
		})
	}
}

// whyNot names the conditions that are false, and what the learner would be told.
func (c *checker) whyNot(l *learner) string {
	var failing presets.Conditions
	for _, condition := range slices.Concat(c.card.Until, c.card.Keep) {
		if one := (presets.Conditions{condition}); !one.Hold(l.Readings()) {
			failing = append(failing, one...)
		}
	}
	words := cmp.Or(l.Unmet(), failing.Unmet(l.Readings()))
	if len(failing) == 0 {
		return words
	}
	return fmt.Sprintf("%s (%s)", words, failing)
}

func (c *checker) choices() {
	card := c.card
	if len(card.Works) > 0 {
		c.fixes()
		return
	}
	c.answered(func(l *learner) { l.Choice = card.Answer }, func(l *learner) {
		key := card.Choices[card.Answer]
		switch {
		case l.Truth == cardstate.NoChoice:
			c.fault(`The answer is %d, "%s", but its when is false. %s`, card.Answer+1, key.Text, key.When.Unmet(l.Readings()))
		case l.Truth != card.Answer:
			c.fault(`The answer is %d, "%s", but the run shows %d, "%s".`, card.Answer+1, key.Text, l.Truth+1, card.Choices[l.Truth].Text)
		case len(key.When) == 0 && !card.Plain():
			c.note("The right choice has no when, so the run cannot confirm it.")
		}
		for i, choice := range card.Choices {
			if i != card.Answer && i != l.Truth && len(choice.When) > 0 && choice.When.Hold(l.Readings()) {
				c.fault(`Choice %d, "%s", is marked wrong, but its when holds (%s).`, i+1, choice.Text, choice.When)
			}
		}
	})
}

// fixes tries each choice of a card whose choices act.
func (c *checker) fixes() {
	for i, choice := range c.card.Choices {
		c.answered(func(l *learner) { l.Choice = i }, func(l *learner) {
			if i == c.card.Answer && !l.Right() {
				c.fault(`The answer is %d, "%s", but it does not work. %s`, i+1, choice.Text, c.card.Works.Unmet(l.Readings()))
			} else if i != c.card.Answer && l.Right() {
				c.fault(`Choice %d, "%s", is marked wrong, but it works (%s).`, i+1, choice.Text, c.card.Works)
			}
		})
	}
}

func (c *checker) number() {
	var values []float64
	c.answered(func(l *learner) { l.Guess(0) }, func(l *learner) {
		number := c.card.Number
		values = append(values, number.Value(l.Readings()))
		if !number.Accepts(values[0], l.Readings()) {
			c.fault("Its answer depends on when the key is pressed: %s, or %s.", number.Show(values[0]), number.Truth(l.Readings()))
		}
	})
}

func (c *checker) goal() {
	c.visit(func(l *learner) {
		if l.wait(longestWait / 4) {
			c.fault("The goal is met at the start, with nothing done.")
		}
	})
	if len(c.Faults) > 0 {
		return
	}
	solution := c.card.Solution
	if len(solution) == 0 {
		c.note("It has no solution, so nothing shows that the goal can be met.")
		return
	}
	for _, thinking := range c.thinkingTimes() {
		c.visit(func(l *learner) {
			l.wait(thinking)
			if err := l.do(solution); err != nil {
				c.fault("Its solution is refused: %v", err)
			} else if len(c.Faults) == 0 && !l.wait(longestWait) {
				c.fault("Its solution does not meet the goal. %s", c.whyNot(l))
			}
		})
	}
	if len(solution) > 1 {
		c.visit(func(l *learner) {
			last := solution[len(solution)-1:]
			if err := l.do(last); err == nil && l.wait(longestWait/4) {
				c.note("The goal is met by the last action of its solution alone, %s.", last[0])
			}
		})
	}
}

func (c *checker) code(ctx context.Context) {
	demands := cardstate.Demands(c.card)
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
