package panel

import (
	"cmp"
	"math"
	"slices"
	"strings"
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

// frameChart turns frame times into heights.
type frameChart struct {
	canvas.Rect
	tallest, usual time.Duration
}

// FrameGraph draws a bar for each column, the last at the right edge of r, with
// a scale in the columns that are left. usual is the median frame time. The row
// under the bars is left for the caller's axis, and the steps go under that.
func FrameGraph(c *canvas.Canvas, r canvas.Rect, bars []FrameBar, usual time.Duration, steps bool) {
	c.Clip(r)
	chart := frameChart{canvas.Rect{X: r.Right() - len(bars), Y: r.Y, W: len(bars), H: r.H - 1}, max(2*usual, time.Millisecond), usual}
	if steps {
		chart.H--
		c.Put(r.X, r.Bottom()-1, quiet.Say("steps"))
	}
	chart.Y, chart.H = chart.Y+1, chart.H-1 // the tallest bar's note needs a row
	if chart.H < 1 {
		return
	}
	// Scaling to the longest frame would let one stall flatten the rest. An ordinary
	// hitch stays on the scale, also in a game whose frames are very short.
	limit := max(20*usual, 100*time.Millisecond)
	for _, bar := range bars {
		chart.tallest = max(chart.tallest, min(bar.Gap, limit))
	}
	chart.drawScale(c)
	for i, bar := range bars {
		ink := quiet
		if bar.Long {
			ink = red
		}
		drawBar(c, chart.X+i, chart.Rect, chart.share(bar), ink)
		if steps && bar.Steps >= 0 {
			c.Put(chart.X+i, r.Bottom()-1, stepsMark(bar.Steps, 1, false))
		}
	}
	chart.drawNotes(c, r.Y, bars)
}

// share returns how much of the chart's height a bar fills. Every frame shows,
// and a long one stands out from the usual ones even without colour.
func (g frameChart) share(b FrameBar) float64 {
	eighth, least := 1/float64(8*g.H), 0.0
	if b.Long {
		least = float64(g.usual)/float64(g.tallest) + 3*eighth
	} else if b.Gap > 0 {
		least = eighth
	}
	return min(1, max(least, float64(b.Gap)/float64(g.tallest)))
}

// topRow returns the row that a bar ends in.
func (g frameChart) topRow(b FrameBar) int {
	return g.Bottom() - 1 - (int(math.Round(g.share(b)*float64(8*g.H)))-1)/8
}

// drawScale labels the usual frame time, and rules the top and the middle.
func (g frameChart) drawScale(c *canvas.Canvas) {
	usualRow := g.topRow(FrameBar{Gap: g.usual})
	c.PutRight(g.X-1, usualRow, quiet.Say(words.Length(g.usual)))
	for _, at := range [...]time.Duration{g.tallest / 2, g.tallest} {
		if y := g.topRow(FrameBar{Gap: at}); y < usualRow {
			c.PutRight(g.X-1, y, quiet.Say(words.Length(at)))
			c.Row(g.X, g.Right()-1, y, '┄', faint)
		}
	}
}

// drawNotes writes each note over its bar, the longest frames first, wherever
// that hides no bar and no other note. A bar that is off the scale gets its length too.
func (g frameChart) drawNotes(c *canvas.Canvas, highestRow int, bars []FrameBar) {
	var noted []int
	for i, bar := range bars {
		if bar.Ends && (bar.Note != "" || bar.Gap > g.tallest) {
			noted = append(noted, i)
		}
	}
	slices.SortStableFunc(noted, func(a, b int) int { return cmp.Compare(bars[b].Gap, bars[a].Gap) })
	var taken []canvas.Rect
	for _, i := range noted {
		label := plain.Line(bars[i].Note)
		if bars[i].Gap > g.tallest {
			label = canvas.Line{red.Say("▲" + words.Length(bars[i].Gap)), plain.Say(strings.TrimRight(" "+bars[i].Note, " "))}
		}
		w := min(label.Width(), WidestNote, g.W)
		from := max(0, min(i-w/2, g.W-w))
		box := canvas.Rect{X: g.X + from, Y: g.topRow(bars[i]) - 1, W: w, H: 1}
		hidesBar := slices.ContainsFunc(bars[from:from+w], func(b FrameBar) bool { return g.topRow(b) <= box.Y })
		if !hidesBar && box.Y >= highestRow && !slices.ContainsFunc(taken, box.Meets) {
			c.Write(box, label)
			box.X, box.W = box.X-1, w+2
			taken = append(taken, box)
		}
	}
}

// Overview draws a whole recording on one row, with the playhead in a column.
// A column's height is 0 for usual frames, and up to 1 for long ones.
func Overview(c *canvas.Canvas, r canvas.Rect, heights []float64, playhead int) {
	c.Clip(r)
	for x, height := range heights {
		switch {
		case x == playhead:
			c.Set(r.X+x, r.Y, '┃', amber)
		case height > 0:
			c.Set(r.X+x, r.Y, eighths[2+int(math.Ceil(5*min(height, 1)))], quiet)
		default:
			c.Set(r.X+x, r.Y, eighths[1], faint)
		}
	}
}
