package panel

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// headroom is the height of the chart, in usual frames. Scaling to the longest
// would let one spike flatten the rest.
const headroom = 4

// drawHistory draws a column a frame, the newest on the right: its length over its
// steps, and if there is room, whether it drew.
func drawHistory(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	f := begin(c, r, l)
	if f == nil {
		return
	}
	h := history{lane: l, chart: canvas.Rect{X: r.X + NameWidth, Y: r.Y, H: r.H - 1}, columns: 1}
	panics, clamps := diagram.Counters(l, f)
	if r.H > 1 {
		c.PutRight(r.Right(), r.Bottom()-2, panics...)
		c.PutRight(r.Right(), r.Bottom()-1, clamps...)
		h.chart.W = min(diagram.ClockColumn(r), r.Right()-max(10, panics.Width()+1)) - h.chart.X
	} else {
		h.chart.W = c.PutRight(c.PutRight(r.Right(), r.Y, clamps...)-2, r.Y, panics...) - 2 - h.chart.X
	}
	if l.LastRevealed(f) != f {
		h.back = 1
	}
	if l.Overloaded() {
		h.columns = 4 // there are few frames, and their steps need several digits
	}
	drawnRow := diagram.None
	if r.H >= 3 && h.skipsDraws() {
		h.chart.H--
		drawnRow = r.Bottom() - 1
		writeName(c, r.X, drawnRow, l, "drawn")
	}
	writeName(c, r.X, h.chart.Bottom()-1, l, "frames")
	writeName(c, r.X, h.chart.Bottom(), l, "steps")

	top, usual := h.fullHeight(), h.usualSteps()
	h.each(func(x int, f *scene.Record) {
		ink, _ := event(f)
		for i := range max(1, h.columns-1) {
			drawBar(c, x-i, h.chart, words.Ms(f.Gap)/top, ink)
		}
		mark := stepsMark(f, h.columns)
		if f.Steps > max(usual, 1) && !f.LostTime() {
			mark.Ink = canvas.Strong // or a 2 could not be found in a row of 1s
		}
		c.PutRight(x+1, h.chart.Bottom(), mark)
		if f.Render {
			c.Set(x, drawnRow, '•', canvas.Plain)
		} else {
			c.Set(x, drawnRow, '×', canvas.Faint)
		}
		c.Mark(canvas.Rect{X: x + 1 - h.columns, Y: r.Y, W: h.columns, H: r.H}, scene.FrameTick, &f.Frame)
	})
	if h.chart.H > 0 && h.columns == 1 {
		nameEvents(c, &h)
	}
}

// history lays frames out from the right.
type history struct {
	lane          *scene.Lane
	chart         canvas.Rect
	back, columns int
}

// each yields the frames that fit, the newest first, each with its last column.
func (h *history) each(do func(x int, f *scene.Record)) {
	for n := range max(0, h.chart.W/h.columns) {
		f := h.lane.History.Back(h.back + n)
		if f == nil {
			return
		}
		do(h.chart.Right()-1-n*h.columns, f)
	}
}

func (h *history) skipsDraws() bool {
	s := &h.lane.Pending.Settings
	skips := s.MaxFPS > 0
	h.each(func(_ int, f *scene.Record) { skips = skips || !f.Render })
	return skips
}

// fullHeight returns the frame length that fills the chart, in ms.
func (h *history) fullHeight() float64 {
	l := h.lane
	top := headroom * words.Ms(l.UsualGap())
	if f := l.History.Back(0); !f.Kind().FollowsDisplay {
		top = max(top, headroom*words.Ms(f.FixedDelta)/max(f.Scale(), 1)) // catching up is not the usual
	}
	if l.Overloaded() {
		top = 0
		h.each(func(_ int, f *scene.Record) { top = max(top, words.Ms(f.Gap)) })
	}
	return cmp.Or(top, 1)
}

// usualSteps returns the median of the steps in view.
func (h *history) usualSteps() int {
	var buffer [128]int
	steps := buffer[:0]
	h.each(func(_ int, f *scene.Record) { steps = append(steps, f.Steps) })
	if len(steps) == 0 {
		return 0
	}
	slices.Sort(steps)
	return steps[len(steps)/2]
}

func stepsMark(f *scene.Record, columns int) canvas.Span {
	mark := canvas.Step.Say(strconv.Itoa(f.Steps))
	if len(mark.Text) > max(1, columns-1) {
		mark.Text = "+"
	}
	if f.LostTime() {
		mark.Ink = canvas.Alarm
	} else if f.Steps == 0 {
		mark = canvas.Faint.Say("·")
	}
	return mark
}

// event returns the ink of a frame's bar, and the name of what is special about it.
func event(f *scene.Record) (canvas.Ink, string) {
	switch {
	case f.Clamped && f.CoolingDown():
		return canvas.Clamp, "cool-down"
	case f.Clamped:
		return canvas.Clamp, "clamp"
	case f.Panicked:
		return canvas.Alarm, "panic"
	case f.Notable() && f.LostTime():
		return canvas.Alarm, "lost"
	case f.Rollback > 0:
		return canvas.Plain, "rollback"
	case f.Hitch > 0:
		return canvas.Plain, "hitch"
	case f.Woke:
		return canvas.Quiet, "wake"
	case f.Changed != nil:
		return canvas.Plain, strings.ReplaceAll(f.Changed.Name(), "-", " ")
	case f.Stall > 0:
		return canvas.Quiet, "stall"
	case f.SingleSteps > 0:
		return canvas.Step, "single step"
	case f.Chores > 0:
		return canvas.Quiet, ""
	}
	return canvas.Faint, ""
}

// nameEvents writes each event's name before its bar, where that hides no other.
func nameEvents(c *canvas.Canvas, h *history) {
	var waiting canvas.Span
	var end int
	h.each(func(x int, f *scene.Record) {
		if ink, name := event(f); name != "" && !h.lane.Hides(scene.Panicked) {
			waiting, end = ink.Say(" "+name+" "), x
		} else if waiting.Text != "" && end-x == len(waiting.Text) {
			c.Put(x, h.chart.Y, waiting)
		}
	})
}

var eighths = []rune(" ▁▂▃▄▅▆▇█")

// drawBar fills a share of the chart's height, in eighths of a cell.
func drawBar(c *canvas.Canvas, x int, chart canvas.Rect, share float64, ink canvas.Ink) {
	height := int(math.Round(min(share, 1) * float64(8*chart.H)))
	for y := chart.Bottom() - 1; height > 0; y, height = y-1, height-8 {
		c.Set(x, y, eighths[min(height, 8)], ink)
	}
}

// Overview draws a whole recording on one row, with the playhead in a column.
// A column's height is 0 for usual frames, and up to 1 for long ones.
func Overview(c *canvas.Canvas, r canvas.Rect, heights []float64, playhead int) {
	c.Clip(r)
	for x, height := range heights {
		switch {
		case x == playhead:
			c.Set(r.X+x, r.Y, '┃', canvas.Leftover)
		case height > 0:
			c.Set(r.X+x, r.Y, eighths[2+int(math.Ceil(5*min(height, 1)))], canvas.Quiet)
		default:
			c.Set(r.X+x, r.Y, eighths[1], canvas.Faint)
		}
	}
}
