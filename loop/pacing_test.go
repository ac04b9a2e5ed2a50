package loop_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// display gives timestamps with jitter, each so many refreshes after the last.
type display struct {
	hz     float64
	jitter time.Duration
	n      int
	random *rand.Rand
}

func newDisplay(hz float64, jitter time.Duration, seed uint64) *display {
	return &display{hz: hz, jitter: jitter, random: rand.New(rand.NewPCG(seed, 0))}
}

func (d *display) next(refreshes int) time.Duration {
	d.n += refreshes
	return refresh(d.n, d.hz) + time.Duration(float64(d.jitter)*(2*d.random.Float64()-1))
}

func TestRefreshPeriod(t *testing.T) {
	for _, c := range []struct {
		name       string
		hz         float64
		jitter     time.Duration
		resolution time.Duration
		missEvery  int // all but one frame in so many miss a refresh
	}{
		{name: "24 Hz", hz: 24, jitter: ms},
		{name: "59.94 Hz", hz: 59.94, jitter: 750 * time.Microsecond},
		{name: "500 Hz", hz: 500, jitter: 200 * time.Microsecond},
		{name: "360 Hz on a 1 ms clock", hz: 360, resolution: ms},
		{name: "half miss", hz: 60, jitter: 300 * time.Microsecond, missEvery: 2},
		{name: "nine in ten miss", hz: 119.88, jitter: 300 * time.Microsecond, missEvery: 10},
	} {
		s, d := start(t, nil), newDisplay(c.hz, c.jitter, 1)
		for n := 1; n <= 2000; n++ {
			refreshes := 1
			if c.missEvery > 0 && n%c.missEvery != 0 {
				refreshes = 2
			}
			s.Advance(d.next(refreshes).Truncate(c.resolution))
			if got := s.RefreshPeriod().Seconds(); n < 8 && got != 0 || n >= 32 && math.Abs(got*c.hz-1) > 0.012 {
				t.Fatalf("%s: frame %d measures %v", c.name, n, s.RefreshPeriod())
			}
		}
	}
}

func TestRefreshPeriodIgnoresOddFramesAndFollowsANewDisplay(t *testing.T) {
	s := start(t, nil)
	settle := func(hz float64) {
		t.Helper()
		for range 32 {
			s.after(refresh(1, hz))
		}
		if !near(s.RefreshPeriod(), 1000/hz) {
			t.Errorf("%v Hz measures %v", hz, s.RefreshPeriod())
		}
	}
	for _, hz := range []float64{500, 24, 240, 120, 60} {
		settle(hz)
	}
	for _, odd := range []time.Duration{22 * ms, 120 * ms, 25 * ms, 8_333_333, 5 * ms} {
		if s.after(odd); !near(s.RefreshPeriod(), 1000.0/60) {
			t.Errorf("after a frame of %v it measures %v", odd, s.RefreshPeriod())
		}
	}
}

func snapping(o *loop.Options) { o.SnapTolerance, o.StartLeftover = 2*ms, 0 }

func TestSnappingEvensThePattern(t *testing.T) {
	for _, c := range []struct {
		hz     float64
		jitter time.Duration
		every  int
	}{
		{hz: 59.94, jitter: 900 * time.Microsecond, every: 1},
		{hz: 60.3, jitter: 500 * time.Microsecond, every: 1},
		{hz: 119.88, jitter: 700 * time.Microsecond, every: 2},
		{hz: 360, jitter: 300 * time.Microsecond, every: 6},
	} {
		for seed := range uint64(5) {
			s, d, last := start(t, snapping), newDisplay(c.hz, c.jitter, seed), 0
			for n := 1; n <= 10_000; n++ {
				f := s.Advance(d.next(1))
				if f.Steps == 0 {
					continue
				}
				if n > 100 && (f.Steps != 1 || n-last != c.every) {
					t.Fatalf("%v Hz, seed %d: frame %d ran %d steps, %d frames after the last", c.hz, seed, n, f.Steps, n-last)
				}
				last = n
			}
		}
	}
}

