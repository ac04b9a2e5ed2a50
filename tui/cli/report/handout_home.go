package report

import (
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// homeCard is a moment that has every part of the picture, and an alpha that is easy to see.
const homeCard = `[[card]]
say = "Between two steps"
show = ["clock", "ring", "time", "step", "due", "leftover", "alpha", "player"]
from = "2037ms"
settings = { display = 144 }`

// homePage is the page to take home: the finished loop beside the picture.
type homePage struct {
	handoutCard
	Loop string
}

// newHomePage takes no notice of errors, since all of it is built in, and tested.
func newHomePage() *homePage {
	lesson, _ := presets.ReadLesson(strings.NewReader(homeCard))
	h, defaults := &homePage{}, sim.Defaults()
	h.Card = &lesson.Cards[0]
	h.Loop, _ = defaults.Listing(false)
	_ = h.addPicture()
	return h
}
