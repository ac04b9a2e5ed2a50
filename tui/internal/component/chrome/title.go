package chrome

import (
	"sync"

	"github.com/hitchlab/hitchlab/presets"
)

// greeting is the title of the scenario that the program opens with.
var greeting = sync.OnceValue(func() string {
	s, err := presets.Open("welcome")
	if err != nil {
		return ""
	}
	return s.Title
})

// titleOf returns the title to show. The first screen keeps to a few words, so it goes without.
func titleOf(s *presets.Scenario) string {
	if s.Title == greeting() {
		return ""
	}
	return s.Title
}
