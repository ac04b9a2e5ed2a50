package presets

import (
	"slices"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Card is one screen of a lesson. A question goes predict, press, watch, explain.
type Card struct {
	// ID, unless it is empty, names the card in its lesson, so that it can be reworded.
	ID   string
	Type CardType
	// Scenario is the card's own run. On a [CodeCard], its script is the starting code.
	Scenario Scenario
	// Text is the question, goal, task or narration.
	Text    string
	Explain Template
	Hint    string
	// Until says when the card is done. Its totals count from the learner's last act.
	Until Conditions
	// Hold stops the picture on the frame that meets Until.
	Hold bool

	// A question has either a Number, or Choices and the index of the right one.
	Number  *Number
	Choices []Choice
	Answer  int
	// Works judges a card whose choices act: the pick is right if it holds with Until.
	Works Conditions
	// Key is the key to press, and Press ends the sentence "Press KEY to".
	Key, Press string
	// Does, unless it is empty, is what the key does on this card.
	Does []sim.Action

	// Solution is one way to meet a goal.
	Solution []sim.Action
	// Keep must hold all the while that a goal is being met.
	Keep Conditions
	// Setting names the setting that a goal puts in view, or is empty.
	Setting string
	// Routes explain the ways to meet a goal. The first that holds is shown before Explain.
	Routes []Route

	// Walk has a sentence for each line of code that a narration steps through.
	Walk []string
	// Exercise is what a [CodeCard] asks for.
	Exercise Exercise

	// Moving lets the picture run before the key is pressed.
	Moving bool
	// Still keeps the picture from following the clock, which then moves across it.
	Still bool
	// Given is what the text claims of the moment on which the card opens.
	Given Conditions
	// Show names all that is to be shown. Nil means everything.
	Show []string
	// Point names a part of the picture to point at, or is empty.
	Point string
}

// Choice is one answer to a card's question.
type Choice struct {
	Text string
	// When, unless it is empty, says in which runs this choice is the true one.
	When Conditions
	// Why is shown if this choice was picked and is wrong.
	Why Template
	// Does is applied by the card's key, before the card's own, if this choice was picked.
	Does []sim.Action
}

// Route is one way to meet a goal.
type Route struct {
	When    Conditions
	Explain Template
}

// Exercise is a loop for the learner to mend, and the rules that it must then hold.
type Exercise struct {
	// Code is the script to start from, and Solution one that passes.
	Code, Solution string
	// Carry starts from the learner's own code, as it last passed a card with Carry.
	Carry bool
	// Blank starts from [BlankPage] even so. Carry then only hands the code on.
	Blank bool
	// Demands are the rules of hitchlab check that it must hold.
	judge.Demands
	// Hints go from a nudge to the line to write.
	Hints []string
	// Blind tells the learner only whether the loop is mended.
	Blind bool
}

// PlayKey is the key of a question that names none. It has no meaning of its own.
const PlayKey = "g"

// BlankPage is the code of a card that gives none.
const BlankPage = "# Your loop:\n\n"

// Plain reports whether the card is a question with no key to press and no run to watch.
func (c *Card) Plain() bool { return c.Type == QuestionCard && len(c.Until) == 0 }

// Scored reports whether the card can be got right, as all but narration can.
func (c *Card) Scored() bool { return c.Type != NarrationCard }

// Shows reports whether the card shows the named part of the screen.
func (c *Card) Shows(part string) bool { return c.Show == nil || slices.Contains(c.Show, part) }
