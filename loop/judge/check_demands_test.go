package judge

import (
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/own"
)

func TestTheLongestFrameTightensOverload(t *testing.T) {
	withLimit := edited(steps, limited(5), shared, "    owed %= step\n"+shared)
	for _, c := range []struct {
		script  string
		longest time.Duration
		holds   bool
	}{{right, 0, true}, {right, 150 * time.Millisecond, false}, {withLimit, 150 * time.Millisecond, true}} {
		report, err := Demands{[]RuleID{Overload}, c.longest}.Run(t.Context(), own.Script{Source: c.script})
		if err != nil || report.Holds() != c.holds {
			t.Fatalf("under %v, it should hold: %v. Found %+v (%v)", c.longest, c.holds, report, err)
		}
		if seen := report.Results[0].Seen; !c.holds && !strings.Contains(seen, "over 150 ms") {
			t.Errorf("the limit is not named: %s", seen)
		}
	}
}

func TestEachRuleCanBeAskedAloneAndAnUntriedOneDoesNotHold(t *testing.T) {
	for _, id := range RuleIDs() {
		report, err := Demands{Rules: []RuleID{id}}.Run(t.Context(), own.Script{Source: edited("pressed() or latch", "False")})
		if err != nil || report.Holds() != (id != Input) {
			t.Errorf("%s: %+v (%v)", id, report, err)
		}
	}
}
