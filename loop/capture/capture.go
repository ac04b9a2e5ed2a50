// Package capture reads a real game's frames from a file or a pipe: a bare
// list, a logger's CSV, or the format of a tool such as PresentMon.
//
// [Read] takes a whole recording, and [Follow] one that is still being written.
// Both use one reader, which takes a line at a time. A column's name settles
// what it holds. Only where no name does are the unit and timestamps guessed,
// each with a warning. Whatever else is ambiguous is an error with its line.
package capture

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	maxBytes  = 2 << 30
	maxFrames = 20_000_000
)

var errTooLarge = errors.New("it is larger than the limit of 2 GB")

// Options override what the input says of itself. All may be empty.
type Options struct {
	// Process is the name or the ID of the process to take.
	Process string
	// Column names the column to take. "deltas" or "timestamps" says what the
	// list or the column holds, alone or after the name, as in "t:timestamps".
	Column string
	// Unit is s, ms, us or ns.
	Unit string
	// RateGiven says that the step rate is known, so that the input's is not read.
	RateGiven bool
	// Progress is called now and then by [Read], with the bytes read so far.
	Progress func(read int64)
}

// Validate reports an option that no input could satisfy.
func (o Options) Validate() error {
	if o.Unit != "" && unitNamed(o.Unit) == 0 {
		return fmt.Errorf("unit cannot be %.40q: it takes s, ms, us or ns", o.Unit)
	}
	return nil
}

// Read reads a recording to its end. The result has at least one frame.
func Read(in io.Reader, o Options) (*sim.Recording, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	if file, ok := in.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
			return nil, errTooLarge
		}
	}
	r := newReader(&countingReader{in: in, progress: o.Progress}, o, nil)
	read := r.readLines
	if r.lines.startsAsJSON() {
		read = r.readJSON
	}
	if err := read(); err != nil {
		return nil, err
	}
	return r.recording()
}

// countingReader counts the bytes read, and stops at the limit.
type countingReader struct {
	in       io.Reader
	read     int64
	progress func(int64)
}

func (m *countingReader) Read(p []byte) (int, error) {
	n, err := m.in.Read(p)
	m.read += int64(n)
	if m.read > maxBytes {
		return 0, errTooLarge
	}
	if m.progress != nil {
		m.progress(m.read)
	}
	return n, err
}

// clean returns a name or a note as short, valid text.
func clean(text []byte) string {
	const longest = 200
	if len(text) > longest {
		return strings.ToValidUTF8(string(text[:longest]), "") + "…"
	}
	return strings.ToValidUTF8(string(text), "\uFFFD")
}

// listed joins the first of many names, so that a message stays short.
func listed[T any](all []T, describe func(T) string) string {
	const most = 40
	var parts []string
	for _, one := range all[:min(len(all), most)] {
		parts = append(parts, describe(one))
	}
	if len(all) > most {
		parts = append(parts, "and more")
	}
	return strings.Join(parts, ", ")
}
