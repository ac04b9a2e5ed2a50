package sim

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestQuote keeps an error readable when its cause is a megabyte of junk.
const longestQuote = 40

// Unknown returns the error for a name that is not among the known ones. It
// suggests the nearest, or lists them all if none is near.
func Unknown(what, name string, known []string) error {
	if near := nearest(name, known); near != "" {
		return fmt.Errorf("unknown %s %s; did you mean %s?", what, quote(name), near)
	}
	return fmt.Errorf("unknown %s %s; choose from %s", what, quote(name), strings.Join(known, ", "))
}

func nearest(name string, known []string) string {
	if name == "" || len(name) > longestQuote {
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

func quote(text string) string {
	if runes := []rune(text); len(runes) > longestQuote {
		text = string(runes[:longestQuote]) + "..."
	}
	return strconv.Quote(text)
}
