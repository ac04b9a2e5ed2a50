package diagram

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/muesli/termenv"
)

const (
	hitchAt60    = "990ms:hitch=120ms"
	oversleeping = "vsync=false frame-limit=60 sleep-resolution=15.625ms"
)

// Run with -update to write the pictures again, and then read the difference.
func TestPanels(t *testing.T) {
	steady := later(at(t, "display=144", 146, Beat{}), 6100*time.Microsecond)
	inPart := steady
	inPart.Hidden, inPart.Pointed = AllParts&^PartsNamed("clock", "ring", "leftover"), PartsNamed("ring")
	hitch := func(beat Beat) Lane { return at(t, hitchAt60, 60, beat) }
	timing := func(c *Canvas, r Rect, l *Lane) { c.Timing(r, &Scene{Lanes: []Lane{*l}}) }
	compared := func(c *Canvas, r Rect, l *Lane) {
		c.Timing(r, &Scene{Lanes: []Lane{named(*l, "A: max steps 5"), named(at(t, hitchAt60+" max-steps=off", 60, l.Beat), "B: max steps off")}})
	}
	colours, err := NewTheme("default", termenv.ANSI256)
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		draw  func(*Canvas, Rect, *Lane)
		lane  Lane
		w, h  int
		theme Theme
	}{
		"picture-steady":       {draw: timing, lane: steady, h: 15},
		"picture-counted":      {draw: timing, lane: hitch(Beat{Stage: Counting}), h: 15},
		"picture-hopping":      {draw: timing, lane: hitch(Beat{Stage: Hopping, Hop: 3, Left: 0.5}), h: 15},
		"picture-panic":        {draw: timing, lane: hitch(Beat{Stage: Resting}), h: 15},
		"picture-clamp":        {draw: timing, lane: at(t, "0:hitch=5s", 1, Beat{Stage: Resting}), h: 15},
		"picture-spiral":       {draw: timing, lane: later(at(t, "step-cost=30ms max-steps=off max-frame-delta=off", 4, Beat{}), 200*time.Millisecond), h: 14},
		"picture-ahead":        {draw: timing, lane: at(t, "loop=ahead 20ms:rollback=4", 3, Beat{Stage: Drawing}), h: 15},
		"picture-compared":     {draw: compared, lane: hitch(Beat{Stage: Resting}), h: 18},
		"picture-in-part":      {draw: timing, lane: inPart, h: 15},
		"picture-smallest":     {draw: timing, lane: hitch(Beat{Stage: Resting}), w: 38, h: 6},
		"picture-blocks":       {draw: timing, lane: steady, h: 15, theme: Theme{Blocks: true}},
		"picture-ascii":        {draw: timing, lane: steady, h: 15, theme: Theme{ASCII: true}},
		"picture-colours":      {draw: timing, lane: steady, h: 15, theme: colours},
		"picture-stall":        {draw: timing, lane: at(t, "10ms:stall=20ms", 1, Beat{Stage: Working}), h: 11},
		"picture-oversleep":    {draw: timing, lane: later(at(t, oversleeping, 3, Beat{}), 30*time.Millisecond), h: 11},
		"picture-smoothing":    {draw: timing, lane: at(t, "loop=phaser 2990ms:hitch=120ms", 180, Beat{Stage: Cutting}), h: 11},
		"picture-cool-down":    {draw: timing, lane: at(t, "loop=phaser display=30", 9, Beat{Stage: Cutting}), h: 11},
		"picture-scaled-steps": {draw: timing, lane: at(t, "loop=godot drawing=stepped time-scale=0.5 display=75", 30, Beat{Stage: Resting}), h: 11},
		"timeline-machine":     {draw: (*Canvas).Timeline, lane: later(at(t, oversleeping+" 100ms:stall=20ms", 8, Beat{}), 25*time.Millisecond), h: 5},
		"history":              {draw: (*Canvas).History, lane: at(t, hitchAt60+" max-fps=30", 70, Beat{}), h: 3},
		"timeline":             {draw: (*Canvas).Timeline, lane: at(t, hitchAt60, 62, Beat{}), h: 5},
		"code":                 {draw: (*Canvas).Code, lane: hitch(Beat{Stage: Hopping, Hop: 3}), h: 8},
		"code-scrolled":        {draw: (*Canvas).Code, lane: hitch(Beat{Stage: Dropping}), h: 3},
		"motion":               {draw: (*Canvas).Motion, lane: at(t, "step-rate=10", 64, Beat{}), h: 5},
		"wall":                 {draw: (*Canvas).Wall, lane: at(t, "", 9, Beat{}), h: 8},
		"wall-passed":          {draw: (*Canvas).Wall, lane: at(t, "loop=variable 500ms:hitch=120ms", 30, Beat{}), h: 8},
		"runner-unseen":        {draw: (*Canvas).Runner, lane: at(t, "max-frame-delta=off max-steps=off 500ms:hitch=5s", 30, Beat{}), h: 10},
		"jump":                 {draw: (*Canvas).Jump, lane: at(t, "display=30 loop=variable", 40, Beat{}), h: 6},
		"runner":               {draw: (*Canvas).Runner, lane: at(t, "step-rate=20", 116, Beat{}), h: 14},
		"runner-sunk":          {draw: (*Canvas).Runner, lane: at(t, "step-rate=20 drawing=extrapolated 100ms:press", 33, Beat{}), h: 14},
		"presses":              {draw: (*Canvas).Presses, lane: at(t, "display=120 read-input=per-frame 101ms:press 210ms:press 250ms:display=30 400ms:press", 40, Beat{}), h: 2},
		"ledger":               {draw: (*Canvas).Ledger, lane: at(t, "1s:hitch=400ms", 90, Beat{}), h: 2},
		"rates":                {draw: (*Canvas).Rates, lane: steady, h: 2},
		"pacing":               {draw: (*Canvas).Pacing, lane: at(t, "display=59.94 snap=2ms", 50, Beat{}), h: 1},
		"sentence":             {draw: (*Canvas).Sentence, lane: hitch(Beat{}), h: 2},
		"leftover":             {draw: (*Canvas).Leftover, lane: steady, h: 2},
	} {
		t.Run(name, func(t *testing.T) {
			if c.w == 0 {
				c.w = 78
			}
			canvas := Canvas{Theme: c.theme}
			canvas.Reset(c.w, c.h)
			c.draw(&canvas, Rect{0, 0, c.w, c.h}, &c.lane)
			golden.RequireEqual(t, canvas.String()+"\n")
		})
	}
}

