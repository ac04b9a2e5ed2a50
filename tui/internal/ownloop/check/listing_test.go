package check_test

import (
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/check"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/launch"
)

func TestTheDefaultAccumulatorsListingPasses(t *testing.T) {
	settings := sim.Defaults()
	script, err := settings.Listing()
	if err != nil {
		t.Fatal(err)
	}
	results, err := check.Loop(t.Context(), launch.Script{Source: script})
	if err != nil || len(results) == 0 {
		t.Fatal(results, err)
	}
	for _, r := range results {
		if r.Verdict != check.Pass {
			t.Errorf("%+v", r)
		}
	}
}
