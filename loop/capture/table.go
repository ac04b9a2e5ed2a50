package capture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// table reads the rows under a header.
type table struct {
	*header
	in      *lines
	cells   splitter
	values  numbers
	chains  *chains
	mango   *mangoCheck
	frame   int // the column that numbers frames, or -1
	other   numbers
	fewest  int // cells in the shortest row so far
	capture Capture
}

func readTable(in *lines, h *header, o Options) (*Capture, error) {
	if h.twin() >= 0 {
		return nil, errorAt(h.line, "two columns are named "+quote(h.names[h.column])+", so it is unclear which to take")
	}
	t := &table{header: h, in: in, cells: splitter{separator: h.separator}, chains: newChains(h, o.Process), frame: h.index("frame")}
	t.capture = Capture{Format: h.format, Column: h.names[h.column]}
	if o.Process != "" && !t.chains.named() {
		return nil, errNoProcesses(h.format)
	}
	if h.format == formatMangoHud {
		t.mango = newMangoCheck(h)
	}
	if err := t.readRows(); err != nil {
		return nil, err
	}
	chosen, err := t.chains.choose(&t.capture)
	if err != nil {
		return nil, err
	}
	unit := cmp.Or(unitNamed(o.Unit), h.unit)
	if t.mango != nil && chosen.count > 0 {
		measured, err := t.mango.verdict()
		if err != nil {
			return nil, err
		}
		unit = cmp.Or(unit, measured)
	}
	t.capture.warnMissing(chosen.missing)
	if err := t.capture.fill(&chosen.series, h.meaning, unit); err != nil {
		return nil, err
	}
	return &t.capture, nil
}

func errNoProcesses(format string) error {
	return errors.New("this " + format + " names no processes, so --process does not apply")
}

// errCut marks a row that is harmless if it is the last, and fatal otherwise.
var errCut = errors.New("the row ends early")

func (t *table) readRows() error {
	cut := 0
	for l, ok := t.in.next(); ok; l, ok = t.in.next() {
		if l.number <= t.line || isComment(l.text) {
			continue
		}
		if cut > 0 {
			return errorAt(cut, "the row ends before its "+quote(t.capture.Column)+" cell")
		}
		err := t.joinQuoted(&l)
		if err == nil {
			err = t.readRow(l, t.cells.split(l.text))
		}
		if errors.Is(err, errCut) {
			cut = l.number
		} else if err != nil {
			return errorAt(l.number, err.Error())
		}
	}
	if cut > 0 {
		t.capture.warnCut(cut)
	}
	return t.in.err()
}

// joinQuoted extends a row whose quoted cell, such as a comment, has line breaks.
func (t *table) joinQuoted(l *line) error {
	const mostBreaks = 20
	for breaks := 0; t.cells.endsInQuotes(l.text); breaks++ {
		l.text = bytes.Clone(l.text)
		more, ok := t.in.next()
		if !ok && breaks == 0 {
			return errCut
		}
		if !ok || breaks == mostBreaks || len(l.text)+len(more.text) > maxLine {
			return errors.New("a quote opens here and is never closed")
		}
		l.text, l.open = slices.Concat(l.text, []byte(" "), more.text), more.open
	}
	return nil
}

func (t *table) readRow(l line, cells [][]byte) error {
	n := len(cells)
	if n <= t.column || l.open && (n < t.fewest || n == t.column+1 && t.values.looksCut(cells[t.column])) {
		return errCut
	}
	t.fewest = min(n, cmp.Or(t.fewest, n))
	cell := cells[t.column]
	if n > len(t.names) && !isBlank(bytes.Join(cells[len(t.names):], nil)) {
		return fmt.Errorf("the row has %d cells and the header %d, so its columns are unclear; decimal commas need quotes, or semicolons between cells", n, len(t.names))
	}
	if len(cell) > 0 && !isDigit(cell[0]) && strings.EqualFold(string(trim(cell)), t.capture.Column) {
		return t.checkRepeatedHeader(l)
	}
	// A row of units may stand under the header.
	if l.number == t.line+1 && !bytes.ContainsAny(l.text, "0123456789") && !isMissing(trim(cell)) && len(trim(cell)) <= len("[µs]") {
		t.unit = cmp.Or(unitNamed(strings.Trim(string(cell), ` "()[]`)), t.unit)
		return nil
	}
	chain, err := t.chains.of(cells)
	if chain == nil || !chain.wanted {
		return err
	}
	v, err := t.values.read(cell)
	if errors.Is(err, errMissing) {
		chain.missing.add(l.number)
		return nil
	}
	if err != nil {
		return fmt.Errorf("in column %s, %w", quote(t.capture.Column), err)
	}
	if skip, err := t.checkFormat(cells, v); skip || err != nil {
		return err
	}
	return t.chains.add(chain, v, l.number)
}

// checkRepeatedHeader lets two files be joined, if their columns agree.
func (t *table) checkRepeatedHeader(l line) error {
	if !slices.Equal(newHeader(l, t.separator).keys, t.keys) {
		return errors.New("a second header names other columns than the first")
	}
	return nil
}

// checkFormat applies what the format knows about a row, such as that a
// spreadsheet's "Total" is no frame.
func (t *table) checkFormat(cells [][]byte, v float64) (skip bool, err error) {
	if t.mango != nil {
		return false, t.mango.add(cells, v)
	}
	if t.frame < 0 || t.frame >= len(cells) {
		return false, nil
	}
	t.other.mark = 0 // 1,000 and 1.000 are both fine as a frame's number
	number, err := t.other.read(cells[t.frame])
	if err != nil {
		return false, fmt.Errorf("in column %s, %w", quote(t.names[t.frame]), err)
	}
	return t.format == formatOwn && number == 0, nil
}
