package capture

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// meaning says what a column's values are. It is empty while that is unknown.
type meaning string

const (
	deltas     meaning = "deltas"
	timestamps meaning = "timestamps"
)

// cutMeaning splits Options.Column into the name and what the column holds.
func cutMeaning(option string) (name string, holds meaning) {
	colon := strings.LastIndexByte(option, ':')
	if holds = meaning(strings.ToLower(option[colon+1:])); holds == deltas || holds == timestamps {
		return option[:max(colon, 0)], holds
	}
	return option, ""
}

func (r *reader) holds() meaning { return cmp.Or(r.givenMeaning, r.time.holds) }

// unit is ms until it is known, which a follower cannot wait for.
func (r *reader) unit() time.Duration { return cmp.Or(r.givenUnit, r.time.unit, time.Millisecond) }

func (r *reader) unitKnown() bool { return r.givenUnit != 0 || r.time.unit != 0 }

func (r *reader) meaningFlag() string {
	if r.time.name == "" {
		return "--column deltas or --column timestamps settles it"
	}
	return fmt.Sprintf("--column %q or %q settles it", r.time.name+":deltas", r.time.name+":timestamps")
}

// addOrHoldRow makes a frame of the row, or holds it back while there is something to guess.
func (r *reader) addOrHoldRow(w *row) error {
	const enough = 10_000
	if r.following() || r.held == nil && r.unitKnown() && r.holds() != "" {
		return r.addFrame(w)
	}
	if r.held = append(r.held, *w); len(r.held) < enough {
		return nil
	}
	return r.guess()
}

// guess settles what no name or option has, and makes frames of the rows held.
// An error is about the reader's line.
func (r *reader) guess() error {
	var values []float64
	for _, w := range r.held {
		if !math.IsNaN(w.time) {
			values = append(values, w.time)
		}
	}
	if r.holds() == "" {
		if r.format == formatList && r.time.mark == ',' && countsUp(values) {
			return errNoHeader
		}
		r.time.holds = r.guessMeaning(values)
	}
	if r.holds() == timestamps {
		values = differences(values)
	}
	if !r.unitKnown() && len(values) > 0 {
		// As ms, a median under the first is too fast for a game, and one over the second too slow.
		const tooFast, tooSlow = 0.25, 2000
		r.time.unit = time.Millisecond
		if usual := medianAboveZero(values); usual < tooFast {
			r.time.unit = time.Second
		} else if usual >= tooSlow {
			return errors.New("as ms, most frames would last over 2 s, so the unit is unclear: give it with --unit")
		}
		r.warn("no unit is given, so %s was guessed; --unit settles it", unitNames[r.time.unit])
	}
	for _, w := range r.held {
		r.line = w.line
		if err := r.addFrame(&w); err != nil {
			return err
		}
	}
	r.held = nil
	return nil
}

// guessMeaning takes values that rise, to many times their gaps, as timestamps.
func (r *reader) guessMeaning(values []float64) meaning {
	// Few values may rise by chance, as 16.6, 16.7, 16.8 do. They must also
	// start at 0, or higher than a likely frame time.
	const many, few, unlikelyFrame = 6, 8, 100
	gaps, rises, falls := differences(values), 0, 0
	for _, gap := range gaps {
		if gap > 0 {
			rises++
		} else if gap < 0 {
			falls++
		}
	}
	// A few falls are allowed, so that one bad timestamp is an error, and does
	// not turn the others into frame times.
	rising := rises > 1 && falls <= len(gaps)/10 && 2*rises > len(gaps)
	switch {
	case rising && (values[0] == 0 && rises == len(gaps) ||
		(len(values) >= few || values[0] >= unlikelyFrame) && slices.Max(values) > many*medianAboveZero(gaps)):
		r.warn("the values rise, so they were guessed to be timestamps; %s", r.meaningFlag())
		return timestamps
	case rising, rises > 1 && falls == 0, r.time.key == "time":
		r.warn("the values were guessed to be frame times, not timestamps; %s", r.meaningFlag())
	}
	return deltas
}

// countsUp finds frame numbers before a comma, as in 1,16 and 2,17.
func countsUp(values []float64) bool {
	for i, v := range values {
		if int(v) != int(values[0])+i {
			return false
		}
	}
	return len(values) > 3
}

func differences(values []float64) (gaps []float64) {
	for i := 1; i < len(values); i++ {
		gaps = append(gaps, values[i]-values[i-1])
	}
	return gaps
}

// medianAboveZero leaves out zeros, since a coarse clock gives many and they
// have no unit. It returns 1 if there is nothing else.
func medianAboveZero(values []float64) float64 {
	sorted := slices.DeleteFunc(slices.Sorted(slices.Values(values)), func(v float64) bool { return v <= 0 })
	if len(sorted) == 0 {
		return 1
	}
	return sorted[(len(sorted)-1)/2]
}
