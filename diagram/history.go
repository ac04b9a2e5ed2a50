package diagram

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
)

// headroom is the height of the chart, in usual frames. Scaling to the longest
// would let one spike flatten the rest.
const headroom = 4

// History draws a column a frame, the newest on the right: its length over its
// steps, and if there is room, whether it drew.
func (c *Canvas) History(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	h := history{lane: l, chart: Rect{X: r.X + nameWidth, Y: r.Y, H: r.H - 1}, columns: 1}
	panics, clamps := l.counters(f)
	if r.H > 1 {
		c.writeRight(r.right(), r.bottom()-2, panics...)
		c.writeRight(r.right(), r.bottom()-1, clamps...)
		h.chart.W = min(clockColumn(r), r.right()-max(10, panics.Width()+1)) - h.chart.X
	} else {
		h.chart.W = c.writeRight(c.writeRight(r.right(), r.Y, clamps...)-2, r.Y, panics...) - 2 - h.chart.X
	}
	if l.lastRevealed(f) != f {
		h.back = 1
	}
	if l.overloaded() {
		h.columns = 4 // there are few frames, and their steps need several digits
	}
	drawnRow := none
	if r.H >= 3 && h.skipsDraws() {
		h.chart.H--
		drawnRow = r.bottom() - 1
		c.name(r.X, drawnRow, l, "drawn")
	}
	c.name(r.X, h.chart.bottom()-1, l, "frames")
	c.name(r.X, h.chart.bottom(), l, "steps")

	top, usual := h.fullHeight(), h.usualSteps()
	h.each(func(x int, f *Record) {
		ink, _ := event(f)
		for i := range max(1, h.columns-1) {
			c.bar(x-i, h.chart, ms(f.Gap)/top, ink)
		}
		mark := stepsMark(f, h.columns)
		if f.Steps > max(usual, 1) && !f.LostTime() {
			mark.Ink = Strong // or a 2 could not be found in a row of 1s
		}
		c.writeRight(x+1, h.chart.bottom(), mark)
		if f.Render {
			c.cells.Set(x, drawnRow, '•', Plain)
		} else {
			c.cells.Set(x, drawnRow, '×', Faint)
		}
		c.regions = append(c.regions, region{cells.Rect{X: x + 1 - h.columns, Y: r.Y, W: h.columns, H: r.H}, frameTick, f})
	})
	if h.chart.H > 0 && h.columns == 1 {
		c.nameEvents(&h)
	}
}

// history lays frames out from the right.
type history struct {
	lane          *Lane
	chart         Rect
	back, columns int
}

// each yields the frames that fit, the newest first, each with its last column.
func (h *history) each(do func(x int, f *Record)) {
	for n := range max(0, h.chart.W/h.columns) {
		f := h.lane.History.Back(h.back + n)
		if f == nil {
			return
		}
		do(h.chart.right()-1-n*h.columns, f)
	}
}

func (h *history) skipsDraws() bool {
	s := &h.lane.Pending.Settings
	skips := s.MaxFPS > 0
	h.each(func(_ int, f *Record) { skips = skips || !f.Render })
	return skips
}

// fullHeight returns the frame length that fills the chart, in ms.
func (h *history) fullHeight() float64 {
	l := h.lane
	top := headroom * ms(l.usualGap())
	if f := l.History.Back(0); !f.kind().FollowsDisplay {
		top = max(top, headroom*ms(f.FixedDelta)/max(f.Scale(), 1)) // catching up is not the usual
	}
	if l.overloaded() {
		top = 0
		h.each(func(_ int, f *Record) { top = max(top, ms(f.Gap)) })
	}
	return cmp.Or(top, 1)
}

// usualSteps returns the median of the steps in view.
func (h *history) usualSteps() int {
	var buffer [128]int
	steps := buffer[:0]
	h.each(func(_ int, f *Record) { steps = append(steps, f.Steps) })
	if len(steps) == 0 {
		return 0
	}
	slices.Sort(steps)
	return steps[len(steps)/2]
}

