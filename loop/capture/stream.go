package capture

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"time"
)

// longestFollowed tells a frame time from a stray number, such as a date.
const longestFollowed = 24 * time.Hour

// stream gives each line to the list or the table that [Read] uses, as it comes.
// It cannot look ahead, and a game may print other text among its frames. So it
// reads a list until it meets a header, and skips the lines that Read would refuse.
type stream struct {
	follower *Follower
	in       *lines
	options  Options
	asked    meaning // by the options

	list   list
	values []float64 // in the list's present line
	title  line      // the latest line of text, until there is a value
	table  *table    // nil until there is a header
	chain  *chain    // the table's busiest

	holds  meaning
	unit   time.Duration // 0 if the input has not told
	stamps stamps
	// refusal ends the stream, since no later line could be read rightly.
	refusal error
}

// read takes whole lines only: half of a number would be a wrong one.
func (f *Follower) read(r io.Reader) error {
	text, err := openStream(r)
	if err != nil {
		return err
	}
	s := &stream{follower: f, in: newLines(text), options: *f.options, list: list{style: listStyle{onePerLine: true, decimalComma: true}}}
	s.in.dropsLong = true
	s.options.Column, s.asked = cutMeaning(f.options.Column)
	s.holds, s.stamps = s.asked, stamps{stream: s}
	s.list.take = func(v float64, _ int) error {
		s.values = append(s.values, v)
		return nil
	}
	for l := range s.in.all() {
		if f.isClosed() {
			return os.ErrClosed
		}
		err := s.readLine(l)
		if s.refusal != nil {
			return s.refusal
		}
		if err != nil {
			f.skip(1 + s.in.number - l.number) // a row with quotes may have several lines
		}
	}
	s.stamps.flush()
	return s.in.err()
}

// openStream looks at the first bytes to come, and waits for no more.
func openStream(r io.Reader) (io.Reader, error) {
	raw := bufio.NewReaderSize(r, bufferBytes)
	for {
		start, err := raw.Peek(2)
		if err != nil && (len(start) == 0 || !errors.Is(err, io.EOF)) {
			return nil, err
		}
		// A file that was truncated under its writer begins with zeros.
		if start[0] != 0 {
			start, _ = raw.Peek(raw.Buffered()) // from memory
			return decode(raw, start)
		}
		_, _ = raw.Discard(1) // from memory
	}
}

var errNoFrame = errors.New("the line holds no frame")

func (s *stream) readLine(l line) error {
	l.text = bytes.TrimLeft(l.text, "\x00\uFEFF")
	switch {
	case l.unended || l.tooLong || len(l.text) == 0:
		return errNoFrame
	case isComment(l.text):
		return s.readComment(l)
	}
	var err error
	if s.table != nil {
		err = s.readRow(l)
	} else {
		err = s.readValue(l)
	}
	if err == nil || s.refusal != nil {
		return err
	}
	if h := findHeader([]line{l}, s.options.Column); h != nil && s.mayBeHeader(h, l) {
		s.refusal = s.startTable(h)
		return nil
	}
	if s.table == nil {
		return s.readTitle(l)
	}
	return err
}

// mayBeHeader tells a header from a game's message, such as "frame time, slow".
// Once frames have come, only a known format or a game's own columns will do.
func (s *stream) mayBeHeader(h *header, l line) bool {
	if s.table == nil && s.list.values.count == 0 {
		return true
	}
	hasValue := slices.ContainsFunc(h.names, startsAsValue.MatchString)
	return !hasValue && (h.format != formatTable || h.has("steps") || h.has("frame") || !bytes.Contains(l.text, []byte(" ")))
}

func (s *stream) readComment(l line) error {
	if h := findHeader([]line{l}, s.options.Column); h != nil && h.format != formatTable {
		s.refusal = s.startTable(h)
		return nil
	}
	var said Capture
	if err := said.readStepRate(l.text); err != nil {
		s.refusal = errorAt(l.number, err.Error())
	}
	s.follower.update(func(state *FollowState) { state.StepRate = cmp.Or(said.StepRate, state.StepRate) })
	return nil
}

// readTitle takes the unit from a line such as "ms" or "frame time (us)".
func (s *stream) readTitle(l line) error {
	titles, _ := splitTitles([]line{l})
	if len(titles) == 0 {
		return errNoFrame
	}
	isFirst := s.list.values.count == 0
	if isFirst {
		s.title = line{text: bytes.Clone(l.text), number: l.number}
	}
	unit, err := new(list).readTitles(titles, s.options)
	if isFirst {
		s.refusal = err
	}
	key, _ := keyOf(string(bytes.Trim(l.text, " \t,;\"")))
	namesValues := unitNamed(key) != 0 || slices.Contains(frameTimeKeys, key) || key == "delta" || key == "dt"
	// A message such as "loaded in 3 s" names a unit too, but not that of the frames.
	if !namesValues && (unit == 0 || !isFirst || bytes.ContainsAny(l.text, "0123456789")) {
		return errNoFrame
	}
	s.unit = cmp.Or(unit, s.unit)
	return nil
}

