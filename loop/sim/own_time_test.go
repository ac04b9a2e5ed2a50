package sim_test

import (
	"fmt"
	"iter"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// turns is a user's loop that makes these calls over and over: u updates by
// 10 ms, d draws, s sleeps 4 ms, c reads the clock, p the button, and w waits for a frame.
type turns string

type turnsRun struct {
	calls *sim.Calls
	next  func() (error, bool) //nolint:revive // the shape that iter.Pull gives
}

func (t turns) Start() (sim.OwnRun, error) {
	r := &turnsRun{}
	r.next, _ = iter.Pull(func(yield func(error) bool) {
		jump := false
		for i := 0; ; i++ {
			var err error
			call := t[i%len(t)]
			switch call {
			case 'u':
				err, jump = r.calls.Update(0.01, jump), false
			case 'd':
				err = r.calls.Draw(0, 0)
			case 's':
				err = r.calls.Sleep(0.004)
			case 'c':
				_, err = r.calls.Clock()
			case 'p':
				down, _ := r.calls.Pressed()
				jump = jump || down
			}
			if (err != nil || call == 'w' || r.calls.MustStop()) && !yield(err) {
				return
			}
		}
	})
	return r, nil
}

func (r *turnsRun) Resume(c *sim.Calls) error {
	r.calls = c
	err, _ := r.next()
	return err
}

func (*turnsRun) Close() {}

func (t turns) on(test *testing.T, machine string) *sim.Run {
	test.Helper()
	s := scenario(test, "loop=own step-cost=1ms draw-cost=2ms "+machine)
	s.Own = t
	return begin(test, s)
}

func TestHowALoopsCallsAreCutIntoFrames(t *testing.T) {
	polls := turns(strings.Repeat("c", 30))
	for _, c := range []struct {
		code          turns
		machine, want string // gap, slept, overslept, steps and whether it drew
	}{
		{"uds", "", "7ms 4ms 0s 1 true"},
		{"sud", "display=20", "7ms 4ms 0s 1 true"},
		{"usd", "", "7ms 4ms 0s 1 true"},
		{"ususd", "", "12ms 8ms 0s 2 true"},
		{"ud", "", "3ms 0s 0s 1 true"},
		{"ud", "step-cost=0 draw-cost=0", "100µs 0s 0s 1 true"},
		{"ud", "frame-limit=100", "10ms 7ms 0s 1 true"},
		{"us", "", "5ms 4ms 0s 1 false"},
		{"uds", "sleep-resolution=10ms", "10ms 4ms 3ms 1 true"},
		{"ud" + polls[:10], "", "3ms 0s 0s 1 true"},
		{"ud" + polls, "", "5ms 0s 0s 1 true"},
		{"u" + polls, "", "3ms 0s 0s 1 false"},
		{"s", "", "508ms 508ms 0s 0 false"},
		{"wuds", "display=100", "10ms 4ms 0s 1 true"},
		{"swusd", "display=100", "20ms 8ms 0s 1 true"},
		{"wud" + polls, "display=250", "8ms 0s 0s 1 true"},
	} {
		run := c.code.on(t, c.machine)
		all := frames(run, 2*time.Second)
		f := all[len(all)-1]
		if got := fmt.Sprint(f.Gap, f.Limited, f.Overslept, f.Steps, f.Render); got != c.want || f.NoVSync() == strings.Contains(string(c.code), "w") {
			t.Errorf("%s on %q: %s, want %s (%v)", c.code, c.machine, got, c.want, run.Err())
		}
		if before := all[len(all)-2]; before.End()+f.Waited != f.Time || f.Time > 2*time.Second {
			t.Errorf("%s: a frame at %s waited %s from %s", c.code, f.Time, f.Waited, before.End())
		}
	}
}

func TestATitleIsNoFrame(t *testing.T) {
	if f := turns("dwud").on(t, "").Next(0); f == nil || f.NoVSync() || f.Steps != 1 {
		t.Errorf("%+v", f)
	}
}

func TestASleepingLoopMeetsHitchesAndPresses(t *testing.T) {
	run := turns("ppudss").on(t, "100ms:press 200ms:press 500ms:hitch=300ms")
	var longest sim.Frame
	for _, f := range frames(run, time.Second) {
		if f.Gap > longest.Gap {
			longest = f
		}
	}
	if longest.Hitch != 300*time.Millisecond || longest.Gap < longest.Hitch || longest.Gap > 308*time.Millisecond {
		t.Errorf("a hitch of %s gave a gap of %s", longest.Hitch, longest.Gap)
	}
	if p := run.Totals().Presses; p.Taken != 2 || p.Lost+p.Doubled > 0 {
		t.Errorf("%+v", p)
	}
}

func TestASleepIsPendingWhileItLasts(t *testing.T) {
	run := turns("uds").on(t, "")
	frames(run, 8*time.Millisecond)
	if p := run.Pending(); p.Due != 11*time.Millisecond || p.Limited != 4*time.Millisecond {
		t.Errorf("due at %s, after a sleep of %s", p.Due, p.Limited)
	}
}

func TestALoopWithNoVSyncKeepsItsTimesOnOtherClocks(t *testing.T) {
	s := scenario(t, "loop=own step-cost=1ms draw-cost=2ms")
	s.Own = turns("uds")
	live, err := sim.NewLiveRun(s)
	if err != nil {
		t.Fatal(err)
	}
	if all := frames(live, time.Second); all[len(all)-1].Gap != 7*time.Millisecond {
		t.Errorf("the live clock gave %d frames", len(all))
	}
	s.Recording = &sim.Recording{Gaps: []time.Duration{time.Second}}
	replay := begin(t, s)
	if frames(replay, time.Second); replay.Err() == nil || !strings.Contains(replay.Err().Error(), "keeps its own times") {
		t.Error(replay.Err())
	}
}
