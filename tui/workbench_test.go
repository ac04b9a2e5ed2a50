package tui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/golden"
	"golang.org/x/text/encoding/unicode"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// oneStepAtMost has if where it needs while.
const oneStepAtMost = `step = 1 / 60
leftover, previous, current = step / 2, 0, 0
last = clock()
while True:
    now = wait_for_frame()
    leftover += min(now - last, 0.25)
    last = now
    if leftover >= step:
        previous, current = current, update(step)
        leftover -= step
    alpha = leftover / step
    draw(previous + (current - previous) * alpha)
`

// mend turns that if into a while, in an editor that has just opened.
const mend = "down down down right right backspace backspace while"

func writeFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o640); err != nil {
		t.Fatal(err)
	}
}

// holds checks what a file has in it.
func holds(t *testing.T, path, want string) {
	t.Helper()
	if text, err := os.ReadFile(path); err != nil || !strings.Contains(string(text), want) {
		t.Errorf("%s should have %q, and has %q (%v)", path, want, text, err)
	}
}

func sitAtFile(t *testing.T, path string, c Config) *desk {
	t.Helper()
	c.Scenario, c.ScenarioFile = preset(t, path), path
	c.Reload = func() (*presets.Scenario, error) { return presets.Open(path) }
	return sit(t, c)
}

// sitAtScript opens loop.star in a new working directory.
func sitAtScript(t *testing.T, script string) *desk {
	t.Helper()
	t.Chdir(t.TempDir())
	writeFile(t, "loop.star", script)
	return sitAtFile(t, "loop.star", Config{ProgressFolder: t.TempDir()})
}

// checks holds each script's check, which many tests share, and is most of their cost.
var checks sync.Map

type checker = func(judge.Demands, context.Context, sim.OwnLoop) (judge.Report, error)

func checkOnce(demands judge.Demands, _ context.Context, code sim.OwnLoop) (judge.Report, error) { //nolint:revive // the order is that of a method
	check := sync.OnceValues(func() (judge.Report, error) { return demands.Run(context.Background(), code) })
	first, _ := checks.LoadOrStore(fmt.Sprint(demands, code), check)
	check, _ = first.(func() (judge.Report, error))
	return check()
}

// takeOnTrust passes every rule, and runs nothing.
func takeOnTrust(demands judge.Demands, _ context.Context, _ sim.OwnLoop) (report judge.Report, err error) { //nolint:revive // the order is that of a method
	for _, id := range judge.RuleIDs() {
		if len(demands.Rules) == 0 || slices.Contains(demands.Rules, id) {
			report.Results = append(report.Results, judge.RuleResult{ID: id, Verdict: judge.Pass})
		}
	}
	return report, nil
}

// checked ends the check that the screen has asked for, and runs it here instead.
func (d *desk) checked() *desk { return d.checkedBy(checkOnce) }

// passed is checked for a test in which the verdict is not the point.
func (d *desk) passed() *desk { return d.checkedBy(takeOnTrust) }

func (d *desk) checkedBy(check checker) *desk {
	d.workbench.Checklist.Stop()
	d.workbench.Checklist.Run = check
	if cmd := d.workbench.Check(true); cmd != nil {
		d.Update(cmd())
	}
	return d
}

// noticeSave waits until the screen has seen the file change.
func (d *desk) noticeSave() *desk {
	d.Update(d.workbench.AwaitSave()())
	return d
}

func TestGoldenWorkbench(t *testing.T) {
	for name, script := range map[string]string{"watching": "1100ms", "rule": "C 10s", "editing": "1100ms E " + mend, "error": "E x esc"} {
		screens := map[int]string{}
		t.Run(name, func(t *testing.T) { // in a directory of its own
			d := sitAtScript(t, oneStepAtMost).size(120, 40).checked().play(script)
			screens[120], screens[80] = d.screen(), d.size(80, 23).screen()
		})
		for width, screen := range screens {
			t.Run(fmt.Sprintf("%s-%d", name, width), func(t *testing.T) { golden.RequireEqual(t, screen+"\n") })
		}
	}
}

func TestMendingARule(t *testing.T) {
	d := sitAtScript(t, oneStepAtMost).shows("checking").checked().shows("✗ speed", "C see why")
	rules := d.picture.layout.Area(panel.WorkbenchSlot)
	d.Update(tea.MouseMsg{X: 70, Y: rules.Y, Action: tea.MouseActionPress, Button: tea.MouseButtonLeft})
	d.shows("display 30 Hz", "Usual").play("E").shows("Usual").play(mend+" esc").shows("Saved loop.star", "checking", "display 30 Hz")
	d.checked().shows("✓ speed", "!Usual")
	holds(t, "loop.star", "    while leftover")
	if told := d.close(); told != nil {
		t.Errorf("a saved edit was kept again: %q", told)
	}
}

