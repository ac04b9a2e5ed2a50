package capture

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// addFrame turns a row into a frame, now that its unit and meaning are known.
func (r *reader) addFrame(w *row) error {
	c := w.chain
	switch {
	case math.IsNaN(w.time):
		c.missing, c.firstMissing = c.missing+1, cmp.Or(c.firstMissing, w.line)
		r.skipRow(w)
		return nil
	case r.holds() != timestamps:
		return r.deliver(w, w.time)
	case !c.stamped:
		c.stamped, c.lastStamp, c.carried = true, w.time, sim.RecordedFrame{}
		return nil
	case r.following() && r.holdIfSuspect(w):
		return nil
	}
	return r.addTimestamp(w)
}

// skipRow keeps the row's steps, since with timestamps the next frame takes in its time.
func (r *reader) skipRow(w *row) {
	w.chain.carried.Steps += w.frame.Steps
	w.chain.carried.StepTime += w.frame.StepTime
	if r.following() {
		r.follower.skip()
	}
}

func (r *reader) addTimestamp(w *row) error {
	c := w.chain
	w.frame.Steps += c.carried.Steps
	w.frame.StepTime += c.carried.StepTime
	c.lastStamp, c.lastGap, c.carried = w.time, w.time-c.lastStamp, sim.RecordedFrame{}
	if c.lastGap < 0 {
		return fmt.Errorf("this timestamp is earlier than the one before; if these are frame times, %s", r.meaningFlag())
	}
	return r.deliver(w, c.lastGap)
}

// holdIfSuspect holds back a followed timestamp that goes back or leaps far ahead, since
// the game may have printed a stray number. The next one confirms it or not.
func (r *reader) holdIfSuspect(w *row) bool {
	const manyFrames, shortestLeap = 10, 250 * time.Millisecond
	c := w.chain
	if d := c.suspect; d != nil {
		confirmed := w.time >= d.time && (d.time > c.lastStamp || w.time < c.lastStamp)
		if !confirmed || r.addTimestamp(d) != nil {
			r.skipRow(d)
		}
	}
	c.suspect = nil
	if gap := w.time - c.lastStamp; gap < 0 || gap > manyFrames*c.lastGap && gap*float64(r.unit()) > float64(shortestLeap) {
		suspect := *w
		c.suspect = &suspect
	}
	return c.suspect != nil
}

// deliver passes on the row's frame, which lasts so long in the file's unit.
func (r *reader) deliver(w *row, gap float64) error {
	c := w.chain
	// What rounding takes from one frame goes to the next, so the sum stays true.
	ns := gap*float64(r.unit()) + c.rounding
	switch {
	case r.following() && ns > float64(day):
		return errors.New("a frame of over a day is a stray number")
	case !r.following() && ns > float64(sim.Horizon-c.length):
		return fmt.Errorf("read as %s, the recording lasts over the limit of 10,000 hours", unitNames[r.unit()])
	}
	w.frame.Gap = time.Duration(max(0, math.Round(ns)))
	c.rounding = ns - float64(w.frame.Gap)
	c.length += w.frame.Gap
	c.frames++
	c.totalSteps += w.frame.Steps
	c.addClock(w.clock, w.frame.Gap)
	if r.following() {
		return r.follow(w)
	}
	return r.keep(w)
}

// keep stores a frame until the input ends, when the busiest chain is known.
func (r *reader) keep(w *row) error {
	const maxNotes = 100_000 // about 25 MB
	c, f := w.chain, &w.frame
	if r.keptFrames++; r.keptFrames > maxFrames {
		return errors.New("there are more than the limit of 20 million frames")
	}
	c.gaps.add(f.Gap)
	if f.HasSteps {
		c.steps.add(int32(f.Steps))
	}
	if f.HasAlpha {
		c.alpha.add(f.Alpha)
	}
	if f.HasStepTime {
		c.stepTimes.add(f.StepTime)
	}
	if f.Note == "" {
		return nil
	}
	if r.notes++; r.notes <= maxNotes {
		c.notes[c.frames] = f.Note
	} else if r.notes == maxNotes+1 {
		r.warn("only the first %d notes are kept, so those from line %d on were left out", maxNotes, w.line)
	}
	return nil
}

// blocks is a list that grows without copying: one slice would need its old and
// its larger self in memory at once.
type blocks[T any] struct {
	full [][]T
	last []T
}

const blockLength = 1 << 16

func (b *blocks[T]) add(v T) {
	if len(b.last) == blockLength {
		b.full, b.last = append(b.full, b.last), make([]T, 0, blockLength)
	}
	b.last = append(b.last, v)
}

// join moves the values into one slice, and gives the blocks back to the system as it goes.
func (b *blocks[T]) join() []T {
	const freeEvery = 16
	if b.full == nil {
		return b.last
	}
	all := make([]T, 0, len(b.full)*blockLength+len(b.last))
	for i := range b.full {
		if i%freeEvery == 0 {
			debug.FreeOSMemory()
		}
		all, b.full[i] = append(all, b.full[i]...), nil
	}
	return append(all, b.last...)
}
