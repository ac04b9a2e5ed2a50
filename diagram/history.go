package diagram

import (
	"math"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// stripRows are steps, drawn and events, under the bars.
	stripRows = 3
	// headroom is the height of the chart, in usual frames. Scaling to the
	// longest would let one spike flatten the rest.
	headroom = 2.5
)

var eighths = []rune(" ▁▂▃▄▅▆▇█")

// History draws a column a frame, the newest on the right. One row shows the
// steps, two add the events, three what was drawn, and more the frames' lengths.
func (c *Canvas) History(r Rect, l *Lane) {
	if c.begin(r, l) == nil {
		return
	}
	const figureWidth = 6
	chart := Rect{r.X + labelWidth, r.Y, r.W - labelWidth - figureWidth, max(0, r.H-stripRows)}
	stepsRow, eventsRow := chart.bottom(), r.bottom()-1
	drawnRow := stepsRow + 1
	if r.H < stripRows {
		drawnRow = -1
	}
	if r.H < 2 {
		eventsRow = -1
	}
	c.name(r.X, stepsRow, l, "steps")
	c.name(r.X, drawnRow, l, "drawn")
	c.name(r.X, eventsRow, l, "events")
	for n := range chart.W {
		f, x := l.History.Back(n), chart.right()-1-n
		if f == nil {
			break
		}
		c.stepsMark(x, stepsRow, f)
		if f.Render {
			c.set(x, drawnRow, '•', good)
		} else {
			c.set(x, drawnRow, '×', plain)
		}
	}
	c.events(chart, eventsRow, l)
	if chart.H > 0 {
		c.name(r.X, chart.bottom()-1, l, "frame ms")
		c.lengths(chart, l)
		t := c.text(plain).fixed(ms(l.History.Back(0).RawDelta), 1)
		if t.width() >= figureWidth {
			t = c.text(plain).fixed(l.History.Back(0).RawDelta.Seconds(), 0).add(" s")
		}
		c.putRight(r.right(), chart.bottom()-1, t)
	}
}

// name labels a row.
func (c *Canvas) name(x, y int, l *Lane, name string) { c.put(x, y, c.lettered(l).add(name)) }

// lettered starts a line, with its run's letter in a comparison.
func (c *Canvas) lettered(l *Lane) *text {
	t := c.text(strong)
	if l.Label != "" {
		t.add(l.Label[:1]).add(" ")
	}
	return t.in(plain)
}

func (c *Canvas) stepsMark(x, y int, f *Record) {
	mark, pen := '+', step
	if f.Steps < 10 {
		mark = rune('0' + f.Steps)
	}
	if f.Panicked {
		pen = alarm
	} else if f.Steps == 0 {
		pen = faint
	}
	c.set(x, y, mark, pen)
}

func (c *Canvas) lengths(chart Rect, l *Lane) {
	c.values = c.values[:0]
	for n := 0; n < chart.W && l.History.Back(n) != nil; n++ {
		if d := l.History.Back(n).RawDelta; d > 0 {
			c.values = append(c.values, ms(d))
		}
	}
	if len(c.values) == 0 {
		return
	}
	slices.Sort(c.values)
	top := headroom * c.values[len(c.values)/2]
	if f := l.History.Back(0); f.Settings.Loop == sim.Ahead {
		top = max(top, headroom*ms(f.FixedDelta)/max(f.Scale(), 1)) // catching up is not the usual
	}
	for n := 0; n < chart.W && l.History.Back(n) != nil; n++ {
		f := l.History.Back(n)
		pen := faint
		if _, mark, name := event(f); name != "" && f.Changed == nil || ms(f.RawDelta) > top {
			pen = mark
		}
		c.bar(chart.right()-1-n, chart, ms(f.RawDelta)/top, pen)
	}
	// A spike is clipped, and labelled if that would hide no other.
	clearRun := 0
	for n := chart.W - 1; n >= 0; n-- {
		f, x := l.History.Back(n), chart.right()-1-n
		if f == nil || ms(f.RawDelta) <= top {
			clearRun++
			continue
		}
		_, pen, _ := event(f)
		c.set(x, chart.Y, '▲', pen)
		if t := c.text(plain).add(" ").time(f.RawDelta); n > 0 && t.width() <= clearRun {
			c.putRight(x, chart.Y, t)
		}
		clearRun = 0
	}
}

// bar fills a share of the chart's height, in eighths of a cell.
func (c *Canvas) bar(x int, chart Rect, share float64, pen ink) {
	height := int(math.Round(min(share, 1) * float64(8*chart.H)))
	for y := chart.bottom() - 1; height > 0; y, height = y-1, height-8 {
		c.set(x, y, eighths[min(height, 8)], pen)
	}
}
