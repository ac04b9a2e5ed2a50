package sim_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// onMachine checks the gaps of frames 1 to 4. The display refreshes every
// 10 ms, and a frame works for 2.
func onMachine(t *testing.T, gaps map[string]string) {
	t.Helper()
	for words, want := range gaps {
		t.Run(words, func(t *testing.T) {
			all := frames(begin(t, scenario(t, "display=100 step-rate=100 step-cost=0 draw-cost=2ms "+words)), time.Second)
			endsWith(t, all[:5], columns{"gap_ms": want})
		})
	}
}

func TestAStallIsWorkThatObeysVSync(t *testing.T) {
	onMachine(t, map[string]string{
		"5ms:stall=7ms":               "10 10 10 10",
		"5ms:stall=8ms":               "10 10 10 10",
		"5ms:stall=8.0005ms":          "10 10 10 10",
		"5ms:stall=8.002ms":           "10 20 10 10",
		"5ms:stall=25ms":              "10 30 10 10",
		"5ms:stall=5ms 6ms:stall=5ms": "10 20 10 10",
		"1ms:stall=25ms vsync=false":  "2 27 2 2",
		"5ms:stall=25ms loop=godot":   "10 30 10 10",
		"15ms:hitch=25ms":             "10 25 10 10",
	})
	for _, loop := range sim.Loops() {
		var extra []time.Duration
		for _, f := range frames(begin(t, scenario(t, "loop="+loop.String()+" 100ms:stall=25ms")), time.Second) {
			if d := stalled(f); d > 0 {
				extra = append(extra, d)
			}
		}
		if !slices.Equal(extra, []time.Duration{25 * ms}) {
			t.Errorf("%s stalls for %v", loop, extra)
		}
	}
}

func stalled(f sim.Frame) time.Duration { return f.Work() - f.StepTime - f.DrawTime - f.ChoreTime }

func TestRandomStallsAreAPoissonProcess(t *testing.T) {
	for words, length := range map[string]time.Duration{"": 20 * ms, "stall-length=4ms": 4 * ms} {
		var lengths []time.Duration
		var last time.Duration
		long := 0.0
		run := begin(t, scenario(t, "stall-every=5s "+words))
		for f := run.Next(5000 * time.Second); f != nil; f = run.Next(5000 * time.Second) {
			if d := stalled(*f); d > 0 {
				if f.Time-last > 5*time.Second {
					long++
				}
				lengths, last = append(lengths, d), f.Time
			}
		}
		count := len(lengths)
		if count < 900 || count > 1100 || math.Abs(long/float64(count)-1/math.E) > 0.05 {
			t.Fatalf("%d stalls, of which %v came after more than the mean gap", count, long)
		}
		// Now and then two fall in one frame, so the top is not taken from the very end.
		slices.Sort(lengths)
		for i, want := range map[int]float64{0: 0.5, count / 4: 0.75, count / 2: 1, count * 99 / 100: 1.49} {
			if got := float64(lengths[i]) / float64(length); math.Abs(got-want) > 0.05 || got < 0.5 {
				t.Errorf("%s: stall %d of %d by length is %.2f times the setting, want %v", words, i, count, got, want)
			}
		}
	}
}

func TestRandomStallsFollowTheSeed(t *testing.T) {
	times := func(words string) string {
		return column(frames(begin(t, scenario(t, "stall-every=100ms "+words)), 2*time.Second), "time_ms")
	}
	if first := times("seed=1"); first != times("seed=1") || first == times("seed=2") {
		t.Error("the seed does not decide the stalls")
	}
}

func TestRandomStallsHaveAStreamOfTheirOwn(t *testing.T) {
	// These stalls fit in their frames, so any difference is in the random numbers.
	const noise, stalls = "jitter=1ms cost-spread=0.5 ", "stall-every=100ms stall-length=1ms"
	run := func(words string) []sim.Frame { return frames(begin(t, scenario(t, words)), 5*time.Second) }
	both := run(noise + stalls)
	if !slices.EqualFunc(both, run(noise), func(a, b sim.Frame) bool {
		return a.RawDelta == b.RawDelta && a.StepTime == b.StepTime && a.DrawTime == b.DrawTime
	}) {
		t.Error("stalls change the jitter or the costs")
	}
	if !slices.EqualFunc(both, run(stalls), func(a, b sim.Frame) bool { return stalled(a) == stalled(b) }) {
		t.Error("jitter or costs change the stalls")
	}
	if !slices.ContainsFunc(both, func(f sim.Frame) bool { return stalled(f) > 0 }) {
		t.Error("nothing stalled")
	}
}

