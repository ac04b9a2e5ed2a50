package tui

import (
	"testing"
	"time"
)

func live(t *testing.T, name string, changes ...string) *desk {
	t.Helper()
	return sit(t, Config{Scenario: preset(t, name, changes...), Live: true})
}

func TestLateTicksDoNotSlowTheLiveClock(t *testing.T) {
	t.Parallel()
	d := live(t, "display-60")
	d.late = 3 * time.Millisecond
	if d.wait(10*time.Second + d.late); d.ticks != 600 || d.runs.Totals().Steps != 600 {
		t.Errorf("%d ticks and %d steps in 10 s", d.ticks, d.runs.Totals().Steps)
	}
	live(t, "welcome").play("2s").tells("real time", "120 frames/s")
}

func TestARealStallIsAClampAndNoBurst(t *testing.T) {
	t.Parallel()
	d := live(t, "display-60").play("1s")
	d.clock, d.ticks = d.clock.Add(3*time.Second), 0
	if d.play("100ms").tells("CLAMP", "clamps 1"); d.ticks > 7 {
		t.Errorf("%d ticks in the 100 ms after it", d.ticks)
	}
	d = live(t, "standard-loop").play("1s")
	d.clock = d.clock.Add(3 * time.Second)
	d.play("500ms").tells("without drawing until it is ahead", "stepped 4.50 s", "dropped 0 ms")
}

func TestALiveHitchWithholdsFramesButNotTicks(t *testing.T) {
	t.Parallel()
	d := live(t, "display-60").play("1s H")
	d.ticks = 0
	if d.play("4s").tells("hitch: no frame for 5 s", "clamps 0"); d.ticks < 230 {
		t.Errorf("%d ticks in 4 s", d.ticks)
	}
	d.play("2s").tells("cut off 4.75 s").play("2s h 1s").tells("7 steps owed")
}

func TestAHoldNeedsNoTicksAndIsNoGap(t *testing.T) {
	t.Parallel()
	for _, d := range []*desk{sit(t, Config{}), live(t, "display-60")} {
		d.play("1s space")
		d.ticks = 0
		if d.play("1m"); d.ticks != 0 {
			t.Errorf("%d ticks while held", d.ticks)
		}
		d.play("space 1s").tells("clamps 0", "panics 0", "!HELD")
	}
}

func TestASleepingLiveLoopNeedsNoTicks(t *testing.T) {
	t.Parallel()
	d := live(t, "display-60", "on-demand").play("1s").tells("ASLEEP")
	d.ticks = 0
	if d.play("1m"); d.ticks != 0 {
		t.Errorf("%d ticks while asleep", d.ticks)
	}
	if d.play("i 1s").tells("ASLEEP", "clamps 0"); d.runs.Totals().Frames != 6 || d.runs.Totals().Slept < time.Minute {
		t.Errorf("after input: %+v", d.runs.Totals().Tally)
	}
	d = live(t, "sleep").play("1100ms")
	if d.runs.Totals().Frames != 15 || d.ticks > 20 {
		t.Errorf("with timed input: %d frames in %d ticks", d.runs.Totals().Frames, d.ticks)
	}
}

func TestAQuickStopAndStartDoesNotDoubleTheChain(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("1s")
	stale := d.ticker.number
	d.play("space space")
	if _, cmd := d.Update(stale); cmd != nil {
		t.Error("a stale tick asked for another")
	}
	if _, cmd := d.Update(d.ticker.number); cmd == nil {
		t.Error("the new chain ended")
	}
}
