package judge

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words/pages"
)

var _ = flag.Bool("update", false, "rewrite the docs' table of findings")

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

func TestDocsListTheRules(t *testing.T) {
	table := "\n| `id` | Cause | Remedies tried |\n|---|---|---|\n"
	for _, r := range rules {
		var names []string
		for _, remedy := range r.remedies {
			for _, s := range remedy.settings {
				if name := "`" + s.Name() + "`"; !slices.Contains(names, name) {
					names = append(names, name)
				}
			}
		}
		table += fmt.Sprintf("| `%s` | %s | %s |\n", r.id, r.cause, strings.Join(names, ", "))
	}
	pages.KeepTrue(t, "../../docs/diagnosis.md", "findings", table+"\n")
}
