package tui

import (
	"os"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func TestKeys(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		script string
		shows  []string
	}{
		{"T", []string{"time scale 1× → 2×"}},
		{"S 3s", []string{"step rate 120", "120 steps/s"}},
		{"T 3s", []string{"120 steps/s", "speed 200%"}},
		{"m m 20s", []string{"max fps 30", "30 drawn/s", "60 steps/s"}},
		{"m M", []string{"max fps 60 → off"}},
		{"d d 1s", []string{"display 60 Hz", "60 frames/s"}},
		{"hhh 6s", []string{"360 ms passed, and 250 ms counts"}},
		{"h 15s", []string{"!PANIC", "panics 1", "step due +▎◂ real time", "!ahead [+-]"}},
		{"h 9s space N", []string{"HELD", "PANIC", "7 steps owed, 5 allowed"}},
		{"h 9s space N left left", []string{"HELD", "!PANIC", "panics 0", "owed. Step 5 moves"}},
		{"h 9s space N <", []string{"HELD", "!PANIC", "panics 0"}},
		{"h 4s H 9s space N N n", []string{"CLAMP", "cut off 4.75 s"}},
		{"space left h", []string{"HELD", "Queued"}},
		{"space h >", []string{"HELD", "PANIC"}},
		{"H 1s", []string{"fast-forward", `1\.\d+ s since the last frame`, "//"}},
		{"o + + + 10s", []string{"PANIC", "OVERLOAD", "drawn/s +speed 80%"}},
		{"o + + + 10s o 10s", []string{"!PANIC", "60 steps/s"}},
		{"p 1s . 1s", []string{"PAUSED", "One single step"}},
		{"down enter 7 5 enter", []string{"step rate 60 → 75"}},
		{"down enter x enter", []string{"step-rate cannot be \"x\"", "▸ step rate +x"}},
		{"up up right esc h 9s space N", []string{"dropped 116.7 ms", "12 steps owed"}},
		{"S tab", []string{"welcome · ahead", "step rate 120"}},
		{"tab b 2s", []string{"goes back 6 steps", "NOT DRAWN"}},
		{"tab tab tab 9s", []string{"lockstep", "speed 240%", `early \d\.\d\d s`}},
		{"x 1s", []string{"400 CHORES", "400 chores of 0.5 ms each", "◀┅+"}},
		{"x 9s", []string{"panics 1"}},
		{"P sle enter 1s i 200ms", []string{"hitchlab  sleep ", "!ASLEEP"}},
		{"e alpha", []string{"FrameSchedule.Alpha", "Now +0.50"}},
		{"e clamp enter", []string{"hitchlab  hidden-tab "}},
		{"S r", []string{"step rate 60"}},
		{"c S h 9s", []string{"A: step rate 60", "B: step rate 120", "(?s)panics 1.*panics 1"}},
		{"c S c", []string{"!B:", "step rate 120"}},

		{"b", []string{"only the ahead loop"}},
		{"i", []string{"input wakes a loop that sleeps"}},
		{".", []string{"press p first"}},
		{"left", []string{"once space holds"}},
		{"N", []string{"no earlier"}},
		{"M", []string{"its last stop"}},
		{"tab d", []string{"the ahead loop has no display"}},
		{"l +", []string{"runs in real time"}},
		{"2", []string{"does nothing here"}},
		{"tab tab o", []string{"variable loop never catches up"}},
		{"o tab tab o", []string{"Overload over"}},
		{"t t t t o", []string{"at time scale 0"}},
		{"down enter 1 enter esc t t t o", []string{"too rare to overload"}},
		{"l c d", []string{"cannot differ in display", "!B: display"}},
		{"c d l", []string{"cannot differ in display", "B: display"}},
		{"z", []string{"z does nothing"}},
	} {
		t.Run(c.script, func(t *testing.T) { sit(t, Config{}).play(c.script).tells(c.shows...) })
	}
}

func TestASettingThatTheLoopLacksIsRefused(t *testing.T) {
	t.Parallel()
	sit(t, Config{}).play("P standard enter").pick("max-steps").play("enter o f f enter").shows("▸ max steps", "(?s)has no max steps.*has no max steps", "!→ off")
}

func TestTheHistoryMarksSkippedDrawsAndSingleSteps(t *testing.T) {
	t.Parallel()
	sit(t, Config{}).view("history").play("m m 20s").shows("skipped +×××× ×××")
	sit(t, Config{}).view("history").play("p 1s . 1s").shows("One single step", "(?m)^ steps .*·1·+ ")
}

