// Package capture reads recorded frame times: plain lists, the CSV of
// PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS, Unreal and hitchlab,
// and CapFrameX's JSON.
//
// The format is told from the content. A misread is worse than a refusal, so
// whatever is ambiguous is an error that gives the line and the cause,
// and whatever is guessed is a warning that names the flag to settle it.
package capture

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits. Input is streamed, so memory grows with frames, not with bytes.
const (
	maxBytes  = 2 << 30
	maxFrames = 20_000_000
	maxLine   = 1 << 20
	// maxLength is as long as a run can be.
	maxLength = 10_000 * time.Hour
)

// Options override what would be told from the content. All may be empty.
type Options struct {
	// Process is the name or the ID of the process to take.
	Process string
	// Column names the column to take. "deltas" or "timestamps" says what the
	// list or the column holds, alone or after the name, as in "t:timestamps".
	Column string
	// Unit is s, ms, us or ns.
	Unit string
	// Progress is called now and then with the bytes read so far.
	Progress func(read int64)
}

// Validate reports an option that no input could satisfy.
func (o Options) Validate() error {
	if o.Unit != "" && unitNamed(o.Unit) == 0 {
		return fmt.Errorf("unit cannot be %s: it takes s, ms, us or ns", quote(o.Unit))
	}
	return nil
}

// Capture is a recording, with what was taken from it. Its strings may hold
// any text from the file, control characters included.
type Capture struct {
	// Frames are the times from each frame to the next. There is at least one.
	Frames []time.Duration
	// Steps, Alpha and StepTimes are the columns steps, alpha and step_ms, as
	// [Frame] describes them. Each is as long as Frames, or nil if the file lacks it.
	Steps     []int
	Alpha     []float64
	StepTimes []time.Duration
	// FrameNotes are the filled cells of the column note, in order.
	FrameNotes []FrameNote
	// StepRate is the steps a second of a line "# step-rate=50", or 0.
	StepRate float64
	// Format, Column, Unit and Process say what was taken. Column and Process
	// are empty where the format has none.
	Format, Column, Unit, Process string
	// Notes tell what else the file held, and Warnings what was skipped,
	// guessed or found not to add up.
	Notes, Warnings []string
}

// Read reads one recording to its end.
func Read(r io.Reader, o Options) (*Capture, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	text, err := openText(r, o.Progress)
	if err != nil {
		return nil, err
	}
	var holds meaning
	o.Column, holds = cutMeaning(o.Column)
	start, _ := text.Peek(sniffBytes) // an error comes again with the next read
	if bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) {
		return readJSON(text, o, holds)
	}
	in := newLines(text)
	head, err := in.peek()
	if err != nil {
		return nil, err
	}
	if len(head) == 0 {
		return nil, errors.New("it is empty: there are no frame times")
	}
	h := findHeader(head, o.Column)
	if o.Column == "" && holds != unsure {
		// A column may itself be named "deltas" or "timestamps".
		if named := findHeader(head, holds.String()); named != nil && named.named() > 1 {
			h = named
		}
	}
	// A summary has one row of values, whichever column is asked for.
	if h == nil || len(head) == 2 && o.Column != "" {
		if err := refuseSummary(head); err != nil {
			return nil, err
		}
	}
	if h != nil {
		return readTable(in, h, o, holds)
	}
	return readList(in, head, o, holds)
}

// cutMeaning parts Options.Column into the name and what the column holds.
func cutMeaning(column string) (name string, holds meaning) {
	colon := strings.LastIndexByte(column, ':')
	for _, m := range []meaning{deltas, timestamps} {
		if strings.EqualFold(column[colon+1:], m.String()) {
			return column[:max(colon, 0)], m
		}
	}
	return column, unsure
}

func errorAt(line int, cause string) error { return fmt.Errorf("line %d: %s", line, cause) }

// quote keeps an error short, and its control characters harmless.
func quote[T string | []byte](text T) string {
	const longest = 40
	if len(text) > longest {
		return strconv.Quote(string(text[:longest])) + "..."
	}
	return strconv.Quote(string(text))
}

// skips counts the rows left out for one reason.
type skips struct{ count, first int }

func (s *skips) add(line int) {
	s.count++
	if s.count == 1 {
		s.first = line
	}
}

func (c *Capture) warnf(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

func (c *Capture) warnMissing(s skips) {
	switch {
	case s.count == 1:
		c.warnf("line %d has no frame time, and was skipped", s.first)
	case s.count > 1:
		c.warnf("%d rows have no frame time, and were skipped; the first is line %d", s.count, s.first)
	}
}

func (c *Capture) warnCut(line int) {
	c.warnf("line %d, the last, is cut short, and was skipped", line)
}

const (
	sniffBytes  = 4096
	bufferBytes = 64 << 10
)

var errTooLarge = fmt.Errorf("it is larger than the limit of %d GB", maxBytes>>30)

// meter counts the bytes read, and stops at the limit.
type meter struct {
	r        io.Reader
	read     int64
	progress func(int64)
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.r.Read(p)
	m.read += int64(n)
	if m.read > maxBytes {
		return 0, errTooLarge
	}
	if m.progress != nil {
		m.progress(m.read)
	}
	return n, err
}

// openText returns the input as UTF-8 with no byte-order mark.
func openText(r io.Reader, progress func(int64)) (*bufio.Reader, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
			return nil, errTooLarge
		}
	}
	text := bufio.NewReaderSize(&meter{r: r, progress: progress}, bufferBytes)
	start, err := text.Peek(bufferBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	decoded, err := decode(text, start)
	if err != nil {
		return nil, err
	}
	text = bufio.NewReaderSize(decoded, bufferBytes)
	start, _ = text.Peek(sniffBytes) // an error comes again with the next read
	// A file that was converted twice has a second mark.
	marks := len(start) - len(bytes.TrimLeft(start, "\uFEFF"))
	if i := bytes.IndexFunc(bytes.TrimRight(start, "\x00"), isBinary); i >= 0 {
		return nil, errorAt(1+bytes.Count(start[:i], []byte("\n")), "it is binary, not text; if an editor can show it, save it as UTF-8")
	}
	_, err = text.Discard(marks)
	return text, err
}

// decode turns input that begins with start into UTF-8. Only the numbers
// matter, so a stray byte in a name or note becomes U+FFFD.
func decode(r io.Reader, start []byte) (io.Reader, error) {
	for magic, kind := range map[string]string{
		"\x1f\x8b":         "a gzip archive: unpack it first",
		"PK\x03\x04":       "a zip archive or a workbook: unpack it, or save it as CSV",
		"\xd0\xcf\x11\xe0": "a workbook: save it as CSV",
	} {
		if bytes.HasPrefix(start, []byte(magic)) {
			return nil, errors.New("it is binary, not text; it looks like " + kind)
		}
	}
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())), nil
}

func isBinary(r rune) bool { return r < '\a' }
