package figure

import (
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// legendKey explains the shapes of one form and part, with a sample three columns wide.
type legendKey struct {
	part   canvas.Part
	sample canvas.Shape
	words  string
}

// behind stands for the leftover's bar in a loop that keeps no leftover.
const behind canvas.Part = -1

var legendKeys = [...]legendKey{
	{scene.TheRing, canvas.Shape{Form: canvas.Ring, From: 1.5, Size: 1, Ink: canvas.Strong}, "game time"},
	{scene.AStep, canvas.Shape{Form: canvas.Arc, From: 0.2, To: 2.8, Row: 1, Size: 1.35, Share: 1, Ink: canvas.Step}, "one step"},
	{scene.PassingTime, canvas.Shape{Form: canvas.Arrow, From: 3, To: 0.6, Stroke: canvas.Solid}, "time passing"},
	{scene.FrameMark, canvas.Shape{Form: canvas.Mark, From: 1.5, Ink: canvas.Strong}, "a frame"},
	{scene.FrameMark, canvas.Shape{Form: canvas.Cross, From: 1.5, Ink: canvas.Quiet}, "not drawn"},
	{0, canvas.Shape{Form: canvas.Link, From: 2, Ink: canvas.Step}, "its steps"},
	{scene.AStep, brick(canvas.Step), "one step"},
	{scene.StepDue, bar(canvas.Thick, canvas.Strong), "step due"},
	{scene.Clock, bar(canvas.Medium, canvas.Leftover), "real time"},
	{scene.Clock, bar(canvas.Thick, canvas.Strong), "real time"},
	{scene.SweetSpot, canvas.Shape{Form: canvas.Zone, To: 3, Ink: canvas.Sweet}, "no step owed"},
	{scene.Leftover, brick(canvas.Leftover), "leftover"},
	{behind, brick(canvas.Leftover), "time behind"},
	{scene.TimeSince, brick(canvas.Since), "since the frame"},
	{scene.Dropped, brick(canvas.Alarm), "dropped"},
	{scene.LostTime, brick(canvas.Alarm), "lost"},
	{scene.GainedTime, wave, "gained"},
	{scene.CutOff, brick(canvas.Clamp), "cut off"},
	{scene.Smoothed, wave, "smoothing"},
	{scene.TheSquare, canvas.Shape{Form: canvas.Square, From: 1.5, Rows: 1, Ink: canvas.Strong}, "on screen"},
	{scene.Footprints, canvas.Shape{Form: canvas.Footprint, From: 1.5, Size: 1, Lift: 0.4, Ink: canvas.Quiet}, "an earlier draw"},
	{scene.StepTicks, canvas.Shape{Form: canvas.Tick, From: 1.5, Ink: canvas.Step}, "one step"},
	{scene.Alpha, mark(canvas.Leftover, "alpha"), "= leftover / step"},
	{0, mark(canvas.Step, "▶"), "the line that runs, with its values on the right"},
}

var wave = canvas.Shape{Form: canvas.Rule, To: 3, Stroke: canvas.Wavy, Ink: canvas.Leftover}

func brick(ink canvas.Ink) canvas.Shape { return canvas.Shape{Form: canvas.Brick, To: 3, Ink: ink} }

func bar(size float64, ink canvas.Ink) canvas.Shape {
	return canvas.Shape{Form: canvas.Bar, From: 1.5, Rows: 1, Size: size, Ink: ink}
}

// mark centres a sign in its sample. A word fills it.
func mark(ink canvas.Ink, text string) canvas.Shape {
	return canvas.Shape{Form: canvas.Text, From: float64(max(0, 2-canvas.Width(text))), Text: ink.Line(text)}
}

func (k *legendKey) explains(s *canvas.Shape) bool {
	switch {
	case s.Form != k.sample.Form || s.Part != k.part:
		return false
	case s.Form == canvas.Text:
		return strings.Contains(s.Text.String(), k.sample.Text.String())
	}
	return s.Form == canvas.Ring || s.Part == scene.FrameMark || s.Ink == k.sample.Ink || s.Ink == canvas.Faded(k.sample.Ink, false)
}

// legend says which keys a figure needs.
type legend [len(legendKeys)]bool

// addKeysFor marks the keys that explain a picture's shapes.
func (l *legend) addKeysFor(p *canvas.Picture, accumulates bool) {
	for _, s := range p.Shapes {
		if s.Part == scene.Leftover && !accumulates {
			s.Part = behind
		}
		for k := range legendKeys {
			if !l[k] && legendKeys[k].explains(&s) && p.Box(&s).Meets(p.Area) {
				l[k] = true
			}
		}
	}
}

// paint sets the keys in columns from a row down, and returns the row after them.
func (l *legend) paint(out *canvas.SVG, top int) int {
	const across, width = 4, columns / 4
	place := 0
	for k, key := range legendKeys {
		if !l[k] {
			continue
		}
		sampleWidth := max(3, key.sample.Text.Width())
		// A long key takes more places, and keeps to one row.
		places := (sampleWidth + 1 + len(key.words) + width) / width
		if place%across+places > across {
			place += across - place%across
		}
		x, y := margin+place%across*width, top+place/across
		p := canvas.Picture{Area: canvas.Rect{X: x, Y: y, W: sampleWidth, H: 1}, Origin: float64(x), PerUnit: 1}
		key.sample.Row += y
		out.Sample(&p, &key.sample)
		out.Write(x+sampleWidth+1, y, canvas.Quiet.Line(key.words))
		place += places
	}
	return top + (place+across-1)/across
}