func TestWalking(t *testing.T) {
	t.Parallel()
	start := sit(t, Config{}).runs.Status().Frame
	for script, want := range map[string]int{
		"space < < > > >": 1,
		"space < h":       0,
		"< <":             -2,
		"down <":          -1,
		"? 1m esc space":  0,
	} {
		if got := sit(t, Config{}).play(script).shows("HELD").runs.Status().Frame - start; got != want {
			t.Errorf("%s went %d frames, want %d", script, got, want)
		}
	}
}

func TestTabComesRoundToTheFirstLoop(t *testing.T) {
	t.Parallel()
	sit(t, Config{}).play("tab tab tab").shows("· lockstep").play("tab").shows("hitchlab +diagram")
}

func TestQuitAnswersInEveryMode(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"", "space", "?", "P", "e", "L enter", "down", "down enter"} {
		d := sit(t, Config{}).play(script)
		if cmd := d.press(keyMsg("q")); cmd == nil || cmd() != tea.Quit() {
			t.Errorf("q does not quit after %q", script)
		}
	}
	d := sit(t, Config{}).play("P s")
	if d.press(keyMsg("q")) != nil || d.press(keyMsg("ctrl+c")) == nil {
		t.Error("in a filter, q should be a letter and ctrl+c should quit")
	}
}

func TestAPasteIsNoKeys(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{})
	if cmd := d.press(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("hq"), Paste: true}); cmd != nil {
		t.Error("a pasted q quit")
	}
	d.play("9s").tells("panics 0")
}

func TestACaptureShowsItsPositionAndItsEnd(t *testing.T) {
	t.Parallel()
	s := preset(t, "display-60")
	s.From, s.Recording = 0, &sim.Recording{Gaps: make([]time.Duration, 50_000)}
	for i := range s.Recording.Gaps {
		s.Recording.Gaps[i] = 16 * time.Millisecond
	}
	s.Recording.Gaps[39_999] = time.Second
	d := sit(t, Config{Scenario: s}).play("3s").shows("frame 3 of 50000")
	d.play("n 1s").shows("frame 40000 of 50000", "CLAMP")
	d.play("n 1s").shows("frame 50000 of 50000", "END", "The recording has ended")
	d.play("left").shows("!The recording has ended")
	d.play("space").shows("r plays it again").play("tab").shows("variable", "frame 0 of")

	s.Recording.Gaps = s.Recording.Gaps[:3]
	d = sit(t, Config{Scenario: s}).play("c 9s").shows("END")
	if d.ticking() {
		t.Error("it ticks on after the end")
	}
}

func TestSavingNeverOverwritesAndSaysWhyItFailed(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	if err := os.WriteFile("welcome-1.toml", []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := sit(t, Config{}).play("l w").shows("Wrote welcome-2.toml", "real timing is not reproduced")
	if data, err := os.ReadFile("welcome-1.toml"); err != nil || string(data) != "mine" {
		t.Errorf("the old file holds %q (%v)", data, err)
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Skip("this system keeps a working directory from being removed")
	}
	d.play("w").shows("nothing was saved: .*welcome-1.toml")
}

func TestAFailedReloadKeepsTheRun(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{Reload: func() (*presets.Scenario, error) { return presets.Open("gone.toml") }})
	d.play("S r").shows("gone.toml", "step rate 120")
}

func TestOverloadFollowsTheTimeScale(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"o", "t t o", "T T o", "tab t t o", "c t t o", "c S o"} {
		d := sit(t, Config{}).play(script)
		for i, lane := range d.runs.Scene().Lanes {
			if _, overloaded := lane.Pending.Settings.HeldSpeed(); !overloaded {
				t.Errorf("%s does not overload run %d", script, i)
			}
		}
	}
	sit(t, Config{}).play("t t o").shows("a step costs 83.33 ms").play("+ + + + + + 20s").tells("speed 20%")
}

func TestALiveComparisonCannotDifferInDisplay(t *testing.T) {
	t.Parallel()
	change, err := sim.ParseAction("display=30")
	if err != nil {
		t.Fatal(err)
	}
	for _, vs := range []*presets.Versus{{Changes: []sim.Action{change}}, {Entries: []sim.Entry{{Time: time.Second, Action: change}}}} {
		s := preset(t, "display-60")
		s.Vs = vs
		if _, err := newModel(Config{Scenario: s, Live: true}, time.Now); err == nil {
			t.Errorf("%+v was taken", vs)
		}
	}
}

func TestKeysOnWindows(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("space")
	d.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{0}, Alt: true})
	d.shows("HELD", "!does nothing").size(120, 40).play("?").shows(`ctrl\+z`).play("esc")
	d.keys = d.keyGroups(false)
	if d.press(tea.KeyMsg{Type: tea.KeyCtrlZ}) != nil {
		t.Error("ctrl+z suspends")
	}
	d.play("?").shows(`ctrl\+c`, `!ctrl\+z`)
}
