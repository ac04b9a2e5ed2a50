package capture

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// clockUnits has the names of columns that tell when a frame happened, the
// best first, and the unit that each implies.
var clockUnits = []struct {
	key  string
	unit time.Duration
}{
	{"timeinseconds", time.Second}, {"timeinms", time.Millisecond}, {"cpustarttimeinms", time.Millisecond},
	{"cpustarttime", 0}, {"cpustartqpctime", 0}, {"cpustartdatetime", 0},
	{"timestamp", 0}, {"elapsed", 0}, {"elapsedtime", 0}, {"timeelapsed", 0}, {"time", 0}, {"datetime", 0}, {"t", 0},
	{"timems", time.Millisecond}, {"timestampms", time.Millisecond}, {"elapsedms", time.Millisecond},
	{"seconds", time.Second}, {"second", time.Second},
}

var timeOfDay = regexp.MustCompile(`(\d\d?):(\d\d?):(\d\d?(?:[.,]\d+)?)`)

// clockColumn reads the column of times that stands beside the frame times.
type clockColumn struct {
	index int // -1 if there is none
	name  string
	unit  time.Duration // 0 if the file doesn't tell
}

func findClock(h *header) clockColumn {
	for _, known := range clockUnits {
		if i := h.index(known.key); i >= 0 && i != h.column {
			_, unit := keyOf(h.names[i])
			if unit == 0 {
				unit = known.unit
			}
			return clockColumn{index: i, name: h.names[i], unit: unit}
		}
	}
	return clockColumn{index: -1}
}

// findByValue takes a column of dates for the clock, whatever stands above it.
// A monitor's log has the date there too, or nothing.
func (c *clockColumn) findByValue(h *header, cells [][]byte) {
	const earliestUnixTime = 1e9
	for i, cell := range cells[:min(len(cells), len(h.names))] {
		if i == h.column || h.keys[i] == "note" {
			continue
		}
		number, _ := readNumber(cell)
		if timeOfDay.Match(cell) || h.names[i] == "" && number >= earliestUnixTime {
			c.index, c.name = i, h.names[i]
			if c.name == "" || timeOfDay.MatchString(c.name) {
				c.name = strconv.Itoa(i + 1)
			}
			return
		}
	}
}

// read returns false for a cell that is no time. The clock is only a check, so
// that is no error.
func (c *clockColumn) read(cells [][]byte) (float64, bool) {
	if c.index < 0 || c.index >= len(cells) {
		return 0, false
	}
	if v, err := readNumber(cells[c.index]); err == nil {
		return v, true
	}
	parts := timeOfDay.FindStringSubmatch(string(cells[c.index]))
	if parts == nil {
		return 0, false
	}
	seconds := 0.0
	for _, part := range parts[1:] {
		v, _ := strconv.ParseFloat(strings.Replace(part, ",", ".", 1), 64) // the pattern takes only numbers
		seconds = 60*seconds + v
	}
	c.unit = time.Second
	return seconds, true
}

// clockCheck adds up a file's clock and its frame times over the same rows,
// each in the unit of its column. A coarse clock stands still for several
// rows, so the sums go from one change of the clock to the next.
type clockCheck struct {
	last    float64 // the clock in the row before
	rows    int     // since the clock changed
	pending float64 // their frame times
	opening float64 // the frame time in the row where it changed

	started      bool
	rises, falls int
	span         float64
	// A row's time may be the end of its frame or the start, so both are summed.
	sumIfEnds, sumIfStarts float64
	frames                 int
	ratios                 []float64 // of clock to frame time, for the first rises
}

func (c *clockCheck) add(clock, frameTime float64) {
	const enoughRatios = 200
	c.rows++
	c.pending += frameTime
	switch {
	case !c.started:
		c.started = true
	case clock == c.last:
		return
	case clock < c.last:
		c.falls++ // where two recordings were joined
	case c.rises == 0 && c.rows > 1:
		c.rises++ // the log began at some point within this second, or whatever the clock counts
	default:
		gap, ifStarts := clock-c.last, c.opening+c.pending-frameTime
		c.rises++
		c.frames += c.rows
		c.span += gap
		c.sumIfEnds += c.pending
		c.sumIfStarts += ifStarts
		if longer := max(c.pending, ifStarts); longer > 0 && len(c.ratios) < enoughRatios {
			c.ratios = append(c.ratios, gap/longer)
		}
	}
	c.last, c.rows, c.pending, c.opening = clock, 0, 0, frameTime
}

