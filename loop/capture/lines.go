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

const maxLine, chunk = 1 << 20, 64 << 10

// lines cuts the input into lines, and a line into cells. Each is valid only
// until the next is asked for, so that a row leaves no garbage.
type lines struct {
	in      *bufio.Reader
	scanner *bufio.Scanner
	number  int
	// unended marks a last line with no line end, which may have been cut short.
	unended, afterCR bool
	cells            [][]byte
	csv              *csv.Reader
	quoted           bytes.Buffer
}

func newLines(in io.Reader) *lines {
	// Only the numbers matter, so a stray byte in a name or note is let through.
	text := bufio.NewReader(transform.NewReader(bufio.NewReaderSize(in, chunk), unicode.BOMOverride(transform.Nop)))
	l := &lines{in: text, scanner: bufio.NewScanner(text)}
	l.scanner.Buffer(make([]byte, chunk), maxLine+1)
	l.scanner.Split(l.cutLine)
	l.csv = csv.NewReader(&l.quoted)
	l.csv.FieldsPerRecord, l.csv.LazyQuotes, l.csv.ReuseRecord = -1, true, true
	return l
}

func (l *lines) startsAsJSON() bool {
	start, _ := l.in.Peek(64) // an error comes again with the next read
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte("{"))
}

// cutLine ends a line at a CR or an LF, so a line is ready as soon as its CR has come.
func (l *lines) cutLine(data []byte, atEOF bool) (int, []byte, error) {
	line, _, _ := bytes.Cut(data, []byte("\n"))
	line, _, _ = bytes.Cut(line, []byte("\r"))
	end := len(line)
	if l.unended = end == len(data); l.unended {
		return bufio.ScanLines(data, atEOF)
	}
	if l.afterCR && data[0] == '\n' {
		l.number-- // the empty line inside a CRLF is none
	}
	l.afterCR = data[end] == '\r'
	return end + 1, line, nil
}

// next returns the next line that holds anything, or nil at the end or an error.
func (l *lines) next() []byte {
	for l.scanner.Scan() {
		l.number++
		text := l.scanner.Bytes()
		if needsNoTrim(text) {
			return text
		}
		// DOS ends a file with ctrl+Z, a crash pads it with zeros, and joining
		// two files leaves a byte-order mark in the middle.
		text = bytes.Trim(text, " \x1a\x00\uFEFF")
		// A spreadsheet's empty row keeps its separators.
		if len(bytes.TrimLeft(text, " \t,;|\"\u00a0")) > 0 {
			return text
		}
	}
	return nil
}

// err says why the lines ended, unless the input simply did.
func (l *lines) err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return errorAt(l.number+1, errors.New("it is longer than the limit of 1 MB a line"))
	}
	return l.scanner.Err()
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
		more := l.next()
		// A line that starts with a number and has cells is the next row.
		if more == nil || isDigit(more[0]) && slices.Contains(more, separator) {
			break
		}
		text = append(append(text, ' '), more...)
	}
	return nil, errors.New("a quote opens here and is never closed")
}
