// Package capture reads recorded frame times: plain lists, the CSV of
// PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS, Unreal and hitchlab,
// and CapFrameX's JSON.
//
// The format is told from the content. A misread is worse than a refusal, so
// whatever is ambiguous is an error that gives the line and the cause,
// and whatever is guessed is a warning that names the flag to settle it.
package capture

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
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
