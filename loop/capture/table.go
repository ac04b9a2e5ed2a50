package capture

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"slices"
	"time"
)

// unrealMetadata is the last row of Unreal's profiler: pairs of [name] and value.
var unrealMetadata = regexp.MustCompile(`(?i)^\W*\[(HasHeaderRowAtEnd\]|\w+\][" ]*[,;\t|][^,;\t|]*[,;\t|][" ]*\[\w+\])`)

// table reads the rows under a header.
type table struct {
	*header
	in      *lines
	cells   splitter
	values  numbers
	chains  *chains
	clock   clockColumn
	mango   *mangoCheck
	details *detailColumns // nil if there are none
	// take is given each row that holds a frame, and takeUntimed each that lacks its time.
	takeUntimed func(c *chain, details Frame)
	take        func(c *chain, frameTime float64, details Frame, line int) error
	notes       int
	lostNotes   skips
	// These hold the frame's number, FrameType and MsBetweenAppStart, or are -1.
	numberColumn, typeColumn, appStartColumn int
	fewestCells                              int // in any row so far
	capture                                  Capture
}

func readTable(in *lines, h *header, o Options, holds meaning) (*Capture, error) {
	t, err := newTable(in, h, o)
	if err != nil {
		return nil, err
	}
	t.take, t.takeUntimed = t.keep, func(c *chain, details Frame) { c.details.addUntimed(details) }
	if err := t.readRows(); err != nil {
		return nil, err
	}
	chosen, err := t.chains.choose(&t.capture)
	if err != nil {
		return nil, err
	}
	if err := t.checkNumbers(chosen); err != nil {
		return nil, err
	}
	var leftOut []int
	if chosen.generated.count > 0 {
		leftOut = t.leaveOutGenerated(chosen)
	}
	t.capture.warnMissing(chosen.missing)
	if holds == unsure {
		holds = t.judgeMeaning(&chosen.series)
	}
	unit, err := t.judgeUnit(chosen, o, holds)
	if err != nil {
		return nil, err
	}
	if err := t.capture.fill(&chosen.series, holds, unit); err != nil {
		return nil, err
	}
	if t.details != nil {
		t.capture.fillDetails(&chosen.details, t.details, holds, leftOut)
	}
	if t.lostNotes.count > 0 {
		t.capture.warnf("only the first %d notes are kept, so those from line %d on were left out", maxNotes, t.lostNotes.first)
	}
	if holds == deltas {
		if err := t.capture.checkClock(&chosen.clock, t.clock, t.mustFill(o)); err != nil {
			return nil, err
		}
	}
	capture := t.capture // a copy lets the rest of the table be freed
	return &capture, nil
}

func (t *table) checkNumbers(c *chain) error {
	if c.numbers.sampled() {
		return errors.New("this log is sampled: column " + quote(t.names[t.numberColumn]) + " leaps over most frames; record a row for each frame")
	}
	return nil
}

// mustFill says whether the frame times should add up to the clock. A tool's other
// columns time a part of the frame, and our own rows leave out the time that the loop slept.
func (t *table) mustFill(o Options) bool {
	return t.format == formatTable || o.Column == "" && t.format != formatOwn
}

func errTwinColumns(h *header, column int) error {
	return errorAt(h.line, "two columns are named "+quote(h.names[column])+", so it is unclear which to take")
}

func newTable(in *lines, h *header, o Options) (*table, error) {
	if h.hasTwinColumn() {
		return nil, errTwinColumns(h, h.column)
	}
	if o.Process != "" && !h.has("application") && !h.has("processid") {
		return nil, errNoProcesses(h.format)
	}
	details, err := findDetails(h)
	if err != nil {
		return nil, err
	}
	t := &table{
		details: details,
		header:  h, in: in, cells: splitter{separator: h.separator}, chains: newChains(h, o.Process), clock: findClock(h),
		numberColumn: h.frameNumberColumn(), typeColumn: -1, appStartColumn: -1,
		capture: Capture{Format: h.format, Column: h.names[h.column]},
	}
	if h.waitColumn >= 0 {
		t.capture.Column += " + " + h.names[h.waitColumn]
	}
	switch h.format {
	case formatMangoHud:
		t.mango = &mangoCheck{fpsColumn: h.index("fps"), elapsedColumn: h.index("elapsed")}
	case formatPresentMon:
		t.typeColumn = h.index("frametype")
		if t.typeColumn >= 0 && o.Column == "" && h.keys[h.column] == presentsKey {
			t.appStartColumn = h.index("msbetweenappstart")
		}
	}
	return t, nil
}

