package panel

import (
	"math"
	"strconv"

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

// nameWidth lines up the names at the left of the panels.
const nameWidth = 9

// pen adds one run's shapes to a picture. Until a panel starts a layer of its
// own, places are the canvas's columns.
type pen struct {
	*canvas.Picture
	run
	// cells is for rows of figures, and charts with a glyph in each cell. They lie under the shapes.
	cells *canvas.Canvas
	// part is what a click on the shapes explains.
	part canvas.Part
}

// drawLane is a panel of one run.
type drawLane func(pen)

// in draws the run, if it has a frame and there is room.
func (draw drawLane) in(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	p := pen{Picture: &c.Scratch, run: runOf(l), cells: c}
	if p.shown != nil && r.W > 0 && r.H > 0 {
		c.Clip(r)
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
	if len(p.Shapes) > 0 {
		p.cells.Paint(p.Picture)
	}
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

func (p pen) arrow(from, to float64, row int, stroke canvas.Stroke, ink canvas.Ink) {
	p.Add(canvas.Shape{Form: canvas.Arrow, From: from, To: to, Row: row, Stroke: stroke, Ink: ink, Part: p.part})
}

// block is a Brick or a Zone.
func (p pen) block(form canvas.Form, from, to float64, row, rows int, ink canvas.Ink) {
	p.Add(canvas.Shape{Form: form, From: from, To: to, Row: row, Rows: rows, Ink: ink, Part: p.part})
}

// mark is a shape that has only a place, such as a Dot.
func (p pen) mark(form canvas.Form, at float64, row int, ink canvas.Ink) {
	p.block(form, at, 0, row, 0, ink)
}

// ring keeps labels off itself.
func (p pen) ring(at float64, row int, lift, radius float64, ink canvas.Ink) {
	p.Add(canvas.Shape{Form: canvas.Ring, From: at, Row: row, Lift: lift, Size: radius, Ink: ink, Solid: true, Part: p.part})
}

// text covers whatever is there. A label looks for room instead.
func (p pen) text(at float64, row int, text ...canvas.Span) {
	p.Add(canvas.Shape{Form: canvas.Text, From: at, Row: row, Text: text})
}

// textRight ends at the right edge.
func (p pen) textRight(row int, text ...canvas.Span) {
	p.text(p.Right()-float64(canvas.Line(text).Width()), row, text...)
}

// labelAt centres the first wording that has room on a place, or up to slide columns from it.
func (p pen) labelAt(at float64, row, slide int, wordings ...canvas.Line) bool {
	return p.Label(canvas.Label{At: at, Row: row, Slide: slide, Part: p.part}, wordings...)
}

// labelFrom is labelAt for a label that starts at the place.
func (p pen) labelFrom(at float64, row, slide int, wordings ...canvas.Line) bool {
	return p.Label(canvas.Label{At: at, Row: row, Slide: slide, Align: canvas.Start, Part: p.part}, wordings...)
}

// labelTo is labelAt for a label that ends at the place.
func (p pen) labelTo(at float64, row, slide int, wordings ...canvas.Line) bool {
	return p.Label(canvas.Label{At: at, Row: row, Slide: slide, Align: canvas.End, Part: p.part}, wordings...)
}

// name names a row, with its run's letter in a comparison.
func (p pen) name(row int, name string) { p.text(p.Left(), row, p.letter(), quiet.Say(name)) }

// narrow reports that there is no room for a column of names or of counters.
func (p pen) narrow() bool { return p.Area.W < diagram.Narrow }

// indent returns where rows begin that give up the column of names in a narrow panel.
func (p pen) indent() int {
	if p.narrow() {
		return p.Area.X
	}
	return p.Area.X + nameWidth
}

// flow names a row if there is room, and sets phrases side by side on it and
// under it. Phrases that find no room are left out.
func (p pen) flow(row int, name string, phrases ...canvas.Line) {
	const between = 3
	if name != "" && !p.narrow() {
		p.name(row, name)
	}
	left := p.indent()
	x := left
	for _, phrase := range phrases {
		if x > left && x+phrase.Width() > p.Area.Right() {
			if row+1 == p.Area.Bottom() {
				continue
			}
			x, row = left, row+1
		}
		x = p.cells.Put(x, row, phrase...) + between
	}
}

// named is a figure after its name.
func named(name string, ink canvas.Ink, figure string) canvas.Line {
	return canvas.Line{quiet.Say(name + " "), ink.Say(figure)}
}

var eighths = []rune(" ▁▂▃▄▅▆▇█")

// drawBar fills a share of a chart's height, in eighths of a cell.
func drawBar(c *canvas.Canvas, x int, chart canvas.Rect, share float64, ink canvas.Ink) {
	height := int(math.Round(min(share, 1) * float64(8*chart.H)))
	for y := chart.Bottom() - 1; height > 0; y, height = y-1, height-8 {
		c.Set(x, y, eighths[min(height, 8)], ink)
	}
}

// stepsMark writes a frame's steps in at most so many digits.
func stepsMark(steps, digits int, lostTime bool) canvas.Span {
	mark := blue.Say(strconv.Itoa(steps))
	if len(mark.Text) > digits {
		mark.Text = "+"
	}
	if lostTime {
		mark.Ink = red
	} else if steps == 0 {
		mark = faint.Say("·")
	}
	return mark
}

// title names a compared run at the top left. A run by itself gets the other words, if any.
func (p pen) title(wordings ...canvas.Line) {
	if p.Lane.Label != "" {
		wordings = []canvas.Line{strong.Line(p.Lane.Label), {p.letter()}}
	}
	p.labelFrom(p.Left(), p.Area.Y, 0, wordings...)
}

func centimetres(length float64, decimals int) string { return words.Fixed(length, decimals) + " cm" }

// leastGameRows is the height of one run in a figure of a game.
const leastGameRows = 7
