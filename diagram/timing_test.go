package diagram

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/muesli/termenv"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

const (
	hitchAt60    = "990ms:hitch=120ms"
	oversleeping = "vsync=false frame-limit=60 sleep-resolution=15.625ms"
)

// Run with -update to write the pictures again, and then read the difference.
func TestPictures(t *testing.T) {
	steady := later(at(t, "display=144", 146, scene.Beat{}), 6100*time.Microsecond)
	inPart := steady
	inPart.Hidden, inPart.Pointed = scene.AllParts&^scene.PartsNamed("clock", "ring", "leftover"), scene.PartsNamed("ring")
	hitch := func(beat scene.Beat) scene.Lane { return at(t, hitchAt60, 60, beat) }
	timing := func(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
		Timing(c, r, &scene.Scene{Lanes: []scene.Lane{*l}})
	}
	compared := func(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
		Timing(c, r, &scene.Scene{Lanes: []scene.Lane{named(*l, "A: max steps 5"), named(at(t, hitchAt60+" max-steps=off", 60, l.Beat), "B: max steps off")}})
	}
	colours, err := canvas.NewTheme("default", termenv.ANSI256)
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		draw  func(*canvas.Canvas, canvas.Rect, *scene.Lane)
		lane  scene.Lane
		w, h  int
		theme canvas.Theme
	}{
		"steady":       {draw: timing, lane: steady, h: 15},
		"counted":      {draw: timing, lane: hitch(scene.Beat{Stage: scene.Counting}), h: 15},
		"hopping":      {draw: timing, lane: hitch(scene.Beat{Stage: scene.Hopping, Hop: 3, Left: 0.5}), h: 15},
		"panic":        {draw: timing, lane: hitch(scene.Beat{Stage: scene.Resting}), h: 15},
		"clamp":        {draw: timing, lane: at(t, "0:hitch=5s", 1, scene.Beat{Stage: scene.Resting}), h: 15},
		"spiral":       {draw: timing, lane: later(at(t, "step-cost=30ms max-steps=off max-frame-delta=off", 4, scene.Beat{}), 200*time.Millisecond), h: 14},
		"ahead":        {draw: timing, lane: at(t, "loop=ahead 20ms:rollback=4", 3, scene.Beat{Stage: scene.Drawing}), h: 15},
		"compared":     {draw: compared, lane: hitch(scene.Beat{Stage: scene.Resting}), h: 18},
		"in-part":      {draw: timing, lane: inPart, h: 15},
		"under-code":   {draw: timing, lane: at(t, "mistake=if-for-while display=30", 3, scene.Beat{Stage: scene.Resting}), h: 6},
		"waiting":      {draw: timing, lane: later(at(t, "0:hitch=120ms", 0, scene.Beat{}), 87*time.Millisecond), h: 12},
		"smallest":     {draw: timing, lane: hitch(scene.Beat{Stage: scene.Resting}), w: 38, h: 6},
		"blocks":       {draw: timing, lane: steady, h: 15, theme: canvas.Theme{Blocks: true}},
		"ascii":        {draw: timing, lane: steady, h: 15, theme: canvas.Theme{ASCII: true}},
		"colours":      {draw: timing, lane: steady, h: 15, theme: colours},
		"stall":        {draw: timing, lane: at(t, "10ms:stall=20ms", 1, scene.Beat{Stage: scene.Working}), h: 11},
		"oversleep":    {draw: timing, lane: later(at(t, oversleeping, 3, scene.Beat{}), 30*time.Millisecond), h: 11},
		"smoothing":    {draw: timing, lane: at(t, "loop=phaser 2990ms:hitch=120ms", 180, scene.Beat{Stage: scene.Cutting}), h: 11},
		"cool-down":    {draw: timing, lane: at(t, "loop=phaser display=30", 9, scene.Beat{Stage: scene.Cutting}), h: 11},
		"scaled-steps": {draw: timing, lane: at(t, "loop=godot drawing=stepped time-scale=0.5 display=75", 30, scene.Beat{Stage: scene.Resting}), h: 11},
	} {
		t.Run(name, func(t *testing.T) {
			if c.w == 0 {
				c.w = 78
			}
			sheet := canvas.Canvas{Theme: c.theme}
			sheet.Reset(c.w, c.h)
			c.draw(&sheet, canvas.Rect{W: c.w, H: c.h}, &c.lane)
			golden.RequireEqual(t, sheet.String()+"\n")
		})
	}
}

func TestACellSaysWhatIsThere(t *testing.T) {
	var c canvas.Canvas
	c.Reset(78, 15)
	Timing(&c, canvas.Rect{W: 78, H: 15}, &scene.Scene{Lanes: []scene.Lane{at(t, hitchAt60, 60, scene.Beat{Stage: scene.Resting})}})
	lines := strings.Split(c.String(), "\n")
	for label, want := range map[string]string{"dropped": "Dropped time", "alpha": "Alpha is", "leftover": "Solid is", "frames": "Each mark", "real time": "This line", "game time": "The ring", "step due": "Step due", "PANIC": "A panic"} {
		meaning := "nothing"
		for y, line := range lines {
			if before, _, found := strings.Cut(line, label); found {
				what, _ := c.PartAt(len([]rune(before))+2, y)
				meaning = scene.Meaning(what)
			}
		}
		if !strings.HasPrefix(meaning, want) {
			t.Errorf("%q is said to be %q", label, meaning)
		}
	}
}
