package sim_test

import (
	"math"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestKinds(t *testing.T) {
	type traits struct {
		name, turn           string
		clock                float64
		catchesUp, stretches bool
	}
	want := []traits{
		{"accumulator", "frame", 1, true, false},
		{"ahead", "cycle", 0, true, false},
		{"variable", "frame", 0, false, true},
		{"lockstep", "frame", 0, false, false},
		{"godot", "frame", 1, true, false},
		{"ebitengine", "frame", 1, true, false},
		{"phaser", "frame", 1, true, false},
	}
	if len(sim.Loops()) != len(want) {
		t.Fatalf("the loops are %v", sim.Loops())
	}
	for i, l := range sim.Loops() {
		k := l.Kind()
		if got := (traits{k.Name, k.Turn(), k.Clock(), k.CatchesUp, k.Stretches}); got != want[i] || k.Rule == "" {
			t.Errorf("got %+v with the rule %q, want %+v", got, k.Rule, want[i])
		}
		if named := scenario(t, "loop="+k.Name).Settings.Loop; named != l || l.String() != k.Name {
			t.Errorf("%s names loop %d, which prints as %s", k.Name, named, l)
		}
	}
	for _, l := range []sim.Loop{-1, 99} {
		s := scenario(t, "")
		s.Settings.Loop = l
		if _, err := sim.NewRun(s); err == nil {
			t.Errorf("loop %d runs", l)
		}
	}
}

func TestHeldSpeed(t *testing.T) {
	for _, c := range []struct {
		words      string
		speed      float64
		overloaded bool
	}{
		{"step-cost=30ms", 0.556, true},
		{"step-cost=30ms loop=ahead", 0.556, true},
		{"step-cost=30ms loop=lockstep", 0.556, false},
		{"step-cost=30ms loop=variable", 0.556, false},
		{"step-cost=30ms time-scale=0.5", 0.556, false},
		{"step-cost=10ms", 1.667, false},
		{"step-cost=10ms time-scale=2", 1.667, true},
		{"step-cost=10ms step-rate=100", 1, false},
		{"step-cost=0 time-scale=8", 8, false},
	} {
		s := scenario(t, c.words).Settings
		if speed, overloaded := s.HeldSpeed(); math.Abs(speed-c.speed) > 0.001 || overloaded != c.overloaded {
			t.Errorf("%s: speed %v, overloaded %v", c.words, speed, overloaded)
		}
	}
}

func TestCodeListsOnlyTheGuardsThatAreOn(t *testing.T) {
	guards := []struct{ setting, value, text string }{
		{"max-frame-delta", "100ms", "min(now - last, 0.1)"},
		{"max-steps", "37", " 37:"},
		{"snap", "2ms", "snap("},
		{"max-fps", "30", "draw_is_due()"},
		{"half-rate", "true", "draw_is_due()"},
		{"on-demand", "true", "wait_for_input()"},
		{"budget", "4ms", "budget_left()"},
	}
	for _, l := range sim.Loops() {
		for _, on := range guards {
			applies := false
			for _, s := range sim.Table {
				applies = applies || s.Name == on.setting && s.AppliesTo(l)
			}
			// Lockstep never reads its frame's length, so it has no line to guard that.
			if l == sim.Lockstep && (on.setting == "max-frame-delta" || on.setting == "snap") {
				applies = false
			}
			words := "loop=" + l.String() + " max-frame-delta=off max-steps=off " + on.setting + "=" + on.value
			var code string
			for _, line := range begin(t, scenario(t, words)).Next(sim.Never).Code(0) {
				code += line.Text + "\n"
			}
			for _, g := range guards {
				if want := applies && g.text == on.text; strings.Contains(code, g.text) != want || !strings.Contains(code, "update(") || strings.Contains(code, ";") {
					t.Errorf("%s: %q should be there: %v\n%s", words, g.text, want, code)
				}
			}
		}
	}
}
