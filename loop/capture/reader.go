package capture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// reader turns lines into frames. It reads a list until it meets a header.
type reader struct {
	lines *lines
	// The present row starts on line and has these cells. refusal is its first fault.
	line    int
	cells   [][]byte
	refusal error
	// follower takes each frame as it comes. If it is nil, the chains keep them.
	follower *Follower

	Options
	// These three are read from the options.
	columnName   string
	givenUnit    time.Duration
	givenMeaning meaning

	*table
	stepRate float64
	origin   sim.Origin
}

// fatal marks an error after which no line could be read rightly. Following
// ends at one, and skips any other line that [Read] would refuse.
type fatal struct{ error }

func fatalf(format string, args ...any) error { return fatal{fmt.Errorf(format, args...)} }

var errCut = errors.New("is cut short")

func newReader(in io.Reader, o Options, follower *Follower) *reader {
	r := &reader{lines: newLines(in), follower: follower, Options: o, givenUnit: unitNamed(o.Unit), table: newList()}
	r.columnName, r.givenMeaning = cutMeaning(o.Column)
	return r
}

func (r *reader) following() bool { return r.follower != nil }

func (r *reader) warn(format string, args ...any) {
	r.origin.Warnings = append(r.origin.Warnings, fmt.Sprintf(format, args...))
}

// errorAt adds the line, which is 0 in JSON.
func errorAt(line int, err error) error {
	if line == 0 {
		return err
	}
	return fmt.Errorf("line %d: %w", line, err)
}

// readLines reads to the end of the input, or to the first line that is refused.
func (r *reader) readLines() error {
	// Until the first row, a line that is refused may only be a preamble to a
	// header. So its error waits, and a header forgets it with the table.
	const longestPreamble = 100
	for text := r.lines.next(); text != nil; text = r.lines.next() {
		r.line = r.lines.number
		switch err := r.readLine(text); {
		case err == nil:
		case errors.Is(err, errStepRate):
			return errorAt(r.line, err)
		case r.following() && !errors.As(err, &fatal{}):
			r.follower.skip()
		case errors.Is(err, errCut):
			r.warn("line %d, the last, is cut short, and was skipped", r.line)
		default:
			r.problem = cmp.Or(r.problem, errorAt(r.line, err))
			r.problems++
		}
		if r.problem != nil && (r.rows > 0 || r.problems > longestPreamble) {
			return r.problem
		}
	}
	return cmp.Or(r.lines.err(), r.problem)
}

func (r *reader) readLine(text []byte) (err error) {
	if r.following() && r.lines.unended {
		return errCut // half of a number would be a wrong one
	}
	if isComment(text) {
		return r.readComment(text)
	}
	if r.format == formatList {
		err = r.readListLine(text)
	} else {
		err = r.readTableLine(text)
	}
	if err == nil && r.rows > 0 {
		return nil
	}
	switch h := r.parseHeader(text); {
	case bytes.ContainsAny(text, "\x00\x01\x02\x03\x04\x05\x06\x1f"):
		return errors.New("it is binary, not text: unpack an archive, save a workbook as CSV, or save text as UTF-8")
	case r.startsTable(h) && (r.rows == 0 || r.following() && h.isUnmistakable()):
		return r.startTable(h)
	case r.rows == 0 && r.format == formatList && isTitle(text):
		return r.readTitle(h, text)
	}
	return err
}

var (
	comment = regexp.MustCompile(`^[\s"]*(#|//)`)
	// cellError is a spreadsheet's, and only looks like a comment.
	cellError = regexp.MustCompile(`^[\s"]*#(N/A|(DIV/0|VALUE|REF|NUM|NULL)!|NAME\?)`)
	// stepRateLine allows for the quotes and empty cells that a spreadsheet adds.
	stepRateLine = regexp.MustCompile(`(?i)^\W*step[-_ ]?rate[\s\x{a0}]*=(.*?)(?:hz)?[\s\x{a0},;|"]*$`)
)

func isComment(text []byte) bool {
	return text[0] < '0' && comment.Match(text) && !cellError.Match(text)
}

// readComment takes a line "# step-rate=50", or a header or a list's name after a hash.
func (r *reader) readComment(text []byte) error {
	if m := stepRateLine.FindSubmatch(text); m != nil {
		return r.setStepRate(trim(m[1]))
	}
	if r.rows > 0 || r.format != formatList {
		return nil
	}
	text = bytes.TrimLeft(text, "#/ ")
	switch h := r.parseHeader(text); {
	case !h.isUnmistakable():
	case r.startsTable(h):
		return r.startTable(h)
	case len(h.columns) == 1 && (h.columns[0].unit != 0 || h.columns[0].refuseUntimed() != nil):
		return r.readTitle(h, text)
	}
	return nil
}

var errStepRate = errors.New("the step rate")

func (r *reader) setStepRate(text []byte) error {
	rate := parseNumber(text).value
	switch {
	case r.RateGiven:
		return nil
	case math.IsNaN(rate) || rate <= 0:
		return fmt.Errorf("%w %.40q is not a number above 0; write it as # step-rate=50, or give --step-rate", errStepRate, text)
	case r.stepRate != 0 && r.stepRate != rate:
		return fmt.Errorf("%w is %g here and %g above, and a recording can have only one; keep one with its rows, or give --step-rate", errStepRate, rate, r.stepRate)
	}
	r.stepRate = rate
	return nil
}

// recording returns what [Read] has kept.
func (r *reader) recording() (*sim.Recording, error) {
	if err := r.guess(); err != nil {
		return nil, errorAt(r.line, err)
	}
	c, err := r.chooseChain()
	if err != nil {
		return nil, err
	}
	if c.frames == 0 {
		return nil, errors.New("it holds no frame times")
	}
	if c.generated > 0 {
		r.warn("generated frames that FrameType marks were left out: %d; it does not mark every kind", c.generated)
	}
	if c.missing > 0 {
		r.warn("%v", errorAt(c.firstMissing, fmt.Errorf("a row with no frame time was skipped, of %d in all", c.missing)))
	}
	if err := r.check(c); err != nil {
		return nil, err
	}
	r.origin.Format, r.origin.Column, r.origin.Unit = r.format, r.taken, unitNames[r.unit()]
	recording := &sim.Recording{Gaps: c.gaps.join(), Steps: c.steps.join(), Alpha: c.alpha.join(), Notes: c.notes, StepRate: r.stepRate, Origin: r.origin}
	if r.stepTime.filled() {
		recording.StepTimes = c.stepTimes.join()
	}
	return recording, nil
}
