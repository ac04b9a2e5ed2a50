package judge_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const length = 3 * time.Second

// anyScenario changes settings as it runs only if timed is set.
func anyScenario(r *rapid.T, timed bool) sim.Scenario {
	parts := []string{
		"loop=" + rapid.SampledFrom(append(sim.Loops(), sim.Accumulator, sim.Accumulator)).Draw(r, "loop").String(),
		"drawing=" + rapid.SampledFrom([]string{"interpolated", "stepped"}).Draw(r, "drawing"),
	}
	for range rapid.IntRange(0, 4).Draw(r, "settings") {
		// Evenly, where rapid prefers the first.
		table := sim.Table[1:]
		s := table[rapid.Uint32().Draw(r, "setting")*2654435761>>8%uint32(len(table))]
		stops := s.Stops
		if s.Name == "step-rate" || s.Name == "time-scale" {
			stops = stops[:len(stops)-2] // together, the top ones make millions of cycles
		}
		change := s.Name + "=" + s.Format(rapid.SampledFrom(stops).Draw(r, "value"))
		if timed && !s.AtStart && rapid.IntRange(0, 3).Draw(r, "timed") == 3 {
			change = "1s:" + change
		}
		parts = append(parts, change)
	}
	for range rapid.IntRange(0, 2).Draw(r, "actions") {
		action := rapid.SampledFrom([]string{"press", "hitch=25ms", "hitch=120ms", "hitch=1.5s", "chores=60", "rollback=3", "stall=30ms", "stall=400ms", "stall=5s", "hitch=5s"}).Draw(r, "action")
		parts = append(parts, fmt.Sprintf("%dms:%s", rapid.IntRange(1, 1000).Draw(r, "when"), action))
	}
	r.Log(parts) // the draws alone do not say which settings they chose
	return scenario(r, strings.Join(parts, " "))
}

