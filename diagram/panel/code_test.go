package panel

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// ownAt shows a frame of a user's loop.
func ownAt(t *testing.T, code sim.OwnLoop, index int) scene.Lane {
	return playTo(t, sim.Scenario{Settings: sim.Defaults()}.WithOwn(code), index, scene.Beat{})
}

// scriptAt shows the third frame of a script.
func scriptAt(t *testing.T, lines ...string) scene.Lane {
	return ownAt(t, own.Script{Source: strings.Join(lines, "\n"), Traced: true}, 2)
}

// rowsAt returns the rows of a panel 44 columns wide, with single spaces.
func rowsAt(draw drawLane, l scene.Lane, beat scene.Beat, rows int) []string {
	l.Beat, l.Past = beat, true
	lines := strings.Split(picture(draw.stacked, 44, rows, l), "\n")
	for i := range lines {
		lines[i] = strings.Join(strings.Fields(lines[i]), " ")
	}
	return lines
}

func litRow(l scene.Lane, beat scene.Beat) string {
	for _, row := range rowsAt(drawCode, l, beat, 4) {
		if text, lit := strings.CutPrefix(row, "▶"); lit {
			return strings.TrimSpace(text)
		}
	}
	return ""
}

func TestAScriptIsWalkedLineByLineWithTheRing(t *testing.T) {
	l := scriptAt(t, "while True:", "    now = wait_for_frame()", "    if now == 0: print('hello')", "    for i in range(2):",
		"        x = update(1 / 120)  # a remark that is too long", "    draw(x)")
	const update = "5 x = update(1 / 120) # a remark …"
	want := []struct {
		stage  scene.Stage
		hop    int
		row, x string
	}{
		{scene.Arriving, 0, "2 now = wait_for_frame() now 0.0333", "x 0.0333"},
		{scene.Counting, 0, "3 if now == 0: print('hello')", "x 0.0333"},
		{scene.Counting, 0, "4 for i in range(2): i 0", "x 0.0333"},
		{scene.Hopping, 1, update, "x 0.0417"},
		{scene.Hopping, 1, "4 for i in range(2): i 1", "x 0.0417"},
		{scene.Hopping, 2, update, "x 0.0500"},
		{scene.Hopping, 2, "4 for i in range(2):", "x 0.0500"},
		{scene.Drawing, 0, "6 draw(x)", "x 0.0500"},
		{scene.Drawing, 0, "1 while True:", "x 0.0500"},
	}
	beats := scene.Lines(&l.Shown().Frame)
	if len(beats) != len(want) {
		t.Fatalf("the beats are %+v", beats)
	}
	for i, beat := range beats {
		row, variables := litRow(l, beat), rowsAt(drawVariables, l, beat, 3)
		if w := want[i]; beat.Stage != w.stage || beat.Hop != w.hop || row != w.row || variables[2] != w.x {
			t.Errorf("%+v lights %q, with %q. Want %+v", beat, row, variables, w)
		}
	}
	if row := litRow(l, scene.Beat{Stage: scene.Hopping, Hop: 2}); row != update {
		t.Errorf("a hop of the ring lights %q", row)
	}
	if rows := rowsAt(drawCode, l, beats[0], 4); rows[3] != "printed: hello" {
		t.Errorf("the output is not under the code: %q", rows)
	}
}

func TestCodeThatRunsKeepsStill(t *testing.T) {
	l := scriptAt(t, "x = 0", "while True:", "    wait_for_frame()", "    x = update(0.01)", "    y = x", "    z = y", "    draw(z)")
	l.Past = false
	for _, l.Beat = range scene.Moves(&l.Shown().Frame) {
		if text := picture(drawLane(drawCode).stacked, 44, 3, l); !strings.Contains(text, "wait_for_frame") {
			t.Errorf("at %+v it has scrolled:\n%s", l.Beat, text)
		}
	}
}

func TestEachMoveLightsALineOfCode(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		l := anyMoment(r)
		f := &l.Shown().Frame
		if !f.Kind().CatchesUp || f.Settings.Mistake != sim.NoMistake {
			return // their code leaves lines out on purpose
		}
		for _, beat := range scene.Moves(f) {
			if litRow(l, beat) == "" {
				r.Fatalf("no line is lit at %v", beat)
			}
		}
	})
}

func TestAUsersLoopIsNeverGivenAGuard(t *testing.T) {
	l := scriptAt(t, "while True:", "    wait_for_frame()", "    draw(update(0.01))")
	for _, draw := range []drawLane{drawHistory, drawTimeline, drawMotion, drawRates, drawLedger} {
		if text := picture(draw.stacked, 80, 8, l); strings.Contains(text, "panic") || strings.Contains(text, "clamp") || strings.Contains(text, "dropped") {
			t.Errorf("it names what cannot be seen:\n%s", text)
		}
	}
}

func TestTheMotionLaneShowsWhatAnOwnLoopDrew(t *testing.T) {
	place := func(drawn string) int {
		l := scriptAt(t, "while True:", "    wait_for_frame()", "    x = update(1 / 60)", "    draw("+drawn+")")
		_, lane, _ := strings.Cut(picture(drawLane(drawMotion).stacked, 78, 3, l), "as drawn")
		return slices.Index([]rune(lane), '▇')
	}
	if apart := place("x") - place("x - 1 / 60"); apart != cellsPerStep {
		t.Errorf("drawing a step back moves the square by %d columns", apart)
	}
}

func TestALineThatComesAgainIsANewStop(t *testing.T) {
	l := scriptAt(t, "while True:", "    wait_for_frame()", "    for i in range(3):", "        x = i", "    draw(x)")
	beats := scene.Lines(&l.Shown().Frame)
	for i, beat := range beats {
		if first := slices.Index(beats, beat); first != i {
			t.Errorf("stop %d is stop %d again", i, first)
		}
	}
}

func TestAFrameWithNoTraceIsWalkedByItsMoves(t *testing.T) {
	l := ownAt(t, own.Script{Source: "while True:\n    wait_for_frame()\n    draw(update(0.01))"}, 2)
	f := &l.Shown().Frame
	beats := scene.Lines(f)
	if rows := rowsAt(drawCode, l, beats[0], 4); !slices.Equal(beats, scene.Moves(f)) || rows[2] != "3 draw(update(0.01))" {
		t.Errorf("%+v\n%q", beats, rows)
	}
}

func TestAProgramShowsItsCalls(t *testing.T) {
	l := ownAt(t, &calling{}, 1)
	var rows []string
	for _, beat := range scene.Lines(&l.Shown().Frame) {
		rows = append(rows, litRow(l, beat))
	}
	want := []string{"wait_for_frame gave 0.0167", "pressed gave 0", "update 0.0167", "draw 0.0333", "clock gave 0.0187"}
	if !slices.Equal(rows, want) {
		t.Errorf("%q", rows)
	}
}

// calling stands for a program: it makes calls, and has no source.
type calling struct{ resumes int }

func (p *calling) Start() (sim.OwnRun, error) { return p, nil }

func (*calling) Close() {}

func (p *calling) Resume(c *sim.Calls) error {
	if p.resumes++; p.resumes == 1 {
		return nil
	}
	_, _ = c.Pressed()
	err := errors.Join(c.Update(1.0/60, false), c.Draw(float64(p.resumes-1)/60, math.NaN()))
	_, _ = c.Clock()
	return err
}
