package loop_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

func errorOf[T any](_ T, err error) error { return err }

func TestATimeScaleThatIsLeftOutIsRefused(t *testing.T) {
	bare, bareAhead := loop.Options{FixedFPS: 60}, loop.AheadOptions{FixedFPS: 60}
	for name, err := range map[string]error{
		"a scheduler":          errorOf(loop.NewFrameScheduler(bare)),
		"with other fields":    errorOf(loop.NewFrameScheduler(loop.Options{FixedFPS: 60, MaxStepsPerFrame: 5, StartLeftover: 0.5})),
		"a game loop":          errorOf(loop.NewGameLoop(&loop.ManualSource{}, loop.GameLoopOptions{Options: bare}, loop.Callbacks{})),
		"an ahead loop":        errorOf(loop.NewAheadLoop(nil, bareAhead, loop.AheadCallbacks{})),
		"a running scheduler":  start(t, nil).SetOptions(bare),
		"a running ahead loop": newAheadRig(t, 0, 0, func(*loop.AheadOptions) {}).SetOptions(bareAhead),
	} {
		if err == nil || !strings.Contains(err.Error(), "TimeScale is 0") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestATimeScaleOfZeroThatIsMeantFreezesTheGame(t *testing.T) {
	// Every exported field is then as in Options{FixedFPS: 60}.
	unguarded := start(t, func(o *loop.Options) { o.TimeScale, o.MaxFrameDelta, o.MaxStepsPerFrame, o.StartLeftover = 0, 0, 0, 0 })
	own := loop.Options{FixedFPS: 60, TimeScale: 1}
	slowed, err := loop.NewFrameScheduler(own)
	if err != nil {
		t.Fatal(err)
	}
	own.TimeScale = 0
	if err := slowed.SetOptions(own); err != nil {
		t.Fatal(err)
	}
	for name, s := range map[string]*loop.FrameScheduler{"from the defaults": unguarded.FrameScheduler, "after a scale of its own": slowed} {
		s.Advance(0)
		if f := s.Advance(time.Second); f.Steps != 0 || !f.Render {
			t.Errorf("%s: %+v", name, f)
		}
	}
}
