package loop_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// diary is a game that writes down each callback.
type diary struct {
	*loop.GameLoop
	source loop.ManualSource
	calls  []string
	update func()
}

func newDiary(t *testing.T, keepAlive func() bool) *diary {
	t.Helper()
	d := &diary{update: func() {}}
	note := func(call string) func() { return func() { d.calls = append(d.calls, call) } }
	frame := func(call string) func(loop.FrameSchedule) { return func(loop.FrameSchedule) { note(call)() } }
	o := loop.DefaultGameLoopOptions()
	o.KeepAlive, o.MaxStepsPerFrame = keepAlive, 2
	var err error
	d.GameLoop, err = loop.NewGameLoop(&d.source, o, loop.Callbacks{
		Frame: frame("frame"), Clamp: frame("clamp"), Panic: frame("panic"),
		FixedUpdate: func(_ time.Duration, i int) { note(fmt.Sprint("step", i))() },
		Update:      func(time.Duration, float64) { note("draw")(); d.update() },
		Start:       note("start"), Stop: note("stop"), Sleep: note("sleep"), Wake: note("wake"),
		Pause: func(paused bool) { note(fmt.Sprint("pause=", paused))() },
	})
	if err != nil {
		t.Fatal(err)
	}
	d.Start()
	return d
}

// expect runs frames at those times, and checks all calls since the last check.
func (d *diary) expect(t *testing.T, want string, frames ...time.Duration) {
	t.Helper()
	for _, now := range frames {
		d.source.Frame(now)
	}
	if got := strings.Join(d.calls, " "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	d.calls = nil
}

func TestOrderOfCallbacks(t *testing.T) {
	d := newDiary(t, nil)
	d.Start()
	d.expect(t, "start frame draw", 0)
	d.expect(t, "clamp panic frame step0 step1 draw", time.Second)
	d.Pause()
	d.Pause()
	d.Step(1)
	d.expect(t, "pause=true frame step0 draw frame draw", 1020*ms, 1040*ms)
	d.Resume()
	d.Stop()
	d.expect(t, "pause=false stop", 1060*ms)
	d.Start()
	d.expect(t, "start frame draw", time.Hour)
}

func TestSleepAndWake(t *testing.T) {
	d := newDiary(t, func() bool { return false })
	d.expect(t, "start frame draw frame draw frame draw sleep", 0, ms, 2*ms, 3*ms)
	if !d.Sleeping() || !d.Running() {
		t.Error("a sleeping loop should say so, and count as running")
	}
	d.Invalidate()
	d.expect(t, "wake frame draw frame draw frame draw sleep", time.Hour, time.Hour+ms, time.Hour+2*ms)
	d.Step(1)
	d.expect(t, "wake frame step0 draw", 2*time.Hour)
}

func TestTheTrailingRendersFollowTheEndOfEveryMotion(t *testing.T) {
	moving := true
	d := newDiary(t, func() bool { return moving })
	d.expect(t, "start frame draw frame draw frame draw frame draw", 0, ms/4, ms/2, ms)
	moving = false
	d.expect(t, "frame draw frame draw", 2*ms, 3*ms)
	moving = true
	d.expect(t, "frame draw", 4*ms)
	moving = false
	d.expect(t, "frame draw frame draw frame draw sleep", 5*ms, 6*ms, 7*ms, 8*ms)
}

func TestInvalidateDuringTheLastRenderIsNotLost(t *testing.T) {
	d := newDiary(t, func() bool { return false })
	d.expect(t, "start frame draw frame draw", 0, ms)
	d.update = func() { d.update = func() {}; d.Invalidate() }
	d.expect(t, "frame draw frame draw frame draw frame draw sleep", 2*ms, 3*ms, 4*ms, 5*ms, 6*ms)
}

func TestBadGameLoopsAreRefused(t *testing.T) {
	o := loop.DefaultGameLoopOptions()
	if _, err := loop.NewGameLoop(nil, o, loop.Callbacks{}); err == nil {
		t.Error("no source was accepted")
	}
	o.TrailingRenders = -1
	if _, err := loop.NewGameLoop(&loop.ManualSource{}, o, loop.Callbacks{}); err == nil || !strings.Contains(err.Error(), "TrailingRenders") {
		t.Errorf("got %v", err)
	}
	if _, err := loop.NewTickerSource(0); err == nil {
		t.Error("a ticker of 0 frames a second was accepted")
	}
}

// With -race, this also checks the stated rule for concurrency.
func TestOtherGoroutinesWakeARealTimeLoop(t *testing.T) {
	const posters, each = 4, 25
	source, err := loop.NewTickerSource(1000)
	if err != nil {
		t.Fatal(err)
	}
	asleep := make(chan struct{}, 1)
	o := loop.DefaultGameLoopOptions()
	o.KeepAlive = func() bool { return false }
	game, err := loop.NewGameLoop(source, o, loop.Callbacks{Sleep: sync.OnceFunc(func() { close(asleep) })})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	done := 0
	for range posters {
		go func() {
			<-asleep
			for range each {
				game.Post(func() {
					if done++; done == posters*each {
						cancel()
					}
				})
			}
		}()
	}
	game.Start()
	if err := source.Run(ctx); !errors.Is(err, context.Canceled) || done != posters*each {
		t.Errorf("ended with %v after %d posts", err, done)
	}
	cancel()
}

func TestFrameBudget(t *testing.T) {
	clock := &fakeClock{now: time.Hour}
	b := loop.NewFrameBudget(clock)
	if !b.Expired() {
		t.Error("it has time before Start")
	}
	b.Start(4 * ms)
	clock.now += 3 * ms
	if b.Expired() || b.Elapsed() != 3*ms || b.Remaining() != ms {
		t.Errorf("after 3 of 4 ms, %v remains", b.Remaining())
	}
	clock.now += 2 * ms
	if !b.Expired() || b.Remaining() != 0 {
		t.Errorf("after 5 of 4 ms, %v remains", b.Remaining())
	}
}

func TestInterpolatedIsOneStepBehind(t *testing.T) {
	s, ball, steps := start(t, nil), loop.NewInterpolated(0.0, loop.Lerp), 0
	for n := 1; n < 500; n++ {
		f := s.Advance(refresh(n, 144))
		for range f.Steps {
			steps++
			ball.Push(float64(steps) * 1000 / 60)
		}
		if want := s.Time() + f.Leftover - f.FixedDelta; steps > 0 && !near(want, ball.At(f.Alpha)) {
			t.Fatalf("frame %d draws %v ms, want %v", n, ball.At(f.Alpha), want)
		}
	}
	if ball.Reset(7); ball.At(0) != 7 || ball.At(0.9) != 7 {
		t.Error("a teleport slides")
	}
}
