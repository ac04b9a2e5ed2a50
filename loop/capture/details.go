package capture

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	maxSteps     = 1_000_000
	maxStepTime  = 24 * time.Hour
	maxNoteBytes = 200
)

// Frame is one recorded frame, with whatever the game logged beside its time.
type Frame = sim.RecordedFrame

// detailColumns reads a frame's details: the cells steps, alpha, step_ms and note.
type detailColumns struct {
	steps, alpha, stepTime detailColumn
	note                   int // -1 if there is none
	stepUnit               time.Duration
}

// detailColumn is a column that must be filled in every row, or in none.
type detailColumn struct {
	index         int // -1 if there is none
	name          string
	values        numbers
	filled, blank bool // in some row so far
}

// findDetails returns nil for a table that has none. hitchlab's own CSV is only replayed.
func findDetails(h *header) (*detailColumns, error) {
	d := &detailColumns{steps: detailColumn{index: -1}, alpha: detailColumn{index: -1}, stepTime: detailColumn{index: -1}, note: -1}
	isOwn := h.format == formatOwn || len(h.keys) > 2 && slices.Equal(h.keys[:3], []string{"frame", "time", "raw"})
	found := false
	for i, name := range h.names {
		var index *int
		switch key, unit := keyOf(name); {
		case isOwn || i == h.column:
			continue
		case key == "steps" && unit == 0:
			index, d.steps.name = &d.steps.index, name
		case key == "alpha" && unit == 0:
			index, d.alpha.name, d.alpha.values.signed = &d.alpha.index, name, true
		case key == "step" && unit != 0:
			index, d.stepTime.name, d.stepUnit = &d.stepTime.index, name, unit
		case key == "stepms":
			index, d.stepTime.name, d.stepUnit = &d.stepTime.index, name, time.Millisecond
		case key == "note":
			index = &d.note
		default:
			continue
		}
		if *index >= 0 {
			return nil, errTwinColumns(h, i)
		}
		*index, found = i, true
	}
	if !found {
		return nil, nil
	}
	return d, nil
}

// looksCut reports a last row that ends before one of its numbers, or inside it.
func (d *detailColumns) looksCut(cells [][]byte) bool {
	last := len(cells) - 1
	for _, c := range []*detailColumn{&d.steps, &d.alpha, &d.stepTime} {
		if c.filled && (c.index > last || c.index == last && (isMissing(trim(cells[last])) || c.values.looksCut(cells[last]))) {
			return true
		}
	}
	return false
}

// read returns a frame that lacks only its Gap.
func (d *detailColumns) read(cells [][]byte) (Frame, error) {
	steps, err := d.steps.read(cells, maxSteps)
	if err != nil {
		return Frame{}, err
	}
	if steps != math.Trunc(steps) {
		return Frame{}, errInColumn(d.steps.name, errors.New(quote(trim(cells[d.steps.index]))+" is not a whole number"))
	}
	f := Frame{Steps: int(steps), HasSteps: d.steps.filled, Note: noteOf(cellAt(cells, d.note))}
	f.Alpha, err = d.alpha.read(cells, math.MaxFloat32)
	if err != nil {
		return Frame{}, err
	}
	// A frame with no steps has nothing to time, so its cell may be empty.
	nothingToTime := f.HasSteps && f.Steps == 0 && isMissing(trim(cellAt(cells, d.stepTime.index)))
	if d.stepTime.index >= 0 && !nothingToTime {
		took, err := d.stepTime.read(cells, float64(maxStepTime/d.stepUnit))
		if err != nil {
			return Frame{}, err
		}
		f.StepTime = time.Duration(math.Round(took * float64(d.stepUnit)))
	}
	f.HasAlpha, f.HasStepTime = d.alpha.filled, d.stepTime.index >= 0 && !d.stepTime.blank
	return f, nil
}

func (c *detailColumn) read(cells [][]byte, limit float64) (float64, error) {
	if c.index < 0 {
		return 0, nil
	}
	cell := cellAt(cells, c.index)
	v, err := c.values.read(cell)
	missing := errors.Is(err, errMissing)
	switch {
	case missing && !c.filled:
		c.blank = true
		return 0, nil
	case missing:
		err = errors.New("there is no value, though earlier rows have one")
	case errors.Is(err, errNegative):
		err = errors.New(quote(trim(cell)) + " is negative")
	case err != nil:
	case math.Abs(v) > limit:
		err = fmt.Errorf("%s is over the limit of %.0f", quote(trim(cell)), limit)
	case c.blank:
		c.blank, c.filled = false, true
		err = errors.New("this is the first value, and earlier rows have none")
	default:
		c.filled = true
		return v, nil
	}
	return 0, errInColumn(c.name, err)
}

func noteOf(cell []byte) string {
	cell = bytes.TrimSpace(cell)
	if len(cell) <= maxNoteBytes {
		return string(cell)
	}
	return strings.ToValidUTF8(string(cell[:maxNoteBytes]), "") + "…"
}
