package loop_test

import (
	"math"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

const ms = time.Millisecond

// timeline feeds a scheduler frame times, after its frame 0.
type timeline struct {
	*loop.FrameScheduler
	now time.Duration
}

func start(t testing.TB, change func(*loop.Options)) *timeline {
	t.Helper()
	o := loop.DefaultOptions()
	if change != nil {
		change(&o)
	}
	s, err := loop.NewFrameScheduler(o)
	if err != nil {
		t.Fatal(err)
	}
	s.Advance(0)
	return &timeline{FrameScheduler: s}
}

func (tl *timeline) after(d time.Duration) loop.FrameSchedule {
	tl.now += d
	return tl.Advance(tl.now)
}

func (tl *timeline) set(t testing.TB, change func(*loop.Options)) {
	t.Helper()
	o := tl.Options()
	change(&o)
	if err := tl.SetOptions(o); err != nil {
		t.Fatal(err)
	}
}

// refresh is the time of a display's nth refresh.
func refresh(n int, hz float64) time.Duration {
	return time.Duration(math.Round(float64(n) * 1e9 / hz))
}

func near(got time.Duration, wantMs float64) bool {
	return math.Abs(float64(got)/float64(ms)-wantMs) < 0.001
}

type fakeClock struct{ now time.Duration }

func (c *fakeClock) Now() time.Duration { return c.now }
