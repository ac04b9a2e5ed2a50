package panel_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// pastFrames is frames as a history, the oldest first.
type pastFrames []sim.Frame

func (p pastFrames) Back(n int) *scene.Record {
	if n < 0 || n >= len(p) {
		return nil
	}
	return &scene.Record{Frame: p[len(p)-1-n]}
}

// panelRows returns the rows of a panel 44 columns wide, at a beat of the last frame.
func panelRows(panel func(*canvas.Canvas, canvas.Rect, *scene.Lane), frames pastFrames, beat scene.Beat, rows int) []string {
	var c canvas.Canvas
	c.Reset(44, rows)
	panel(&c, canvas.Rect{W: 44, H: rows}, &scene.Lane{History: frames, Beat: beat})
	lines := strings.Split(c.String(), "\n")
	for i := range lines {
		lines[i] = strings.Join(strings.Fields(lines[i]), " ")
	}
	return lines
}

func litRow(frames pastFrames, beat scene.Beat) string {
	for _, row := range panelRows(panel.DrawCode, frames, beat, 4) {
		if text, lit := strings.CutPrefix(row, "▶"); lit {
			return strings.TrimSpace(text)
		}
	}
	return ""
}

var twoSteps = everyFrame("if now == 0: print('hello')", "for i in range(2):", "    x = update(1 / 120)  # a remark that is too long", "draw(x)")

func TestAScriptIsWalkedLineByLineWithTheRing(t *testing.T) {
	all := playOwn(t, own.Script{Source: twoSteps, Traced: true})
	frames := all[:3]
	const update = "5 x = update(1 / 120) # a remark …"
	want := []struct {
		stage  scene.Stage
		hop    int
		row, x string
	}{
		{scene.Arriving, 0, "2 now = wait_for_frame()", "x 0.0333"},
		{scene.Counting, 0, "3 if now == 0: print('hello')", "x 0.0333"},
		{scene.Counting, 0, "4 for i in range(2):", "x 0.0333"},
		{scene.Hopping, 1, update, "x 0.0417"},
		{scene.Hopping, 1, "4 for i in range(2):", "x 0.0417"},
		{scene.Hopping, 2, update, "x 0.0500"},
		{scene.Hopping, 2, "4 for i in range(2):", "x 0.0500"},
		{scene.Drawing, 0, "6 draw(x)", "x 0.0500"},
		{scene.Drawing, 0, "1 while True:", "x 0.0500"},
	}
	beats := scene.Lines(&frames[2])
	if len(beats) != len(want) {
		t.Fatalf("the beats are %+v", beats)
	}
	for i, beat := range beats {
		row, variables := litRow(frames, beat), panelRows(panel.DrawVariables, frames, beat, 3)
		if w := want[i]; beat.Stage != w.stage || beat.Hop != w.hop || row != w.row || variables[2] != w.x {
			t.Errorf("%+v lights %q, with %q. Want %+v", beat, row, variables, w)
		}
	}
	if row := litRow(frames, scene.Beat{Stage: scene.Hopping, Hop: 2}); row != update {
		t.Errorf("a hop of the ring lights %q", row)
	}
	if rows := panelRows(panel.DrawCode, frames, beats[0], 4); rows[3] != "printed: hello" {
		t.Errorf("the output is not under the code: %q", rows)
	}
}

func TestALineThatComesAgainIsANewStop(t *testing.T) {
	frames := playOwn(t, own.Script{Source: everyFrame("for i in range(3):", "    x = i", "draw(x)"), Traced: true})
	beats := scene.Lines(&frames[1])
	for i, beat := range beats {
		if first := slices.Index(beats, beat); first != i {
			t.Errorf("stop %d is stop %d again", i, first)
		}
	}
}

func TestAFrameWithNoTraceIsWalkedByItsMoves(t *testing.T) {
	frames := playOwn(t, own.Script{Source: twoSteps})
	beats := scene.Lines(&frames[2])
	rows := panelRows(panel.DrawCode, frames[:3], beats[0], 8)
	if !slices.Equal(beats, scene.Moves(&frames[2])) || rows[5] != "6 draw(x)" {
		t.Errorf("%+v\n%q", beats, rows)
	}
}

func TestAProgramShowsItsCalls(t *testing.T) {
	frames := playOwn(t, &calling{})
	var rows []string
	for _, beat := range scene.Lines(&frames[1]) {
		rows = append(rows, litRow(frames[:2], beat))
	}
	want := []string{"wait_for_frame gave 0.0167", "pressed gave 0", "update 0.0167", "draw 0.0333", "clock gave 0.0187"}
	if !slices.Equal(rows, want) {
		t.Errorf("%q", rows)
	}
}

// playOwn runs a user's loop for its first four frames.
func playOwn(t *testing.T, code sim.OwnLoop) (frames []sim.Frame) {
	t.Helper()
	run, err := sim.NewRun(sim.Scenario{Settings: sim.Defaults()}.WithOwn(code))
	if err != nil {
		t.Fatal(err)
	}
	defer run.Close()
	for range 4 {
		f := run.Next(sim.Never)
		if f == nil {
			t.Fatal(run.Err())
		}
		frames = append(frames, *f)
	}
	return frames
}

// everyFrame is a script whose third line onwards is the body.
func everyFrame(body ...string) string {
	return "while True:\n    now = wait_for_frame()\n    " + strings.Join(body, "\n    ") + "\n"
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
