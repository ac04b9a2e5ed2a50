package judge

import (
	"slices"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestRulesAreWhole(t *testing.T) {
	ids := IDs()
	if distinct := slices.Compact(slices.Sorted(slices.Values(ids))); len(distinct) != len(ids) {
		t.Errorf("the rules of one id are apart: %v", ids)
	}
	for _, r := range rules {
		if r.title == "" || r.cause == "" || len(r.remedies) > 0 && r.measure.figures == nil || r.price != "" && !slices.Contains(ids, r.price) {
			t.Errorf("%s lacks a title, a cause or a measure, or its price is no finding", r.id)
		}
	}
}

func TestEachInstructionIsForASettingThatItsEngineHas(t *testing.T) {
	for key := range instructions {
		if !slices.ContainsFunc(sim.Engines(), func(e *sim.Engine) bool { return e.Name == key[0] && e.Settings[key[1]] != "" }) {
			t.Errorf("%s has no %s", key[0], key[1])
		}
	}
}
