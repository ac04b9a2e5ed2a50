package presets

import (
	"io"
	"slices"
)

const (
	// Cards take many times the room of their text, so their number is limited too.
	mostCards      = 1000
	mostRecapLines = 3
)

// Lesson is a few cards that correct one belief.
type Lesson struct {
	// Name is the built-in lesson's or the file's.
	Name  string
	Title string
	// Belief is what learners get wrong.
	Belief string
	// Workshop marks the lessons of the workshop.
	Workshop bool
	// Core marks the lessons of the course itself. The others are extras.
	Core  bool
	Cards []Card
	// Recap is up to three lines to take away.
	Recap []string
}

// ReadLesson parses a lesson file. Its errors give the line.
func ReadLesson(r io.Reader) (*Lesson, error) {
	root, err := readTree(r)
	if err != nil {
		return nil, err
	}
	l, prompt := &Lesson{}, prose(longestPrompt)
	err = keys{
		"format":   ignore,
		"title":    into(&l.Title, prompt),
		"belief":   into(&l.Belief, prompt),
		"workshop": into(&l.Workshop, parseBool),
		"core":     into(&l.Core, parseBool),
		"recap":    atMost(mostRecapLines, "lines of recap", appended(&l.Recap, prompt)),
		"card":     atMost(mostCards, "cards", each(l.readCard)),
	}.read(root)
	if err == nil && len(l.Cards) == 0 {
		err = root.errorf("a lesson needs at least one [[card]]")
	}
	return l, err
}

func (l *Lesson) readCard(table *node) error {
	var c Card
	if err := c.read(table); err != nil {
		return err
	}
	if c.ID != "" && slices.ContainsFunc(l.Cards, func(earlier Card) bool { return earlier.ID == c.ID }) {
		return table.child("id").errorf("an earlier card has the id %s too", c.ID)
	}
	l.Cards = append(l.Cards, c)
	return nil
}
