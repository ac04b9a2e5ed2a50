package sim

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestName spares the search for a near name when it is given a megabyte of junk.
const longestName = 40

// Unknown returns the error for a name that is not among the known ones. It
// suggests the nearest, or lists them all if none is near.
func Unknown(what, name string, known []string) error {
	if near := nearest(name, known); near != "" {
		return fmt.Errorf("unknown %s %.40q; did you mean %s?", what, name, near)
	}
	return fmt.Errorf("unknown %s %.40q; choose from %s", what, name, strings.Join(known, ", "))
}

func nearest(name string, known []string) string {
	if name == "" || len(name) > longestName {
		return ""
	}
	name = strings.ToLower(name)
	best, least := "", min(len(name), 3+len(name)/8)
	for _, k := range known {
		d := levenshtein.ComputeDistance(name, k)
		if len(name) > 2 && strings.Contains(k, name) {
			d = min(d, 2)
		}
		if d < least {
			best, least = k, d
		}
	}
	return best
}
