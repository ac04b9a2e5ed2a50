package panel

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"
	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// Run with -update to write the pictures again, and then read the difference.
func TestPanels(t *testing.T) {
	const hitch = "990ms:hitch=120ms"
	const machine = "vsync=false frame-limit=60 sleep-resolution=15.625ms 100ms:stall=20ms"
	frame := func(words string, index int) scene.Lane { return at(t, words, index, scene.Beat{}) }
	for name, c := range map[string]struct {
		draw drawLane
		lane scene.Lane
		rows int
	}{
		"timeline-machine": {drawTimeline, later(frame(machine, 8), 25*time.Millisecond), 5},
		"timeline":         {drawTimeline, frame(hitch, 62), 5},
		"history":          {drawHistory, frame(hitch+" max-fps=30", 70), 3},
		"code":             {drawCode, at(t, hitch, 60, scene.Beat{Stage: scene.Hopping, Hop: 3}), 8},
		"code-panic":       {drawCode, at(t, hitch, 60, scene.Beat{Stage: scene.Dropping}), 13},
		"clocks":           {drawClocks, at(t, "loop=lockstep display=144", 200, scene.Beat{}), 5},
		"motion":           {drawMotion, frame("step-rate=10", 64), 5},
		"wall":             {drawWall, frame("", 9), 8},
		"wall-passed":      {drawWall, frame("loop=variable 500ms:hitch=120ms", 30), 8},
		"jump":             {drawJump, frame("display=30 loop=variable", 40), 6},
		"runner":           {drawRunner, frame("step-rate=20", 116), 14},
		"runner-unseen":    {drawRunner, frame("max-frame-delta=off max-steps=off 500ms:hitch=5s", 30), 10},
		"runner-sunk":      {drawRunner, frame("step-rate=20 drawing=extrapolated 100ms:press", 33), 14},
		"presses":          {drawPresses, frame("display=120 read-input=per-frame 101ms:press 210ms:press 250ms:display=30 400ms:press", 40), 2},
		"ledger":           {drawLedger, frame("1s:hitch=400ms", 90), 2},
		"rates":            {drawRates, frame("display=144", 146), 2},
	} {
		t.Run(name, func(t *testing.T) { golden.RequireEqual(t, picture(c.draw.stacked, 78, c.rows, c.lane)+"\n") })
	}
}

func TestNoMomentOrSizeBreaksAView(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := sceneOf(rapid.SliceOfN(rapid.Custom(anyMoment), 1, 2).Draw(r, "runs")...)
		area := canvas.Rect{X: 1, Y: 1, W: rapid.IntRange(0, 130).Draw(r, "width"), H: rapid.IntRange(0, 30).Draw(r, "height")}
		for _, name := range Names() {
			var c canvas.Canvas
			c.Reset(area.W+2, area.H+2)
			Arrange(Request{View: name, Scene: s, Area: area, ScreenHeight: area.H + 4}).Draw(&c, s)
			for y, line := range strings.Split(c.String(), "\n") {
				if line != "" && (y == 0 || y > area.H || line[0] != ' ' || len([]rune(line)) > area.W+1) || strings.Contains(line, "NaN") {
					r.Fatalf("%s draws outside its area:\n%s", name, c.String())
				}
			}
		}
	})
}

func TestTheGraphMarksAFrameThatIsOffItsScale(t *testing.T) {
	const usual = 10 * time.Millisecond
	bars := make([]FrameBar, 30)
	for i := range bars {
		bars[i] = FrameBar{Gap: usual, Ends: true, Steps: 1}
	}
	bars[15] = FrameBar{Gap: time.Second, Long: true, Ends: true, Steps: 12, Note: "load"}
	var c canvas.Canvas
	c.Reset(40, 9)
	FrameGraph(&c, canvas.Rect{W: 40, H: 9}, bars, usual, true)
	for _, want := range []string{"▲1 s load", "200 ms", "10 ms", "111+111"} {
		if !strings.Contains(c.String(), want) {
			t.Errorf("there is no %q in\n%s", want, c.String())
		}
	}
}
