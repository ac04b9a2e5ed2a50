package presets

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets/internal/tomltree"
)

// The limits keep a card on a screen of 80×23, and a choice on a digit key.
const (
	longestCardText = 600
	longestPrompt   = 200
	longestChoice   = 70
	mostChoices     = 5
)

// Lesson is a few cards that correct one belief.
type Lesson struct {
	// Name is the built-in lesson's or the file's.
	Name  string
	Title string
	// Belief is what learners get wrong.
	Belief string
	// Workshop marks the lessons of the 45-minute plan.
	Workshop bool
	Cards    []Card
}

// Card goes predict, press, watch, explain.
type Card struct {
	// Scenario runs from the moment that the card is shown.
	Scenario Scenario
	Ask      string
	Choices  []Choice
	// Answer is the index of the right choice.
	Answer int
	// Key is the key to press, and Press ends the sentence "Press KEY to".
	Key, Press string
	// Does, unless it is empty, is what the key does on this card.
	Does []sim.Action
	// Until says when the card is done. Its totals count from the press.
	Until Conditions
	// Hold stops the picture on the frame that meets Until.
	Hold    bool
	Explain Template
	Hint    string
}

// Choice is one answer to a card's question.
type Choice struct {
	Text string
	// When, unless it is empty, says in which runs this choice is the true one.
	When Conditions
}

// ReadLesson parses a lesson file. Its errors give the line.
func ReadLesson(r io.Reader) (*Lesson, error) {
	root, err := readFile(r)
	if err != nil {
		return nil, err
	}
	// Cards take many times the room of their text, so none is kept until the
	// whole file is known to be sound.
	l, count := &Lesson{}, 0
	if err := l.read(root, func(Card) { count++ }); err != nil {
		return nil, err
	}
	if count == 0 {
		return nil, root.Wrap(errors.New("a lesson needs at least one [[card]]"))
	}
	l.Cards = make([]Card, 0, count)
	if err := l.read(root, func(c Card) { l.Cards = append(l.Cards, c) }); err != nil {
		return nil, err
	}
	return l, nil
}

// read fills in the lesson's own keys, and gives each card to take.
func (l *Lesson) read(root *tomltree.Node, take func(Card)) error {
	return keys{
		"format":   ignore,
		"title":    into(&l.Title, prose(longestPrompt)),
		"belief":   into(&l.Belief, prose(longestPrompt)),
		"workshop": into(&l.Workshop, parseBool),
		"card": each(func(table *tomltree.Node) error {
			var c Card
			if err := c.read(table); err != nil {
				return err
			}
			take(c)
			return nil
		}),
	}.read(root)
}

func (c *Card) read(table *tomltree.Node) error {
	c.Key, c.Press = "g", "try it"
	err := c.Scenario.read(table, keys{
		"ask":     into(&c.Ask, prose(longestCardText)),
		"choices": each(c.readChoice),
		"answer":  ignore,
		"key":     into(&c.Key, parseKey),
		"press":   into(&c.Press, prose(longestPrompt)),
		"does":    appended(&c.Does, parseDoes),
		"until":   appended((*[]condition)(&c.Until), parseCondition),
		"hold":    into(&c.Hold, parseBool),
		"explain": into(&c.Explain, parseTemplate),
		"hint":    into(&c.Hint, prose(longestPrompt)),
	})
	if err != nil {
		return err
	}
	for _, key := range []string{"ask", "choices", "answer", "until", "explain"} {
		if node := table.Child(key); node == nil || node.IsEmptyList() {
			return errors.New("this card has no " + key)
		}
	}
	if len(c.Does) == 0 && !actsOnRun.MatchString(c.Key) {
		return fmt.Errorf(`the key %s does nothing to the run by itself: give this card a does, such as does = "display=144"`, c.Key)
	}
	return into(&c.Answer, c.parseAnswer)(table.Child("answer"))
}

func (c *Card) readChoice(node *tomltree.Node) error {
	if len(c.Choices) == mostChoices {
		return fmt.Errorf("a card has at most %d choices", mostChoices)
	}
	var choice Choice
	read := into(&choice.Text, prose(longestChoice))
	if _, err := node.Pairs(); err == nil {
		read = keys{"text": read, "when": appended((*[]condition)(&choice.When), parseCondition)}.read
	}
	if err := read(node); err != nil {
		return err
	}
	if choice.Text == "" {
		return errors.New("this choice has no text")
	}
	c.Choices = append(c.Choices, choice)
	return nil
}

func (c *Card) parseAnswer(value string) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > len(c.Choices) {
		return 0, fmt.Errorf("answer cannot be %.40q: it takes the number of a choice, from 1 to %d", value, len(c.Choices))
	}
	return n - 1, nil
}

var actsOnRun = regexp.MustCompile(`^[hHobxisStTmMdDp.]$`)

func parseKey(value string) (string, error) {
	if value != "g" && !actsOnRun.MatchString(value) {
		return "", fmt.Errorf("key cannot be %.40q: it takes g, or one of . h H o b x i p s S t T m M d D", value)
	}
	return value, nil
}

func parseDoes(value string) (sim.Action, error) {
	action, err := sim.ParseAction(value)
	if err != nil {
		return action, err
	}
	return action, sim.Entry{Action: action}.Validate()
}
