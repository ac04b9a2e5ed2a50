package capture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
)

// list is what is known of input that has no header.
type list struct {
	// widestTitle may be a header that names no known column.
	widestTitle header
	// inArray says that a bracket has opened, so commas and line breaks only separate values.
	inArray bool
	// severalALine says that some line had more than one value.
	severalALine bool
	values       [][]byte // of the present line
}

var errNoHeader = errors.New("these look like columns with no header; add one and give --column NAME, or if they are one list, give --column deltas or --column timestamps")

func newList() *table { return newTable(&header{format: formatList, time: &column{}}) }

var (
	// likeValue matches a number, whole or damaged, so that none is skipped as a title.
	likeValue   = regexp.MustCompile(`(?i)^[\s"'=\[\]]*([-+−]?[.,]?\p{Nd}|#|[-+]?(n/?a|null|nan|inf|infinity)\b|$)|^\W*\pL*\W*\d+[.,]\d+\W*$`)
	dateOrProse = regexp.MustCompile(`^\W*(\d{1,4}[-/.]\d\d?[-/.]\d|[\d.,]+%?\s+\pL{3,})`)
)

func isTitle(text []byte) bool { return !likeValue.Match(text) || dateOrProse.Match(text) }

// readTitle takes a line of text above the values. The last one is the list's name.
func (r *reader) readTitle(h *header, text []byte) error {
	const mostTitles = 100
	if len(h.columns) > len(r.widestTitle.columns) {
		r.widestTitle = *h
	}
	name := &column{}
	// A message such as "loaded in 3 s" names a unit too, but not that of the frames.
	if len(h.columns) == 1 && !bytes.ContainsAny(text, "0123456789") {
		name = h.columns[0]
	}
	switch {
	case r.following() && name.unit == 0:
		r.follower.skip()
		return name.refuseUntimed()
	case !r.following() && text[0] == '{':
		return errors.New("JSON begins here, so take away the text above it")
	case !r.following() && len(r.origin.Remarks) == mostTitles:
		return r.errNoTimes()
	case !r.following():
		r.origin.Remarks = append(r.origin.Remarks, fmt.Sprintf("line %d: %.40q was taken as a title", r.line, bytes.Trim(text, "\t,;\"")))
	}
	r.time.unit, r.time.holds = name.unit, cmp.Or(name.holds, r.time.holds)
	return name.refuseUntimed()
}

// readListLine takes all of a line's values, or none.
func (r *reader) readListLine(line []byte) error {
	// Nearly every line of a long list is one plain number.
	if _, plain := parsePlain(line); plain && isDigit(line[0]) && r.rows > 0 && !r.severalALine && !r.inArray && !r.lines.unended {
		return r.readValue(line)
	}
	text := withoutComment(line)
	values, err := r.splitValues(text)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(values, isWord); i >= 0 {
		return r.time.refuse(values[i], "is not a number")
	}
	r.cells = values
	several, title := len(values) > 1, &r.widestTitle
	opens := bytes.Count(text, []byte("["))
	underHeader := r.rows == 0 && len(title.columns) > 1 && len(r.lines.split(line, title.separator)) >= len(title.columns)
	switch {
	case r.columnName != "", underHeader && (several || title.isUnmistakable()):
		return fatal{r.errNoTimes()}
	case opens > 1, opens == 1 && r.inArray:
		return errors.New("these look like columns with no header; give one array of frame times")
	case several && r.following(), (several || r.severalALine) && r.rows > 0 && !r.inArray && r.givenMeaning == "":
		return errNoHeader
	case r.lines.unended && !slices.Contains(text, ']') && r.lostLastDigits(r.time):
		return errCut
	}
	r.inArray, r.severalALine = r.inArray || opens == 1, r.severalALine || several
	for _, value := range values {
		if err := r.readValue(value); err != nil {
			return err
		}
	}
	return nil
}

// readValue reads a row that has one cell.
func (r *reader) readValue(value []byte) error {
	r.cells = append(r.cells[:0], value)
	return r.readRow()
}

func isWord(value []byte) bool { return !isMissing(value) && math.IsNaN(parseNumber(value).value) }

func withoutComment(text []byte) []byte {
	if i := bytes.IndexByte(text, '#'); i > 0 && !cellError.Match(text[i:]) {
		text = text[:i]
	}
	text, _, _ = bytes.Cut(text, []byte("//"))
	return text
}

// splitValues splits a line at spaces, semicolons and commas. A comma stays if it
// is the only mark in a word, as in 16,5, and the list is no JSON array.
func (l *list) splitValues(text []byte) ([][]byte, error) {
	values := l.values[:0]
	inArray := l.inArray || bytes.HasPrefix(text, []byte("["))
	for word := range bytes.FieldsFuncSeq(text, isListSeparator) {
		word = bytes.Trim(word, ",")
		switch commas := bytes.Count(word, []byte(",")); {
		case len(word) == 0:
		case commas == 0, commas == 1 && !inArray && !slices.Contains(word, '.'):
			values = append(values, trim(word))
		case !inArray && grouped.Match(word):
			return nil, fmt.Errorf("%.40q could be one number or several; write no thousands marks, and a space after each comma", word)
		default:
			values = append(values, bytes.Split(word, []byte(","))...)
		}
	}
	l.values = values
	return values, nil
}

func isListSeparator(r rune) bool { return (r < '.' || r > '9') && strings.ContainsRune(" \t;[]\"", r) }
