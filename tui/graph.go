package tui

import (
	"cmp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// graph is the frames view: a recording's frame times, with a cursor.
type graph struct {
	*common
	widget.Pane // its lines are the figures under the bars

	// cursor is the frame that is picked, or 0. A running game's is its playhead.
	cursor int

	frames  playback.Stretch
	seen    graphInputs
	figures figures
	columns []column
	bars    []panel.FrameBar

	news, axis canvas.Line
}

// graphInputs tell one stretch of frames from another. Measuring one takes a pass over every frame.
type graphInputs struct{ starts, shown, newest int }

// column is an equal share of the time shown.
type column struct {
	// first and longest are frames that end in it, or else the one that spans it. They are 0 before the first frame.
	first, longest int
}

func (g *graph) Compose(area canvas.Rect) {
	g.Area = area
	g.follow()
	g.describe()
}

// follow takes the frames to show, and reports whether they have changed.
func (g *graph) follow() (changed bool) {
	if g.tab() != panel.Frames {
		return false
	}
	inputs := graphInputs{starts: g.runs.Starts()}
	if status := g.runs.Status(); g.runs.Source().Followed() {
		inputs.shown, inputs.newest, g.cursor = status.Frame, g.runs.Recording().Last(), 0
		if status.Held && !status.AtEnd {
			g.cursor = status.Frame
		}
	}
	changed = inputs != g.seen
	if changed {
		g.seen, g.frames = inputs, g.runs.Graphed()
		g.figures = measure(&g.frames, g.runs.Scenario().AsRecorded().Settings.StepRate)
	}
	if count := max(1, g.Area.W-scaleWidth); changed || count != len(g.columns) {
		g.divide(count)
	}
	if g.cursor <= g.frames.Before || g.cursor > g.frames.Last() {
		g.cursor = 0
	}
	return changed
}

// divide shares the frames among so many columns.
func (g *graph) divide(count int) {
	s := &g.frames
	start, width := s.Begins, (s.Ends-s.Begins)/time.Duration(count)+1
	if g.runs.Source().Followed() {
		// Columns begin at fixed times, so that bars keep their shape as they move left.
		width = playback.RecentTime / time.Duration(count)
		start = (s.Ends/width + 1 - time.Duration(count)) * width
	}
	g.columns, g.bars = make([]column, count), slices.Repeat([]panel.FrameBar{{Steps: -1}}, count)
	at, next := s.Begins, max(0, int((s.Begins-start)/width))
	for i, gap := range s.Gaps {
		at += gap
		if at < start {
			continue
		}
		end := min(count-1, int((at-start)/width))
		for x := min(next, end); x <= end; x++ {
			g.place(x, s.Before+1+i, gap, x == end)
		}
		next = end + 1
	}
}

// place counts a frame in a column. Its steps and its note go only where it ends.
func (g *graph) place(x, frame int, gap time.Duration, ends bool) {
	c, bar := &g.columns[x], &g.bars[x]
	c.first = cmp.Or(c.first, frame)
	longest := c.longest == 0 || gap > bar.Gap
	if longest {
		c.longest, bar.Gap, bar.Long, bar.Ends = frame, gap, gap >= g.frames.Long, ends
	}
	if !ends {
		return
	}
	f := g.frames.At(frame)
	if !f.HasSteps {
		f.Steps = -1
	}
	// A long frame must not seem to have the steps or the note of a short one beside it.
	switch {
	case !bar.Long:
		bar.Steps, bar.Note = max(bar.Steps, f.Steps), cmp.Or(bar.Note, f.Note)
	case longest:
		bar.Steps, bar.Note = f.Steps, f.Note
	}
}

// cursorColumn returns the column that the picked frame ends in.
func (g *graph) cursorColumn() int {
	for x, c := range slices.Backward(g.columns) {
		if c.first != 0 && c.first <= g.cursor {
			return x
		}
	}
	return 0
}

func (g *graph) Draw(c *canvas.Canvas) {
	if g.follow() {
		g.describe()
	}
	if g.Area.H == 0 || g.frames.Len() == 0 {
		return
	}
	const leastChart = 3
	underBars, rest := 1, g.Area
	if g.frames.HasSteps() {
		underBars++
	}
	chart := widget.CutTop(&rest, max(rest.H-len(g.Lines), leastChart+underBars))
	panel.FrameGraph(c, chart, g.bars, g.figures.median, g.frames.HasSteps())
	c.Write(widget.CutBottom(&chart, underBars), g.axis)
	c.Write(rest, g.Lines...)
}
