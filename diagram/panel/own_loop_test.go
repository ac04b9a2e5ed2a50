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

// records is a history, the newest first.
type records []*scene.Record

func (r records) Back(n int) *scene.Record {
	if n < 0 || n >= len(r) {
		return nil
	}
	return r[n]
}

// panelRows returns the rows of a panel 44 columns wide, at a beat of the last frame.
func panelRows(panel func(*canvas.Canvas, canvas.Rect, *scene.Lane), frames []sim.Frame, beat scene.Beat, rows int) []string {
	var history records
	for _, f := range slices.Backward(frames) {
		history = append(history, &scene.Record{Frame: f})
	}
	var c canvas.Canvas
	c.Reset(44, rows)
	panel(&c, canvas.Rect{W: 44, H: rows}, &scene.Lane{History: history, Beat: beat})
	lines := strings.Split(c.String(), "\n")
	for i := range lines {
		lines[i] = strings.Join(strings.Fields(lines[i]), " ")
	}
	return lines
}

func litRow(frames []sim.Frame, beat scene.Beat) string {
	for _, row := range panelRows(panel.DrawCode, frames, beat, 4) {
		if text, lit := strings.CutPrefix(row, "▶"); lit {
			return strings.TrimSpace(text)
		}
	}
	return ""
}

var twoSteps = everyFrame("if now == 0: print('hello')", "for i in range(2):", "    x = update(1 / 120)  # a remark that is too long", "draw(x)")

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
