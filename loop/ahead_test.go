package loop_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

type aheadRig struct {
	*loop.AheadLoop
	clock fakeClock
}

// newAheadRig runs 50 steps a second, so that a step is a round 20 ms.
func newAheadRig(t *testing.T, stepCost, drawCost time.Duration, change func(*loop.AheadOptions)) *aheadRig {
	t.Helper()
	r, o := &aheadRig{}, loop.DefaultAheadOptions()
	o.FixedFPS = 50
	if change != nil {
		change(&o)
	}
	var err error
	r.AheadLoop, err = loop.NewAheadLoop(&r.clock, o, loop.AheadCallbacks{
		FixedUpdate: func(time.Duration) { r.clock.now += stepCost },
		Draw:        func() { r.clock.now += drawCost },
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// cycles writes z for a sleep, s for a step and D for a draw.
func (r *aheadRig) cycles(n int) (story string) {
	for range n {
		if wait := r.Wait(); wait > 0 {
			story += "z"
			r.clock.now += wait
		}
		c := r.Cycle()
		for range c.Steps {
			story += "s"
		}
		if c.Render {
			story += "D"
		}
		story += " "
	}
	return story
}

func TestAheadLoopCases(t *testing.T) {
	for _, c := range []struct {
		name       string
		step, draw time.Duration
		rollback   int
		options    func(*loop.AheadOptions)
		want       string
	}{
		{name: "standard", step: ms, draw: 4 * ms, want: "zsD zsD zsD zsD zsD zsD "},
		{name: "slightly behind", step: ms, draw: 4 * ms, rollback: 2, want: "s sD zsD zsD zsD zsD "},
		{name: "far behind", step: ms, draw: 4 * ms, rollback: 5, want: "s s s s sD zsD "},
		{name: "frame skipping", step: ms, draw: 37 * ms, want: "zsD sD s sD s sD "},
		{name: "a step that costs its length never draws", step: 20 * ms, want: "zs s s s s s "},
		{name: "a cap skips draws", step: ms, options: func(o *loop.AheadOptions) { o.MaxFPS = 25 }, want: "zsD zs zsD zs zsD zs "},
		{name: "a still clock only draws", step: ms, options: func(o *loop.AheadOptions) { o.TimeScale = 0 }, want: "D zD zD zD zD zD "},
	} {
		r := newAheadRig(t, c.step, c.draw, c.options)
		r.Rollback(c.rollback)
		if got := r.cycles(6); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAheadLoopRecordsAndPauses(t *testing.T) {
	r := newAheadRig(t, ms, 4*ms, nil)
	r.clock.now += r.Wait()
	if c := r.Cycle(); c.Ahead != 15*ms || c.StepTime != ms || c.DrawTime != 4*ms {
		t.Errorf("got %+v", c)
	}
	r.SetPaused(true)
	r.Step(2)
	if got := r.cycles(3); got != "zssD zD zD " || r.Ahead() != 15*ms || r.clock.now != 74*ms {
		t.Errorf("paused: %q, %v ahead at %v", got, r.Ahead(), r.clock.now)
	}
	r.SetPaused(false)
	o := r.Options()
	o.FixedFPS, o.TimeScale = 10, 0.5
	if err := r.SetOptions(o); err != nil || r.Wait() != 30*ms {
		t.Errorf("15 ms at half speed is a sleep of %v (%v)", r.Wait(), err)
	}
	o.FixedFPS = 0
	if r.SetOptions(o) == nil {
		t.Error("a step rate of 0 was accepted")
	}
}

func TestAheadLoopKeepsTimeForAnHour(t *testing.T) {
	r := newAheadRig(t, ms, 4*ms, func(o *loop.AheadOptions) { o.FixedFPS, o.StartLeftover = 60, 0 })
	for range 60 * 3600 {
		r.clock.now += r.Wait()
		r.Cycle()
	}
	if r.clock.now != time.Hour+5*ms {
		t.Errorf("an hour's steps ended at %v", r.clock.now)
	}
}

func TestAheadLoopRunsOnTheRealClockUntilItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o, cycles := loop.DefaultAheadOptions(), 0
	o.FixedFPS = 1000
	l, err := loop.NewAheadLoop(nil, o, loop.AheadCallbacks{Cycle: func(loop.Cycle) {
		if cycles++; cycles == 10 {
			cancel()
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	if err := l.Run(ctx); !errors.Is(err, context.Canceled) || cycles != 10 {
		t.Errorf("ended with %v after %d cycles", err, cycles)
	}
}

func TestAHugeRollbackSaturates(t *testing.T) {
	r := newAheadRig(t, 0, 0, func(o *loop.AheadOptions) { o.FixedFPS = 0.1 })
	if r.Rollback(math.MaxInt32); r.Ahead() != -1<<62 {
		t.Errorf("680 years back is %v ahead", r.Ahead())
	}
}
