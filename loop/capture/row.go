package capture

import (
	"bytes"
	"cmp"
	"errors"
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
func (r *reader) readRow(cells [][]byte) (err error) {
	w := row{line: r.line, clock: math.NaN()}
	if w.time, err = r.time.read(cells, r.line); err != nil {
		return err
	}
	if r.wait != nil {
		wait, err := r.wait.read(cells, r.line)
		if err != nil {
			return err
		}
		w.time += wait
	}
	number := math.NaN()
	if r.number != nil {
		// This refuses a spreadsheet's row of totals.
		if number, err = r.number.read(cells, r.line); err != nil {
			return err
		}
	}
	if r.format == formatOwn && number == 0 {
		return nil // frame 0 has no frame before it
	}
	if r.rows == 0 && r.clock == nil {
		r.clock = r.findDates(cells)
	}
	if r.clock != nil {
		w.clock = r.readClock(cells)
	}
	if r.hasDetails {
		if w.frame, err = r.readDetails(cells, math.IsNaN(w.time)); err != nil {
			return err
		}
	}
	if w.chain, err = r.chainOf(cells); err != nil {
		return err
	}
	if !math.IsNaN(w.time) {
		r.rows++
	}
	if !w.chain.wanted || r.frameType != nil && r.leaveOutGenerated(&w, cells) {
		return nil
	}
	w.chain.checks.addNumber(number)
	if r.fps != nil && r.time.unit == 0 {
		r.learnMangoHudUnit(w.time, cells)
	}
	return r.addOrHoldRow(&w)
}

// readDetails returns a frame that lacks only its gap. A row with no time may lack the rest too.
func (r *reader) readDetails(cells [][]byte, untimed bool) (f sim.RecordedFrame, err error) {
	steps, stepsErr := r.steps.readDetail(cells, r.line, untimed)
	alpha, alphaErr := r.alpha.readDetail(cells, r.line, untimed)
	// A frame with no steps has nothing to time.
	took, tookErr := r.stepTime.readDetail(cells, r.line, untimed || r.steps.filled() && steps == 0)
	if r.stepTime != nil {
		took, f.HasStepTime = took*float64(r.stepTime.unit), r.stepTime.blanks == 0
	}
	switch {
	case stepsErr != nil || alphaErr != nil || tookErr != nil:
		err = cmp.Or(stepsErr, alphaErr, tookErr)
	case steps != math.Trunc(steps) || steps > maxSteps:
		err = r.steps.refuse(r.steps.cell(cells), "is not a whole number up to 1,000,000")
	case took > float64(day):
		err = errors.New("the steps take over the limit of a day")
	}
	f.Steps, f.HasSteps, f.Alpha, f.HasAlpha = int(steps), r.steps.filled(), alpha, r.alpha.filled()
	f.StepTime = time.Duration(math.Round(took))
	if r.note != nil && r.note.index < len(cells) {
		f.Note = clean(bytes.TrimSpace(cells[r.note.index]))
	}
	return f, err
}

// leaveOutGenerated reports a row that PresentMon says frame generation put
// between the game's own. Some drivers repeat the game's row, clock and all.
// Others present frames of their own, which split the time between the game's
// presents. So from the first such row on, it mends the time of the game's.
func (r *reader) leaveOutGenerated(w *row, cells [][]byte) (generated bool) {
	c, kind := w.chain, r.frameType.cell(cells)
	generated = string(kind) != "Application" && !isMissing(kind) && !gameFrameType.Match(kind)
	if w.clock != c.lastPresent && !math.IsNaN(w.time) {
		c.sinceGameFrame += w.time
	}
	c.lastPresent = w.clock
	switch appStart := r.appStart.cell(cells); {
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

// learnMangoHudUnit goes by the frame rate, since the unit changed after 0.6.8 under the same header.
func (t *table) learnMangoHudUnit(frameTime float64, cells [][]byte) {
	// The rate times a frame's time is about a second.
	switch second := parseNumber(t.fps.cell(cells)).value * frameTime; math.Round(math.Log10(second)) {
	case 3:
		t.time.unit = time.Millisecond
	case 6:
		t.time.unit = time.Microsecond
	}
}
