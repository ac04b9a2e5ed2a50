package capture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// errCut marks a row that is harmless if it is the last, and fatal otherwise.
var errCut = errors.New("the row ends early")

// readRow sets apart the rows that hold no frame, and reads the others.
func (t *table) readRow(l line, cells [][]byte) error {
	n, lastNeeded := len(cells), max(t.column, t.waitColumn)
	if n <= lastNeeded || l.unended && (n < t.fewestCells || n == lastNeeded+1 && t.values.looksCut(cells[lastNeeded])) {
		return errCut
	}
	if l.unended && t.details != nil && t.details.looksCut(cells) {
		return errCut
	}
	t.fewestCells = min(n, cmp.Or(t.fewestCells, n))
	// Unreal's profiler adds columns as it meets new timers.
	if n > len(t.names) && t.format != formatUnrealProfile && !isBlank(bytes.Join(cells[len(t.names):], nil)) {
		return fmt.Errorf("the row has %d cells and the header %d, so its columns are unclear; decimal commas need quotes, or semicolons between cells", n, len(t.names))
	}
	cell := trim(cells[t.column])
	if len(cell) > 0 && !isDigit(cell[0]) && strings.EqualFold(string(cell), t.names[t.column]) {
		return t.checkRepeatedHeader(l)
	}
	if l.number == t.line+1 && !bytes.ContainsAny(l.text, "0123456789") && !isMissing(cell) && len(cell) <= len("[\uFFFDs]") {
		t.readUnits(cells)
		return nil
	}
	chain, err := t.chains.of(cells)
	if err != nil || !chain.wanted {
		return err
	}
	return t.readFrame(chain, cells, l.number)
}

// checkRepeatedHeader lets two files be joined, if their columns agree.
func (t *table) checkRepeatedHeader(l line) error {
	keys := newHeader(l, t.separator).keys
	if t.format == formatUnrealProfile && slices.Index(keys, t.keys[t.column]) == t.column {
		return nil // its last header also names the columns that were added
	}
	if !slices.Equal(keys, t.keys) {
		return errors.New("a second header names other columns than the first")
	}
	return nil
}

// readUnits reads a row of units under the header.
func (t *table) readUnits(cells [][]byte) {
	const marks = ` "()[]`
	t.unit = cmp.Or(unitNamed(strings.Trim(string(cells[t.column]), marks)), t.unit)
	t.clock.unit = cmp.Or(unitNamed(strings.Trim(string(cellAt(cells, t.clock.index)), marks)), t.clock.unit)
}

func (t *table) readFrame(chain *chain, cells [][]byte, line int) error {
	if t.clock.index < 0 && t.values.count == 0 {
		t.clock.findByValue(t.header, cells)
	}
	clock, timed := t.clock.read(cells)
	splitsTime := timed && t.keys[t.column] == presentsKey
	frameTime, err := t.readFrameTime(cells)
	if isGenerated(cellAt(cells, t.typeColumn)) {
		chain.generated.count++
		if splitsTime && err == nil {
			chain.generated.add(clock, frameTime)
		}
		return nil
	}
	if errors.Is(err, errMissing) {
		t.skipUntimed(chain, cells, line)
		return nil
	}
	if err != nil {
		return err
	}
	if splitsTime {
		frameTime += chain.generated.takeShare(clock)
	}
	if t.mango != nil {
		if err := t.mango.add(cells, frameTime); err != nil {
			return err
		}
	} else if t.numberColumn >= 0 && t.numberColumn < len(cells) {
		// This also refuses a spreadsheet's row of totals.
		number, err := readNumber(cells[t.numberColumn])
		if err != nil {
			return errInColumn(t.names[t.numberColumn], err)
		}
		if t.format == formatOwn && number == 0 {
			return nil
		}
		chain.numbers.add(number)
	}
	var details Frame
	if t.details != nil {
		details, err = t.details.read(cells)
		if err != nil {
			return err
		}
	}
	if timed {
		chain.clock.add(clock, frameTime)
	}
	if err := t.readAppStart(chain, cells, line); err != nil {
		return err
	}
	return t.take(chain, frameTime, details, line)
}

// keep holds a row until the whole table has been read.
func (t *table) keep(chain *chain, frameTime float64, details Frame, line int) error {
	if details.Note != "" {
		t.notes++
		if t.notes > maxNotes {
			details.Note = ""
			t.lostNotes.add(line)
		}
	}
	if t.details != nil {
		chain.details.add(details, t.details)
	}
	return t.chains.add(chain, frameTime, line)
}

// skipUntimed leaves out a row with no frame time. Its other cells may be empty too.
func (t *table) skipUntimed(chain *chain, cells [][]byte, line int) {
	chain.missing.add(line)
	var details Frame
	if t.details != nil {
		trial := *t.details // so that the row says nothing about which columns are filled
		details, _ = trial.read(cells)
	}
	t.takeUntimed(chain, details)
}

func (t *table) readFrameTime(cells [][]byte) (float64, error) {
	frameTime, err := t.values.read(cells[t.column])
	if err != nil {
		return 0, errInColumn(t.names[t.column], err)
	}
	if t.waitColumn < 0 {
		return frameTime, nil
	}
	wait, err := t.values.read(cells[t.waitColumn])
	if err != nil {
		return 0, errInColumn(t.names[t.waitColumn], err)
	}
	return frameTime + wait, nil
}

// readAppStart keeps the game's own frame time too, since a generated frame
// may still turn up and make the time between presents the wrong one.
func (t *table) readAppStart(chain *chain, cells [][]byte, line int) error {
	if t.appStartColumn < 0 {
		return nil
	}
	frameTime, err := readNumber(cellAt(cells, t.appStartColumn))
	if err != nil {
		chain.missingAppStarts.add(line)
		if t.details != nil {
			chain.withoutAppStart = append(chain.withoutAppStart, chain.details.count)
		}
		return nil //nolint:nilerr // the column may never be needed
	}
	return chain.appStarts.add(frameTime, line)
}

func errInColumn(name string, err error) error {
	return fmt.Errorf("in column %s, %w", quote(name), err)
}

// cellAt returns nothing for a column that the table or the row lacks.
func cellAt(cells [][]byte, column int) []byte {
	if column < 0 || column >= len(cells) {
		return nil
	}
	return cells[column]
}