func TestACellSaysWhatIsThere(t *testing.T) {
	var c Canvas
	c.Reset(78, 15)
	c.Timing(Rect{0, 0, 78, 15}, &Scene{Lanes: []Lane{at(t, hitchAt60, 60, Beat{Stage: Resting})}})
	lines := strings.Split(c.String(), "\n")
	for label, want := range map[string]string{"dropped": "Dropped time", "alpha": "Alpha is", "step due": "Step due", "PANIC": "A panic"} {
		meaning := "nothing"
		for y, line := range lines {
			if before, _, found := strings.Cut(line, label); found {
				meaning, _ = c.At(len([]rune(before))+2, y)
			}
		}
		if !strings.HasPrefix(meaning, want) {
			t.Errorf("%q is said to be %q", label, meaning)
		}
	}
	for what, meaning := range meanings[1:] {
		if meaning == "" || len(meaning) > 78 {
			t.Errorf("part %d has the meaning %q", what+1, meaning)
		}
	}
}

func TestOnScreenIsWhereEachDrawingPutsIt(t *testing.T) {
	for drawing, want := range map[string]float64{"interpolated": 0, "stepped": 0.5, "extrapolated": 1} {
		for _, waited := range []float64{0, 0.3} {
			l := later(at(t, "drawing="+drawing, 5, Beat{}), time.Duration(waited*float64(time.Second)/60))
			p := picture{lane: &l, frame: l.History.Back(0), trail: new(trail)}
			p.trail.follow(&l)
			if behind, _ := p.behindTheRing(); math.Abs(p.trail.at-behind-(want-waited)) > 1e-4 {
				t.Errorf("%s, %v steps later: it is at %v", drawing, waited, p.trail.at-behind)
			}
		}
	}
}

func TestMarkup(t *testing.T) {
	theme, err := NewTheme("terminal", termenv.ANSI)
	if err != nil {
		t.Fatal(err)
	}
	for markup, want := range map[string]string{
		"a \x1b[1mb\x1b[0m c": "a \x1b[1mb \x1b[22mc",
		"\x1b[7m \x1b[0m x":   "\x1b[7m \x1b[0m x",
		"\x1b[5mblink":        "blink",
		"a\ab\x1b]8":          "a\uFFFDb\uFFFD]8",
		"too long to fit":     "too l…",
		"abcd漢字":              "abcd…",
		"one\ntwo":            "one",
		"e\u0301\u202ex":      "e\u0301x",
		"👩\u200d🚀":            "👩\u200d🚀",
		"می\u200cر":           "می\u200cر",
	} {
		c := Canvas{Theme: theme}
		c.Reset(6, 1)
		c.Markup(Rect{W: 6, H: 1}, markup)
		if c.String() != want {
			t.Errorf("%q is drawn as %q, want %q", markup, c.String(), want)
		}
	}
}