// usable is false for too few rows, and for a column that is no clock after all.
func (c *clockCheck) usable() bool { return len(c.ratios) >= 2 && c.falls <= 1+c.rises/10 }

// agrees reports whether the frame times add up to the clock's span. It allows
// half a frame more for a clock that is rounded.
func (c *clockCheck) agrees(clockUnit, frameUnit time.Duration) bool {
	span := c.span * float64(clockUnit) / float64(frameUnit)
	const allowedShare = 0.03
	share := allowedShare + 0.5/float64(c.frames)
	return within(span, c.sumIfEnds, share) || within(span, c.sumIfStarts, share)
}

// frameUnit returns the unit in which the frame times fit the clock, or 0.
func (c *clockCheck) frameUnit(clockUnit time.Duration) time.Duration {
	for _, unit := range units {
		if clockUnit != 0 && c.usable() && c.agrees(clockUnit, unit) {
			return unit
		}
	}
	return 0
}

// clockUnit returns the unit in which the clock fits the frame times, or else
// the smallest in which it could hold them.
func (c *clockCheck) clockUnit(frameUnit time.Duration) time.Duration {
	const windowsTick = 100 * time.Nanosecond
	if c.agrees(windowsTick, frameUnit) {
		return windowsTick
	}
	for _, unit := range units {
		if 2*c.span*float64(unit) >= c.sumIfEnds*float64(frameUnit) {
			return unit
		}
	}
	return time.Second
}

// sampled tells a log that leaves out frames all along from one with a pause.
func (c *clockCheck) sampled(clockUnit, frameUnit time.Duration) bool {
	const tooFarApart = 1.25
	median := slices.Sorted(slices.Values(c.ratios))[(len(c.ratios)-1)/2]
	return min(median, c.span/c.sumIfEnds)*float64(clockUnit)/float64(frameUnit) > tooFarApart
}

// checkClock warns if the frame times do not add up to the file's own clock.
// It refuses a sampled log, unless the column need not fill the whole frame.
func (c *Capture) checkClock(check *clockCheck, clock clockColumn, mustFill bool) error {
	if !check.usable() {
		return nil
	}
	frameUnit, clockUnit := unitNamed(c.Unit), clock.unit
	if clockUnit == 0 {
		clockUnit = check.clockUnit(frameUnit)
	}
	if check.agrees(clockUnit, frameUnit) {
		return nil
	}
	mismatch := describeMismatch(clock.name, check.span*clockUnit.Seconds(), check.sumIfEnds*frameUnit.Seconds())
	switch fitting := check.frameUnit(clock.unit); {
	case fitting != 0:
		c.warnf("%s; they would fit with --unit %s", mismatch, unitName(fitting))
	case mustFill && check.sampled(clockUnit, frameUnit):
		return fmt.Errorf("this log is sampled, and has no row for most frames: %s; record a row for each frame", mismatch)
	default:
		c.warnf("%s: %s", mismatch, mismatchCauses)
	}
	return nil
}

const mismatchCauses = "rows are missing or sampled, or another --column or --unit is the right one"

func describeMismatch(clock string, spanSeconds, sumSeconds float64) string {
	return fmt.Sprintf("by column %s the rows span %.4g s, but their frame times add up to %.4g s", quote(clock), spanSeconds, sumSeconds)
}

// frameNumbers finds a sampled log by frame numbers that leap.
type frameNumbers struct {
	last        float64
	rows, leaps int
}

func (f *frameNumbers) add(number float64) {
	if f.rows > 0 && number >= f.last+2 {
		f.leaps++
	}
	f.last = number
	f.rows++
}

func (f *frameNumbers) sampled() bool { return f.leaps >= 2 && 2*f.leaps >= f.rows }
