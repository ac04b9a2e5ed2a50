package sim_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// goLoop is a user's loop in Go. It returns what the loop does in each frame.
type goLoop func() func(*sim.Calls) error

func (g goLoop) Start() (sim.OwnRun, error) { return &goRun{frame: g()}, nil }

type goRun struct {
	frame   func(*sim.Calls) error
	started bool
}

func (r *goRun) Resume(c *sim.Calls) error {
	if !r.started {
		r.started = true
		return nil
	}
	return r.frame(c)
}

func (*goRun) Close() {}

// written is an accumulator of 10 ms steps, with a clamp of 50 ms.
type written struct{ noAlpha, earlyAlpha, flagPerFrame bool }

func (w written) loop() goLoop {
	const step = 0.01
	return func() func(*sim.Calls) error {
		leftover, last, position, waiting := step/2, 0.0, 0.0, false
		return func(c *sim.Calls) error {
			down, _ := c.Pressed()
			waiting = down || waiting && !w.flagPerFrame
			leftover, last = leftover+min(c.Timestamp()-last, 0.05), c.Timestamp()
			alpha := leftover / step
			for ; leftover >= step; leftover -= step {
				if err := c.Update(step, waiting); err != nil {
					return err
				}
				position, waiting = position+step, waiting && w.flagPerFrame
			}
			if w.noAlpha {
				alpha = math.NaN()
			} else if !w.earlyAlpha {
				alpha = leftover / step
			}
			return c.Draw(position-step+leftover, alpha)
		}
	}
}

func ownRun(t *testing.T, code goLoop, words string) *sim.Run {
	t.Helper()
	s := scenario(t, "loop=own "+words)
	s.Own = code
	return begin(t, s)
}

func TestAnOwnLoopIsReportedAsTheAccumulatorThatItIs(t *testing.T) {
	const machine = "display=143 1s:hitch=40ms 500ms:press 700ms:stall=30ms"
	own, ours := ownRun(t, written{}.loop(), machine), begin(t, scenario(t, "step-rate=100 max-steps=off "+machine))
	got, want := frames(own, 2*time.Second), frames(ours, 2*time.Second)
	if len(got) != len(want) {
		t.Fatalf("%d frames, want %d", len(got), len(want))
	}
	for i := 1; i < len(want); i++ {
		g, w := &got[i], &want[i]
		if g.Time != w.Time || g.Steps != w.Steps || (g.Ahead-w.Ahead).Abs() > time.Microsecond || g.Dropped != 0 || g.Presses != w.Presses {
			t.Fatalf("frame %d is\n%+v, want\n%+v", i, g, w)
		}
	}
	if rate, motion := own.Pending().Settings.StepRate, own.Totals().Motion.Interpolated(); rate != 100 || motion > 0.001 {
		t.Errorf("step rate %v, motion error %v", rate, motion)
	}
}

func TestAnOwnLoopsLossesAndLedger(t *testing.T) {
	for name, c := range map[string]struct {
		code    written
		until   time.Duration
		dropped time.Duration
	}{
		"alpha shows a loss at once":           {written{}, 2 * time.Second, 950 * time.Millisecond},
		"without alpha, it is owed at first":   {written{noAlpha: true}, 2400 * time.Millisecond, 0},
		"and whole steps are then written off": {written{noAlpha: true}, 2600 * time.Millisecond, 950 * time.Millisecond},
		"a wrong alpha is no loss":             {written{earlyAlpha: true}, 900 * time.Millisecond, 0},
	} {
		run := ownRun(t, c.code.loop(), "display=144 1s:hitch=1s")
		frames(run, c.until)
		l := run.Totals().Ledger
		if (l.Dropped-c.dropped).Abs() > 10*time.Millisecond || run.Totals().Panics+run.Totals().Clamps > 0 {
			t.Errorf("%s: %s lost, want %s", name, l.Dropped, c.dropped)
		}
		if off := l.Game + l.StartLeftover + l.Shift + l.Lead - l.Stepped - l.Leftover - l.Dropped; off != 0 || l.Real != l.Passed {
			t.Errorf("%s: the ledger is off by %s: %+v", name, off, l)
		}
	}
}

func TestAnOwnLoopsJumpsAreMatchedWithPresses(t *testing.T) {
	for _, c := range []struct {
		code                 written
		machine              string
		taken, lost, doubled int
	}{
		{written{}, "display=1000 draw-cost=0", 1, 0, 0},
		{written{}, "display=25", 1, 0, 0},
		{written{flagPerFrame: true}, "display=1000 draw-cost=0", 0, 1, 0},
		{written{flagPerFrame: true}, "display=25", 1, 0, 3},
	} {
		run := ownRun(t, c.code.loop(), c.machine+" 101ms:press")
		frames(run, time.Second)
		if p := run.Totals().Presses; p.Count != 1 || p.Taken != c.taken || p.Lost != c.lost || p.Doubled != c.doubled || p.Shown != c.taken {
			t.Errorf("%+v: %+v", c, p)
		}
	}
}

func TestAnOwnLoopsClockHasTheUptimeAndTheWork(t *testing.T) {
	var readings []float64
	frames(ownRun(t, func() func(*sim.Calls) error {
		return func(c *sim.Calls) error {
			_ = c.Update(0.01, false)
			now, _ := c.Clock()
			readings = append(readings, c.Timestamp(), now)
			return c.Draw(0, 0)
		}
	}, "uptime=1h step-cost=250ms time-scale=2 0:pause"), 0)
	if len(readings) != 2 || readings[0] != 3600 || readings[1] != 3600.25 {
		t.Errorf("it read %v", readings)
	}
}

func TestASlowOwnLoopDoesNotHoldUpARunWithADeadline(t *testing.T) {
	release := make(chan struct{})
	run := ownRun(t, func() func(*sim.Calls) error {
		return func(c *sim.Calls) error {
			<-release
			return c.Draw(0, 0)
		}
	}, "")
	run.SetDeadline(time.Unix(1, 0))
	if run.Next(0) != nil || !run.Busy() || run.Pending().Due != 0 {
		t.Fatal("the frame should be under way, and still due")
	}
	close(release)
	run.SetDeadline(time.Time{})
	if f := run.Next(0); f == nil || !f.Render || run.Busy() {
		t.Errorf("the frame should have come: %+v", f)
	}
}

func TestTheOwnLoopNeedsCode(t *testing.T) {
	if _, err := sim.NewRun(scenario(t, "loop=own")); err == nil || !strings.Contains(err.Error(), "needs code") {
		t.Error(err)
	}
}
