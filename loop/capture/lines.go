package capture

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLine = 1 << 20

var errLongLine = errors.New("it is longer than the limit of 1 MB a line")

// lines cuts the input into lines, and a line into cells. Each is valid only
// until the next is asked for, so that a row leaves no garbage.
type lines struct {
	in     *bufio.Reader
	number int
	// unended marks a last line with no line end, which may have been cut short.
	unended bool
	// inLongLine says that the rest of a line past the limit has yet to be passed over.
	inLongLine bool
	cells      [][]byte
	csv        *csv.Reader
	quoted     bytes.Buffer
}

func newLines(in io.Reader) *lines {
	// Only the numbers matter, so a stray byte in a name or note is let through.
	text := transform.NewReader(bufio.NewReaderSize(in, 64<<10), unicode.BOMOverride(transform.Nop))
	l := &lines{in: bufio.NewReaderSize(&lineEnds{in: text}, maxLine+2)}
	l.csv = csv.NewReader(&l.quoted)
	l.csv.FieldsPerRecord, l.csv.LazyQuotes, l.csv.ReuseRecord = -1, true, true
	return l
}

func (l *lines) startsAsJSON() bool {
	start, _ := l.in.Peek(64) // an error comes again with the next read
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte("{"))
}

// next returns the next line that holds anything.
func (l *lines) next() ([]byte, error) {
	for {
		text, err := l.in.ReadSlice('\n')
		wasInLongLine := l.inLongLine
		if l.inLongLine = false; err != nil {
			l.inLongLine, l.unended = errors.Is(err, bufio.ErrBufferFull), errors.Is(err, io.EOF) && len(text) > 0
			if !l.inLongLine && !l.unended {
				return nil, err
			}
		}
		if wasInLongLine {
			continue
		}
		if l.number++; l.inLongLine {
			return nil, errLongLine
		}
		if text = bytes.TrimLeft(bytes.TrimRight(text, "\n"), " "); needsNoTrim(text) {
			return text, nil
		}
		// DOS ends a file with ctrl+Z, a crash pads it with zeros, and joining
		// two files leaves a byte-order mark in the middle.
		text = bytes.TrimPrefix(bytes.Trim(text, " \x1a\x00"), []byte("\uFEFF"))
		// A spreadsheet's empty row keeps its separators.
		if len(bytes.TrimLeft(text, " \t,;|\"\u00a0")) > 0 {
			return text, nil
		}
	}
}

// split cuts a line into cells. If a quote is left open, the last ends in a line break.
func (l *lines) split(text []byte, separator byte) [][]byte {
	l.cells = l.cells[:0]
	if bytes.IndexByte(text, '"') < 0 {
		// encoding/csv would give the same, for twice the time and memory of the whole read.
		for end := bytes.IndexByte(text, separator); end >= 0; end = bytes.IndexByte(text, separator) {
			l.cells, text = append(l.cells, text[:end]), text[end+1:]
		}
		l.cells = append(l.cells, text)
		return l.cells
	}
	// It is given one row at a time, so that a stray quote cannot swallow the file.
	l.quoted.Write(text)
	l.quoted.WriteByte('\n')
	l.csv.Comma, l.csv.TrimLeadingSpace = rune(separator), separator != '\t'
	record, _ := l.csv.Read() // it reads from memory, and lazy quotes take any text
	for _, cell := range record {
		l.cells = append(l.cells, []byte(cell))
	}
	return l.cells
}

// splitRow is split for a row, whose quoted note may go on over line breaks.
func (l *lines) splitRow(text []byte, separator byte) ([][]byte, error) {
	const mostLines = 20
	for range mostLines {
		cells := l.split(text, separator)
		if !bytes.HasSuffix(cells[len(cells)-1], []byte("\n")) || l.unended {
			return cells, nil
		}
		text = bytes.Clone(text)
		more, err := l.next()
		// A line that starts with a number and has cells is the next row.
		if err != nil || isDigit(more[0]) && slices.Contains(more, separator) {
			break
		}
		text = append(append(text, ' '), more...)
	}
	return nil, errors.New("a quote opens here and is never closed")
}

// lineEnds turns CR into LF, and the LF of a CRLF into a space. So a line is
// ready as soon as its CR has come, and every kind of line end counts once.
type lineEnds struct {
	in      io.Reader
	afterCR bool
}

func (e *lineEnds) Read(p []byte) (int, error) {
	n, err := e.in.Read(p)
	for rest := p[:n]; len(rest) > 0; {
		if e.afterCR && rest[0] == '\n' {
			rest[0] = ' '
		}
		end := bytes.IndexByte(rest, '\r')
		if e.afterCR = end >= 0; !e.afterCR {
			break
		}
		rest[end], rest = '\n', rest[end+1:]
	}
	return n, err
}
