package presets_test

import (
	"testing"

	"github.com/hitchlab/hitchlab/presets"
)

func TestEachOperatorOnEitherSideOfTheTolerance(t *testing.T) {
	for operator, want := range map[string]string{"<": "T...", "<=": "TTT.", "==": ".TT.", "!=": "T..T", ">=": ".TTT", ">": "...T"} {
		c, _ := presets.ParseComparison(" a.b-c" + operator + " -1 ")
		bound, ok := c.Number()
		got := ""
		for _, value := range []float64{-1.2, -1.05, -0.95, -0.8} {
			got += map[bool]string{true: "T", false: "."}[c.Holds(value, bound, 0.1)]
		}
		if !ok || c.Left != "a.b-c" || got != want {
			t.Errorf("%+v gives %s, want %s", c, got, want)
		}
	}
	for _, text := range []string{"", "a", "a <", "a = 1", "< 1", "a b < 1"} {
		if c, ok := presets.ParseComparison(text); ok {
			t.Errorf("%q reads as %+v", text, c)
		}
	}
}
