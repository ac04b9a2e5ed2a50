package judge_test

import (
	"testing"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestTheDefaultAccumulatorsListingPasses(t *testing.T) {
	settings := sim.Defaults()
	script, err := settings.Listing()
	if err != nil {
		t.Fatal(err)
	}
	results, err := judge.Loop(t.Context(), own.Script{Source: script})
	if err != nil || len(results) == 0 {
		t.Fatal(results, err)
	}
	for _, r := range results {
		if r.Verdict != judge.Pass {
			t.Errorf("%+v", r)
		}
	}
}
