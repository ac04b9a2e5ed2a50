package panel

import (
	"math"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// This file has what the panels draw with.

// The inks that the panels use.
const (
	plain, strong, quiet, faint = canvas.Plain, canvas.Strong, canvas.Quiet, canvas.Faint
	blue, amber, red, violet    = canvas.Step, canvas.Leftover, canvas.Alarm, canvas.Clamp
)

// The panels' names line up at the left, and their counters at the right.
const nameWidth, countersWidth = 9, 10

// pen adds one run's shapes to a picture. Until a panel starts a layer of its
// own, places are the canvas's columns.
type pen struct {
	*canvas.Picture
	run
	// canvas is where the layers are painted.
	canvas *canvas.Canvas
	// part is what a click on the shapes explains.
	part canvas.Part
}

// drawLane is a panel of one run.
type drawLane func(pen)

// in draws the run, if it has a frame and there is room.
func (draw drawLane) in(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	p := pen{Picture: &c.Scratch, run: runOf(l), canvas: c}
	if p.shown != nil && r.W > 0 && r.H > 0 {
		p.Reset(r, 0, 1)
		draw(p)
		c.Paint(p.Picture)
	}
}

// stacked draws each run in an equal share of the rows.
func (draw drawLane) stacked(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
	r.H /= len(s.Lanes)
	for i := range s.Lanes {
		draw.in(c, r, &s.Lanes[i])
		r.Y += r.H
	}
}

// layer paints the shapes so far. Those that follow are cut off at the edges of
// r, have their 0 so many columns into it, and so many columns to a unit.
func (p pen) layer(r canvas.Rect, origin, perUnit float64) {
	p.canvas.Paint(p.Picture)
	p.Reset(r, float64(r.X)+origin, perUnit)
}

// as returns a pen whose shapes are that part of the picture.
func (p pen) as(part canvas.Part) pen {
	p.part = part
	return p
}

func (p pen) rule(from, to float64, row int, stroke canvas.Stroke, ink canvas.Ink) {
	p.Add(canvas.Shape{Form: canvas.Rule, From: from, To: to, Row: row, Stroke: stroke, Ink: ink, Part: p.part})
}

func (p pen) arrow(from, to float64, row int, ink canvas.Ink) {
	p.Add(canvas.Shape{Form: canvas.Arrow, From: from, To: to, Row: row, Stroke: canvas.Solid, Ink: ink, Part: p.part})
}

// block is a Brick or a Zone.
func (p pen) block(form canvas.Form, from, to float64, row, rows int, ink canvas.Ink) {
	p.Add(canvas.Shape{Form: form, From: from, To: to, Row: row, Rows: rows, Ink: ink, Part: p.part})
}

// mark is a shape that has only a place, such as a Dot.
func (p pen) mark(form canvas.Form, at float64, row int, ink canvas.Ink) {
	p.block(form, at, 0, row, 0, ink)
}

// square is anything that the player sees, or the Outline of where it is not.
// It stands lift rows above the bottom of a row, and keeps labels off itself.
func (p pen) square(form canvas.Form, at float64, row, rows int, lift float64, ink canvas.Ink) {
	whole := math.Floor(lift)
	p.Add(canvas.Shape{Form: form, From: at, Row: row - int(whole), Rows: rows, Lift: lift - whole, Ink: ink, Solid: true, Part: p.part})
}

// text covers whatever is there. A label looks for room instead.
func (p pen) text(at float64, row int, text ...canvas.Span) {
	p.Add(canvas.Shape{Form: canvas.Text, From: at, Row: row, Text: text, Part: p.part})
}

// atRight is a label at the right edge.
func (p pen) atRight(row int, text ...canvas.Span) { p.label(endingAt, p.Right(), row, text...) }

// The ways in which a label lies against its place.
const centred, startingAt, endingAt = canvas.Centre, canvas.Start, canvas.End

// label sets text at a place, or as near to it on the row as there is room.
func (p pen) label(align canvas.Align, at float64, row int, text ...canvas.Span) {
	p.Label(canvas.Label{At: at, Row: row, Align: align, Slide: canvas.Anywhere, Part: p.part}, text)
}

// name names a row, with its run's letter in a comparison.
func (p pen) name(row int, name string) {
	p.text(p.Left(), row, diagram.Letter(p.Lane), quiet.Say(name))
}

// flow names a row, and sets phrases side by side on it and under it. Phrases
// that find no room are left out.
func (p pen) flow(row int, name string, phrases ...canvas.Line) {
	const between = 3
	p.name(row, name)
	left := p.Left() + nameWidth
	x := left
	for _, phrase := range phrases {
		width := float64(phrase.Width())
		if x > left && x+width > p.Right() {
			x, row = left, row+1
		}
		p.text(x, row, phrase...)
		x += width + between
	}
}

// counters counts what the guards have done, at the right edge, on two rows if it has them.
func (p pen) counters(row int) {
	first, second := diagram.Counters(p.Lane)
	if word, figure, found := strings.Cut(first.String(), " "); found && second == nil { // one long counter takes both rows
		first, second = first[0].Ink.Line(word), first[0].Ink.Line(figure)
	}
	p.as(scene.CutOff).atRight(min(row+1, p.Area.Bottom()-1), second...)
	p.as(scene.Panicked).atRight(row, first...)
}

// named is a figure after its name.
func named(name string, ink canvas.Ink, figure string) canvas.Line {
	return canvas.Line{quiet.Say(name + " "), ink.Say(figure)}
}

// bar fills a share of so many rows in one column, in eighths of a cell, up from a row.
func (p pen) bar(at float64, foot, rows int, share float64, ink canvas.Ink) {
	for height := int(math.Round(min(share, 1) * float64(8*rows))); height > 0; foot, height = foot-1, height-8 {
		p.text(at, foot, ink.Say(eighths[min(height, 8)-1]))
	}
}

var eighths = strings.Split("▁▂▃▄▅▆▇█", "")

// frameAt lets a click on the top two rows of a column go to a frame.
func (p pen) frameAt(at float64, f *scene.Record) {
	p.canvas.Mark(canvas.Rect{X: int(p.X(at)), Y: p.Area.Y, W: 1, H: 2}, scene.FrameMark, &f.Frame)
}

// stepsMark writes a frame's steps in at most so many digits.
func stepsMark(steps, digits int, lostTime bool) canvas.Span {
	mark := blue.Say(strconv.Itoa(steps))
	if len(mark.Text) > digits {
		mark.Text = "+"
	}
	switch {
	case lostTime:
		mark.Ink = red
	case steps == 0:
		mark = faint.Say("·")
	case steps > 1:
		mark.Ink = strong // or a 2 could not be found in a row of 1s
	}
	return mark
}

// title names a compared run at the top left.
func (p pen) title() { p.label(startingAt, p.Left(), p.Area.Y, strong.Say(p.Lane.Label)) }

func centimetres(length float64, decimals int) string { return words.Fixed(length, decimals) + " cm" }

// leastGameRows is the height of one run in a figure of a game.
const leastGameRows = 7
