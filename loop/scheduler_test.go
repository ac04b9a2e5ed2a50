package loop_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/loop"
)

func TestOneFrame(t *testing.T) {
	for _, c := range []struct {
		name              string
		options           func(*loop.Options)
		delta             time.Duration
		owed, steps       int
		leftover, dropped float64
		clamped           bool
	}{
		{name: "too short for a step", delta: 5 * ms, leftover: 13.333},
		{name: "a small hitch is absorbed", delta: 50 * ms, owed: 3, steps: 3, leftover: 8.333},
		{name: "120 ms panics", delta: 120 * ms, owed: 7, steps: 5, leftover: 8.333, dropped: 36.667},
		{name: "5 s clamps and panics", delta: 5 * time.Second, owed: 15, steps: 5, leftover: 8.333, dropped: 166.667, clamped: true},
		{name: "the clamp itself is not clamped", delta: 250 * ms, owed: 15, steps: 5, leftover: 8.333, dropped: 166.667},
		{name: "the clock goes backwards", delta: -time.Second, leftover: 8.333},
		{
			name: "a panic may keep the fraction", options: func(o *loop.Options) { o.PanicKeepsFraction = true },
			delta: 120 * ms, owed: 7, steps: 5, leftover: 11.667, dropped: 33.333,
		},
		{
			name: "no guards", options: func(o *loop.Options) { o.MaxFrameDelta, o.MaxStepsPerFrame = 0, 0 },
			delta: time.Minute, owed: 3600, steps: 3600, leftover: 8.333,
		},
		{
			name: "fast-forward raises the limit, rounding up", options: func(o *loop.Options) { o.TimeScale = 2.5 },
			delta: 100 * ms, owed: 15, steps: 13, leftover: 8.333, dropped: 33.333,
		},
		{
			name: "10 times 1.1 is 11", options: func(o *loop.Options) { o.TimeScale, o.MaxStepsPerFrame = 1.1, 10 },
			delta: 200 * ms, owed: 13, steps: 11, leftover: 8.333, dropped: 36.667,
		},
		{
			name: "under 1 µs short is a whole step", options: func(o *loop.Options) { o.FixedFPS = 50 },
			delta: 10*ms - 999, owed: 1, steps: 1,
		},
		{name: "1 µs short is not", options: func(o *loop.Options) { o.FixedFPS = 50 }, delta: 10*ms - 1000, leftover: 19.999},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := start(t, c.options).after(c.delta)
			if f.Owed != c.owed || f.Steps != c.steps || !near(f.Leftover, c.leftover) || !near(f.Dropped, c.dropped) ||
				f.Clamped != c.clamped || f.Panicked != (c.dropped > 0) {
				t.Errorf("got %+v", f)
			}
		})
	}
}

func TestRoundingNeverAddsUp(t *testing.T) {
	const hour = 120 * 3600
	s := start(t, nil)
	for n := 1; n <= hour; n++ {
		if got := s.Advance(refresh(n, 120)).Steps; got != n%2 {
			t.Fatalf("frame %d ran %d steps", n, got)
		}
	}
	if s.Time() != time.Hour {
		t.Errorf("an hour stepped %v", s.Time())
	}
}

func TestPauseAndSingleSteps(t *testing.T) {
	s := start(t, func(o *loop.Options) { o.TimeScale, o.MaxFPS = 2, 1 })
	s.SetPaused(true)
	if f := s.after(100 * ms); f.Steps != 0 || f.FrameDelta != 0 || f.Render {
		t.Errorf("paused: %+v", f)
	}
	s.Step(20)
	if f := s.after(10 * ms); f.Steps != 20 || f.Panicked || f.Alpha != 0.5 || !f.Render || !near(f.FrameDelta, 333.333) {
		t.Errorf("single steps: %+v", f)
	}
	s.SetPaused(false)
	if f := s.after(10 * ms); f.FrameDelta != 20*ms {
		t.Errorf("resuming brought in %v, want 10 ms at the old scale", f.FrameDelta)
	}
}

func TestNewStepRateKeepsAlphaAndRunsNothing(t *testing.T) {
	for _, alpha := range []float64{0, 0.3, 0.9999} {
		s := start(t, func(o *loop.Options) { o.FixedFPS, o.StartLeftover = 5, alpha })
		s.set(t, func(o *loop.Options) { o.FixedFPS = 10_000 })
		if f := s.after(0); f.Steps != 0 || math.Abs(f.Alpha-alpha) > 1e-12 {
			t.Errorf("from alpha %v: %+v", alpha, f)
		}
	}
}

