package presets

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets/internal/tomltree"
)

var (
	pictureParts = []string{"clock", "ring", "time", "step", "due", "ahead", "leftover", "alpha", "guards"}
	screenParts  = slices.Concat(pictureParts, []string{"history", "caption", "settings", "errors", "guess"})
)

// Shows reports whether the card shows the named part of the screen.
func (c *Card) Shows(part string) bool { return c.Show == nil || slices.Contains(c.Show, part) }

func (c *Card) readShow(list *tomltree.Node) error {
	c.Show = []string{} // an empty list shows nothing, whereas nil shows everything
	return appended(&c.Show, parsePart(screenParts))(list)
}

func parsePart(names []string) func(string) (string, error) {
	return func(value string) (string, error) {
		value = strings.ToLower(value)
		if slices.Contains(names, value) {
			return value, nil
		}
		return "", sim.Unknown("part", value, names)
	}
}
