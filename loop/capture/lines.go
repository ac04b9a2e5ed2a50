package capture

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
)

// headLines and headBytes bound the look ahead for a header or a list's style.
const (
	headLines = 200
	headBytes = 2 * maxLine
)

type line struct {
	text   []byte
	number int
	// unended marks a last line with no line end, which may have been cut short.
	unended bool
	// tooLong marks a line past the limit, whose text is lost.
	tooLong bool
}

// lines gives the lines that hold anything, with any kind of line end.
type lines struct {
	scanner *bufio.Scanner
	number  int
	unended bool
	afterCR bool
	ahead   []line
	// dropsLong reads on past a line that is too long, and beheaded says that
	// the start of one has been dropped.
	dropsLong, beheaded bool
}

func newLines(r io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(r)}
	l.scanner.Buffer(make([]byte, bufferBytes), maxLine+len("\r\n"))
	l.scanner.Split(l.split)
	return l
}

// split gives a line as soon as its CR has come, since no LF need follow.
func (l *lines) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	text := data[start:]
	end := lineEnd(text)
	switch {
	case end >= 0:
		l.afterCR = text[end] == '\r'
		return start + end + 1, text[:end], nil
	case atEOF && len(text) > 0:
		l.unended = true
		return len(data), text, nil
	case l.dropsLong && len(text) > maxLine:
		l.afterCR, l.beheaded = false, true
		return len(data), nil, nil
	}
	return 0, nil, nil
}

// lineEnd is IndexAny for CR and LF, several times faster. It looks in small
// windows, or a file with only CRs would be searched whole for each line.
func lineEnd(data []byte) int {
	const window = 256
	for start := 0; start < len(data); start += window {
		part := data[start:min(start+window, len(data))]
		lf := bytes.IndexByte(part, '\n')
		if lf >= 0 {
			part = part[:lf]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			return start + cr
		}
		if lf >= 0 {
			return start + lf
		}
	}
	return -1
}

// all yields the lines that are left. Each is valid until the next.
func (l *lines) all() iter.Seq[line] {
	return func(yield func(line) bool) {
		for {
			next, ok := l.next()
			if !ok || !yield(next) {
				return
			}
		}
	}
}

// next returns a line that is valid until the next call, or false at the end.
func (l *lines) next() (line, bool) {
	if len(l.ahead) > 0 {
		first := l.ahead[0]
		l.ahead = l.ahead[1:]
		return first, true
	}
	return l.scan()
}

func (l *lines) scan() (line, bool) {
	for l.scanner.Scan() {
		l.number++
		if l.beheaded {
			l.beheaded = false
			return line{number: l.number, tooLong: true}, true
		}
		// DOS ends a file with ctrl+Z, a crash pads it with zeros, and joining
		// two files leaves a byte-order mark in the middle.
		text := bytes.TrimPrefix(l.scanner.Bytes(), []byte("\uFEFF"))
		if len(text) > 0 && text[len(text)-1] < ' ' {
			text = bytes.TrimRight(text, "\x1a\x00")
		}
		if !isBlank(text) {
			return line{text: text, number: l.number, unended: l.unended}, true
		}
	}
	return line{}, false
}

// isBlank is also true of a spreadsheet's empty row, which keeps its separators.
func isBlank(text []byte) bool {
	if len(text) > 0 && (isDigit(text[0]) || text[0] >= 'A' && text[0] <= 'z') {
		return false // nearly every row, which is spared the slower test
	}
	return len(bytes.Trim(text, " \t,;|\"\u00a0")) == 0
}

func isComment(text []byte) bool {
	text = bytes.TrimLeft(text, " \t\"")
	return bytes.HasPrefix(text, []byte("//")) || bytes.HasPrefix(text, []byte("#")) && !cellError.Match(text)
}

// cellError is a spreadsheet's, which only looks like a comment.
var cellError = regexp.MustCompile(`^#(N/A|(DIV/0|VALUE|REF|NUM|NULL)!|NAME\?)`)

// peek returns the first lines without using them up.
func (l *lines) peek() ([]line, error) {
	for size := 0; len(l.ahead) < headLines && size < headBytes; {
		next, ok := l.scan()
		if !ok {
			break
		}
		if isComment(next.text) && len(l.ahead) >= headLines/2 && !stepRateLine.Match(next.text) {
			continue // so that no preamble is too long
		}
		next.text = bytes.Clone(next.text)
		l.ahead = append(l.ahead, next)
		size += len(next.text)
	}
	return l.ahead, l.err()
}

func (l *lines) err() error {
	err := l.scanner.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		return errorAt(l.number+1, fmt.Sprintf("it is longer than the limit of %d MB a line", maxLine>>20))
	}
	return err
}

// splitter cuts lines into cells. encoding/csv gets the lines that have
// quotes, one at a time: given the whole stream, one stray quote would make it
// swallow the rest of the file.
type splitter struct {
	separator byte // 0 for a single column
	cells     [][]byte
	source    bytes.Reader
	buffer    *bufio.Reader
}

// split returns cells that are valid until the next call.
func (s *splitter) split(text []byte) [][]byte {
	s.cells = s.cells[:0]
	if s.separator != 0 && bytes.IndexByte(text, '"') >= 0 {
		record, err := s.readQuoted(text)
		if err == nil {
			for _, cell := range record {
				s.cells = append(s.cells, []byte(cell))
			}
			return s.cells
		}
	}
	for s.separator != 0 {
		end := bytes.IndexByte(text, s.separator)
		if end < 0 {
			break
		}
		s.cells, text = append(s.cells, text[:end]), text[end+1:]
	}
	s.cells = append(s.cells, text)
	return s.cells
}

func (s *splitter) readQuoted(text []byte) ([]string, error) {
	if s.buffer == nil {
		s.buffer = bufio.NewReader(nil)
	}
	s.source.Reset(text)
	s.buffer.Reset(&s.source)
	r := csv.NewReader(s.buffer)
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = rune(s.separator), true, s.separator != '\t'
	return r.Read()
}

// endsInQuotes reports whether a quoted cell goes on past the end of the text.
func (s *splitter) endsInQuotes(text []byte) bool {
	if bytes.IndexByte(text, '"') < 0 {
		return false
	}
	inside, mayOpen := false, true
	for _, b := range text {
		switch {
		case b == '"' && (inside || mayOpen):
			inside, mayOpen = !inside, true
		case b != ' ':
			mayOpen = b == s.separator
		}
	}
	return inside
}
