package own

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// play runs the loop for up to three seconds at 60 Hz.
func play(t *testing.T, code sim.OwnLoop) (*sim.Run, []sim.Frame) {
	t.Helper()
	s := sim.Scenario{Settings: sim.Defaults(), Own: code}
	s.Settings.Loop = sim.Own
	run, err := sim.NewRun(s)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(run.Close)
	var frames []sim.Frame
	for f := run.Next(3 * time.Second); f != nil; f = run.Next(3 * time.Second) {
		frames = append(frames, *f)
	}
	return run, frames
}

// everyFrame is a script whose third line onwards is the body.
func everyFrame(body ...string) string {
	return "while True:\n    now = wait_for_frame()\n    " + strings.Join(body, "\n    ") + "\n"
}

func TestScriptsInSeveralStylesRun(t *testing.T) {
	for name, source := range map[string]string{
		"waiting first": everyFrame("draw(update(1 / 60))"),
		"waiting last":  "while True:\n\tdraw(position=update(dt=1 / 60, jump=pressed()), alpha=None)\n\twait_for_frame()",
		"in a function": "def main():\n  while True:\n    wait_for_frame()\n    draw(update(round(math.floor(1.5)) / 60), 0)\nmain()",
		"sleeping":      "n = 0\nwhile True:\n    draw(update(1 / 60))\n    n += 1\n    sleep(n / 60 - clock() - 1e-6)",
		"polling":       "n = 0\nwhile True:\n    draw(update(1 / 60))\n    n += 1\n    while clock() < n / 60 - 2e-4: pass",
		"on the clock":  everyFrame("x = update(1 / 60)", "if clock() - now < 0.0004: fail('no work')", "draw(x)"),
	} {
		run, frames := play(t, Script{Source: source})
		if speed := run.Totals().GameSpeed(); run.Err() != nil || len(frames) != 181 || speed < 1 || speed > 1.02 {
			t.Errorf("%s: %d frames at speed %v: %v", name, len(frames), speed, run.Err())
		}
	}
}

func TestAScriptMeansWhatItDoesInPython(t *testing.T) {
	for body, want := range map[string]string{
		"for i in range(2):\n    if i: print(last)\n    last = 7":                                       "7",
		"for i in range(2):\n    if i: print(max)\n    else: max = max(3, 4)":                           "4",
		"for i in range(2):\n    if i: print([f(n) for n in [1]])\n    def f(n): return n + i":          "[2]",
		"print(pressed() == 0, pressed() == False, pressed() != 1, pressed() < 1, not pressed())":       "True True True True True",
		"down = not pressed()\nprint(down in (1,), down in [True], 1 not in [down], down in {True: 0})": "True True False True",
		"down = not pressed()\nprint(down == 1, down == True, down > 0, 0.5 * down, False or down)":     "True True True 0.5 True",
		"n = 0\nn += not pressed()\nn += pressed()\nprint(n)":                                           "1",
		"jump = False\njump |= not pressed()\nprint(jump == True)":                                      "True",
		"a = []\nb = a\na += [True]\nprint(b, (1, 2) == (1, 2), '%s' % True, dict(on=True))":            `[True] True True {"on": True}`,
	} {
		run, frames := play(t, Script{Source: "wait_for_frame()\n" + body + "\n" + everyFrame("draw(0)")})
		if run.Err() != nil || fmt.Sprint(frames[0].Observed().Printed) != "["+want+"]" {
			t.Errorf("%s\ndid not print %s: %v", body, want, run.Err())
		}
	}
}

