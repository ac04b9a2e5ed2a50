package presets

import (
	"errors"
	"fmt"
	"io"
)

// The limits keep a card on a screen of 80×23, and a choice on a digit key.
const (
	longestCardText = 600
	longestPrompt   = 200
	longestChoice   = 70
	mostChoices     = 5
	longestUnit     = 20
	mostRecapLines  = 3
	mostRoutes      = 8
	mostHints       = 6
)

// Cards take many times the room of their text, so their number is limited too.
var cardLimit = maxNesting{Key: "card", Most: 1000, Err: errors.New("a lesson has at most 1,000 cards")}

// Lesson is a few cards that correct one belief.
type Lesson struct {
	// Name is the built-in lesson's or the file's.
	Name  string
	Title string
	// Belief is what learners get wrong.
	Belief string
	// Workshop marks the lessons of the 45-minute plan.
	Workshop bool
	// Core marks the lessons of the course itself. The others are extras.
	Core  bool
	Cards []Card
	// Recap is up to three lines to take away.
	Recap []string
}

// ReadLesson parses a lesson file. Its errors give the line.
func ReadLesson(r io.Reader) (*Lesson, error) {
	root, err := readFile(r, cardLimit)
	if err != nil {
		return nil, err
	}
	l := &Lesson{}
	if err := l.read(root); err != nil {
		return nil, err
	}
	if len(l.Cards) == 0 {
		return nil, root.Wrap(errors.New("a lesson needs at least one [[card]]"))
	}
	return l, nil
}

func (l *Lesson) read(root *tomlNode) error {
	ids := map[string]bool{}
	return keys{
		"format":   ignore,
		"title":    into(&l.Title, prose(longestPrompt)),
		"belief":   into(&l.Belief, prose(longestPrompt)),
		"workshop": into(&l.Workshop, parseBool),
		"core":     into(&l.Core, parseBool),
		"recap":    l.readRecap,
		"card": each(func(table *tomlNode) error {
			var c Card
			if err := c.read(table); err != nil {
				return err
			}
			if c.ID != "" && ids[c.ID] {
				return table.Child("id").Wrap(fmt.Errorf("an earlier card has the id %s too", c.ID))
			}
			ids[c.ID] = true
			l.Cards = append(l.Cards, c)
			return nil
		}),
	}.read(root)
}

func (l *Lesson) readRecap(list *tomlNode) error {
	return each(text(func(value string) error {
		if len(l.Recap) == mostRecapLines {
			return fmt.Errorf("a recap has at most %d lines", mostRecapLines)
		}
		line, err := prose(longestPrompt)(value)
		l.Recap = append(l.Recap, line)
		return err
	}))(list)
}
