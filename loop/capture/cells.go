package capture

import (
	"bufio"
	"bytes"
	"encoding/csv"
)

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
