package tui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// beALoop is the argument that makes the test binary a user's program.
const beALoop = "be-a-loop"

func init() {
	if !slices.Contains(os.Args, beALoop) {
		return
	}
	for now := 0.0; ; fmt.Println("update 0.016\ndraw", now) {
		fmt.Println("wait_for_frame")
		if _, err := fmt.Scan(&now); err != nil {
			os.Exit(0)
		}
	}
}

// everySource opens the screen on each kind of thing that frames can come from.
func everySource() map[string]func(*testing.T) *desk {
	withoutSteps := slices.Repeat([]sim.RecordedFrame{{Gap: 16 * time.Millisecond}, {Gap: 90 * time.Millisecond}}, 20)
	sources := map[string]func(*testing.T) *desk{
		"a comparison": func(t *testing.T) *desk { return sit(t, Config{}).play("c s") },
		"a game":       func(t *testing.T) *desk { return sit(t, Config{Play: true}) },
		"a script":     func(t *testing.T) *desk { return sitAtScript(t, oneStepAtMost) },
		"a program": func(t *testing.T) *desk {
			self, err := os.Executable()
			if err != nil {
				t.Fatal(err)
			}
			s := &presets.Scenario{Scenario: sim.Scenario{Settings: sim.Defaults(), Own: own.Program{self, beALoop}}}
			s.Settings.Loop = sim.Own
			return sit(t, Config{Scenario: s})
		},
		"a capture": func(t *testing.T) *desk {
			s := recordingOf(withoutSteps)
			s.Recording = &sim.Recording{Gaps: s.Recording.Gaps}
			return sit(t, Config{Scenario: s})
		},
		"a capture with steps":       func(t *testing.T) *desk { return sit(t, Config{Scenario: recordingOf(collecting(1))}) },
		"two rows with steps":        func(t *testing.T) *desk { return sit(t, Config{Scenario: recordingOf(collecting(1)[:2])}) },
		"a followed game":            func(t *testing.T) *desk { return following(t, &fakeGame{frames: withoutSteps}) },
		"a followed game with steps": func(t *testing.T) *desk { return following(t, &fakeGame{frames: collecting(1)}) },
		"a followed game, not begun": func(t *testing.T) *desk { return following(t, &fakeGame{}) },
	}
	for _, loop := range sim.Loops() {
		sources[loop.String()] = func(t *testing.T) *desk {
			return sit(t, Config{Scenario: preset(t, "welcome", "loop="+loop.String())})
		}
	}
	return sources
}

// Each key is pressed on the source as it opens, since an earlier key may have
// left it. Then all are pressed in a row, in a seeded order.
func TestEveryKeyOnEverySource(t *testing.T) {
	t.Chdir(t.TempDir()) // for w
	var all []string
	for _, group := range sit(t, Config{}).keys.free() {
		for _, binding := range group.Bindings {
			for _, name := range binding.Keys {
				if !strings.HasPrefix(name, "ctrl+") {
					all = append(all, strings.Replace(name, " ", "space", 1))
				}
			}
		}
	}
	sizes := [][2]int{{40, 12}, {80, 23}, {140, 45}}
	for name, open := range everySource() {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, uint64(len(name))))
			resized := func(d *desk) *desk {
				size := sizes[random.IntN(len(sizes))]
				return d.size(size[0], size[1])
			}
			d := open(t)
			opening := d.state()
			for _, key := range all {
				if resized(d).pressAndFit(key); d.state() != opening {
					d.close()
					d = open(t)
				}
			}
			for _, i := range random.Perm(len(all)) {
				resized(d).pressAndFit(all[i])
				if d.mode().Modal { // or the rest would only be typed into it
					d.pressAndFit("esc")
				}
			}
		})
	}
}

// state is what decides how a key is taken.
func (d *desk) state() string {
	return fmt.Sprint(d.runs.Starts(), d.runs.Held(), d.runs.View, len(d.focus))
}

// pressAndFit presses a key, and checks that the screen still has its size.
func (d *desk) pressAndFit(key string) {
	d.t.Helper()
	d.Update(keyMsg(key))
	rows := strings.Split(d.wait(40*time.Millisecond).screen(), "\n")
	if len(rows) != d.height || slices.ContainsFunc(rows, func(row string) bool { return ansi.StringWidth(row) > d.width }) {
		d.t.Fatalf("after %s the screen is not %d×%d:\n%s", key, d.width, d.height, d.screen())
	}
}

func TestTabLeavesAGamesOwnStepsAlone(t *testing.T) {
	t.Parallel()
	sit(t, Config{Scenario: recordingOf(collecting(1)[:2])}).play("tab").shows("the game's own steps: c compares")
}
