package diagram

import (
	"strings"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
)

// legendKey explains the shapes of one kind and part, with a sample three columns wide.
type legendKey struct {
	part   part
	sample shape.Shape
	words  string
}

// behind stands for the leftover's bar in a loop that keeps no leftover.
const behind part = -1

var legendKeys = [...]legendKey{
	{theRing, shape.Shape{Kind: shape.Ring, From: 1.5, Size: 1, Ink: Strong}, "the game"},
	{aStep, shape.Shape{Kind: shape.Arc, From: 0.2, To: 2.8, Row: 1, Size: 1.35, Share: 1, Ink: Step}, "one step"},
	{passingTime, shape.Shape{Kind: shape.Arrow, From: 3, To: 0.6, Stroke: shape.Solid, Ink: Plain}, "time passing"},
	{0, shape.Shape{Kind: shape.Text, From: 1, Text: Line{Plain.Say("│")}}, "a frame"},
	{0, shape.Shape{Kind: shape.Text, From: 1, Text: Line{Quiet.Say("×")}}, "not drawn"},
	{0, shape.Shape{Kind: shape.Link, From: 2, Ink: Step}, "its steps"},
	{aStep, shape.Shape{Kind: shape.Brick, To: 3, Ink: Step}, "one step"},
	{stepDue, shape.Shape{Kind: shape.Bar, From: 1.5, Rows: 1, Size: shape.Thick, Ink: Strong}, "step due"},
	{clock, shape.Shape{Kind: shape.Bar, From: 1.5, Rows: 1, Size: shape.Medium, Ink: Leftover}, "the clock"},
	{clock, shape.Shape{Kind: shape.Bar, From: 1.5, Rows: 1, Size: shape.Thick, Ink: Strong}, "the clock"},
	{sweetSpot, shape.Shape{Kind: shape.Zone, To: 3, Ink: cells.Sweet}, "no step owed"},
	{leftover, shape.Shape{Kind: shape.Brick, To: 3, Ink: Leftover}, "leftover"},
	{behind, shape.Shape{Kind: shape.Brick, To: 3, Ink: Leftover}, "time behind"},
	{timeSince, shape.Shape{Kind: shape.Brick, To: 3, Ink: cells.Since}, "not yet counted"},
	{dropped, shape.Shape{Kind: shape.Brick, To: 3, Ink: Alarm}, "dropped"},
	{lostTime, shape.Shape{Kind: shape.Brick, To: 3, Ink: Alarm}, "lost"},
	{gainedTime, shape.Shape{Kind: shape.Line, To: 3, Stroke: shape.Wavy, Ink: Leftover}, "gained"},
	{cutOff, shape.Shape{Kind: shape.Brick, To: 3, Ink: Clamp}, "cut off"},
	{smoothed, shape.Shape{Kind: shape.Line, To: 3, Stroke: shape.Wavy, Ink: Leftover}, "smoothing"},
	{theSquare, shape.Shape{Kind: shape.Square, From: 1.5, Rows: 1, Ink: Strong}, "on screen"},
	{footprints, shape.Shape{Kind: shape.Footprint, From: 1.5, Size: 1, Lift: 0.4, Ink: Quiet}, "an earlier draw"},
	{stepTicks, shape.Shape{Kind: shape.Tick, From: 1.5, Ink: Step}, "one step"},
	{alpha, shape.Shape{Kind: shape.Text, Text: Line{Leftover.Say("alpha")}}, "= leftover / step"},
	{0, shape.Shape{Kind: shape.Text, From: 2, Text: Line{Step.Say("▶")}}, "the line that runs, with its values on the right"},
}

func (k *legendKey) explains(s *shape.Shape) bool {
	if s.Kind == shape.Text && k.sample.Kind == shape.Text {
		return part(s.Part) == k.part && strings.Contains(s.Text.String(), k.sample.Text.String())
	}
	dim, fades := fadedInks[k.sample.Ink]
	return s.Kind == k.sample.Kind && part(s.Part) == k.part && (s.Ink == k.sample.Ink || s.Kind == shape.Ring || fades && s.Ink == dim)
}

// legend says which keys a figure needs.
type legend [len(legendKeys)]bool

// addKeysFor marks the keys that explain a picture's shapes.
func (l *legend) addKeysFor(p *shape.Picture, accumulates bool) {
	for _, s := range p.Shapes {
		if part(s.Part) == leftover && !accumulates {
			s.Part = int(behind)
		}
		for k := range legendKeys {
			if !l[k] && legendKeys[k].explains(&s) && p.Box(&s).Meets(p.Area) {
				l[k] = true
			}
		}
	}
}

// paint sets the keys in columns from a row down, and returns the row after them.
func (l *legend) paint(out *shape.SVG, top int) int {
	const across, width = 4, figureColumns / 4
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
		x, y := figureMargin+place%across*width, top+place/across
		p := shape.Picture{Area: cells.Rect{X: x, Y: y, W: sampleWidth, H: 1}, Origin: float64(x), PerUnit: 1}
		key.sample.Row += y
		out.Sample(&p, &key.sample)
		out.Write(x+sampleWidth+1, y, Line{Quiet.Say(key.words)})
		place += places
	}
	return top + (place+across-1)/across
}
