package tomltree

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// scanner cuts a document into keys, single values and comments, and has
// go-toml read each piece. Given a whole array, go-toml would hold every item
// in memory before it returned the first.
type scanner struct {
	data []byte
	at   int // the next byte to read
	line int // the line of that byte

	parser unstable.Parser
	piece  []byte
}

func (s *scanner) done() bool { return s.at == len(s.data) }

func (s *scanner) sees(c byte) bool { return !s.done() && s.data[s.at] == c }

func (s *scanner) moveTo(offset int) {
	s.line += bytes.Count(s.data[s.at:offset], []byte("\n"))
	s.at = offset
}

func (s *scanner) skipSpaces() {
	for s.sees(' ') || s.sees('\t') {
		s.at++
	}
}

// skipComment moves over spaces and a comment, up to the line's end.
func (s *scanner) skipComment() error {
	s.skipSpaces()
	if !s.sees('#') {
		return nil
	}
	comment, _, _ := bytes.Cut(s.data[s.at:], []byte("\n"))
	_, err := s.parse("", s.at+len(comment), "")
	return err
}

// skipBlank moves over spaces, comments and line ends.
func (s *scanner) skipBlank() error {
	for {
		if err := s.skipComment(); err != nil || !s.sees('\n') {
			return err
		}
		s.at++
		s.line++
	}
}

func (s *scanner) endLine() error {
	if err := s.skipComment(); err != nil || s.done() || s.sees('\n') {
		return err
	}
	return s.invalid(errors.New("expected the end of the line"))
}

// header reads [a.b] or [[a.b]].
func (s *scanner) header() (path []string, isArray bool, err error) {
	end, err := s.keyEnd()
	if err != nil {
		return nil, false, err
	}
	expr, err := s.parse("", end, "")
	if err != nil {
		return nil, false, err
	}
	return pathOf(expr), expr.Kind == unstable.ArrayTable, nil
}

// key reads a dotted key and its equals sign.
func (s *scanner) key() ([]string, error) {
	if s.sees('[') { // go-toml would take it for a header
		return nil, s.invalid(errors.New("expected a key"))
	}
	end, err := s.keyEnd()
	if err != nil {
		return nil, err
	}
	expr, err := s.parse("", min(end+1, len(s.data)), "0")
	if err != nil {
		return nil, err
	}
	s.skipSpaces()
	return pathOf(expr), nil
}

func pathOf(expr *unstable.Node) (path []string) {
	for parts := expr.Key(); parts.Next(); {
		path = append(path, string(parts.Node().Data))
	}
	return path
}

// scalar reads a string, number, boolean or date, and returns it as text.
func (s *scanner) scalar() (string, error) {
	end := s.wordEnd()
	if s.sees('"') || s.sees('\'') {
		end = s.stringEnd(s.at)
	}
	if end == s.at {
		return "", s.invalid(errors.New("expected a value"))
	}
	if len(bytes.TrimSpace(s.data[s.at:end])) > maxValueBytes {
		return "", lineError{s.line, errors.New("the value is longer than 1 MB, or its closing quote is missing")}
	}
	expr, err := s.parse("key=", end, "")
	if err != nil {
		return "", err
	}
	value := expr.Value()
	text := string(value.Data)
	if value.Kind == unstable.Integer || value.Kind == unstable.Float {
		text = strings.ReplaceAll(text, "_", "")
		if n, err := strconv.ParseInt(text, 0, 64); err == nil {
			text = strconv.FormatInt(n, 10)
		}
	}
	return text, nil
}

// keyEnd finds where the key or header ahead stops.
func (s *scanner) keyEnd() (int, error) {
	end, dots := s.at, 0
	for end < len(s.data) {
		switch s.data[end] {
		case '=', ',', '#', '\n':
			return end, nil
		case '"', '\'':
			end = s.stringEnd(end)
			continue
		case '.':
			dots++
		}
		if dots == maxDepth {
			return 0, lineError{s.line, errTooManyKeys}
		}
		end++
	}
	return end, nil
}

// wordEnd finds where the unquoted value ahead stops.
func (s *scanner) wordEnd() int {
	end := s.at
	for end < len(s.data) && strings.IndexByte(",]}#\n\"'", s.data[end]) < 0 {
		end++
	}
	return end
}

// stringEnd finds the end of the string that opens at start. One that is
// never closed runs as far as it could, and go-toml says what is wrong.
func (s *scanner) stringEnd(start int) int {
	quote := s.data[start]
	delimiter := []byte{quote, quote, quote}
	multiline := bytes.HasPrefix(s.data[start:], delimiter)
	if !multiline {
		delimiter = delimiter[:1]
	}
	for end := start + len(delimiter); end < len(s.data); end++ {
		switch {
		case quote == '"' && s.data[end] == '\\':
			end++
		case s.data[end] == '\n' && !multiline:
			return end + 1
		case bytes.HasPrefix(s.data[end:], delimiter):
			if multiline { // its text may end in quotes
				return len(s.data) - len(bytes.TrimLeft(s.data[end:], string(quote)))
			}
			return end + 1
		}
	}
	return len(s.data)
}

// parse has go-toml read up to end, and moves there. before and after make a
// whole line of the piece. The result is valid until the next call.
func (s *scanner) parse(before string, end int, after string) (*unstable.Node, error) {
	s.piece = append(s.piece[:0], before...)
	s.piece = append(s.piece, s.data[s.at:end]...)
	s.piece = append(s.piece, after...)
	s.parser.Reset(s.piece)
	s.parser.NextExpression()
	err := s.parser.Error()
	if err == nil {
		s.moveTo(end)
		return s.parser.Expression(), nil
	}
	var syntax *unstable.ParserError
	if errors.As(err, &syntax) {
		// The highlight is a slice of the piece, so its capacity gives its place.
		offset := cap(s.piece) - cap(syntax.Highlight) - len(before)
		s.moveTo(max(s.at, min(s.at+offset, end-1)))
	}
	return nil, s.invalid(err)
}

// invalid quotes the present line, with a hint for the common slips.
func (s *scanner) invalid(err error) error {
	if s.done() && bytes.HasSuffix(s.data, []byte("\n")) { // there is no line after it to quote
		s.at--
		s.line--
	}
	start := bytes.LastIndexByte(s.data[:s.at], '\n') + 1
	text, _, _ := bytes.Cut(s.data[start:], []byte("\n"))
	_, value, assigns := bytes.Cut(text, []byte("="))
	hint := ""
	switch {
	case bytes.ContainsAny(text, "“”‘’"):
		hint = `; write straight quotes ("), not curly ones`
	case bytes.ContainsRune(text, '\u00a0'):
		hint = "; the line has a no-break space, which must be a plain one"
	case assigns && !bytes.ContainsAny(value, `"'`) && len(bytes.TrimSpace(value)) > 0:
		hint = `; a word or a value with a unit needs quotes, as in "120ms", and decimals take a point`
	}
	return lineError{s.line, fmt.Errorf("%.60q is not valid TOML: %w%s", bytes.TrimSpace(text), err, hint)}
}
