package tui

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// saveAndReplay presses w, checks the file against every frame watched, and returns it.
func saveAndReplay(t rapid.TB, d *desk) *presets.Scenario {
	d.play("w")
	names, err := filepath.Glob("*.toml")
	if err != nil || len(names) != 1 {
		t.Fatalf("saved %v (%v)", names, err)
	}
	saved, err := presets.Open(names[0])
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(names[0]); err != nil {
		t.Fatal(err)
	}
	for i, lane := range d.runs.Scene().Lanes {
		run, err := sim.NewRun(saved.Runs()[i])
		if err != nil {
			t.Fatal(err)
		}
		newest := lane.Back(0)
		for index := 0; newest != nil && index <= newest.Index; index++ {
			got, want := run.Next(sim.Horizon), lane.Back(newest.Index-index)
			if want != nil && !reflect.DeepEqual(got, &want.Frame) {
				t.Fatalf("run %d: got %+v, want %+v", i, got, want.Frame)
			}
		}
	}
	return saved
}

func TestSavedKeysReplayTheSameFrames(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, script := range []string{
		"300ms h 1s T 2s S 70ms p 1s . 1s p x 9s",
		"P hitch enter 1s o 4s m 9s",
		"tab 1s b 300ms t h 9s",
		"c 1s h 100ms S 1s o 9s",
		"P frame-skipping enter c space s b space 9s",
	} {
		saveAndReplay(t, sit(t, Config{}).play(script))
	}
	// The new key comes at the very time of a saved one for B.
	saved := saveAndReplay(t, sit(t, Config{}).play("P frame-skipping enter c s"))
	saveAndReplay(t, sit(t, Config{Scenario: saved}).play("b 9s"))
}

func TestAnyKeysReplayTheSameFrames(t *testing.T) {
	t.Chdir(t.TempDir())
	words := strings.Fields("h H o x b i p . s S t T m M d D tab c space > < n + - down right esc 20ms 300ms")
	rapid.Check(t, func(r *rapid.T) {
		s := preset(t, rapid.SampledFrom(presets.Names()).Draw(r, "preset"))
		if rapid.IntRange(0, 3).Draw(r, "single") < 3 {
			s.Vs = &presets.Versus{}
		}
		for range 2 { // the second time on top of the saved file
			d := sit(t, Config{Scenario: s}).size(0, 0)
			d.play(strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 4, 30).Draw(r, "keys"), " "))
			d.play(strings.Repeat("> ", 8))
			s = saveAndReplay(r, d)
		}
	})
}

func TestACaptureReplaysWithTheEditedSettings(t *testing.T) {
	t.Parallel()
	s := preset(t, "display-60")
	s.From, s.Recording = 0, &sim.Recording{Gaps: []time.Duration{16 * time.Millisecond, 16 * time.Millisecond}}
	timed, err := sim.ParseAction("max-steps=2")
	if err != nil {
		t.Fatal(err)
	}
	s.Entries = []sim.Entry{{Time: 20 * time.Millisecond, Action: timed}}
	d := sit(t, Config{Scenario: s}).play("o").shows("no step cost can overload")
	d.play("S 9s").shows("END").play("T").shows("r plays the recording with it").play("r r").shows("frame 0 of")
	if got := d.runs.Scenario().Settings; got.StepRate != 120 || got.TimeScale != 2 || got.MaxSteps != s.Settings.MaxSteps {
		t.Errorf("it starts with %+v", got)
	}
	d.play("c s r").shows("A: step rate 120", "B: step rate 60")
}
