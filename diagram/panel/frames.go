package panel

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/words"
)

// FrameBar is one column of a graph of frame times. It stands for the longest
// of the frames that share the column.
type FrameBar struct {
	Gap  time.Duration
	Long bool
	// Ends says that the frame ends in this column, and not in a later one.
	Ends bool
	// Steps is negative where none were recorded.
	Steps int
	Note  string
}

// WidestNote is the most columns that a frame's note takes.
const WidestNote = 24

// frameChart turns frame times into heights. Its unit is a column, with the first bar at 0.
type frameChart struct {
	pen
	// The bars stand in the row foot, and have so many rows.
	foot, rows     int
	tallest, usual time.Duration
}

// FrameGraph draws a bar for each column, the last at the right edge of r, with
// a scale in the columns that are left. usual is the median frame time. The row
// under the bars is left for the caller's axis, and the steps go under that.
func FrameGraph(c *canvas.Canvas, r canvas.Rect, bars []FrameBar, usual time.Duration, steps bool) {
	g := frameChart{pen: pen{Picture: &c.Scratch}, foot: r.Bottom() - 2, tallest: max(2*usual, time.Millisecond), usual: usual}
	g.Reset(r, float64(r.Right()-len(bars)), 1)
	if steps {
		g.foot--
		g.text(g.Left(), g.foot+2, quiet.Say("steps"))
	}
	g.rows = max(1, g.foot-r.Y) // the tallest bar's note needs a row
	// Scaling to the longest frame would let one stall flatten the rest. An ordinary
	// hitch stays on the scale, also in a game whose frames are very short.
	limit := max(20*usual, 100*time.Millisecond)
	for _, bar := range bars {
		g.tallest = max(g.tallest, min(bar.Gap, limit))
	}
	g.addScale()
	for i, bar := range bars {
		at, ink := float64(i), quiet
		if bar.Long {
			ink = red
		}
		g.bar(at, g.foot, g.rows, g.share(bar), ink)
		g.KeepClear(&canvas.Shape{Form: canvas.Bar, From: at, Row: g.topRow(bar), Rows: g.rows})
		if steps && bar.Steps >= 0 {
			g.text(at, g.foot+2, stepsMark(bar.Steps, 1, false))
		}
	}
	g.addNotes(bars)
	c.Paint(g.Picture)
}

// share returns how much of the chart's height a bar fills. Every frame shows,
// and a long one stands out from the usual ones even without colour.
func (g frameChart) share(b FrameBar) float64 {
	eighth, least := 1/float64(8*g.rows), 0.0
	if b.Long {
		least = float64(g.usual)/float64(g.tallest) + 3*eighth
	} else if b.Gap > 0 {
		least = eighth
	}
	return min(1, max(least, float64(b.Gap)/float64(g.tallest)))
}

// topRow returns the row that a bar ends in.
func (g frameChart) topRow(b FrameBar) int {
	return g.foot - (int(math.Round(g.share(b)*float64(8*g.rows)))-1)/8
}

// addScale labels the usual frame time, and rules the top and the middle.
func (g frameChart) addScale() {
	for _, at := range [...]time.Duration{g.usual, g.tallest, g.tallest / 2} {
		row := g.topRow(FrameBar{Gap: at})
		if g.Label(canvas.Label{At: -1, Row: row, Align: endingAt}, quiet.Line(words.Length(at))) && at != g.usual {
			g.rule(0, g.Right(), row, canvas.Dotted, faint)
		}
	}
}

// addNotes writes each note over its bar, the longest frames first, wherever
// that hides no bar and no other note. A bar that is off the scale gets its length too.
func (g frameChart) addNotes(bars []FrameBar) {
	var noted []int
	for i, bar := range bars {
		if bar.Ends && (bar.Note != "" || bar.Gap > g.tallest) {
			noted = append(noted, i)
		}
	}
	slices.SortStableFunc(noted, func(a, b int) int { return cmp.Compare(bars[b].Gap, bars[a].Gap) })
	for _, i := range noted {
		label := plain.Line(bars[i].Note)
		if bars[i].Gap > g.tallest {
			label = canvas.Cat(red.Line("▲"+words.Length(bars[i].Gap)+" "), label)
		}
		g.Label(canvas.Label{At: float64(i), Row: g.topRow(bars[i]) - 1, Slide: 1}, canvas.Cut(label, WidestNote))
	}
}

// Overview draws a whole recording on one row, with the playhead in a column.
// A column's height is 0 for usual frames, and up to 1 for long ones.
func Overview(c *canvas.Canvas, r canvas.Rect, heights []float64, playhead int) {
	line := make(canvas.Line, len(heights))
	for x, height := range heights {
		switch {
		case x == playhead:
			line[x] = amber.Say("┃")
		case height > 0:
			line[x] = quiet.Say(eighths[1+int(math.Ceil(5*min(height, 1)))])
		default:
			line[x] = faint.Say(eighths[0])
		}
	}
	c.Write(r, line)
}
