package judge

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// sleeping is the right loop, with a sleep in place of its vsync.
func sleeping(seconds string) string {
	return edited("wait_for_frame()", "clock()") + "    sleep(" + seconds + ")\n"
}

func TestLoopsWithNoVSync(t *testing.T) {
	for name, c := range map[string]struct {
		script string
		rules  []RuleID
		broken RuleID
		says   []string
	}{
		"a right one":         {sleeping("now + 1 / 50 - clock()"), nil, "", []string{"fast, slow and uneven machines"}},
		"20 pictures":         {sleeping("now + 1 / 20 - clock()"), []RuleID{Smooth}, "", nil},
		"19 pictures":         {sleeping("now + 1 / 19 - clock()"), []RuleID{Smooth}, Smooth, []string{"19 pictures a second"}},
		"a server that waits": {"while True:\n    update(1 / 20)\n    sleep(1 / 20)\n", []RuleID{Speed}, Speed, []string{"91% on a slow machine"}},
		"a step and a wait":   {"while True:\n    draw(update(1 / 60))\n    sleep(1 / 60)\n", []RuleID{Speed}, Speed, []string{"38% on a slow machine", "sleep", "now = clock()"}},
		"a server": {"due = clock()\nwhile True:\n    update(0.05, pressed())\n    due = max(due + 0.05, clock() - 0.25)\n    if due > clock():\n        sleep(due - clock())\n",
			[]RuleID{Speed, Fixed, Gap, Overload, Input, Uptime}, "", nil},
		"it stops drawing": {strings.Replace(sleeping("0.02"), "    draw(", "    if now < 3: draw(", 1), []RuleID{Smooth}, Smooth, nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, err := Demands{Rules: c.rules}.Run(t.Context(), own.Script{Source: c.script})
			var text string
			for _, r := range report.Results {
				text += fmt.Sprint(r.Figure, r.Seen, r.Advice) + "\n"
			}
			if broken := report.FirstBroken(); err != nil || c.broken == "" && !report.Holds() || c.broken != "" && (broken == nil || broken.ID != c.broken) {
				t.Fatalf("want %q broken: %v\n%s", c.broken, err, text)
			}
			for _, words := range c.says {
				if !strings.Contains(text, words) {
					t.Errorf("no %q in:\n%s", words, text)
				}
			}
			if strings.Contains(text, "Hz") || strings.Contains(text, "wait_for_frame") {
				t.Errorf("it speaks of a display:\n%s", text)
			}
		})
	}
}

func TestCodeIsShownOnlyForPythonWithOurCalls(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		shown  bool
	}{
		"loop.py": {"def wait_for_frame():\n    leftover += now - last", true},
		"game.py": {"import hitchlab\nleftover += now - last", false},
		"loop.rb": {"def wait_for_frame()\n    leftover += now - last", false},
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(c.source), 0o600); err != nil {
			t.Fatal(err)
		}
		if code := noClamp.fittedTo(own.Program{"run", path}.Python()).Code; (code != nil) != c.shown {
			t.Errorf("%s: %q", name, code)
		}
	}
}

func TestARunHoldsASleepingLoopToItsOwnPace(t *testing.T) {
	for action, hitches := range map[string]int{"press": 0, "step-cost=3ms": 0, "hitch=200ms": 1, "stall=200ms": 1} {
		machine := Fast.With(once(time.Second, action))
		r, err := Examine(t.Context(), machine.Scenario(own.Script{Source: sleeping("now + 1 / 30 - clock()")}), sim.Span{For: 3 * time.Second})
		if err != nil || len(r.Findings) != hitches || hitches > 0 && r.Findings[0].Count != 1 {
			t.Errorf("%s: %+v, %v", action, r.Findings, err)
		}
	}
}

func TestWaitsAndLoadingUnderVSync(t *testing.T) {
	everySecond := func(seconds string) string {
		return "n = 0\n" + right + "    n += 1\n    if n % 60 == 0 and now - before < 0.02:\n        sleep(" + seconds + ")\n    before = now\n"
	}
	for name, c := range map[string]struct {
		script string
		broken RuleID
	}{
		"it loads first":             {"sleep(1.5)\n" + right, ""},
		"it shows a title meanwhile": {"draw(0)\nsleep(3)\n" + right, ""},
		"loading hides no fault":     {"sleep(1.5)\n" + edited(clamped, "now - then"), Gap},
		"loading counts as play":     {edited("then = clock()\n", "then = clock()\nsleep(1.5)\n"), Uptime},
		"12 pictures":                {right + "    sleep(0.07)\n", Smooth},
		"a frame of 83 ms":           {"before = 0\n" + everySecond("0.07"), ""},
		"a frame of 117 ms":          {"before = 0\n" + everySecond("0.105"), Smooth},
		"pixels start anywhere":      {edited(blended, "0.5 + round(120 * ("+blended+"))"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report, err := Demands{}.Run(t.Context(), own.Script{Source: c.script})
			if broken := cmp.Or(report.FirstBroken(), &RuleResult{}); err != nil || broken.ID != c.broken {
				t.Errorf("want %q broken, got %+v: %v", c.broken, broken, err)
			}
		})
	}
}

func TestAPressInTheFirstFrameIsJudgedLikeAnother(t *testing.T) {
	script := "sleep(0.4)\nsleep(1)\nwhile True:\n    draw(update(1 / 30, pressed()))\n    sleep(0.001)\n"
	if report, err := (Demands{}).Run(t.Context(), own.Script{Source: script}); err != nil || report.Holds() {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestARunHoldsALoopToTheDisplayOnceItWaitsForFrames(t *testing.T) {
	for script, want := range map[string]int{"draw(0)\nsleep(0.1)\n" + right: 0, sleeping("0.07"): 1} {
		r, err := Examine(t.Context(), Fast.Scenario(own.Script{Source: script}), sim.Span{For: 3 * time.Second})
		if err != nil || r.longFrames > 1 || r.Has("low-frame-rate") != (want == 1) {
			t.Errorf("%d long frames, %+v, %v", r.longFrames, r.Findings, err)
		}
	}
}