func TestAStaleCheckIsIgnored(t *testing.T) {
	d := sitAtScript(t, oneStepAtMost)
	d.workbench.Checklist.Stop()
	d.workbench.Checklist.Run = takeOnTrust
	stale := d.workbench.Check(true)()
	d.play("E " + mend + " esc").Update(stale)
	d.shows("checking", "![✗✓] speed")
}

func TestKeysOfAnOwnLoop(t *testing.T) {
	d := sitAtScript(t, oneStepAtMost).play("1s").shows("!step rate", "display")
	for _, key := range strings.Fields("p . s t m y i") {
		d.play(key).shows("code decides")
	}
	d.play("o").shows("Overload").play("o tab").shows("step rate").play("tab tab tab tab").shows("· own")
	d.play("c l 1s").shows("real time", "B").play("w").shows("Wrote loop-1.toml")
	if s := preset(t, "loop-1.toml"); s.Script != oneStepAtMost {
		t.Errorf("w saved the script %q", s.Script)
	}
}

func TestAnErrorPointsAtItsLine(t *testing.T) {
	d := sitAtScript(t, strings.Replace(oneStepAtMost, "last = now", "last = noww", 1))
	for _, view := range panel.Tabs(sim.Source{}) {
		d.view(view).shows("✗ 7 +last = noww", "line 7", "Press E", "stopped")
	}
	d.play("h").shows("mend it first").play("space left right space n c l").size(40, 12).shows("✗ 7", "line 7")
	d.size(80, 23).play("E").Update(tea.KeyMsg{Type: tea.KeyEnd})
	d.play("backspace esc 1s").shows("!line 7", "!stopped")
}

func TestALoopThatFreezesAtOnceSaysSo(t *testing.T) {
	sitAtScript(t, "wait_for_frame()\nwhile True:\n    update(0.01)\n").shows("froze", "Press E")
}

func TestOnlyTheLatestFramesKeepTheirTrace(t *testing.T) {
	d := sitAtScript(t, oneStepAtMost+"    print(1)\n    print(2)\n").play("+ + + + + + + + 2s")
	history := d.scene.Lanes[0].History
	if recent, old := history.Back(999).Observed(), history.Back(1000).Observed(); recent.Trace == nil || old.Trace != nil || fmt.Sprint(old.Printed) != "[2]" {
		t.Errorf("the traces have %d and %d lines, and the output is %q", len(recent.Trace), len(old.Trace), old.Printed)
	}
}

func TestASaveRestartsTheRun(t *testing.T) {
	const endless = "while True:\n    now = wait_for_frame()\n    while now > 0:\n        update(0.01)\n    draw(0)\n"
	for name, c := range map[string]struct{ script, keys string }{
		"held": {oneStepAtMost, "space"}, "frozen": {endless, "2s"}, "failed": {"oops", ""}, "editing": {oneStepAtMost, "E"},
	} {
		t.Run(name, func(t *testing.T) {
			d := sitAtScript(t, c.script).noticeSave().play(c.keys)
			writeFile(t, "new", "fresh = 1\n"+oneStepAtMost)
			if err := os.Rename("new", "loop.star"); err != nil {
				t.Fatal(err)
			}
			d.noticeSave().size(120, 40).shows("fresh = 1", "!HELD", "!stopped", "!FROZEN")
		})
	}
}

func TestASaveKeepsTheMachineViewAndClock(t *testing.T) {
	t.Chdir(t.TempDir())
	scenario := "script = '''\n" + oneStepAtMost + "'''\n"
	writeFile(t, "mine.toml", scenario)
	d := sitAtFile(t, "mine.toml", Config{Live: true}).noticeSave().play("v D 1s")
	display := d.runs.Pending().Settings.Display
	writeFile(t, "mine.toml", strings.Replace(scenario, "1 / 60", "1 / 20", 1))
	d.noticeSave().play("1s").shows("real time")
	if s := d.runs.Pending().Settings; s.Display != display || s.StepRate != 20 || d.runs.View != panel.Timeline {
		t.Errorf("it runs %v steps on %v Hz in the view %s", s.StepRate, s.Display, d.runs.View)
	}
}

func TestEditingOurOwnLoop(t *testing.T) {
	t.Chdir(t.TempDir())
	d := sit(t, Config{}).size(120, 40).play("E esc").shows("!· own").play("E down").shows(`▸ ?\d+ +leftover \+= min`)
	d.Update(tea.KeyMsg{Type: tea.KeyCtrlX})
	d.play("esc").shows("· own", `!min\(now`, "display 144 Hz")
	sit(t, Config{Scenario: preset(t, "phaser")}).play("E").shows("Try the\\s+accumulator")
}

