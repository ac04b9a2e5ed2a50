package presets

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

var viewNames []string

// RegisterViews gives the names that a file's view key may have. The package
// that draws the views calls it at start-up. Until then, any name is taken.
func RegisterViews(names []string) { viewNames = names }

// ParseView checks the name of a view.
func ParseView(name string) (string, error) {
	name = strings.ToLower(name)
	if viewNames != nil && !slices.Contains(viewNames, name) {
		return "", sim.Unknown("view", name, viewNames)
	}
	return name, nil
}