// leaveOutGenerated returns the rows of the chain's details that now have no frame.
func (t *table) leaveOutGenerated(chosen *chain) (leftOut []int) {
	t.capture.warnf("generated frames that FrameType marks were left out: %d; it does not mark every kind", chosen.generated.count)
	switch {
	case chosen.appStarts.largest > 0:
		chosen.series = chosen.appStarts
		chosen.missing.count += chosen.missingAppStarts.count
		chosen.missing.first = cmp.Or(chosen.missing.first, chosen.missingAppStarts.first)
		t.capture.Column = t.names[t.appStartColumn]
		leftOut = chosen.withoutAppStart
	case t.keys[t.column] == presentsKey && !chosen.clock.started:
		t.capture.warnf("with no column of times, generated frames were guessed to take no share of %s; --column can name one that times only the game", quote(t.capture.Column))
	}
	return leftOut
}

// judgeMeaning goes by the header, and by the values where that leaves doubt.
func (t *table) judgeMeaning(s *series) meaning {
	const enough = 8
	flag := t.meaningFlag()
	guess := s.guessMeaning()
	switch {
	case t.format == formatFRAPS && s.first == 0 && (guess == timestamps || s.rises == s.count-1):
		return timestamps
	case t.format == formatTable && t.meaning == deltas && guess == timestamps && s.count >= enough:
		t.capture.warnf("the values rise like timestamps, but by their name were guessed to be frame times; %s settles it", flag)
		return deltas
	case t.meaning != unsure:
		return t.meaning
	case t.keys[t.column] == "time" && guess == deltas:
		t.capture.Format = formatTable
		t.capture.warnf("column %s was guessed to hold frame times, not timestamps; %s settles it", quote(t.capture.Column), flag)
		return deltas
	}
	return t.capture.guessMeaning(s, flag)
}

func (t *table) meaningFlag() string {
	return "--column " + quote(t.names[t.column]+":deltas") + " or " + quote(t.names[t.column]+":timestamps")
}

// judgeUnit returns 0 if neither the options nor the file tell the unit.
func (t *table) judgeUnit(chosen *chain, o Options, holds meaning) (time.Duration, error) {
	unit := cmp.Or(unitNamed(o.Unit), t.unit)
	if t.mango != nil && chosen.count > 0 {
		measured, err := t.mango.verdict()
		return cmp.Or(unit, measured), err
	}
	if unit != 0 || holds != deltas {
		return unit, nil
	}
	measured := chosen.clock.frameUnit(t.clock.unit)
	if likely, _ := chosen.guessUnit(holds); measured != 0 && measured != likely {
		t.capture.warnf("no unit is given, so %s was guessed from column %s; --unit settles it", unitName(measured), quote(t.clock.name))
	}
	return measured, nil
}

func errNoProcesses(format string) error {
	return errors.New("this " + format + " names no processes, so --process does not apply")
}

func (t *table) readRows() error {
	cut := 0
	for l := range t.in.all() {
		if isComment(l.text) {
			if err := t.capture.readStepRate(l.text); err != nil {
				return errorAt(l.number, err.Error())
			}
			continue
		}
		if l.number <= t.line || t.isFooter(l) {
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

func (t *table) isFooter(l line) bool {
	return t.format == formatUnrealProfile && unrealMetadata.Match(l.text)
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
		l.text, l.unended = slices.Concat(l.text, []byte(" "), more.text), more.unended
	}
	return nil
}
