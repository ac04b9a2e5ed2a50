package capture

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
)

// mangoRows is enough to judge a log, so that a sampled one is refused at once.
const mangoRows = 1000

var mangoUnits = [...]time.Duration{time.Millisecond, time.Microsecond}

// mangoCheck compares a MangoHud log's frame times with its own clock. That
// tells the unit, which changed after 0.6.8 under the same header, and whether
// each row is a frame or only a sample.
type mangoCheck struct {
	fpsColumn, elapsedColumn int

	rows        int
	first, last float64 // elapsed, in ns
	sum         float64 // of the frame times after the first
	previous    float64
	// For each unit, the rows whose frame time fits "elapsed", and "fps".
	fitsElapsed  [len(mangoUnits)]int
	fitsRate     [len(mangoUnits)]int
	elapsedKnown bool
}

func (m *mangoCheck) add(cells [][]byte, frametime float64) error {
	fps, err := readNumber(cellAt(cells, m.fpsColumn))
	if err != nil && !errors.Is(err, errMissing) && frametime > 0 {
		return fmt.Errorf(`in column "fps", %w`, err)
	}
	if m.rows >= mangoRows {
		return nil
	}
	elapsed, err := readNumber(cellAt(cells, m.elapsedColumn))
	for i, unit := range mangoUnits {
		ns := float64(unit)
		if within(fps*frametime*ns, float64(time.Second), 0.5) {
			m.fitsRate[i]++
		}
		// A row may be written before its frame's time is known, or after.
		if gap := elapsed - m.last; m.elapsedKnown && (within(gap, frametime*ns, 0.1) || within(gap, m.previous*ns, 0.1)) {
			m.fitsElapsed[i]++
		}
	}
	if m.elapsedKnown {
		m.sum += frametime
	} else {
		m.first = elapsed
	}
	if err == nil {
		m.last, m.elapsedKnown = elapsed, true
	}
	m.previous = frametime
	m.rows++
	if m.rows == mangoRows {
		_, err := m.verdict()
		return err
	}
	return nil
}

// likeliestUnit is the one in which most rows so far fit their "fps".
func (m *mangoCheck) likeliestUnit() time.Duration {
	return mangoUnits[slices.Index(m.fitsRate[:], slices.Max(m.fitsRate[:]))]
}

// verdict returns the unit, or 0 if the log does not tell.
func (m *mangoCheck) verdict() (time.Duration, error) {
	span := m.last - m.first
	for i, unit := range mangoUnits {
		fits := 2*m.fitsElapsed[i] > m.rows-1 || within(span, m.sum*float64(unit), 0.03)
		if m.sum == 0 { // there is no clock, or only one row
			fits = 2*m.fitsRate[i] > m.rows
		}
		if fits {
			return unit, nil
		}
	}
	if m.sum == 0 {
		return 0, nil
	}
	return 0, fmt.Errorf("this MangoHud log is sampled, with a row every %.4g ms and not one a frame: record again with log_interval=0",
		span/float64(m.rows-1)/float64(time.Millisecond))
}

func within(got, want, share float64) bool { return math.Abs(got-want) <= share*want }
