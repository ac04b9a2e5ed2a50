package sim

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown returns the error for a name that is not among the known ones. It
// suggests the nearest, or lists them all if none is near.
func Unknown(what, name string, known []string) error {
	// Its start is enough, and a megabyte of junk would take long to compare.
	name = fmt.Sprintf("%.40s", name)
	lower := strings.ToLower(name)
	advice, least := "choose from "+strings.Join(known, ", "), min(len(name), 3+len(name)/8)
	for _, k := range known {
		d := levenshtein.ComputeDistance(lower, k)
		if len(name) > 2 && strings.Contains(k, lower) {
			d = min(d, 2)
		}
		if d < least {
			advice, least = "did you mean "+k+"?", d
		}
	}
	return fmt.Errorf("unknown %s %q; %s", what, name, advice)
}
