package sim_test

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const length = 1500 * ms

func anyChange(r *rapid.T, timed bool) sim.Action {
	s := rapid.SampledFrom(sim.Table).Filter(func(s *sim.Setting) bool { return !timed || !s.AtStart }).Draw(r, "setting")
	stops := s.Stops
	if s.Name == "step-rate" || s.Name == "time-scale" {
		stops = stops[:len(stops)-2] // together, the top ones make millions of cycles
	}
	action, err := s.To(rapid.SampledFrom(stops).Draw(r, "value"))
	if err != nil {
		r.Fatal(err)
	}
	return action
}

func anyScenario(r *rapid.T) sim.Scenario {
	s := sim.Scenario{Settings: sim.Defaults()}
	s.Settings.Loop = rapid.SampledFrom(sim.Loops()).Draw(r, "loop")
	for range rapid.IntRange(0, 6).Draw(r, "settings") {
		s.Settings.Apply(anyChange(r, false))
	}
	// Six draws from the whole table would seldom bring these together.
	if rapid.Bool().Draw(r, "troubled") {
		s.Settings.StallEvery, s.Settings.SleepResolution = 200*ms, 4*ms
		s.Settings.FrameLimit = rapid.SampledFrom([]float64{0, 45, 60}).Draw(r, "limit")
		s.Settings.VariableRefresh = rapid.Bool().Draw(r, "variable")
	}
	for range rapid.IntRange(0, 10).Draw(r, "entries") {
		action := anyChange(r, true)
		if rapid.Bool().Draw(r, "action") {
			action, _ = sim.ParseAction(rapid.SampledFrom([]string{"hitch=120ms", "hitch=400ms", "pause", "resume", "step=3", "rollback=4", "input", "chores=50", "stall=30ms"}).Draw(r, "which"))
		}
		at := time.Duration(rapid.IntRange(1, 1400).Draw(r, "time")) * ms
		s.Entries = append(s.Entries, sim.Entry{Time: at, Action: action})
	}
	return s
}

func TestTheLedgerBalances(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		run, exactClock := begin(t, anyScenario(r)), true
		for f := run.Next(length); f != nil; f = run.Next(length) {
			l := run.Totals().Ledger
			exactClock = exactClock && f.Settings.Jitter == 0 && f.Settings.ClockResolution == 0
			spent := l.Clamped + l.Slept + l.Snapped + l.ClockError + l.Passed
			game := l.Game + l.StartLeftover + l.Shift + l.Lead - l.Stepped - l.Leftover - l.Dropped
			if spent != f.Time || exactClock && l.ClockError != 0 || game.Abs() > time.Microsecond+2 || !(f.Alpha >= 0 && (f.Alpha < 1 || f.Settings.Mistake != sim.NoMistake)) {
				r.Fatalf("frame %d at %v, alpha %v: %+v", f.Index, f.Time, f.Alpha, l)
			}
		}
	})
}

func TestQueuedEntriesAndAnySlicingGiveTheSameFrames(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := anyScenario(r)
		slices.SortStableFunc(s.Entries, func(a, b sim.Entry) int { return int(a.Time - b.Time) })
		want := frames(begin(t, s), length)

		run, waiting := begin(t, sim.Scenario{Settings: s.Settings}), s.Entries
		var got []sim.Frame
		for now := time.Duration(0); now < length; {
			now = min(length, now+time.Duration(rapid.Int64Range(1e6, 2e8).Draw(r, "slice")))
			for ; len(waiting) > 0 && waiting[0].Time <= now; waiting = waiting[1:] {
				if err := run.Queue(waiting[0]); err != nil {
					r.Fatal(err)
				}
			}
			run.Pending()
			run.RefreshPeriod()
			got = append(got, frames(run, now)...)
		}
		if !reflect.DeepEqual(got, want) {
			r.Fatalf("%d frames differ from the %d of the whole run", len(got), len(want))
		}
	})
}

func TestEachFramesMovesStartWhereTheLastEnded(t *testing.T) {
	const trouble = " display=144 time-scale=2 cost-spread=0.5 max-fps=50 100ms:hitch=400ms 600ms:chores=30 700ms:rollback=3 800ms:step=2 "
	for _, loop := range sim.Loops() {
		tolerance := 1e-5
		if loop.Kind().Smooths {
			tolerance = 0.05 // smoothing that is too little to see gets no move
		}
		for _, machine := range []string{"", "stall-every=100ms frame-limit=90 sleep-resolution=4ms", "stall-every=100ms variable-refresh"} {
			at := math.NaN()
			for _, f := range frames(begin(t, scenario(t, "loop="+loop.String()+trouble+machine)), time.Second) {
				for _, m := range f.AppendMoves(nil) {
					if math.Abs(m.From-at) > tolerance {
						t.Fatalf("%s %s, frame %d: move %d starts at %v, not %v", loop, machine, f.Index, m.Type, m.From, at)
					}
					at = m.To
				}
			}
		}
	}
}

// With the guards off nothing is lost, so the game must end within the noise of the clock.
func TestNoNoiseChangesTheSpeed(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := scenario(t, "max-steps=off max-frame-delta=off step-cost=0 draw-cost=0.2ms")
		s.Settings.Loop = rapid.SampledFrom([]sim.Loop{sim.Accumulator, sim.Variable}).Draw(r, "loop")
		s.Settings.VSync, s.Settings.Display = rapid.Bool().Draw(r, "vsync"), rapid.Float64Range(10, 1000).Draw(r, "display")
		s.Settings.MaxFPS, s.Settings.Seed = rapid.SampledFrom([]float64{0, 60}).Draw(r, "cap"), rapid.Int64Range(0, 99).Draw(r, "seed")
		s.Settings.Jitter = time.Duration(rapid.Int64Range(0, 100e6).Draw(r, "jitter"))
		s.Settings.ClockResolution = time.Duration(rapid.Int64Range(0, 100e6).Draw(r, "resolution"))
		run := begin(t, s)
		for f := run.Next(length); f != nil; f = run.Next(length) {
			if off := run.Totals().Game - f.Time; off.Abs() > s.Settings.Jitter+s.Settings.ClockResolution {
				r.Fatalf("frame %d at %v is %v off the clock", f.Index, f.Time, off)
			}
		}
	})
}

func TestHitchesThatRepeatBeforeTheyEndFreezeAtOnce(t *testing.T) {
	for hitch, freezes := range map[string]bool{"101us": true, "100us": true, "99us": false} {
		s := scenario(t, "0:hitch="+hitch)
		s.Entries[0].Once, s.Repeat = false, 100*time.Microsecond
		s.Entries = append(s.Entries, scenario(t, "0:hitch=1ms").Entries...)
		run := begin(t, s)
		if frames(run, time.Second); (run.Frozen() != "") != freezes {
			t.Errorf("%s: frozen is %q", hitch, run.Frozen())
		}
	}
}
