package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// uneven has a rhythm, odd frames and a loss for each engine. It lasts 1 s,
// and five of it outlast Phaser's cool-down.
var uneven = strings.Repeat("17*9 16*9 8*12 120 17 33 5 250 17*6 40 40 ", 5)

func eachEngine(t *testing.T, test func(t *testing.T, loop string)) {
	t.Helper()
	for _, name := range []string{"godot", "ebitengine", "phaser"} {
		t.Run(name, func(t *testing.T) { test(t, "loop="+name+" ") })
	}
}

// decisions is what the rules made of each frame, single steps aside.
func decisions(all []sim.Frame) (made []string) {
	for _, f := range all {
		made = append(made, fmt.Sprintf("%d %d %v %v %.4f", f.Owed, f.LoopSteps(), f.UnscaledDelta.Round(time.Microsecond), f.Panicked, f.Alpha))
	}
	return made
}

func TestEnginesRunNothingOnFrameZero(t *testing.T) {
	eachEngine(t, func(t *testing.T, loop string) {
		if f := replay(t, loop, "10")[0]; f.Steps != 0 || f.UnscaledDelta != 0 || f.Leftover != f.Carried || f.Shift != 0 || !f.Render {
			t.Errorf("%+v", f)
		}
	})
}

func TestEnginesKeepTheirStateThroughAPauseOrASleep(t *testing.T) {
	eachEngine(t, func(t *testing.T, loop string) {
		for _, words := range []string{"200ms:pause 700ms:resume", "200ms:on-demand=true 800ms:on-demand=false"} {
			all := replay(t, loop+words, uneven)
			ruled := slices.DeleteFunc(slices.Clone(all), func(f sim.Frame) bool {
				skips := f.Paused || f.Woke
				if skips && (f.Steps != 0 || f.Leftover != f.Carried || f.Clamped || f.Panicked) {
					t.Errorf("%s: %+v", words, f)
				}
				return skips
			})
			without := scenario(t, loop)
			without.Recording = &sim.Recording{}
			for _, f := range ruled[1:] {
				without.Recording.Gaps = append(without.Recording.Gaps, f.RawDelta)
			}
			if got, want := decisions(ruled), decisions(frames(begin(t, without), sim.Never)); len(ruled) == len(all) || !slices.Equal(got, want) {
				t.Errorf("%s:\ngot  %q\nwant %q", words, got, want)
			}
		}
	})
}

func TestSingleStepsComeOnTopOfAnEnginesOwn(t *testing.T) {
	eachEngine(t, func(t *testing.T, loop string) {
		plain, got := replay(t, loop, uneven), replay(t, loop+"30ms:step=20", uneven)
		if got[2].Steps != plain[2].Steps+20 || !slices.Equal(decisions(got), decisions(plain)) {
			t.Errorf("%d steps, then:\ngot  %q\nwant %q", got[2].Steps, decisions(got), decisions(plain))
		}
		endsWith(t, replay(t, loop+"step-rate=100 0:pause 15ms:step=2", "10*3"), columns{"steps": "0 2 0", "stepped_ms": "0 20 0"})
	})
}

// The pause shows the state after the change, before any rule acts on it.
func TestEnginesKeepTheirStateAsRealTime(t *testing.T) {
	checkGodot(t,
		rule{"godot's leftover at a new rate", "jitter-fix=0 5ms:pause 5ms:step-rate=50", "4 4", columns{"leftover_ms": "4 4", "alpha": "0.4 0.2", "shift_ms": "0 0"}},
		rule{"godot's leftover at a new scale", "jitter-fix=0 5ms:pause 5ms:time-scale=2", "4 4", columns{"leftover_ms": "4 8", "alpha": "0.4 0.4", "shift_ms": "0 4"}},
		rule{"and in the next frame", "jitter-fix=0 5ms:step-rate=50", "4 4", columns{"leftover_ms": "4 8", "shift_ms": "0 0"}},
		rule{"godot's debt", "9ms:jitter-fix=0 9ms:step-rate=50", "8 27", columns{"unscaled_ms": "10 25", "leftover_ms": "0 5"}},
	)
	checkEbitengine(t,
		rule{"ebitengine's balance", "5ms:pause 5ms:step-rate=50", "3 4", columns{"leftover_ms": "8 13", "shift_ms": "0 5"}},
	)
	checkPhaser(t,
		rule{"phaser's leftover at a new rate", "15ms:pause 15ms:step-rate=50", "10 10", columns{"leftover_ms": "6 6", "alpha": "0.6 0.3", "shift_ms": "0 0"}},
		rule{"phaser's leftover at a new scale", "15ms:pause 15ms:time-scale=0.5", "10 10", columns{"leftover_ms": "6 3", "shift_ms": "0 -3"}},
		rule{"phaser's history", "15ms:step-rate=1000", "10 10", columns{"unscaled_ms": "16 15.333", "steps": "1 21"}},
	)
}

func TestEnginesIgnoreTheSettingsThatTheyLack(t *testing.T) {
	lacks := map[string]string{
		"loop=ebitengine ": "time-scale=2 time-scale=0 max-steps=1 jitter-fix=0",
		"loop=phaser ":     "max-steps=1 jitter-fix=0",
	}
	eachEngine(t, func(t *testing.T, loop string) {
		want := replay(t, loop, uneven)
		for _, word := range strings.Fields("max-frame-delta=20ms start-leftover=0.9 panic-keeps=fraction snap=4ms mistake=if-for-while " + lacks[loop]) {
			same := func(a, b sim.Frame) bool { return a.FrameSchedule == b.FrameSchedule && a.Ahead == b.Ahead }
			if !slices.EqualFunc(replay(t, loop+word, uneven), want, same) {
				t.Errorf("%s changes the frames", word)
			}
			if action, err := sim.ParseAction(word); err != nil || action.Setting().AppliesTo(want[0].Settings.Loop) {
				t.Errorf("%s is said to apply (%v)", word, err)
			}
		}
	})
}

// Shift balances the ledger, so a slip in any other sum would hide in it.
func TestGodotAndPhaserShiftNothingWithoutAChange(t *testing.T) {
	for _, loop := range []string{"godot", "phaser"} {
		for _, words := range []string{
			"display=60", "display=144 jitter=2ms time-scale=0.7", "display=30 step-rate=240 time-scale=3",
			"1s:hitch=120ms 3s:hitch=5s 10s:pause 11s:step=3 12s:resume 13s:step=2 14s:on-demand=true 15s:on-demand=false",
		} {
			run := begin(t, scenario(t, "loop="+loop+" "+words))
			for f := run.Next(time.Minute); f != nil; f = run.Next(time.Minute) {
				if shift := run.Totals().Shift; shift.Abs() > 2*time.Microsecond {
					t.Fatalf("%s %s: frame %d has shifted %v", loop, words, f.Index, shift)
				}
			}
		}
	}
}
