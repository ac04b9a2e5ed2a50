package diagnose_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/diagnose"
)

const length = 3 * time.Second

func anyScenario(r *rapid.T) sim.Scenario {
	words := []string{"loop=" + rapid.SampledFrom(append(sim.Loops(), sim.Accumulator, sim.Accumulator)).Draw(r, "loop").String()}
	for range rapid.IntRange(0, 4).Draw(r, "settings") {
		// Evenly, where rapid prefers the first.
		table := sim.Table()[1:]
		s := table[rapid.Uint32().Draw(r, "setting")*2654435761>>8%uint32(len(table))]
		stops := s.Stops()
		if s.Name() == "step-rate" || s.Name() == "time-scale" {
			stops = stops[:len(stops)-2] // together, the top ones make millions of cycles
		}
		words = append(words, s.Name()+"="+s.Format(rapid.SampledFrom(stops).Draw(r, "value")))
	}
	for range rapid.IntRange(0, 2).Draw(r, "actions") {
		action := rapid.SampledFrom([]string{"press", "hitch=25ms", "hitch=120ms", "hitch=1.5s", "chores=60", "rollback=3", "stall=30ms"}).Draw(r, "action")
		words = append(words, fmt.Sprintf("%dms:%s", rapid.IntRange(1, 1000).Draw(r, "when"), action))
	}
	return scenario(r, strings.Join(words, " "))
}

// symptom looks at every frame in the plainest way, and names the first symptom it finds.
func symptom(r *rapid.T, s sim.Scenario) string {
	run, err := sim.NewRun(s)
	if err != nil {
		r.Fatal(err)
	}
	var gaps []time.Duration
	var lastRender, rolledBack time.Duration
	slept := false
	for f := run.Next(length); f != nil; f = run.Next(length) {
		if f.Render && f.Index > 0 && !f.Woke && run.Totals().Renders > 1 {
			gaps = append(gaps, f.Time-lastRender)
		}
		if f.Render {
			lastRender = f.Time
		}
		slept, rolledBack = slept || f.Sleeps, rolledBack+time.Duration(f.Rollback)*f.FixedDelta
	}
	heeded := run.Pending().Settings
	t, set := run.Totals(), &heeded
	kind := set.Loop.Kind()
	if t.Presses.Lost+t.Presses.Doubled > 0 {
		return "wrong input"
	}
	if set.TimeScale == 0 || slept {
		return "" // pauses and sleeps count in no symptom
	}
	due := t.Real.Seconds() * set.TimeScale
	off := math.Abs((t.Stepped - rolledBack).Seconds() - due)
	lost := t.Dropped + t.Clamped
	if kind.Engine != nil { // smoothing and a cool-down count only where they change the speed
		off = math.Abs((t.Stepped - rolledBack).Seconds() + t.Snapped.Seconds()*set.TimeScale - due)
		lost = t.Dropped
	}
	switch {
	case lost > 0 || run.Frozen() != "" || off > 0.01*due && off > 1.01*set.StepLength().Seconds():
		return "lost time"
	case kind.Engine == nil && t.Motion.Of(set.Drawn()) >= 1:
		return "uneven motion"
	case isUneven(gaps):
		return "uneven frames"
	case float64(t.Renders+1) < 0.95*leastRate(set)*t.Real.Seconds():
		return "a low frame rate"
	}
	return ""
}

func isUneven(gaps []time.Duration) bool {
	long := func(gap, usual time.Duration) bool {
		return float64(gap) >= 1.4*float64(usual) && gap >= usual+4*time.Millisecond
	}
	sorted := slices.Sorted(slices.Values(gaps))
	for i, gap := range gaps {
		if long(gap, sorted[len(gaps)/2]) || i > 0 && long(gap, gaps[i-1]) {
			return true
		}
	}
	return false
}

