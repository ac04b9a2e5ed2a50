package judge_test

import (
	"testing"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestTheDefaultAccumulatorsListingPasses(t *testing.T) {
	settings := sim.Defaults()
	script, err := settings.Listing(true)
	if err != nil {
		t.Fatal(err)
	}
	report, err := judge.Demands{}.Run(t.Context(), own.Script{Source: script})
	if err != nil || report.FirstBroken() != nil {
		t.Error(report, err)
	}
}
