package judge_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// fataler is a test, or one case of a property test.
type fataler interface {
	Fatalf(format string, args ...any)
}

// scenario reads words such as "display=144 1s:hitch=120ms".
func scenario(t fataler, words string) sim.Scenario {
	s := sim.Scenario{Settings: sim.Defaults()}
	amend(t, &s, words)
	return s
}

func amend(t fataler, s *sim.Scenario, words string) {
	for word := range strings.FieldsSeq(words) {
		if entry, err := sim.ParseEntry(word); err == nil {
			s.Entries = append(s.Entries, entry)
		} else if change, err := sim.ParseAction(word); err == nil {
			s.Settings.Apply(change)
		} else {
			t.Fatalf("%v", err)
		}
	}
}

func examine(t fataler, s sim.Scenario, length time.Duration) *judge.Result {
	r, err := judge.Diagnose(context.Background(), s, sim.Span{For: length})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return r
}

// summary lists each finding's id, with its remedies in brackets.
func summary(r *judge.Result) string {
	var parts []string
	for _, f := range r.Findings {
		parts = append(parts, f.ID)
		for _, try := range f.Tries {
			parts = append(parts, "("+try.Flags+")")
		}
	}
	return strings.Join(parts, " ")
}

func TestFindingsAndTheirRemedies(t *testing.T) {
	for words, want := range map[string]string{
		"":                             "",
		"display=144 max-fps=72":       "",
		"vsync=false max-fps=60":       "",
		"loop=ahead":                   "",
		"time-scale=8":                 "",
		"1s:pause 2s:step=3 5s:resume": "",
		"on-demand 1s:input 9s:input":  "",
		"draw-cost=20ms max-fps=30":    "",

		"display=144 max-fps=60":                          "uneven-cap (--max-fps=72)",
		"clock-resolution=62.5ms":                         "coarse-clock (--clock-resolution=off)",
		"draw-cost=15ms cost-spread=0.08 drawing=stepped": "missed-refreshes (--max-fps=30)",
		"jitter=2ms":                "stutter (--snap=4ms)",
		"1s:hitch=50ms":             "stutter",
		"1s:hitch=120ms":            "hitches (--max-steps=7)",
		"1s:chores=400":             "hitches (--budget=4ms)",
		"1s:hitch=120ms max-fps=45": "hitches (--max-steps=7) uneven-cap (--max-fps=off)",
		"1s:hitch=5s max-steps=off max-frame-delta=off":   "long-gap (--max-frame-delta=250ms)",
		"1s:hitch=300ms step-cost=12ms":                   "stuck-slow (--max-steps=1) hitches",
		"step-cost=30ms":                                  "spiral (--step-rate=30) missed-refreshes",
		"step-cost=30ms 0:step-rate=60":                   "spiral (--step-rate=30 --at=0:step-rate=30) missed-refreshes",
		"step-cost=200ms vsync=false":                     "spiral",
		"time-scale=100 step-rate=50 step-cost=1.8ms":     "spiral (--time-scale=8)",
		"display=5 max-steps=6":                           "step-limit (--max-steps=13)",
		"loop=variable display=20 max-frame-delta=33.3ms": "short-clamp (--max-frame-delta=63ms) variable (--loop=accumulator)",
		"loop=lockstep display=144":                       "lockstep (--loop=accumulator)",
		"loop=ahead draw-cost=25ms":                       "frame-skipping (--step-rate=30)",
		"loop=ahead 2s:rollback=30":                       "catching-up",
		"loop=ahead 1s:hitch=120ms":                       "catching-up",
		"drawing=stepped jitter=0.5ms start-leftover=0":   "flutter (--snap=2ms)",
		"drawing=stepped display=59.94":                   "beat (--snap=2ms)",
		"drawing=stepped display=75":                      "judder (--drawing=interpolated)",
		"display=30 mistake=if-for-while":                 "mistake (--mistake=none)",
		"display=120 read-input=per-frame 95ms:press":     "lost-presses (--read-input=latched)",
		"display=30 read-input=per-frame 95ms:press":      "doubled-presses (--read-input=latched)",

		"display=144 read-input=per-frame": "lost-presses (--read-input=latched)",
		"read-input=per-frame":             "",
		"2s:hitch=30s":                     "unfinished",
		"9995ms:hitch=30s":                 "unfinished",
		"2s:stall=30s":                     "unfinished",
		"2s:chores=60000":                  "unfinished",
		"loop=ahead 2s:hitch=30s":          "unfinished",
		"step-cost=10s":                    "unfinished",
		"11s:hitch=30s":                    "",
		"5s:max-fps=24":                    "uneven-cap (--max-fps=30 --at=5s:max-fps=30)",
		"2s:max-fps=45 5s:max-fps=off":     "uneven-cap (--max-fps=off --at=2s:max-fps=off)",
		"frame-limit=59":                   "uneven-cap (--frame-limit=off)",
		"frame-limit=59 draw-cost=25ms":    "missed-refreshes",
		"mistake=clear-leftover":           "mistake (--mistake=none)",
		"loop=lockstep":                    "lockstep (--loop=accumulator)",

		"loop=lockstep display=144 drawing=stepped":          "lockstep (--loop=accumulator)",
		"mistake=if-for-while step-cost=14ms draw-cost=18ms": "wrong-speed mistake",
		// A fine clock adds a little to the motion error, and is no cause of it.
		"clock-resolution=1ms jitter=2ms": "stutter (--snap=4ms)",
	} {
		if got := summary(examine(t, scenario(t, words), 10*time.Second)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", words, got, want)
		}
	}
}

func TestRecordings(t *testing.T) {
	for want, tape := range map[string][]time.Duration{
		"":                                frames(300, 25),
		"stutter":                         slices.Concat(frames(99, 16), frames(1, 60), frames(99, 16)),
		"hitches (--max-steps=7) stutter": slices.Concat(frames(99, 16), frames(1, 60), frames(99, 16), frames(1, 130)),
		"slow-stretch (--max-steps=8)":    slices.Concat(frames(200, 16), frames(20, 125)),
		"step-limit (--max-steps=9) low-frame-rate": frames(100, 125),
	} {
		s := scenario(t, "step-cost=0.1ms")
		s.Recording = &sim.Recording{Gaps: tape, CostGiven: true}
		if got := summary(examine(t, s, time.Hour)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		s.Recording.CostGiven = false
		if got := summary(examine(t, s, time.Hour)); strings.Contains(got, "--max-steps") {
			t.Errorf("got %q, though nothing says that the machine can pay for more steps", got)
		}
	}
}

func TestASpiralThatEndsIsToldByTheCostThatMadeIt(t *testing.T) {
	r := examine(t, scenario(t, "1s:step-cost=25ms 3s:step-cost=1ms"), 5*time.Second)
	if text := r.Findings[0].Text(); !strings.Contains(text, "a step takes 25 ms") {
		t.Error(text)
	}
}

func TestItStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	stop()
	if _, err := judge.Diagnose(ctx, scenario(t, ""), sim.Span{For: sim.Horizon}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
