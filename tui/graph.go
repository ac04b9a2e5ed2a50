package tui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// graphRuns is what the graph needs of the runs whose frames it shows.
type graphRuns interface {
	Summary() playback.Summary
	Stretch() playback.Stretch
}

// graph is the graph.
type graph struct {
	// Cursor is the frame that is picked, or 0.
	Cursor int

	watched graphRuns
	area    canvas.Rect
	// seen is what the figures were made from. They take a pass over every frame.
	seen    source
	stretch playback.Stretch
	figures figures
	columns []column
	bars    []panel.FrameBar
	text    text
}

// source tells one stretch of frames from another.
type source struct {
	capture       *playback.Overview
	starts, shown int
	newest        int
}

// column is an equal share of the time shown.
type column struct {
	// first and longest are frames that end in it, or else the one that spans it. They are 0 before the first frame.
	first, longest int
}

// newGraph returns the graph of these runs.
func newGraph(runs graphRuns) *graph { return &graph{watched: runs} }

// Update follows the recording. The area has no height while the graph is not on screen.
func (m *graph) Update(area canvas.Rect) {
	resized, run := area.W != m.area.W, m.watched.Summary()
	m.area = area
	if area.H == 0 {
		m.area.W = 0
		return
	}
	now := source{capture: run.Overview, starts: run.Starts}
	if run.Following {
		now.shown, now.newest, m.Cursor = run.Frame, run.Frames, 0
		if run.Held && !run.AtEnd {
			m.Cursor = run.Frame
		}
	}
	changed := now != m.seen
	if changed {
		m.seen, m.stretch = now, m.watched.Stretch()
		m.figures = measureStretch(&m.stretch)
	}
	if changed || resized {
		m.divide(max(1, area.W-scaleWidth), run.Following)
	}
	if m.Cursor < m.stretch.First || m.Cursor > m.stretch.Last() {
		m.Cursor = 0
	}
	m.text = m.compose(run)
}

// divide shares the frames among so many columns.
func (m *graph) divide(count int, following bool) {
	s := &m.stretch
	start, width := s.Begins, m.figures.length/time.Duration(count)+1
	if following {
		// Columns begin at fixed times, so that bars keep their shape as they move left.
		width = playback.RecentTime / time.Duration(count)
		start = ((s.Begins+m.figures.length)/width + 1 - time.Duration(count)) * width
	}
	m.columns, m.bars = make([]column, count), slices.Repeat([]panel.FrameBar{{Steps: -1}}, count)
	at, next := s.Begins, max(0, int((s.Begins-start)/width))
	for i, gap := range s.Gaps {
		at += gap
		if at < start {
			continue
		}
		frame, x := s.First+i, min(count-1, int((at-start)/width))
		for from := min(next, x); from <= x; from++ {
			m.place(from, frame, gap, from == x)
		}
		next = x + 1
	}
}

// place counts a frame in a column. Its steps and its note go only where it ends.
func (m *graph) place(x, frame int, gap time.Duration, ends bool) {
	s, c, bar := &m.stretch, &m.columns[x], &m.bars[x]
	if c.first == 0 {
		c.first = frame
	}
	longest := c.longest == 0 || gap > bar.Gap
	if longest {
		c.longest, bar.Gap, bar.Long, bar.Ends = frame, gap, gap >= s.Long, ends
	}
	if !ends {
		return
	}
	steps := -1
	if s.Steps != nil {
		steps = s.Steps(frame)
	}
	// A long frame must not seem to have the steps or the note of a short one beside it.
	switch {
	case !bar.Long:
		bar.Steps, bar.Note = max(bar.Steps, steps), cmp.Or(bar.Note, s.Note(frame))
	case longest:
		bar.Steps, bar.Note = steps, s.Note(frame)
	}
}

// columnOf returns the column that a frame ends in.
func (m *graph) columnOf(frame int) int {
	for x, c := range slices.Backward(m.columns) {
		if c.first != 0 && c.first <= frame {
			return x
		}
	}
	return 0
}

// FrameAt returns the longest frame in the column of that cell.
func (m *graph) FrameAt(x, y int) (frame int, found bool) {
	x -= scaleWidth
	if !widget.Contains(m.area, x, y) || x-m.area.X >= len(m.columns) {
		return 0, false
	}
	frame = m.columns[x-m.area.X].longest
	return frame, frame > 0
}

// Worst returns the longest frame shown, or 0.
func (m *graph) Worst() int {
	if len(m.stretch.Gaps) == 0 {
		return 0
	}
	return m.stretch.First + slices.Index(m.stretch.Gaps, m.figures.worst)
}

// Pick puts the cursor on a frame of a capture.
func (m *graph) Pick(frame int) error {
	if last := m.stretch.Last(); frame > last {
		return fmt.Errorf("the last frame is %d", last)
	}
	m.Cursor = max(1, frame)
	return nil
}

// NextLong returns the long frame shown that is next from the cursor in that direction, or 0.
func (m *graph) NextLong(direction int) int { return m.stretch.NextLong(m.from(direction), direction) }

// Jump moves the cursor to that frame.
func (m *graph) Jump(direction int) error {
	frame := m.NextLong(direction)
	switch {
	case frame > 0:
		return m.Pick(frame)
	case m.figures.long == 0:
		return errors.New("no frame is long: W goes to the worst")
	case direction > 0:
		return errors.New("no later frame is long")
	}
	return errors.New("no earlier frame is long")
}

// Step moves the cursor by one frame.
func (m *graph) Step(direction int) error { return m.Pick(m.from(direction) + direction) }

// Slide moves the cursor to the longest frame of the next column that has another.
func (m *graph) Slide(direction int) error {
	if m.Cursor == 0 {
		return m.Step(direction)
	}
	for x := m.columnOf(m.Cursor) + direction; x >= 0 && x < len(m.columns); x += direction {
		if frame := m.columns[x].longest; frame != m.Cursor {
			return m.Pick(frame)
		}
	}
	return nil
}

// from returns the cursor, or without one, the end that a move in that direction starts from.
func (m *graph) from(direction int) int {
	if m.Cursor == 0 && direction < 0 {
		return m.stretch.Last() + 1
	}
	return m.Cursor
}
