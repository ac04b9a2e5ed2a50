package tui

import (
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/presets"
)

func playing(t *testing.T, changes ...string) *desk {
	t.Helper()
	return sit(t, Config{Scenario: preset(t, "display-60", changes...), Play: true}).size(80, 24)
}

func TestPlaying(t *testing.T) {
	t.Parallel()
	playing(t).play("1550ms space 1s").shows("real time", "streak 1", "jump height 97 cm", "lost 0", `latency \d\d ms`, "space jump")
	playing(t).play("2s").shows("streak 0", "!latency")
	playing(t).play("1s esc").shows("HELD").play("space 1s").shows("!HELD", "!latency")
	playing(t).play("y").shows("y stepped").play("y").shows("y extrapolated").play("y").shows("y interpolated")
	playing(t, "display=30", "read-input=per-frame").play("1s space 500ms").shows("doubled 1", "its frame ran 2 steps")
	playing(t, "read-input=per-frame").play("p 1s space 500ms").shows("lost 1", "the game was paused")
	playing(t).play("c s s s 1550ms space 1s").shows("(?s)97 cm.*67 cm")
	playing(t, "loop=variable").play("y").shows("has no drawing")
	sit(t, Config{Scenario: preset(t, "lost-input"), Play: true}).play("9s").shows("lost 0")
}

func TestReadingInputPerFrameEatsJumps(t *testing.T) {
	t.Parallel()
	d := playing(t, "display=120", "step-rate=20", "read-input=per-frame").play(strings.Repeat("608ms space ", 12) + "100ms")
	d.shows("lost (9|10|11)", "×", "its frame ran no step")
}

func TestAHeldKeyIsOnePress(t *testing.T) {
	t.Parallel()
	d := playing(t).play("1s" + strings.Repeat(" space 30ms", 20) + " 200ms space 1s")
	if count := d.runs.Totals().Presses.Count; count != 2 {
		t.Errorf("%d presses", count)
	}
}

func TestLatencyCountsFromTheKey(t *testing.T) {
	t.Parallel()
	// The tick after 1005 ms is at 1016.7, and its step and draw take 2 ms.
	d := playing(t, "drawing=stepped").play("1005ms space 1s")
	if got := d.runs.Totals().Presses.Latency().Round(100 * time.Microsecond); got != 13700*time.Microsecond {
		t.Errorf("the latency is %v", got)
	}
}

func TestTheGameViewPlaysItselfUntilJIsPressedAndWSavesThat(t *testing.T) {
	t.Chdir(t.TempDir())
	s := preset(t, "display-60")
	s.View, s.Watch, s.From = "game", 1, 0
	sit(t, Config{Scenario: s}).play("5s").shows("streak 3").play("j 3s").shows("streak 0").play("w V").shows("extrapolated .*motion error").play("V").shows("peak")
	saved, err := presets.Open("display-60-1.toml")
	if err != nil || len(saved.Entries) != 1 || !saved.Entries[0].Action.IsPress() {
		t.Errorf("saved %+v (%v)", saved, err)
	}
}

func TestAFloodOfKeysIsBounded(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("space " + strings.Repeat("h", 1500)).shows("a thousand keys")
	if d.runs.Actions() != 1000 {
		t.Errorf("%d keys are kept", d.runs.Actions())
	}
}