func stepsMark(f *Record, columns int) Span {
	mark := Step.Say(strconv.Itoa(f.Steps))
	if len(mark.Text) > max(1, columns-1) {
		mark.Text = "+"
	}
	if f.LostTime() {
		mark.Ink = Alarm
	} else if f.Steps == 0 {
		mark = Faint.Say("·")
	}
	return mark
}

// event returns the ink of a frame's bar, and the name of what is special about it.
func event(f *Record) (Ink, string) {
	switch {
	case f.Clamped && f.CoolingDown():
		return Clamp, "cool-down"
	case f.Clamped:
		return Clamp, "clamp"
	case f.Panicked:
		return Alarm, "panic"
	case f.Notable() && f.LostTime():
		return Alarm, "lost"
	case f.Rollback > 0:
		return Plain, "rollback"
	case f.Hitch > 0:
		return Plain, "hitch"
	case f.Woke:
		return Quiet, "wake"
	case f.Changed != nil:
		return Plain, strings.ReplaceAll(f.Changed.Name(), "-", " ")
	case f.Stall > 0:
		return Quiet, "stall"
	case f.SingleSteps > 0:
		return Step, "single step"
	case f.Chores > 0:
		return Quiet, ""
	}
	return Faint, ""
}

// nameEvents writes each event's name before its bar, where that hides no other.
func (c *Canvas) nameEvents(h *history) {
	var waiting Span
	var end int
	h.each(func(x int, f *Record) {
		if ink, name := event(f); name != "" && !h.lane.hides(panicked) {
			waiting, end = ink.Say(" "+name+" "), x
		} else if waiting.Text != "" && end-x == len(waiting.Text) {
			c.write(x, h.chart.Y, waiting)
		}
	})
}

var eighths = []rune(" ▁▂▃▄▅▆▇█")

// bar fills a share of the chart's height, in eighths of a cell.
func (c *Canvas) bar(x int, chart Rect, share float64, ink Ink) {
	height := int(math.Round(min(share, 1) * float64(8*chart.H)))
	for y := chart.bottom() - 1; height > 0; y, height = y-1, height-8 {
		c.cells.Set(x, y, eighths[min(height, 8)], ink)
	}
}

// lastRevealed returns the latest frame whose outcome the picture has shown, so
// that no other panel gives a panic away before it comes.
func (l *Lane) lastRevealed(f *Record) *Record {
	if before := l.History.Back(1); before != nil && f.Notable() && l.beat(f).before(Dropping) {
		return before
	}
	return f
}

// counters returns the counts of both guards. A user's loop has only the time that it lost.
func (l *Lane) counters(f *Record) (panics, clamps Line) {
	if l.hides(panicked) {
		return nil, nil
	}
	if f.Own != nil {
		if l.beat(f).before(lossStage(&f.Frame)) {
			f = l.lastRevealed(f)
		}
		return Line{lostCounter(f.Tally.Dropped)}, nil
	}
	cut := f
	if l.beat(f).before(Cutting) {
		cut = l.lastRevealed(f)
	}
	return Line{counter("panics ", l.lastRevealed(f).Tally.Panics, Alarm)}, Line{counter("clamps ", cut.Tally.Clamps, Clamp)}
}

// counter writes a count of faults, which is lit once there are any.
func counter(name string, n int, lit Ink) Span {
	if n == 0 {
		lit = Quiet
	}
	return lit.Say(name + strconv.Itoa(n))
}

// Overview draws a whole recording on one row, with the playhead in a column.
// A column's height is 0 for usual frames, and up to 1 for long ones.
func (c *Canvas) Overview(r Rect, heights []float64, playhead int) {
	c.cells.Clip(cells.Rect(r))
	for x, height := range heights {
		switch {
		case x == playhead:
			c.cells.Set(r.X+x, r.Y, '┃', Leftover)
		case height > 0:
			c.cells.Set(r.X+x, r.Y, eighths[2+int(math.Ceil(5*min(height, 1)))], Quiet)
		default:
			c.cells.Set(r.X+x, r.Y, eighths[1], Faint)
		}
	}
}