// symptom looks at every frame in the plainest way, and names the first symptom it finds.
func symptom(r *rapid.T, s sim.Scenario) string {
	run, err := sim.NewRun(s)
	if err != nil {
		r.Fatal(err)
	}
	var gaps []time.Duration
	var lastRender, rolledBack time.Duration
	var unsettled sim.MotionError // of the first second, which the judge leaves out
	slept := false
	for f := run.Next(length); f != nil; f = run.Next(length) {
		if f.Render && f.Index > 0 && !f.Woke && run.Totals().Renders > 1 {
			gaps = append(gaps, f.Time-lastRender)
		}
		if f.Render {
			lastRender = f.Time
		}
		if f.Time <= time.Second {
			unsettled = run.Totals().Motion
		}
		slept, rolledBack = slept || f.Sleeps, rolledBack+time.Duration(f.Rollback)*f.FixedDelta
	}
	pending := run.Pending()
	t, set := run.Totals(), &pending.Settings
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
	if kind.Smooths { // smoothing and a cool-down count only where they change the speed
		off = math.Abs((t.Stepped - rolledBack).Seconds() + t.Snapped.Seconds()*set.TimeScale - due)
		lost = t.Dropped
	}
	switch {
	case lost > 0 || run.Frozen() != "" || off > 0.01*due && off > 1.01*set.StepLength().Seconds():
		return "lost time"
	case !kind.Smooths && t.Motion.Since(unsettled).Of(set.Drawn()) >= 1:
		return "uneven motion"
	case length-t.LastRender > 1500*time.Millisecond && leastRate(set) >= 1:
		return "a picture that stands until the end"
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
		s := anyScenario(r, false)
		if result := examine(r, s, length); len(result.Findings) > 0 || result.TooShort() {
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

func TestEveryTryIsAcceptedAndShowsAGain(t *testing.T) {
	tried := 0
	rapid.Check(t, func(r *rapid.T) {
		s := anyScenario(r, true)
		before := examine(r, s, length)
		for _, f := range before.Findings {
			if !slices.Contains(judge.IDs(), f.ID) {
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

func checkTry(r *rapid.T, s sim.Scenario, before *judge.Result, f *judge.Finding, try judge.Try) {
	if try.Before == try.After {
		r.Fatalf("%s for %s shows no gain: %s", try.Flags, f.ID, try.After)
	}
	added := strings.NewReplacer("--at=", "", "--", "").Replace(try.Flags)
	s.Entries = slices.Clone(s.Entries)
	amend(r, &s, added)
	for _, change := range try.Changes {
		name, engine := change.Setting().Name, s.Settings.Engine()
		if engine == nil {
			continue
		}
		guards := []string{"max-steps", "max-frame-delta", "snap", "time-scale", "half-rate", "start-leftover", "drawing"}
		if own, _, _ := strings.Cut(engine.Settings[name], " "); own == "" && slices.Contains(guards, name) || !strings.Contains(f.Detail, own) {
			r.Fatalf("%s is advised for %s, with %q", name, engine.Name, f.Detail)
		}
	}
	after := examine(r, s, length)
	if rate := after.Settings.StepRate; rate < 20 && rate != before.Settings.StepRate {
		r.Fatalf("%s advises %s", f.ID, try.Flags)
	}
	if !strings.HasPrefix(try.Before, "on a ") {
		checkFigures(r, before, try.Before)
		checkFigures(r, after, try.After)
	}
	// A clamp trades the time of a gap for the leap, and a display that hides the gain may lose a little.
	if f.ID != "long-gap" && f.ID != "frozen" {
		off := func(r *judge.Result) float64 { return math.Abs(r.Whole.Speed() - 1) }
		if slack := 0.02 + 2*after.Settings.StepLength().Seconds()/after.Whole.Due.Seconds(); off(after) > off(before)+slack {
			r.Fatalf("%s for %s takes the speed from %v to %v", try.Flags, f.ID, before.Speed(), after.Speed())
		}
	}
	for _, id := range []string{"frozen", "long-gap", "lost-presses", "doubled-presses", "variable"} {
		if after.Has(id) && !before.Has(id, "spiral") {
			r.Fatalf("%s for %s brings %s", try.Flags, f.ID, id)
		}
	}
}

// claims are the figures that reports quote, each with the total that it must
// equal, or if it tells of only a part of the run, not exceed. Times are in ms.
var claims = []struct {
	pattern string
	part    bool
	total   func(*judge.Result) float64
}{
	{`(?:worst|one frame) took #`, true, func(r *judge.Result) float64 { return words.Ms(r.FrameTimes.Max()) }},
	{`stood still for up to #`, true, func(r *judge.Result) float64 { return words.Ms(max(r.RenderGaps.Max(), r.FrameTimes.Max())) }},
	{`for up to # at a time|unevenly, from .* to # apart`, true, func(r *judge.Result) float64 { return words.Ms(r.RenderGaps.Max()) }},
	{`it cut off #`, true, func(r *judge.Result) float64 { return words.Ms(r.Clamped) }},
	{`# frames (?:were long|of ordinary|outlasted)`, true, func(r *judge.Result) float64 { return float64(r.Frames) }},
	{`game speed #%`, false, func(r *judge.Result) float64 { return 100 * r.Speed() }},
	{`# frames/s`, false, (*judge.Result).FrameRate},
	{`# of \d+ reached no step`, false, func(r *judge.Result) float64 { return float64(r.Presses.Lost) }},
	{`# of the jumps had no press`, false, func(r *judge.Result) float64 { return float64(r.Presses.Doubled) }},
	{`last one came at #`, false, func(r *judge.Result) float64 { return words.Ms(r.LastRender) }},
}

var claimPatterns = func() (patterns []*regexp.Regexp) {
	for _, c := range claims {
		patterns = append(patterns, regexp.MustCompile(strings.ReplaceAll(c.pattern, "#", `([\d.]+(?: m?s\b)?)`)))
	}
	return patterns
}()

func checkFigures(r *rapid.T, result *judge.Result, text string) {
	for i, c := range claims {
		for _, match := range claimPatterns[i].FindAllStringSubmatch(text, -1) {
			number, unit, _ := strings.Cut(strings.Join(match[1:], ""), " ")
			said, err := strconv.ParseFloat(number, 64)
			rounding := 0.051
			if unit == "s" {
				said, rounding = 1000*said, 5.1
			}
			if total := c.total(result); err != nil || said > total+rounding || !c.part && said < total-rounding {
				r.Fatalf("it says %q, but the total is %v", match[0], total)
			}
		}
	}
}

func TestAFindingsFiguresAgreeWithTheTotals(t *testing.T) {
	nonsense := regexp.MustCompile(`%!|NaN|Inf|(^|(off by|jumps of|every|up to|took|limit of) )0(\.00)?[ %]`)
	rapid.Check(t, func(r *rapid.T) {
		result := examine(r, anyScenario(r, true), length)
		for _, f := range result.Findings {
			checkFigures(r, result, f.Detail)
			if nonsense.MatchString(f.Detail) || f.ID == "step-limit" && result.Panics == 0 || f.ID == "short-clamp" && result.Clamps == 0 {
				r.Fatalf("%s, in a run of %d panics and %d clamps", f.Text(), result.Panics, result.Clamps)
			}
		}
	})
}

func TestPercentilesAreWithinAHundredth(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := scenario(r, "")
		s.Recording = &sim.Recording{}
		for _, gap := range rapid.SliceOfN(rapid.Int64Range(1e5, 2e8), 1, 300).Draw(r, "frames") {
			s.Recording.Gaps = append(s.Recording.Gaps, time.Duration(gap))
		}
		got, sorted := examine(r, s, time.Hour).FrameTimes, slices.Sorted(slices.Values(s.Recording.Gaps))
		for share, value := range map[float64]time.Duration{0.5: got.Median(), 0.99: got.P99(), 1: got.Max()} {
			if want := sorted[int(math.Ceil(share*float64(len(sorted))))-1]; (value - want).Abs() > want/100 {
				r.Fatalf("at %v it is %v, want %v", share, value, want)
			}
		}
	})
}