func TestNoEditIsLost(t *testing.T) {
	for name, keys := range map[string]string{
		"quitting in the editor": "", "quitting after it": "esc", "an error": "backspace ( esc", "starting again": "esc r",
		"a preset": "esc P enter", "a lesson": "esc L enter",
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			c := Config{ProgressFolder: t.TempDir()}
			if told := sit(t, c).play("E mine=q; space " + keys).close(); len(told) != 1 || !strings.Contains(told[0], c.ProgressFolder) {
				t.Errorf("it said %q", told)
			}
			sit(t, c).size(120, 40).play("u").shows("mine=q;")

			told := sit(t, Config{}).play("E mine=q; space " + keys).close()
			holds(t, "welcome-1.star", "mine=q;")
			if len(told) == 0 || !strings.Contains(told[0], "welcome-1.star") {
				t.Errorf("with no folder for drafts, it said %q", told)
			}
		})
	}
	t.Run("w has saved it", func(t *testing.T) {
		t.Chdir(t.TempDir())
		if told := sit(t, Config{}).play("E mine=1; esc w").close(); told != nil {
			t.Errorf("it said %q", told)
		}
		holds(t, "welcome-1.toml", "mine=1;")
	})
	for name, noticed := range map[string]bool{"a save outside": true, "a save outside that is not seen yet": false} {
		t.Run(name, func(t *testing.T) {
			d := sitAtScript(t, oneStepAtMost).size(120, 40).play("E mine=1;")
			writeFile(t, "loop.star", "theirs = 1\n"+oneStepAtMost)
			if noticed {
				d.noticeSave()
			}
			d.play("esc").shows("Not saved: loop.star has changed", "mine=1;").close()
			holds(t, "loop.star", "theirs")
		})
	}
	for name, keys := range map[string]string{"another loop": "tab E mine=1; esc", "quitting in the editor": "E mine=1;"} {
		t.Run(name+" is not written over the file", func(t *testing.T) {
			told := sitAtScript(t, oneStepAtMost).play(keys).close()
			holds(t, "loop.star", oneStepAtMost)
			holds(t, strings.TrimPrefix(strings.Split(told[0], ",")[0], "Your edits are kept in "), "mine=1;")
		})
	}
	t.Run("u leaves the file alone until an edit is saved", func(t *testing.T) {
		t.Chdir(t.TempDir())
		writeFile(t, "loop.star", oneStepAtMost)
		c := Config{ProgressFolder: t.TempDir()}
		sitAtFile(t, "loop.star", c).play("E mine=1; esc").close()
		writeFile(t, "loop.star", oneStepAtMost+"# theirs\n")
		sitAtFile(t, "loop.star", c).play("u").shows("No file is changed", "mine=1").close()
		holds(t, "loop.star", "# theirs")
		d := sitAtFile(t, "loop.star", c).size(120, 40).play("u E more=1; esc").shows("Saved loop.star")
		holds(t, "loop.star", "more=1;mine=1;")
		d.play("u u").shows("# theirs")
	})
}

func TestACharacterTypedWithAltGrStaysInTheEditor(t *testing.T) {
	d := sitAtScript(t, oneStepAtMost).play("E")
	for _, r := range "#[ą" {
		d.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: true})
	}
	d.play("q").shows(`#\[ąq`, "run it")
}

func TestWritingBackKeepsTheLinkModeAndLineEnds(t *testing.T) {
	t.Chdir(t.TempDir())
	target := filepath.Join(t.TempDir(), "real.star")
	writeFile(t, target, "\uFEFF"+strings.ReplaceAll(oneStepAtMost, "\n", "\r\n"))
	if err := os.Symlink(target, "loop.star"); err != nil {
		t.Skip(err)
	}
	before, _ := os.Stat(target)
	d := sitAtFile(t, "loop.star", Config{}).play("E " + mend + " esc")
	holds(t, target, "while leftover >= step:\r\n")
	if after, _ := os.Stat(target); after.Mode() != before.Mode() {
		t.Errorf("the mode went from %v to %v", before.Mode(), after.Mode())
	}
	if err := os.Chmod(target, 0o400); err != nil {
		t.Fatal(err)
	}
	d.play("E mine=1; esc").shows("read-only").close()
	holds(t, "loop-1.star", "mine=1;")
}

func TestAUTF16ScriptKeepsItsLineEnds(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, lineEnd := range []string{"\r\n", "\n"} {
			script, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll("# č\n"+oneStepAtMost, "\n", lineEnd))
			if err != nil {
				t.Fatal(err)
			}
			sitAtScript(t, script).play("E " + mend + " esc")
			holds(t, "loop.star", "while leftover >= step:"+lineEnd)
		}
	}
}

func TestAnOwnLoopOnACaptureAndInPlay(t *testing.T) {
	s := sitAtScript(t, oneStepAtMost).runs.Scenario()
	sit(t, Config{Scenario: s, Play: true}).play("1s space 1s").shows("real time", "lost 1", "!y interpolated")
	s.Recording, s.Watch = &sim.Recording{Gaps: []time.Duration{16 * time.Millisecond, 90 * time.Millisecond, 16 * time.Millisecond}}, 1
	sit(t, Config{Scenario: s}).play("2s").shows("END").play("W").shows("2 of 3|2/3")
}