func leastRate(s *sim.Settings) float64 {
	steps, kind := s.StepsPerSecond(), s.Loop.Kind()
	// The time that the steps leave over is all there is for draws.
	least := min((1-steps*s.StepCost.Seconds())/max(s.DrawCost.Seconds(), 1e-9), 10_000)
	if !kind.Accumulates {
		least = min(1/(s.StepCost+s.DrawCost).Seconds(), 10_000)
	}
	if !kind.FollowsDisplay {
		least = min(least, steps)
	} else if s.VSync {
		least = min(least, s.Display)
	}
	if s.FrameLimit > 0 && kind.FollowsDisplay {
		least = min(least, s.FrameLimit)
	}
	if s.MaxFPS > 0 {
		least = min(least, s.MaxFPS)
	}
	return least
}

func TestAHealthyRunHasNoSymptom(t *testing.T) {
	healthy := 0
	rapid.Check(t, func(r *rapid.T) {
		s := anyScenario(r)
		if len(examine(r, s, length).Findings) > 0 {
			return
		}
		healthy++
		if found := symptom(r, s); found != "" {
			r.Fatalf("it is called healthy, but has %s", found)
		}
	})
	if healthy == 0 {
		t.Error("no run was healthy")
	}
}

func TestEveryTryIsAcceptedAndDoesWhatItClaims(t *testing.T) {
	tried := 0
	rapid.Check(t, func(r *rapid.T) {
		s := anyScenario(r)
		before := examine(r, s, length)
		for _, f := range before.Findings {
			if !slices.Contains(diagnose.IDs(), f.ID) {
				r.Fatalf("%s is not listed", f.ID)
			}
			for _, try := range f.Tries {
				tried++
				checkTry(r, s, before, &f, try)
			}
		}
	})
	if tried == 0 {
		t.Error("nothing was advised")
	}
}

func checkTry(r *rapid.T, s sim.Scenario, before *diagnose.Result, f *diagnose.Finding, try diagnose.Try) {
	for flag := range strings.FieldsSeq(try.Flags()) {
		change, err := sim.ParseAction(strings.TrimPrefix(flag, "--"))
		if err != nil {
			r.Fatal(err)
		}
		s.Settings.Apply(change)
		name, engine := change.Setting().Name(), s.Settings.Engine()
		if engine == nil {
			continue
		}
		guards := []string{"max-steps", "max-frame-delta", "snap", "time-scale", "half-rate", "start-leftover", "drawing"}
		if own := engine.Settings[name]; own == "" && slices.Contains(guards, name) || !strings.Contains(f.Detail, own) {
			r.Fatalf("%s is advised for %s, with %q", name, engine.Name, f.Detail)
		}
	}
	if rate := s.Settings.StepRate; rate < 20 && rate != before.Settings.StepRate {
		r.Fatalf("%s advises %s", f.ID, try.Flags())
	}
	after := examine(r, s, length)
	for _, left := range after.Findings {
		had := slices.ContainsFunc(before.Findings, func(old diagnose.Finding) bool { return old.ID == left.ID })
		price := left.ID == "hitches" && (f.ID == "long-gap" || f.ID == "frozen")
		if !had && !price {
			r.Fatalf("%s for %s brings %s", try.Flags(), f.ID, left.ID)
		}
		if left.ID == f.ID && try.Before == try.After {
			r.Fatalf("%s leaves %s as it was: %s", try.Flags(), f.ID, try.After)
		}
	}
}

func TestPercentilesAreWithinAHundredth(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := scenario(r, "")
		for _, gap := range rapid.SliceOfN(rapid.Int64Range(1e5, 2e8), 1, 300).Draw(r, "frames") {
			s.Capture = append(s.Capture, time.Duration(gap))
		}
		got, sorted := examine(r, s, time.Hour).FrameTimes, slices.Sorted(slices.Values(s.Capture))
		for share, value := range map[float64]time.Duration{0.5: got.Median(), 0.99: got.P99(), 1: got.Max()} {
			if want := sorted[int(math.Ceil(share*float64(len(sorted))))-1]; (value - want).Abs() > want/100 {
				r.Fatalf("at %v it is %v, want %v", share, value, want)
			}
		}
	})
}
