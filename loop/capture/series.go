package capture

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"time"
)

// blocks is a list that grows without copying: one slice would need its old and
// its doubled self in memory at once.
type blocks[T any] [][]T

func (b *blocks[T]) add(v T) {
	const smallest, largest = 16, 1 << 16
	if n := len(*b); n == 0 {
		*b = append(*b, make([]T, 0, smallest))
	} else if last := (*b)[n-1]; len(last) == cap(last) {
		*b = append(*b, make([]T, 0, min(2*len(last), largest)))
	}
	block := &(*b)[len(*b)-1]
	*block = append(*block, v)
}

// series holds the values as read.
type series struct {
	blocks       blocks[float64]
	count        int
	first, last  float64
	rises, falls int
	firstFall    int // its line
	largest      float64
	largestLine  int
}

var errTooMany = fmt.Errorf("there are more than the limit of %d million frames", maxFrames/1_000_000)

func (s *series) add(v float64, line int) error {
	// One more than the limit, since n timestamps make n − 1 frames.
	if s.count > maxFrames {
		return errTooMany
	}
	s.blocks.add(v)
	switch {
	case s.count == 0:
		s.first = v
	case v > s.last:
		s.rises++
	case v < s.last:
		s.falls++
		s.firstFall = cmp.Or(s.firstFall, line)
	}
	if v > s.largest {
		s.largest, s.largestLine = v, line
	}
	s.last = v
	s.count++
	return nil
}

// meaning says what a series holds.
type meaning int

const (
	unsure meaning = iota
	deltas
	timestamps
)

func (m meaning) String() string { return [...]string{"unsure", "deltas", "timestamps"}[m] }

// gaps yields the frame times, in the unit of the file.
func (s *series) gaps(m meaning) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		previous := 0.0
		for b, block := range s.blocks {
			for i, v := range block {
				skip := m == timestamps && b == 0 && i == 0
				if !skip && !yield(v-previous) {
					return
				}
				if m == timestamps {
					previous = v
				}
			}
		}
	}
}

// medianBelow compares the median gap with a limit. Zeros are left out, since
// a coarse clock gives many and they have no unit.
func (s *series) medianBelow(m meaning, limit float64) bool {
	below, above := 0, 0
	for gap := range s.gaps(m) {
		if gap >= limit {
			above++
		} else if gap > 0 {
			below++
		}
	}
	return below > above
}

// mostlyRises allows a few falls, so that one bad timestamp is an error and
// does not turn the others into frame times.
func (s *series) mostlyRises() bool {
	steps := s.count - 1
	return s.falls <= steps/10 && 2*s.rises > steps
}

// guessMeaning takes values that rise, to many times their gaps, as timestamps.
func (s *series) guessMeaning() meaning {
	const (
		many = 6
		// few values may rise by chance, as 16.6, 16.7, 16.8 do. They must
		// also start at 0, or higher than a likely frame time.
		few, unlikelyFrame = 8, 100
	)
	steps := s.count - 1
	switch {
	case steps < 2 || !s.mostlyRises():
		return deltas
	case s.first == 0 && s.rises == steps:
		return timestamps
	case s.count < few && s.first < unlikelyFrame || !s.medianBelow(timestamps, s.largest/many):
		return deltas
	}
	return timestamps
}

func (s *series) guessUnit(m meaning) (time.Duration, error) {
	// As ms, a median under the first is too fast for a game, and one over the second too slow.
	const tooFast, tooSlow, few = 0.25, 2000, 8
	switch {
	case s.medianBelow(m, tooFast):
		return time.Second, nil
	case s.count >= few && s.largest >= tooSlow && !s.medianBelow(m, tooSlow):
		return 0, errorAt(s.largestLine, "as ms, most frames would last over 2 s, so the unit is unclear: give it with --unit")
	}
	return time.Millisecond, nil
}

// guessMeaning warns unless the values fall too often to be timestamps.
func (c *Capture) guessMeaning(s *series, flag string) meaning {
	m := s.guessMeaning()
	switch {
	case m == timestamps:
		c.warnf("the values rise, so they were guessed to be timestamps; %s settles it", flag)
	case s.mostlyRises() || s.falls == 0 && s.rises > 1:
		c.warnf("the values rise, but were guessed to be frame times; %s settles it", flag)
	}
	return m
}

// fill empties the series into the capture's frames. A unit of 0 is guessed.
func (c *Capture) fill(s *series, m meaning, unit time.Duration) error {
	count := s.count
	if m == timestamps {
		count--
	}
	switch {
	case count < 1:
		return errors.New("it holds no frame times")
	case count > maxFrames:
		return errTooMany
	case m == timestamps && s.falls > 0:
		return errorAt(s.firstFall, "this timestamp is earlier than the one before, which makes a negative frame time")
	}
	if unit == 0 {
		guess, err := s.guessUnit(m)
		if err != nil {
			return err
		}
		unit = guess
		c.warnf("no unit is given, so %s was guessed; --unit settles it", unitName(unit))
	}
	c.Unit, c.Frames = unitName(unit), make([]time.Duration, 0, count)
	// What rounding takes from one frame goes to the next, so the sum stays true.
	total, rest := 0.0, 0.0
	for gap := range s.gaps(m) {
		ns := gap*float64(unit) + rest
		total += ns
		if total > float64(maxLength) {
			return errorAt(s.largestLine, fmt.Sprintf("read as %s, the recording lasts over the limit of %.0f hours", c.Unit, maxLength.Hours()))
		}
		frame := max(0, math.Round(ns))
		rest = ns - frame
		c.Frames = append(c.Frames, time.Duration(frame))
	}
	s.blocks = nil
	return nil
}
