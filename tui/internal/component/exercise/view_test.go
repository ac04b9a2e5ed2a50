package exercise

import (
	"testing"

	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

func TestASentenceThatDoesNotFitIsDroppedWhole(t *testing.T) {
	for width, want := range map[int]string{30: "Lead. One two. Three four.", 20: "Lead. One two.", 10: "Lead."} {
		lines := wholeSentences(spans.Plain("Lead."), "One two. Three four.", width, 1)
		if len(lines) != 1 || lines[0].Width() != len(want) {
			t.Errorf("in %d columns it is %v, want %q", width, lines, want)
		}
	}
}
