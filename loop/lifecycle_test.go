package loop_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

func newGame(t *testing.T, source loop.FrameSource, on loop.Callbacks) *loop.GameLoop {
	t.Helper()
	game, err := loop.NewGameLoop(source, loop.DefaultGameLoopOptions(), on)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestTheStartCallbackSeesARunningLoopAndMayStopIt(t *testing.T) {
	var source loop.ManualSource
	var game *loop.GameLoop
	stops := 0
	game = newGame(t, &source, loop.Callbacks{
		Start: func() {
			game.Start() // already running, so this does not recurse
			if !game.Running() || source.Frame(0) {
				t.Error("it should be running, with no frames yet")
			}
			game.Stop()
		},
		Stop: func() { stops++ },
	})
	game.Start()
	if game.Running() || source.Frame(0) || stops != 1 {
		t.Errorf("running is %v after %d stops", game.Running(), stops)
	}
}

func TestPostRunsOnAStoppedLoop(t *testing.T) {
	d := newDiary(t, nil)
	d.Post(func() { d.calls = append(d.calls, "before") })
	d.Stop()
	d.Post(func() { d.calls = append(d.calls, "after") })
	d.expect(t, "start stop before after", 0)
	if d.source.Frame(ms) {
		t.Error("the source was left on")
	}
	d.Post(d.Start)
	d.expect(t, "start frame draw frame step0 draw", time.Hour, time.Hour+16*ms)
}

func TestATickerOutlivesStopForARestartFromAnotherGoroutine(t *testing.T) {
	source, err := loop.NewTickerSource(1000)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var game *loop.GameLoop
	stops := 0
	game = newGame(t, source, loop.Callbacks{
		Update: func(time.Duration, float64) { game.Stop() },
		Stop: func() {
			stops++
			if stops == 20 {
				cancel()
				return
			}
			go game.Post(game.Start)
		},
	})
	game.Start()
	if err := source.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("ended with %v after %d stops", err, stops)
	}
}

func TestResumeWakesALoopThatSleptWhilePaused(t *testing.T) {
	var d *diary
	d = newDiary(t, func() bool { return !d.Scheduler().Paused() })
	d.Pause()
	d.expect(t, "start pause=true frame draw frame draw frame draw sleep", 0, ms, 2*ms)
	d.Resume()
	d.expect(t, "pause=false wake frame draw frame step0 draw", time.Hour, time.Hour+16*ms)
}

func TestPauseInAStepLetsTheFrameFinish(t *testing.T) {
	var source loop.ManualSource
	var game *loop.GameLoop
	steps := 0
	game = newGame(t, &source, loop.Callbacks{FixedUpdate: func(time.Duration, int) { steps++; game.Pause() }})
	game.Start()
	for _, now := range []time.Duration{0, 50 * ms, 100 * ms} {
		source.Frame(now)
	}
	if steps != 3 {
		t.Errorf("%d steps ran, want the 3 of one frame", steps)
	}
}

func TestSingleStepsNeverOverflow(t *testing.T) {
	s := start(t, nil)
	ahead, err := loop.NewAheadLoop(&fakeClock{}, loop.DefaultAheadOptions(), loop.AheadCallbacks{})
	if err != nil {
		t.Fatal(err)
	}
	for range 3 {
		for range 2 {
			s.Step(math.MaxInt)
			ahead.Step(math.MaxInt)
		}
		before := s.Time()
		if f := s.after(20 * ms); f.Steps != math.MaxInt || f.FrameDelta <= 0 || f.RenderDelta <= 0 || s.Time() < before {
			t.Errorf("got %+v at %v", f, s.Time())
		}
		if c := ahead.Cycle(); c.Steps != math.MaxInt || c.Stepped <= 0 {
			t.Errorf("got %+v", c)
		}
	}
}

func TestAClockThatWasResetDoesNotFreezeTheGame(t *testing.T) {
	s := start(t, nil)
	s.after(-time.Hour)
	if f := s.after(16 * ms); f.RawDelta != 16*ms {
		t.Errorf("the scheduler counts %v", f.RawDelta)
	}
	clock := &fakeClock{}
	l, err := loop.NewAheadLoop(clock, loop.DefaultAheadOptions(), loop.AheadCallbacks{})
	if err != nil {
		t.Fatal(err)
	}
	l.Ahead()
	clock.now -= time.Hour
	l.Ahead()
	clock.now += 5 * ms
	if got := l.Ahead(); !near(got, 3.333) {
		t.Errorf("the ahead loop is %v ahead", got)
	}
}

func TestZeroValuesNameTheirConstructor(t *testing.T) {
	for _, c := range []struct {
		want string
		use  func()
	}{
		{"NewGameLoop", new(loop.GameLoop).Start},
		{"NewGameLoop", new(loop.GameLoop).Pause},
		{"NewGameLoop", func() { new(loop.GameLoop).Step(1) }},
		{"NewGameLoop", func() { new(loop.GameLoop).Post(func() {}) }},
		{"NewFrameScheduler", func() { new(loop.FrameScheduler).Advance(0) }},
		{"NewAheadLoop", func() { new(loop.AheadLoop).Cycle() }},
		{"NewFrameBudget", func() { new(loop.FrameBudget).Expired() }},
		{"NewTickerSource", func() { _ = new(loop.TickerSource).Run(t.Context()) }},
		{"NewInterpolated", func() { new(loop.Interpolated[float64]).At(0) }},
	} {
		t.Run(c.want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, c.want) {
					t.Errorf("got %q", got)
				}
			}()
			c.use()
		})
	}
}
