package capture

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"time"
)

// clockKeys name the columns that tell when a frame happened, the best first.
var clockKeys = []string{"time", "cpustarttime", "cpustartqpctime", "cpustartdatetime", "timestamp", "elapsed", "elapsedtime", "timeelapsed", "datetime", "t", "seconds", "second"}

var timeOfDay = regexp.MustCompile(`(\d\d?):(\d\d?):(\d\d?(?:[.,]\d+)?)`)

// findDates takes a column of dates for the clock, whatever stands above it. A
// monitor's log has the date there too, or nothing.
func (t *table) findDates(cells [][]byte) *column {
	i := slices.IndexFunc(cells, timeOfDay.Match)
	if i < 0 || t.note != nil && i == t.note.index {
		return nil
	}
	return &column{index: i, name: fmt.Sprint(i + 1)}
}

// readClock returns NaN for a cell that is no time. The clock is only a check, so that is no error.
func (t *table) readClock(cells [][]byte) float64 {
	cell := t.clock.cell(cells)
	if n, ok := parsePlain(cell); ok {
		return n.value
	}
	if m := timeOfDay.FindSubmatch(cell); m != nil {
		t.clock.unit = time.Second
		return 3600*parseNumber(m[1]).value + 60*parseNumber(m[2]).value + parseNumber(m[3]).value
	}
	return parseNumber(cell).value
}

// checks compares the frame times with the file's own clock and frame numbers,
// to find rows that are missing, or a log that is only sampled.
type checks struct {
	lastNumber     float64
	numbers, leaps int

	// A coarse clock stands still for several rows, so the sums go from one
	// change of it to the next. pending is the frames' time since the last.
	lastClock      float64
	changes, falls int
	pending        time.Duration
	// span is in the clock's unit, and sum is of the frames in it.
	span         float64
	sum, longest time.Duration
	// ratios are of the clock to the frames' time, for the first changes.
	ratios []float64
}

func (c *checks) addNumber(number float64) {
	if c.numbers > 0 && number >= c.lastNumber+2 {
		c.leaps++
	}
	c.lastNumber = number
	c.numbers++
}

func (c *checks) addClock(clock float64, gap time.Duration) {
	const enoughRatios = 200
	c.pending += gap
	c.longest = max(c.longest, gap)
	switch rise := clock - c.lastClock; {
	case math.IsNaN(clock), rise == 0 && c.changes > 0:
		return
	case c.changes == 0, c.changes == 1 && c.pending > gap: // the log began within a coarse clock's tick
	case rise < 0: // two recordings were joined
		c.falls++
	default:
		c.span += rise
		c.sum += c.pending
		if len(c.ratios) < enoughRatios {
			c.ratios = append(c.ratios, rise/float64(c.pending))
		}
	}
	c.lastClock, c.pending = clock, 0
	c.changes++
}

// agrees allows 3%, and a frame more, since a row's clock may be its frame's start or its end.
func (c *checks) agrees(clockUnit time.Duration) bool {
	return math.Abs(c.span*float64(clockUnit)-float64(c.sum)) <= 0.03*float64(c.sum)+float64(c.longest)
}

// likeliestUnit returns the smallest unit in which the clock could hold the frames.
func (c *checks) likeliestUnit() time.Duration {
	const windowsTick = 100 * time.Nanosecond
	if c.agrees(windowsTick) {
		return windowsTick
	}
	unit := time.Nanosecond
	for unit < time.Second && 2*c.span*float64(unit) < float64(c.sum) {
		unit *= 1000
	}
	return unit
}

// check refuses what shows only over many rows, and warns if the frame times do not add up to the clock.
func (r *reader) check(c *chain) error {
	const tooFarApart = 1.25
	k := &c.checks
	err := cmp.Or(r.time.refuseThousands(r.unit() < time.Millisecond), r.steps.refuseThousands(false), r.stepTime.refuseThousands(false))
	if k.leaps >= 2 && 2*k.leaps >= k.numbers {
		err = fatal{errors.New("this log is sampled: its frame numbers leap over most frames; record a row for each frame")}
	}
	// In "19,781,1", the frame time's decimals would be read as more steps than any loop runs.
	const shortestStep = 100 * time.Microsecond
	if r.separator == ',' && r.time.mark == 0 && c.totalSteps > int(c.length/shortestStep)+c.frames && r.steps.index < r.width-1 {
		err = fatal{errors.New("it has over 10,000 steps a second, which may be the decimals of its frame times; " + decimalCommaFix)}
	}
	// A column that often falls is no clock after all.
	if err != nil || len(k.ratios) < 2 || k.falls > 1+k.changes/10 {
		return err
	}
	unit := cmp.Or(r.clock.unit, k.likeliestUnit())
	if k.agrees(unit) {
		return nil
	}
	mismatch := k.describe(r.clock.name, unit)
	// A tool's other columns time a part of the frame, and our own rows leave out the time that the loop slept.
	fillsFrame := r.format == formatTable || r.columnName == "" && r.format != formatOwn
	// The median tells a log that leaves out frames all along from one with a pause.
	if fillsFrame && min(medianAboveZero(k.ratios), k.span/float64(k.sum))*float64(unit) > tooFarApart {
		fix := "record a row for each frame"
		if r.format == formatMangoHud {
			fix = "record again with log_interval=0"
		}
		return fatal{fmt.Errorf("this log is sampled, and has no row for most frames: %s; %s", mismatch, fix)}
	}
	r.warn("%s: %s", mismatch, mismatchCauses)
	return nil
}

const mismatchCauses = "rows are missing or sampled, or another --column or --unit is the right one"

func (c *checks) describe(clockName string, unit time.Duration) string {
	return fmt.Sprintf("by column %s the rows span %.4g s, but their frame times add up to %.4g s", quote(clockName), c.span*unit.Seconds(), c.sum.Seconds())
}