func TestSnappingInventsNoTime(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	everyTenth := func(odd time.Duration) func(int) time.Duration {
		return func(n int) time.Duration {
			if n%10 == 0 {
				return odd
			}
			return refresh(1, 60)
		}
	}
	for name, delta := range map[string]func(int) time.Duration{
		"every tenth frame is off the grid":     everyTenth(28 * ms),
		"every tenth frame is slightly long":    everyTenth(18500 * time.Microsecond),
		"variable refresh, with a lopsided mix": func(int) time.Duration { return 9*ms + time.Duration(random.ExpFloat64()*2e6) },
		"144 Hz, which does not lock":           func(int) time.Duration { return refresh(1, 144) },
	} {
		for _, scale := range []float64{1, 0.7} {
			s := start(t, func(o *loop.Options) { snapping(o); o.TimeScale = scale })
			for n := 1; n <= 6000; n++ {
				s.after(delta(n))
			}
			if speed := s.Time().Seconds() / s.now.Seconds() / scale; math.Abs(speed-1) > 0.002 {
				t.Errorf("%s, at scale %v: speed %.4f", name, scale, speed)
			}
		}
	}
}

// govern runs a 60 Hz display whose draws miss when misses says so, and
// returns each stretch of half rate in whole seconds, and the longest gap
// between renders within them.
func govern(t *testing.T, maxFPS float64, length time.Duration, misses func(render int, now time.Duration) bool) (stretches []int, longest time.Duration) {
	s := start(t, func(o *loop.Options) { o.HalfRate, o.MaxFPS = true, maxFPS })
	d, refreshes, renders, halved := newDisplay(60, 0, 1), 1, 0, false
	for now, lastRender := time.Duration(0), time.Duration(0); now < length; {
		now = d.next(refreshes)
		f := s.Advance(now)
		if g := s.Governor(); g.Halved() && !halved {
			stretches = append(stretches, int(g.RetryIn()/time.Second))
		}
		halved, refreshes = s.Governor().Halved(), 1
		if f.Render {
			if renders++; misses(renders, now) {
				refreshes = 2
			}
			if f.Halved {
				longest = max(longest, now-lastRender)
			}
			lastRender = now
		}
	}
	if s.Options().MaxFPS != maxFPS {
		t.Errorf("the cap became %v", s.Options().MaxFPS)
	}
	return stretches, longest
}

func TestGovernor(t *testing.T) {
	never := func(int, time.Duration) bool { return false }
	for _, c := range []struct {
		name   string
		maxFPS float64
		length time.Duration
		misses func(int, time.Duration) bool
		want   []int
	}{
		{name: "healthy", length: time.Minute, misses: never},
		{name: "a cap that skips refreshes by design", maxFPS: 48, length: time.Minute, misses: never},
		{name: "a fifth miss", length: time.Minute, misses: func(n int, _ time.Duration) bool { return n%5 == 0 }},
		{
			name: "half miss", length: 6 * time.Minute, want: []int{5, 10, 20, 40, 80, 120, 120},
			misses: func(n int, _ time.Duration) bool { return n%2 == 0 },
		},
		{
			name: "a good window resets the wait", length: 35 * time.Second, want: []int{5, 10, 5},
			misses: func(n int, now time.Duration) bool { return n%2 == 0 && (now < 12*time.Second || now > 30*time.Second) },
		},
		{
			name: "suddenly all miss", length: 20 * time.Second, want: []int{5},
			misses: func(_ int, now time.Duration) bool { return now > 4*time.Second },
		},
	} {
		got, longest := govern(t, c.maxFPS, c.length, c.misses)
		if !slices.Equal(got, c.want) || len(got) > 0 && !near(longest, 1000.0/30) {
			t.Errorf("%s: halved for %v s with renders up to %v apart, want %v at 30 a second", c.name, got, longest, c.want)
		}
	}
}

// A long hitch leaves so few renders in its window that it is a quarter of them.
func TestGovernorNeedsTwoMisses(t *testing.T) {
	for hitches, want := range map[int]bool{1: false, 2: true} {
		s := start(t, func(o *loop.Options) { o.HalfRate, o.MaxFrameDelta = true, 0 })
		for s.now < 2*time.Second { // one good window, in which the display is measured
			s.after(20 * ms)
		}
		for range hitches {
			s.after(2 * time.Second / time.Duration(hitches))
		}
		if got := s.Governor().Halved(); got != want {
			t.Errorf("after %d hitches, halved is %v", hitches, got)
		}
	}
}
