package judge_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// asLogged plays a scenario, writes it as a game's logger would, and reads that back.
func asLogged(r *rapid.T, s sim.Scenario, span sim.Span) sim.Scenario {
	var log strings.Builder
	fmt.Fprintf(&log, "# step-rate=%v\nframe_ms,steps,step_ms\n", s.Settings.StepRate)
	run, err := sim.NewRun(s)
	if err != nil {
		r.Fatal(err)
	}
	for f := run.Next(span.For); f != nil; f = run.Next(span.For) {
		if f.Index > 0 {
			fmt.Fprintf(&log, "%.6f,%d,%.6f\n", words.Ms(f.Gap), f.Steps, words.Ms(f.StepTime))
		}
	}
	back := sim.Scenario{Settings: sim.Defaults()}
	back.Settings.Drawing = s.Settings.Drawing
	if back.Recording, err = capture.Read(strings.NewReader(log.String()), capture.Options{}); err != nil {
		r.Fatal(err)
	}
	return back
}

// A recording cannot see settings, so it may give a finding another name.
var whatARecordingShows = map[string][]string{
	"a spiral":        {"spiral"},
	"lost time":       {"spiral", "wrong-speed", "hitches", "step-limit", "short-clamp", "mistake"},
	"a leap":          {"long-gap"},
	"long frames":     {"spiral", "stutter", "hitches", "long-gap", "stalls", "slow-stretch", "stuck-slow"},
	"uneven progress": {"judder", "beat", "flutter"},
}

func TestARunAndItsLogAreJudgedAlike(t *testing.T) {
	span, seen := sim.Span{For: 5 * time.Second}, map[string]bool{}
	rapid.Check(t, func(r *rapid.T) {
		when := rapid.IntRange(1200, 3000).Draw(r, "when")
		trouble := rapid.SampledFrom([]string{
			"", "@:hitch=60ms", "@:hitch=300ms", "@:stall=50ms", "@:step-cost=25ms", "@:step-cost=25ms max-steps=off max-frame-delta=off",
			"@:hitch=800ms max-steps=off max-frame-delta=off", "step-rate=300 step-cost=0.1ms max-steps=1", "drawing=stepped", "drawing=stepped step-rate=50",
		}).Draw(r, "trouble")
		display := rapid.SampledFrom([]string{"30", "60", "75", "144"}).Draw(r, "display")
		s := scenario(r, "display="+display+" "+strings.ReplaceAll(trouble, "@", fmt.Sprint(when, "ms")))
		run, log := examine(r, s, span.For), examine(r, asLogged(r, s, span), span.For)
		for kind, ids := range whatARecordingShows {
			if seen[kind] = seen[kind] || run.Has(ids...); run.Has(ids...) != log.Has(ids...) {
				r.Fatalf("as to %s, the run has %q and its log %q", kind, summary(run), summary(log))
			}
		}
	})
	for kind := range whatARecordingShows {
		if !seen[kind] && !testing.Short() { // a short test draws too few
			t.Errorf("no run had %s", kind)
		}
	}
}