func TestTheLimiterSleepsOutTheFrameAndThenWaitsForVSync(t *testing.T) {
	onMachine(t, map[string]string{
		"frame-limit=40 vsync=false":                "25*4",
		"frame-limit=40 vsync=false draw-cost=30ms": "30*4",
		"frame-limit=40 vsync=false 1ms:stall=38ms": "25 40 25 25",
		"frame-limit=40":                            "30*4",
		"frame-limit=50":                            "20*4",
		"frame-limit=200":                           "10*4",
		"frame-limit=60 display=60":                 "16.667*4",
		"frame-limit=30 display=60":                 "33.333*4",
		"frame-limit=40 loop=phaser":                "30*4",
		"max-fps=50":                                "10*4",
	})
}

func TestEachLimiterCountsItsPeriodInItsOwnWay(t *testing.T) {
	onMachine(t, map[string]string{
		"frame-limit=40 limiter=deadline":                            "30 20 30 20",
		"frame-limit=40 limiter=deadline vsync=false":                "25*4",
		"frame-limit=40 limiter=deadline vsync=false 1ms:stall=38ms": "25 40 10 25",
		// The deadline is one period behind at most, so only one frame is hurried.
		"frame-limit=40 limiter=deadline vsync=false 1ms:stall=198ms":    "25 200 2 23",
		"frame-limit=60 limiter=whole-ms vsync=false":                    "16*4",
		"frame-limit=2000 limiter=whole-ms vsync=false":                  "2*4",
		"frame-limit=40 engine=unity":                                    "10*4",
		"frame-limit=40 engine=unity 15ms:vsync=false":                   "10 10 25 25",
		"limiter=deadline vsync=false draw-cost=9ms 15ms:frame-limit=40": "9 9 25 25",
	})
}

func TestAnIgnoredSettingIsOffButStaysChosen(t *testing.T) {
	pending := begin(t, scenario(t, "loop=phaser max-steps=3")).Pending()
	if pending.Settings.MaxSteps != 0 || pending.Chosen.MaxSteps != 3 {
		t.Errorf("max steps is %d in effect, and %d as chosen", pending.Settings.MaxSteps, pending.Chosen.MaxSteps)
	}
}

func TestASleepEndsOnAMultipleOfTheResolution(t *testing.T) {
	onMachine(t, map[string]string{
		"vsync=false frame-limit=60 sleep-resolution=15.625ms":            "31.25*4",
		"vsync=false frame-limit=64 sleep-resolution=15.625ms":            "15.625*4",
		"vsync=false frame-limit=63.998 sleep-resolution=15.625ms":        "15.625*4",
		"vsync=false frame-limit=100 sleep-resolution=4ms 1ms:stall=11ms": "12 13 11 12",
		"vsync=false frame-limit=100 sleep-resolution=4ms jitter=3ms":     "12*4",
		"vsync=false sleep-resolution=4ms":                                "2*4",
		"frame-limit=100 sleep-resolution=4ms":                            "20*4",
		"sleep-resolution=4ms":                                            "10*4",
		"loop=ahead start-leftover=0 sleep-resolution=4ms":                "8 12 8 12",
	})
}

func TestVariableRefreshWaitsForTheFrame(t *testing.T) {
	onMachine(t, map[string]string{
		"variable-refresh":                "10*4",
		"variable-refresh draw-cost=13ms": "13*4",
		"variable-refresh 5ms:stall=11ms": "10 13 10 10",
		"variable-refresh frame-limit=80": "12.5*4",
		"variable-refresh vsync=false":    "2*4",
		"draw-cost=13ms":                  "20*4",
	})
}

func TestACaptureIgnoresTheMachine(t *testing.T) {
	want := replay(t, "", uneven)
	for _, words := range []string{"50ms:stall=40ms", "stall-every=50ms", "frame-limit=20", "frame-limit=100 sleep-resolution=15.625ms", "variable-refresh display=30"} {
		if !slices.EqualFunc(replay(t, words, uneven), want, func(a, b sim.Frame) bool {
			a.Settings = b.Settings
			return a == b
		}) {
			t.Errorf("%s changes the frames", words)
		}
	}
}
