package capture

import (
	"cmp"
	"runtime"
	"slices"
	"time"
)

// maxNotes keeps a file's notes within about 25 MB.
const maxNotes = 100_000

// FrameNote is the text that a game logged with one frame.
type FrameNote struct {
	// Index is the frame's place in [Capture.Frames].
	Index int
	Text  string
}

// Frame returns Frames[i] with all that was logged beside it.
func (c *Capture) Frame(i int) Frame {
	f := Frame{Gap: c.Frames[i], HasSteps: c.Steps != nil, HasAlpha: c.Alpha != nil, HasStepTime: c.StepTimes != nil}
	if f.HasSteps {
		f.Steps = c.Steps[i]
	}
	if f.HasAlpha {
		f.Alpha = c.Alpha[i]
	}
	if f.HasStepTime {
		f.StepTime = c.StepTimes[i]
	}
	at, found := slices.BinarySearchFunc(c.FrameNotes, i, func(n FrameNote, i int) int { return cmp.Compare(n.Index, i) })
	if found {
		f.Note = c.FrameNotes[at].Text
	}
	return f
}

// detailSeries holds the details of each value in a series.
type detailSeries struct {
	count     int
	steps     blocks[int32]
	alpha     blocks[float64]
	stepTimes blocks[time.Duration]
	notes     []FrameNote
	// untimed are the steps of rows with no time, by the row that came next.
	untimed []untimedSteps
}

type untimedSteps struct {
	next, steps int
	took        time.Duration
}

func (s *detailSeries) add(f Frame, d *detailColumns) {
	if d.steps.index >= 0 {
		s.steps.add(int32(f.Steps)) //nolint:gosec // it is at most maxSteps
	}
	if d.alpha.index >= 0 {
		s.alpha.add(f.Alpha)
	}
	if d.stepTime.index >= 0 {
		s.stepTimes.add(f.StepTime)
	}
	if f.Note != "" {
		s.notes = append(s.notes, FrameNote{s.count, f.Note})
	}
	s.count++
}

func (s *detailSeries) addUntimed(f Frame) {
	if f.Steps == 0 && f.StepTime == 0 {
		return
	}
	if n := len(s.untimed); n == 0 || s.untimed[n-1].next != s.count {
		s.untimed = append(s.untimed, untimedSteps{next: s.count})
	}
	last := &s.untimed[len(s.untimed)-1]
	last.steps += f.Steps
	last.took += f.StepTime
}

// fillDetails empties the series into the capture. leftOut lists, in order,
// the rows that made no frame.
func (c *Capture) fillDetails(s *detailSeries, d *detailColumns, holds meaning, leftOut []int) {
	if holds == timestamps && (len(leftOut) == 0 || leftOut[0] != 0) {
		leftOut = slices.Insert(leftOut, 0, 0) // the first timestamp only starts a frame
	}
	if d.alpha.filled {
		c.Alpha = gather[float64](&s.alpha, s.count)
	}
	if d.stepTime.filled {
		c.StepTimes = gather[time.Duration](&s.stepTimes, s.count)
	}
	if d.steps.filled {
		c.Steps = gather[int](&s.steps, s.count)
	}
	// Where a timestamp is missing, the next frame takes in its time, and so its steps.
	for _, row := range s.untimed {
		if holds == timestamps && row.next < len(c.Steps) {
			c.Steps[row.next] += row.steps
		}
		if holds == timestamps && row.next < len(c.StepTimes) {
			c.StepTimes[row.next] += row.took
		}
	}
	c.Steps, c.Alpha, c.StepTimes = without(c.Steps, leftOut), without(c.Alpha, leftOut), without(c.StepTimes, leftOut)
	for _, note := range s.notes {
		before, isLeftOut := slices.BinarySearch(leftOut, note.Index)
		if !isLeftOut {
			c.FrameNotes = append(c.FrameNotes, FrameNote{note.Index - before, note.Text})
		}
	}
}

// gather moves blocks into one slice. In a long capture it first has the blocks
// of the column before collected, so that only one column is ever held twice.
func gather[To, From ~int | ~int32 | ~int64 | ~float64](from *blocks[From], count int) []To {
	const long = 1 << 18
	if count > long {
		runtime.GC()
	}
	all := make([]To, 0, count)
	for _, block := range *from {
		for _, v := range block {
			all = append(all, To(v))
		}
	}
	*from = nil
	return all
}

// without removes the values at the indexes, which are in order.
func without[T any](values []T, indexes []int) []T {
	kept := values[:0]
	for i, v := range values {
		if len(indexes) > 0 && indexes[0] == i {
			indexes = indexes[1:]
		} else {
			kept = append(kept, v)
		}
	}
	return kept
}
