package capture

import (
	"cmp"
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
func (r *reader) findDates() *column {
	i := slices.IndexFunc(r.cells, timeOfDay.Match)
	if i < 0 || r.note != nil && i == r.note.index {
		return nil
	}
	return &column{index: i, name: fmt.Sprint(i + 1)}
}

// readClock returns NaN for a cell that is no time. The clock is only a check, so that is no error.
func (r *reader) readClock() float64 {
	cell := r.cell(r.clock)
	if !slices.Contains(cell, ':') {
		return parseNumber(cell).value
	}
	m := timeOfDay.FindSubmatch(cell)
	if m == nil {
		return math.NaN()
	}
	r.clock.unit = time.Second
	return 3600*parseNumber(m[1]).value + 60*parseNumber(m[2]).value + parseNumber(m[3]).value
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
	const (
		tooFarApart = 1.25
		// In "19,781,1", the frame time's decimals would be read as more steps than any loop runs.
		shortestStep = 100 * time.Microsecond
		sampled      = "this log is sampled: %s; record a row for each frame, as MangoHud does with log_interval=0"
	)
	switch err := cmp.Or(r.time.refuseThousands(r.unit() < time.Millisecond), r.steps.refuseThousands(false), r.stepTime.refuseThousands(false)); {
	case c.leaps >= 2 && 2*c.leaps >= c.numbers:
		return fatalf(sampled, "its frame numbers leap over most frames")
	case r.separator == ',' && r.time.mark == 0 && c.totalSteps > int(c.length/shortestStep)+c.frames && r.steps.index < r.width-1:
		return fatalf("it has over 10,000 steps a second, which may be the decimals of its frame times; " + decimalCommaFix)
	// A column that often falls is no clock after all.
	case err != nil || len(c.ratios) < 2 || c.falls > 1+c.changes/10:
		return err
	}
	unit := cmp.Or(r.clock.unit, c.likeliestUnit())
	if c.agrees(unit) {
		return nil
	}
	mismatch := fmt.Sprintf("by column %.40q the rows span %.4g s, but their frame times add up to %.4g s", r.clock.name, c.span*unit.Seconds(), c.sum.Seconds())
	// A tool's other columns time a part of the frame, and our own rows leave out the time that the loop slept.
	fillsFrame := r.format == formatTable || r.columnName == "" && r.format != formatOwn
	// The median tells a log that leaves out frames all along from one with a pause.
	if fillsFrame && min(medianAboveZero(c.ratios), c.span/float64(c.sum))*float64(unit) > tooFarApart {
		return fatalf(sampled, mismatch)
	}
	r.warn("%s: rows are missing or sampled, or another --column or --unit is the right one", mismatch)
	return nil
}
