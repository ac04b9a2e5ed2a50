package sim_test

import (
	"fmt"
	"math"
	"runtime"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestPresses(t *testing.T) {
	for words, want := range map[string]string{
		"105ms:press":                                             "1 0 0 30.333ms",
		"105ms:press drawing=stepped":                             "1 0 0 13.667ms",
		"105ms:press drawing=extrapolated":                        "1 0 0 13.667ms",
		"105ms:press loop=lockstep":                               "1 0 0 13.667ms",
		"105ms:press loop=ahead":                                  "1 0 0 5.333ms",
		"105ms:press display=30":                                  "1 0 0 30.833ms",
		"105ms:press display=30 read-input=per-frame":             "1 0 1 30.833ms",
		"105ms:press 106ms:press read-input=per-frame":            "2 1 0 30.333ms",
		"95ms:press display=120 read-input=per-frame":             "1 1 0 0s",
		"50ms:pause 105ms:press 200ms:resume":                     "1 0 0 113.667ms",
		"50ms:pause 105ms:press 0.2s:resume read-input=per-frame": "1 1 0 0s",
		"500ms:press on-demand":                                   "1 0 0 35.333ms",
	} {
		run := begin(t, scenario(t, words))
		frames(run, time.Second)
		p := &run.Totals().Presses
		if got := fmt.Sprint(p.Count, p.Lost, p.Doubled, p.Latency().Round(time.Microsecond)); got != want {
			t.Errorf("%s: count, lost, doubled and latency are %s, want %s", words, got, want)
		}
	}
}

func TestALatchNeitherLosesNorDoubles(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := anyScenario(r)
		s.Settings.Reading = sim.Latched
		entries := s.Entries[:0]
		for _, e := range s.Entries {
			if e.Action.Setting().Name != "read-input" {
				entries = append(entries, e)
			}
		}
		times := rapid.SliceOfN(rapid.Int64Range(0, int64(length)), 1, 40).Draw(r, "presses")
		for _, at := range times {
			entries = append(entries, scenario(t, fmt.Sprintf("%dns:press", at)).Entries...)
		}
		s.Entries = entries

		waiting, made := 0, 0
		for _, f := range frames(begin(t, s), length) {
			// A separate count: each press so far, less one for each step that found one.
			due := 0
			for _, at := range times {
				if time.Duration(at) <= f.Time {
					due++
				}
			}
			waiting, made = waiting+due-made, due
			taken := min(waiting, f.Steps)
			waiting -= taken
			if p := f.Presses; p.Taken != taken || p.Lost != 0 || p.Doubled != 0 {
				r.Fatalf("frame %d should take %d: %+v", f.Index, taken, p)
			}
		}
	})
}

func TestAFloodOfPressesTakesBoundedMemory(t *testing.T) {
	s := scenario(t, "0:press")
	s.Entries[0].Once, s.Repeat = false, 100*time.Microsecond
	run := begin(t, s)
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for run.Next(2*time.Minute) != nil {
		continue
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	if p := run.Totals().Presses; p.Count != 1_200_001 || p.Taken != 7200 || after.HeapAlloc > before.HeapAlloc+1<<20 {
		t.Errorf("%+v, with %d bytes more", p, after.HeapAlloc-before.HeapAlloc)
	}
}

func TestTheSamePressesOnTheSameStepsGiveTheSameGameOnAnyDisplay(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		const steps = 600
		pressed := rapid.SliceOfN(rapid.Bool(), steps, steps).Draw(r, "pressed")
		play := func(display float64) (states []sim.Runner) {
			var runner sim.Runner
			run := begin(t, scenario(t, fmt.Sprint("jitter=2ms max-steps=off display=", display)))
			for len(states) < steps {
				f := *run.Next(sim.Never)
				for due := f.Steps; due > 0 && len(states) < steps; due-- {
					var presses sim.Presses
					if pressed[len(states)] {
						presses.Taken = 1
					}
					f.Steps = 1
					runner.Run(&f, &presses)
					states = append(states, runner)
				}
			}
			return states
		}
		want := play(60)
		for step, got := range play(rapid.Float64Range(10, 360).Draw(r, "display")) {
			if got != want[step] {
				r.Fatalf("step %d: %+v, and on 60 Hz %+v", step, got, want[step])
			}
		}
	})
}

// Here the presses are timed, so the frames and the latch choose their steps.
func TestTimedPressesGiveTheSameGameOnDisplaysThatShareARefresh(t *testing.T) {
	var want sim.Runner
	for i, display := range []string{"60", "120", "240", "180"} {
		var game sim.Game
		best := 0
		for _, f := range frames(begin(t, scenario(t, "start-leftover=0 display="+display+" 1.551s:press 2.751s:press 4.5s:press")), 6*time.Second) {
			game.Add(&f)
			best = max(best, game.Runner.Streak)
		}
		if i == 0 {
			want = game.Runner
		}
		if game.Runner != want || best != 2 {
			t.Errorf("on %s Hz: %+v, want %+v", display, game.Runner, want)
		}
	}
}

func TestWhatEachSettingDoesToTheGame(t *testing.T) {
	for _, c := range []struct {
		words                  string
		peak, distance, lowest float64
	}{
		{"", 97.3, 960, 0},
		{"loop=lockstep display=120", 97.3, 1920, 0},
		{"loop=variable display=20", 84, 960, 0},
		{"step-rate=10 drawing=extrapolated", 67.2, 960, -32},
		{"display=30 read-input=per-frame", 389, 960, 0},
		{"2s:hitch=250ms", 97.3, 907, 0},
	} {
		var game sim.Game
		lowest := 0.0
		for _, f := range frames(begin(t, scenario(t, "105ms:press "+c.words)), 3*time.Second) {
			game.Add(&f)
			_, height := game.Runner.Drawn(&f)
			lowest = min(lowest, height)
		}
		if r := game.Runner; math.Abs(r.Peak-c.peak) > 1 || math.Abs(r.Distance-c.distance) > 6 || math.Abs(lowest-c.lowest) > 1 {
			t.Errorf("%s: peak %.1f, distance %.0f, drawn as low as %.0f", c.words, r.Peak, r.Distance, lowest)
		}
	}
}

func TestTheGamePlaysItselfWellAndOutsideTheTotals(t *testing.T) {
	for _, words := range []string{"", "display=144", "step-rate=20", "step-rate=10", "loop=ahead", "loop=variable", "time-scale=0.5"} {
		run, game := begin(t, scenario(t, words)), sim.SelfPlayingGame()
		for _, f := range frames(run, time.Minute) {
			game.Add(&f)
		}
		if r := game.Runner; r.Hit != 0 || r.Streak < 20 || run.Totals().Presses.Count != 0 {
			t.Errorf("%s: %+v", words, r)
		}
	}
}
