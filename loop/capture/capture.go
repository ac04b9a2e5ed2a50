// Package capture reads recorded frame times: plain lists, the CSV of
// PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS and hitchlab, and
// CapFrameX's JSON.
//
// The format is told from the content. A misread is worse than a refusal, so
// whatever is ambiguous is an error that gives the line and the cause.
package capture

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"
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
	// Column names the column to take. For a plain list, "deltas" or
	// "timestamps" says which it holds.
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
	// Format, Column, Unit and Process say what was taken. Column and Process
	// are empty where the format has none.
	Format, Column, Unit, Process string
	// Notes tell what else the file held, and Warnings what was skipped.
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
	if startsWithBrace(text) {
		return readJSON(text, o)
	}
	in := newLines(text)
	head, err := in.peek()
	if err != nil {
		return nil, err
	}
	if len(head) == 0 {
		return nil, errors.New("it is empty: there are no frame times")
	}
	if h := findHeader(head, o.Column); h != nil {
		return readTable(in, h, o)
	}
	return readList(in, head, o)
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
	if s.count++; s.count == 1 {
		s.first = line
	}
}

func (c *Capture) warnMissing(s skips) {
	switch {
	case s.count == 1:
		c.Warnings = append(c.Warnings, fmt.Sprintf("line %d has no frame time, and was skipped", s.first))
	case s.count > 1:
		c.Warnings = append(c.Warnings, fmt.Sprintf("%d rows have no frame time, and were skipped; the first is line %d", s.count, s.first))
	}
}

func (c *Capture) warnCut(line int) {
	c.Warnings = append(c.Warnings, fmt.Sprintf("line %d, the last, is cut short, and was skipped", line))
}