// readValue takes a line with one value. Several might be columns.
func (s *stream) readValue(l line) error {
	before, unitBefore := s.list.values, s.list.unit
	if before.count == 0 {
		s.refusal = s.checkIsList(l)
	}
	s.values = s.values[:0]
	err := s.list.readLine(l)
	if err != nil || len(s.values) != 1 || s.refusal != nil {
		s.list.values, s.list.unit = before, unitBefore // a skipped line settles nothing
		return errNoFrame
	}
	s.unit = cmp.Or(s.list.unit, s.unit)
	s.take(s.values[0], Frame{})
	return nil
}

// checkIsList refuses a first value that stands under an unknown header, or that the options don't fit.
func (s *stream) checkIsList(l line) error {
	if !startsAsValue.Match(trim(l.text)) || dateOrProse.Match(l.text) {
		return nil
	}
	head := []line{l}
	if s.title.text != nil {
		if widestHeader(s.title).isPercentiles() {
			return nil
		}
		head = []line{s.title, l}
	}
	switch {
	case s.options.Column != "":
		return errNoColumn(head, s.options.Column)
	case s.options.Process != "":
		return errNoProcesses(formatList)
	case len(head) > 1 && namesColumns(s.title, l, listStyle{decimalComma: commaDecimal.Match(trim(l.text))}):
		return errNoFrameTimes(head[:1])
	}
	return nil
}

func (s *stream) startTable(h *header) error {
	t, err := newTable(s.in, h, s.options)
	if err != nil {
		return err
	}
	s.stamps.flush()
	s.table, s.chain, s.stamps, s.holds = t, nil, stamps{stream: s}, cmp.Or(s.asked, h.meaning)
	// Whether MsBetweenAppStart is the better column is known only at the end.
	t.take, t.takeUntimed, t.appStartColumn = s.takeRow, s.takeUntimed, -1
	switch {
	case s.holds == unsure && h.format == formatFRAPS:
		s.holds = timestamps
	case s.holds == unsure && h.keys[h.column] == "time":
		return errorAt(h.line, "give "+t.meaningFlag()+", since this column could hold either")
	}
	return nil
}

func (s *stream) readRow(l line) error {
	t := s.table
	if t.isFooter(l) {
		return nil
	}
	// Only a row may go on over a line break, so that a message with a stray quote swallows none.
	if len(t.cells.split(l.text)) > max(t.column, 1) || isDigit(l.text[0]) {
		if err := t.joinQuoted(&l); err != nil {
			return err
		}
	}
	return t.readRow(l, t.cells.split(l.text))
}

func (s *stream) takeUntimed(_ *chain, details Frame) {
	s.stamps.carry(details)
	s.follower.skip(1)
}

func (s *stream) takeRow(c *chain, v float64, details Frame, _ int) error {
	t := s.table
	switch {
	case s.chain != nil && s.options.Process == "" && !sameProcess(c.process, s.chain.process):
		s.refusal = fmt.Errorf("name one process with --process: it has %s and %s", s.chain, c)
		return nil
	case s.chain == nil || c.rows > s.chain.rows:
		s.chain = c
	case c != s.chain:
		return nil
	}
	s.unit = t.unit
	if t.mango != nil {
		s.unit = t.mango.likeliestUnit()
	}
	// These are enough to tell a sampled log, which a monitor writes in half a minute.
	const enoughRows = 30
	if c.rows == enoughRows {
		s.refusal = s.checkSampling(c)
	}
	s.take(v, details)
	return nil
}

func (s *stream) checkSampling(c *chain) error {
	t := s.table
	if err := t.checkNumbers(c); err != nil || s.holds == timestamps {
		return err
	}
	if t.mango != nil {
		_, err := t.mango.verdict()
		return err
	}
	sofar := Capture{Unit: unitName(s.frameUnit())}
	return sofar.checkClock(&c.clock, t.clock, t.mustFill(s.options))
}

func (s *stream) frameUnit() time.Duration {
	return cmp.Or(unitNamed(s.options.Unit), s.unit, time.Millisecond)
}

func (s *stream) take(v float64, details Frame) {
	if s.holds == timestamps {
		s.stamps.add(stamp{v, details})
	} else {
		s.send(v, details)
	}
}

// send passes on a frame whose time is in the input's unit.
func (s *stream) send(gap float64, frame Frame) {
	gap *= float64(s.frameUnit())
	if gap > float64(longestFollowed) {
		s.follower.skip(1)
		return
	}
	frame.Gap = time.Duration(math.Round(gap))
	s.follower.put(frame)
}