func TestRenderCap(t *testing.T) {
	for _, c := range []struct {
		hz, limit float64
		want      string
	}{
		{hz: 60, limit: 60, want: "••••••••••••"},
		{hz: 59.94, limit: 60, want: "••••••••••••"},
		{hz: 120, limit: 30, want: "...•...•...•"},
		{hz: 60, limit: 40, want: "•.••.••.••.•"},
	} {
		s, got, since := start(t, func(o *loop.Options) { o.MaxFPS = c.limit }), "", time.Duration(0)
		for n := 1; n <= 12; n++ {
			s.set(t, func(*loop.Options) {}) // the same cap must keep the credit
			f := s.Advance(refresh(n, c.hz))
			since += f.FrameDelta
			if f.RenderDelta != since {
				t.Errorf("render delta %v, want %v", f.RenderDelta, since)
			}
			mark := "."
			if f.Render {
				mark, since = "•", 0
			}
			got += mark
		}
		if got != c.want {
			t.Errorf("cap %v on %v Hz drew %s, want %s", c.limit, c.hz, got, c.want)
		}
	}
}

func TestRenderCapCarriesHalfAnIntervalPastAHitch(t *testing.T) {
	s := start(t, func(o *loop.Options) { o.MaxFPS = 25 })
	s.after(200 * ms)
	got := ""
	for range 10 {
		mark := "."
		if s.after(10 * ms).Render {
			mark = "•"
		}
		got += mark
	}
	if want := ".•...•...•"; got != want {
		t.Errorf("after the hitch it drew %s, want %s", got, want)
	}
}

func TestBadOptionsAreNamedAndChangeNothing(t *testing.T) {
	for name, spoil := range map[string]func(*loop.Options){
		"FixedFPS":         func(o *loop.Options) { o.FixedFPS = math.NaN() },
		"TimeScale":        func(o *loop.Options) { o.TimeScale = -1 },
		"MaxFPS":           func(o *loop.Options) { o.MaxFPS = math.Inf(1) },
		"MaxFrameDelta":    func(o *loop.Options) { o.MaxFrameDelta = -1 },
		"MaxStepsPerFrame": func(o *loop.Options) { o.MaxStepsPerFrame = -1 },
		"StartLeftover":    func(o *loop.Options) { o.StartLeftover = 1 },
		"SnapTolerance":    func(o *loop.Options) { o.SnapTolerance = -1 },
	} {
		s, o := start(t, nil), loop.DefaultOptions()
		spoil(&o)
		if err := s.SetOptions(o); err == nil || !strings.Contains(err.Error(), name) || s.Options() != loop.DefaultOptions() {
			t.Errorf("%s: error %v, options %+v", name, err, s.Options())
		}
	}
}

func TestResetForgetsAllButOptions(t *testing.T) {
	s := start(t, func(o *loop.Options) { o.StartLeftover = 0.25 })
	s.after(time.Second)
	if s.DroppedTime() == 0 {
		t.Fatal("the hitch dropped nothing")
	}
	s.Reset()
	if f := s.after(time.Second); f.RawDelta != 0 || f.Alpha != 0.25 || s.Time()+s.DroppedTime() != 0 {
		t.Errorf("after a reset: %+v", f)
	}
}

func TestLedgerAndAlphaHoldWhateverHappens(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := start(t, nil)
		balance := s.Leftover()
		for range 200 {
			if rapid.IntRange(0, 9).Draw(r, "change") == 0 {
				s.set(t, func(o *loop.Options) {
					o.FixedFPS = rapid.SampledFrom([]float64{0.1, 30, 59.94, 60, 119.88, 10_000}).Draw(r, "rate")
					o.TimeScale = rapid.SampledFrom([]float64{0, 0.1, 0.7, 1, 2.5, 100}).Draw(r, "scale")
					o.MaxStepsPerFrame = rapid.IntRange(0, 8).Draw(r, "limit")
					o.PanicKeepsFraction = rapid.Bool().Draw(r, "fraction")
					o.SnapTolerance = rapid.SampledFrom([]time.Duration{0, 2 * ms}).Draw(r, "snap")
				})
				s.Step(rapid.IntRange(0, 2).Draw(r, "singles"))
			}
			f := s.after(rapid.OneOf(rapid.Just(refresh(1, 60)), rapid.Map(rapid.Int64Range(-1e6, 4e8), func(n int64) time.Duration { return time.Duration(n) })).Draw(r, "delta"))
			balance += f.FrameDelta + f.Shift - f.Stepped - f.Dropped
			if (balance-f.Leftover).Abs() > time.Microsecond+2 || !(f.Alpha >= 0 && f.Alpha < 1) || f.Dropped < 0 {
				r.Fatalf("the ledger leaves %v for %+v", balance, f)
			}
		}
	})
}

func TestAdvanceAllocatesNothing(t *testing.T) {
	s := start(t, func(o *loop.Options) { o.SnapTolerance, o.HalfRate = 2*ms, true })
	if n := testing.AllocsPerRun(200, func() { s.after(16 * ms) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func BenchmarkAdvance(b *testing.B) {
	for name, options := range map[string]func(*loop.Options){
		"default":  nil,
		"snapping": func(o *loop.Options) { o.SnapTolerance = 2 * ms },
	} {
		b.Run(name, func(b *testing.B) {
			s := start(b, options)
			b.ReportAllocs()
			for b.Loop() {
				s.after(16_683_350)
			}
		})
	}
}
