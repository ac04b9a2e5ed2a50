package panel

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// scriptAt shows the third frame of a user's loop.
func scriptAt(t *testing.T, lines ...string) scene.Lane {
	s := sim.Scenario{Settings: sim.Defaults()}
	return playTo(t, s.WithOwn(own.Script{Source: strings.Join(lines, "\n"), Traced: true}), 2, scene.Beat{})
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
	beats := scene.Lines(&l.History.Back(0).Frame)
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
	for _, l.Beat = range scene.Moves(&l.History.Back(0).Frame) {
		if text := picture(drawLane(drawCode).stacked, 44, 3, l); !strings.Contains(text, "wait_for_frame") {
			t.Errorf("at %+v it has scrolled:\n%s", l.Beat, text)
		}
	}
}

func TestEachMoveLightsALineOfCode(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		l := anyMoment(r)
		f := &l.History.Back(0).Frame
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
	for _, draw := range []drawLane{drawHistory, drawCountedTimeline, drawMotion, drawRates, drawLedger} {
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
