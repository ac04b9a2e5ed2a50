package panel

import (
	"math"
	"slices"
	"strconv"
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

// tallestBar is the most that the scale holds, in usual frames. Scaling to the
// longest would let one stall flatten the rest.
const tallestBar = 20

// leastReach keeps an ordinary hitch on the scale of a game whose frames are very short.
const leastReach = 100 * time.Millisecond

// FrameGraph draws a bar for each column, the last at the right edge of r, with
// a scale in the columns that are left. usual is the median frame time. The row
// under the bars is left for the caller's axis, and the steps go under that.
func FrameGraph(c *canvas.Canvas, r canvas.Rect, bars []FrameBar, usual time.Duration, steps bool) {
	c.Clip(r)
	chart := canvas.Rect{X: r.Right() - len(bars), Y: r.Y, W: len(bars), H: r.H - 1}
	if steps {
		chart.H--
		c.Put(r.X, r.Bottom()-1, canvas.Quiet.Say("steps"))
		for i, bar := range bars {
			c.Put(chart.X+i, r.Bottom()-1, bar.stepsMark())
		}
	}
	if chart.H > 3 { // the tallest bar's note needs a row
		chart.Y, chart.H = chart.Y+1, chart.H-1
	}
	if chart.H < 1 {
		return
	}
	top := max(2*usual, time.Millisecond)
	for _, bar := range bars {
		top = max(top, min(bar.Gap, max(tallestBar*usual, leastReach)))
	}
	s := frameScale{chart: chart, top: top, usual: usual}
	drawFrameScale(c, s)
	for i, bar := range bars {
		ink := canvas.Quiet
		if bar.Long {
			ink = canvas.Alarm
		}
		drawBar(c, chart.X+i, chart, s.share(bar), ink)
	}
	frameNotes(c, r, s, bars)
}

func (b FrameBar) stepsMark() canvas.Span {
	switch {
	case b.Steps < 0:
		return canvas.Span{}
	case b.Steps == 0:
		return canvas.Faint.Say("·")
	case b.Steps > 9:
		return canvas.Step.Say("+")
	}
	return canvas.Step.Say(strconv.Itoa(b.Steps))
}

// frameScale turns frame times into heights.
type frameScale struct {
	chart      canvas.Rect
	top, usual time.Duration
}

// share returns how much of the chart's height a bar fills. Every frame shows,
// and a long one stands out from the usual ones even without colour.
func (s frameScale) share(b FrameBar) float64 {
	eighth, least := 1/float64(8*s.chart.H), 0.0
	switch {
	case b.Long:
		least = float64(s.usual)/float64(s.top) + 3*eighth
	case b.Gap > 0:
		least = eighth
	}
	return min(1, max(least, float64(b.Gap)/float64(s.top)))
}

// row returns the row that a bar of that share ends in.
func (s frameScale) row(share float64) int {
	eighths := max(1, int(math.Round(share*float64(8*s.chart.H))))
	return s.chart.Bottom() - 1 - (eighths-1)/8
}

// drawFrameScale labels the usual frame time, and rules a few round ones.
func drawFrameScale(c *canvas.Canvas, s frameScale) {
	usualRow := s.row(float64(s.usual) / float64(s.top))
	c.PutRight(s.chart.X-1, usualRow, canvas.Quiet.Say(words.Length(s.usual)))
	every := roundAbove(s.top / time.Duration(min(4, s.chart.H/3+2)))
	for at := every; at <= s.top; at += every {
		if y := s.row(float64(at) / float64(s.top)); y < usualRow {
			c.PutRight(s.chart.X-1, y, canvas.Quiet.Say(words.Length(at)))
			c.Row(s.chart.X, s.chart.Right()-1, y, '┄', canvas.Faint)
		}
	}
}

// roundAbove returns the first of 1, 2, 5, 10, 20 and so on that is above d.
func roundAbove(d time.Duration) time.Duration {
	for power := time.Duration(1); ; power *= 10 {
		for _, round := range [...]time.Duration{power, 2 * power, 5 * power} {
			if round > d {
				return round
			}
		}
	}
}

// frameNotes writes each note over its bar, the longest frames first, wherever
// that hides no bar and no other note. A bar that is off the scale gets its length too.
func frameNotes(c *canvas.Canvas, r canvas.Rect, s frameScale, bars []FrameBar) {
	var noted []int
	for i, bar := range bars {
		if bar.Ends && (bar.Note != "" || bar.Gap > s.top) {
			noted = append(noted, i)
		}
	}
	slices.SortStableFunc(noted, func(a, b int) int { return int(bars[b].Gap - bars[a].Gap) })
	var written []canvas.Rect
	for _, i := range noted {
		label := canvas.Line{canvas.Plain.Say(bars[i].Note)}
		if bars[i].Gap > s.top {
			label = canvas.Line{canvas.Alarm.Say("▲" + words.Length(bars[i].Gap))}
			if bars[i].Note != "" {
				label = append(label, canvas.Plain.Say(" "+bars[i].Note))
			}
		}
		w := min(label.Width(), WidestNote, len(bars))
		from := max(0, min(i-w/2, len(bars)-w))
		box := canvas.Rect{X: s.chart.X + from, Y: s.row(s.share(bars[i])) - 1, W: w, H: 1}
		hidesBar := slices.ContainsFunc(bars[from:from+w], func(b FrameBar) bool { return s.row(s.share(b)) <= box.Y })
		spaced := canvas.Rect{X: box.X - 1, Y: box.Y, W: w + 2, H: 1}
		if hidesBar || box.Y < r.Y || slices.ContainsFunc(written, spaced.Meets) {
			continue
		}
		written = append(written, box)
		c.Write(box, label)
	}
}
