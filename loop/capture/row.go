package capture

import (
	"bytes"
	"math"
	"regexp"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	maxSteps = 1_000_000
	day      = 24 * time.Hour
)

// readRow reads the cells of one frame.
func (r *reader) readRow() (err error) {
	r.refusal = nil
	w := row{line: r.line, time: r.value(r.time), clock: math.NaN()}
	if r.wait != nil {
		w.time += r.value(r.wait)
	}
	number := r.value(r.number) // this refuses a spreadsheet's row of totals
	if r.hasDetails {
		w.frame = r.readDetails(math.IsNaN(w.time))
	}
	// Our own frame 0 has no frame before it.
	if r.refusal != nil || number == 0 && r.format == formatOwn {
		return r.refusal
	}
	if r.rows == 0 && r.clock == nil {
		r.clock = r.findDates()
	}
	if r.clock != nil {
		w.clock = r.readClock()
	}
	if w.chain, err = r.chainOf(); err != nil {
		return err
	}
	if w.chain.rows++; !math.IsNaN(w.time) {
		r.rows++
	}
	if !w.chain.wanted || r.frameType != nil && r.leaveOutGenerated(&w) {
		return nil
	}
	w.chain.addNumber(number)
	if r.fps != nil && r.time.unit == 0 {
		// MangoHud changed its unit after 0.6.8, under the same header. The rate times a frame's time is about a second.
		digits := math.Round(math.Log10(parseNumber(r.cell(r.fps)).value * w.time))
		r.time.unit = map[float64]time.Duration{3: time.Millisecond, 6: time.Microsecond}[digits]
	}
	return r.addOrHoldRow(&w)
}

// readDetails returns a frame that lacks only its gap. A row with no time may lack the rest too.
func (r *reader) readDetails(untimed bool) sim.RecordedFrame {
	steps, alpha := r.detail(r.steps, untimed), r.detail(r.alpha, untimed)
	if steps != math.Trunc(steps) || steps > maxSteps {
		r.refuseCell(r.steps, "is not a whole number up to 1,000,000")
	}
	f := sim.RecordedFrame{Steps: int(steps), HasSteps: r.steps.filled(), Alpha: alpha, HasAlpha: r.alpha.filled()}
	if c := r.stepTime; c != nil {
		// A frame with no steps has nothing to time.
		took := r.detail(c, untimed || f.HasSteps && steps == 0) * float64(c.unit)
		if took > float64(day) {
			r.refuseCell(c, "is over the limit of a day")
		}
		f.StepTime, f.HasStepTime = time.Duration(math.Round(took)), c.blanks == 0
	}
	if r.note != nil && r.note.index < len(r.cells) {
		f.Note = clean(bytes.TrimSpace(r.cells[r.note.index]))
	}
	return f
}

// leaveOutGenerated reports a row that PresentMon says frame generation put
// between the game's own. Some drivers repeat the game's row, clock and all.
// Others present frames of their own, which split the time between the game's
// presents. So from the first such row on, it mends the time of the game's.
func (r *reader) leaveOutGenerated(w *row) (generated bool) {
	c, kind := w.chain, r.cell(r.frameType)
	generated = string(kind) != "Application" && !isMissing(kind) && !gameFrameType.Match(kind)
	if w.clock != c.lastPresent && !math.IsNaN(w.time) {
		c.sinceGameFrame += w.time
	}
	c.lastPresent = w.clock
	switch appStart := r.cell(r.appStart); {
	case generated:
		c.generated++
		return true
	case c.generated == 0:
	case !isMissing(appStart):
		w.time, r.taken = math.Abs(parseNumber(appStart).value), r.appStart.name
	case r.time.key == presentsKey && !math.IsNaN(w.clock):
		w.time = c.sinceGameFrame
	}
	c.sinceGameFrame = 0
	return false
}

// gameFrameType marks no generated frame. Any other names the driver or library that made one.
var gameFrameType = regexp.MustCompile(`(?i)^(application|unknown|unspecified|notset)$`)