func TestABadScriptIsToldWhereAndWhy(t *testing.T) {
	for _, c := range []struct {
		source string
		line   int
		words  string
	}{
		{"x = 1\nwhile True: pass", 2, "spins here"},
		{everyFrame("while clock() >= now: pass"), 3, "spins on clock()"},
		{everyFrame("while True: draw(update(1 / 60))"), 3, "never ends its frame"},
		{"wait_for_frame()\ndraw(0)", 2, "ended after 1 frame"},
		{everyFrame("update(1 / 60)"), 0, "never draws"},
		{everyFrame("update(-1)"), 3, "negative dt"},
		{everyFrame("update(16)"), 3, "probably milliseconds"},
		{everyFrame("update(16667)"), 3, "divide by 1e6"},
		{everyFrame("update(16666667)"), 3, "divide by 1e9"},
		{everyFrame("sleep(16)"), 3, "probably milliseconds"},
		{everyFrame("sleep()"), 3, "sleep takes the seconds"},
		{everyFrame("update(float('nan'))"), 3, "not a number"},
		{everyFrame("update('fast')"), 3, `dt of "fast", which is not a number`},
		{everyFrame("draw(None)"), 3, "position of None"},
		{everyFrame("draw(float('inf'))"), 3, "not a number"},
		{everyFrame("update(1 / 60, pressed)"), 3, "brackets"},
		{everyFrame("while True: print('x')"), 0, "prints without end"},
		{"x = [0] * 900000000", 0, "256 MB"},
		{"x = 'a'\nwhile True:\n    x += x", 0, "256 MB"},
		{everyFrame("x = 1\n\ty = 2"), 4, "tabs and spaces"},
		{everyFrame("if now:", "    x = 1\n\tdraw(0)"), 5, "tabs and spaces"},
		{"waitForFrame()", 1, "did you mean wait_for_frame"},
		{"x = Math.floor(1)", 1, "did you mean math"},
		{"x = floor(1)", 1, "write math.floor"},
		{"x = sum([1])", 1, "hitchlab new loop.py"},
		{"While True:\n    pass", 1, "small letters"},
		{"step = 0,016", 1, "not a comma"},
		{"step = 16ms", 1, "no unit"},
		{`print("it is" 1)`, 1, "cannot be read: got int literal"},
		{"x = 1\ndef f(dt: float):\n    pass", 2, "cannot be read: got ':'"},
		{"x = max(1 // n for n in [1])", 1, "cannot be read: got for"},
		{"x = min(1, 2", 1, "never closed"},
		{everyFrame("draw(min(1, 2)"), 0, "never closed"},
		{everyFrame("x = now - last", "last = now"), 3, "last is used before it has a value"},
		{everyFrame("x = [1, 2][pressed()]"), 3, "int(pressed())"},
		{everyFrame("x = max(0, pressed())"), 3, "int(pressed())"},
		{`print("%.2f" % 1.0)`, 1, "round(alpha, 2)"},
		{everyFrame("if now => 1: pass"), 3, ">="},
		{everyFrame("for i in range(now): pass"), 3, "range(int(x))"},
		{everyFrame("update(1 / 60, pressed=True)"), 3, "update(dt, jump)"},
		{"import time", 1, "hitchlab new loop.py"},
		{"x = 1\nclass Game:\n    pass", 2, "hitchlab new loop.py"},
		{everyFrame(`print(f"{now}")`), 3, "hitchlab new loop.py"},
		{"while True\n    pass", 1, "colon"},
		{"while True:\npass", 2, "indented further"},
		{everyFrame("x = 1", "  y = 2"), 4, "Line them up"},
		{everyFrame("if now = 1:", "    pass"), 3, "write =="},
		{"while true:\n    pass", 1, "capital letter"},
		{"leftover = 0\nx = leftovr", 2, "did you mean leftover"},
		{everyFrame("leftover += 1"), 3, "leftover is used before it has a value"},
		{everyFrame("x = 1 / now"), 3, "divides by zero"},
		{everyFrame("x = clock - now"), 3, "brackets"},
		{everyFrame("draw()"), 3, "needs the position"},
		{everyFrame(`fail("\x1b[2J")`), 3, "\uFFFD[2J"},
	} {
		run, _ := play(t, Script{Source: c.source})
		var located *Error
		if errors.As(run.Err(), &located); run.Err() == nil || !strings.Contains(run.Err().Error(), c.words) || c.line > 0 && located.Line != c.line {
			t.Errorf("%s\ngave %v, want line %d and %q", c.source, run.Err(), c.line, c.words)
		}
	}
}

func TestAScriptThatUpdatesForEverFreezesTheGame(t *testing.T) {
	run, frames := play(t, Script{Source: everyFrame("while now > 0: update(1 / 60)", "draw(0)"), Traced: true})
	if run.Err() != nil || len(frames) != 1 || !strings.Contains(run.Frozen(), "frame 1") {
		t.Errorf("%d frames, frozen %q, error %v", len(frames), run.Frozen(), run.Err())
	}
}

func TestOneEndlessOperationIsStopped(t *testing.T) {
	shortenLimits(t)
	if run, _ := play(t, Script{Source: "x = max(range(1 << 50))"}); run.Err() == nil || !strings.Contains(run.Err().Error(), "without reaching wait_for_frame") {
		t.Error(run.Err())
	}
}

func TestATraceHasEachLineWithWhatItChanged(t *testing.T) {
	_, frames := play(t, Script{Source: "n = 0\n" + everyFrame("for i in range(2):", "    x = update(1 / 120)", "print('at', n)", "draw(x)"), Traced: true})
	own := frames[1].Observed()
	var got string
	for _, line := range own.Trace {
		got += fmt.Sprintln(line.Line, line.Steps, line.Role == sim.CodeDraw, line.Changed)
	}
	const want = `3 0 false [{i 1} {n 0} {now 0.0167} {x 0.0167}]
4 0 false [{i 0}]
5 1 false [{x 0.0250}]
4 1 false [{i 1}]
5 2 false [{x 0.0333}]
4 2 false []
6 2 false []
7 2 true []
2 2 false []
`
	if got != want || len(own.Source) != 7 || fmt.Sprint(own.Printed) != "[at 0]" {
		t.Errorf("it printed %q, and traced\n%s", own.Printed, got)
	}
}

func TestTheTraceOfALoopWithNoVSyncRunsFromDrawToDraw(t *testing.T) {
	for _, wait := range []string{"sleep(0.01)", "while clock() < now + 0.005:\n        pass"} {
		_, frames := play(t, Script{Source: "while True:\n    now = clock()\n    x = update(0.01)\n    draw(x)\n    " + wait, Traced: true})
		var got string
		trace := frames[9].Observed().Trace
		for _, line := range trace {
			if role := map[sim.CodeRole]string{sim.CodeWait: "wait", sim.CodeStep: "step", sim.CodeDraw: "draw"}[line.Role]; role != "" {
				got += fmt.Sprint(line.Line, " ", role, " ")
			}
		}
		if got != "5 wait 3 step 4 draw " || len(trace) > 30 || trace[len(trace)-1].Line != 4 {
			t.Errorf("%s: %s, in %d lines", wait, got, len(trace))
		}
	}
}
