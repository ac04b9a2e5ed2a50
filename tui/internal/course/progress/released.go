package progress

import (
	_ "embed"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/hitchlab/hitchlab/presets"
)

//go:embed released.toml
var releasedFile []byte

// ReleasedCard is a card of the release that saved answers without their questions.
type ReleasedCard struct {
	Lesson string
	// Number is its place in the lesson, from 1.
	Number   int
	Kind     Kind
	Mark     string
	Question string
	// ID is that of today's card which asks the same in other words, if one does.
	ID string
}

var released = sync.OnceValue(func() map[string][]ReleasedCard {
	var file struct{ Card []ReleasedCard }
	if err := toml.Unmarshal(releasedFile, &file); err != nil {
		panic(err) // the file is built in, and a test reads it
	}
	byLesson := map[string][]ReleasedCard{}
	for _, card := range file.Card {
		byLesson[card.Lesson] = append(byLesson[card.Lesson], card)
	}
	return byLesson
})

// Released returns the cards that a built-in lesson had in that release, in order.
func Released(lesson string) []ReleasedCard { return released()[lesson] }

func (old ReleasedCard) rewordedAs(card *presets.Card) bool {
	return old.ID != "" && old.ID == card.ID && old.Kind == KindOf(card)
}
