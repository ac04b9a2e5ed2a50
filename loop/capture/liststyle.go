package capture

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// listStyle is how a list is written, judged from its first lines.
type listStyle struct {
	onePerLine   bool
	decimalComma bool
}

var (
	startsAsValue = regexp.MustCompile(`^['=]?[-+−]?[.,]?\p{Nd}|^#[A-Z]`)
	// endsAsValue is a word or a sign before a number with decimals.
	endsAsValue  = regexp.MustCompile(`^\s*"?\D+\d+[.,]\d+"?[\s,;]*$`)
	dateOrProse  = regexp.MustCompile(`^\d{1,4}[-/.]\d\d?[-/.]\d|^\d+\s+\pL{3,}`)
	commaDecimal = regexp.MustCompile(`^-?(\d+|\d{1,3}(\.\d{3})+),\d+([eE][-+]?\d+|\pL*)$`)
)

// splitTitles parts the leading lines of text from the values. A line that
// starts like a number is a value, so that a damaged one is not skipped.
func splitTitles(head []line) (titles, body []line) {
	for _, l := range head {
		words := appendWords(nil, withoutComment(l.text))
		switch {
		case len(words) == 0:
		case len(body) > 0, isMissing(words[0]), isNotFinite(words[0]),
			startsAsValue.Match(words[0]) && !dateOrProse.Match(l.text), len(words) <= 2 && endsAsValue.Match(l.text):
			body = append(body, l)
		default:
			titles = append(titles, l)
		}
	}
	return titles, body
}

func isNotFinite(word []byte) bool {
	return slices.Contains([]string{"nan", "inf", "infinity"}, strings.ToLower(strings.TrimLeft(string(word), "+-")))
}

func judgeList(titles, body []line) (listStyle, error) {
	const mostTitles = 5
	if len(titles) > mostTitles {
		return listStyle{}, errNoFrameTimes(titles)
	}
	var words [][]byte
	for _, l := range body {
		words = appendWords(words, withoutComment(l.text))
	}
	commas, others := 0, 0
	for _, word := range words {
		if commaDecimal.Match(word) {
			commas++
		} else if bytes.ContainsAny(word, ".,") {
			others++
		}
	}
	if commas == 1 && len(words) == 1 {
		return listStyle{}, errorAt(body[0].number, errAmbiguous(words[0]).Error())
	}
	style := listStyle{decimalComma: commas > 0 && others == 0}

	single := 0
	for _, l := range body {
		if len(valuesOf(l, style.decimalComma)) == 1 || groupedWithPoint.Match(trim(l.text)) && len(body) > 1 {
			single++
		}
	}
	style.onePerLine = 2*single > len(body)
	if len(titles) > 0 && namesColumns(titles[len(titles)-1], body[0], style) {
		return listStyle{}, errNoFrameTimes(titles)
	}
	return style, nil
}

func valuesOf(l line, decimalComma bool) []float64 {
	var values []float64
	for _, word := range appendWords(nil, withoutComment(l.text)) {
		parts := [][]byte{word}
		if !decimalComma {
			parts = bytes.Split(word, []byte(","))
		}
		for _, part := range parts {
			if v, err := readNumber(part); err == nil {
				values = append(values, v)
			}
		}
	}
	return values
}

// namesColumns tells the header of an unknown table from a title with a comma.
func namesColumns(title, firstRow line, style listStyle) bool {
	h := widestHeader(title)
	cells := (&splitter{separator: h.separator}).split(firstRow.text)
	severalValues := len(valuesOf(firstRow, style.decimalComma)) > 1
	return h.named() > 1 && len(cells) >= h.named() && (severalValues || !bytes.Contains(title.text, []byte(" ")))
}

// likeliestHeader is the first of the lines with most columns.
func likeliestHeader(head []line) *header {
	best := widestHeader(head[0])
	for _, l := range head[1:] {
		if h := widestHeader(l); h.named() > best.named() {
			best = h
		}
	}
	return best
}

func (h *header) listNames() string {
	const most = 40
	var names []string
	for _, name := range h.names[:min(len(h.names), most)] {
		names = append(names, quote(name))
	}
	return strings.Join(names, ", ")
}

func errNoColumn(head []line, column string) error {
	h := likeliestHeader(head)
	if startsAsValue.MatchString(h.names[0]) {
		return errors.New("a plain list has no column " + quote(column) + "; for a list, --column takes deltas or timestamps")
	}
	return errorAt(h.line, "there is no column "+quote(column)+"; there are "+h.listNames())
}

func errNoFrameTimes(titles []line) error {
	if len(titles) == 0 {
		return errors.New("it holds no frame times, only comments")
	}
	h := likeliestHeader(titles)
	if h.named() < 2 {
		return errorAt(h.line, "it holds no frame times: "+h.listNames()+" is neither a number nor a known header")
	}
	return errorAt(h.line, "no column is known to hold frame times; name one with --column: "+h.listNames())
}

const noHeader = "these look like columns with no header, so it is unclear which holds the frame times; add a header, and name one with --column"

var (
	leadingCount = regexp.MustCompile(`^[\s"]*(\d+)[,;\s"]+\d`)
	nestedArrays = regexp.MustCompile(`\[[^\[\]]*,[^\[\]]*\]\s*,\s*\[`)
)

// checkColumns keeps a table with no header from being read as one long list,
// which would mix its columns. Rows of one width may also be a list wrapped
// over lines, so what only resembles a table is read with a warning.
func (l *list) checkColumns(body []line, holds meaning) error {
	rows := commonRows(body, l.style.decimalComma)
	if countsUp(body) || nestedArrays.Match(body[0].text) || hasRisingColumn(rows) {
		return errorAt(body[0].number, noHeader)
	}
	inBrackets := bytes.HasPrefix(bytes.TrimSpace(body[0].text), []byte("[")) && !bytes.Contains(body[0].text, []byte("]"))
	if len(rows) < 2 || holds != unsure || inBrackets {
		return nil
	}
	const enough, narrow = 3, 3
	if len(rows) >= enough && (len(rows[0]) <= narrow || columnsDiffer(rows)) {
		return errorAt(body[0].number, noHeader+"; if they are one list, give --column deltas or --column timestamps")
	}
	l.capture.warnf("its rows of %d values were guessed to be one list, not columns; --column deltas or --column timestamps settles it", len(rows[0]))
	return nil
}

// commonRows returns the rows of the width that most have, if that is over 1.
// Rows of zeros only pad a table, and are left out.
func commonRows(body []line, decimalComma bool) [][]float64 {
	byWidth, count := map[int][][]float64{}, 0
	for _, l := range body {
		if row := valuesOf(l, decimalComma); len(row) > 0 && slices.Max(row) > 0 {
			byWidth[len(row)] = append(byWidth[len(row)], row)
			count++
		}
	}
	for width, rows := range byWidth {
		if width > 1 && 2*len(rows) > count {
			return rows
		}
	}
	return nil
}

// hasRisingColumn finds a column of times or of frame numbers.
func hasRisingColumn(rows [][]float64) bool {
	const enough = 8
	if len(rows) < enough {
		return false
	}
	width, rising := len(rows[0]), 0
	for column := range width {
		up := true
		for i := 1; i < len(rows) && up; i++ {
			up = rows[i][column] > rows[i-1][column]
		}
		if up {
			rising++
		}
	}
	// In timestamps wrapped over lines, every column rises and each row
	// starts above the end of the last.
	return rising > 0 && (rising < width || rows[1][0] <= rows[0][width-1] || !slices.IsSorted(rows[1]))
}

// columnsDiffer finds a column whose values are all far above another's, which
// a wrapped list seldom has. Of timestamps it compares the gaps.
func columnsDiffer(rows [][]float64) bool {
	const farAbove = 1.2
	width, values := len(rows[0]), slices.Concat(rows...)
	if slices.IsSorted(values) {
		for i := range len(values) - 1 {
			values[i] = values[i+1] - values[i]
		}
		values = values[:len(values)-1]
	}
	columns := make([][]float64, width)
	for i, v := range values {
		columns[i%width] = append(columns[i%width], v)
	}
	// The highest and the lowest tenth are left out, since they hold the hitches.
	var lows, highs []float64
	for _, column := range columns {
		slices.Sort(column)
		tenth := len(column) / 10
		lows, highs = append(lows, column[tenth]), append(highs, column[len(column)-1-tenth])
	}
	return slices.Max(lows) > farAbove*slices.Min(highs)
}

// countsUp finds a first column of frame numbers. A few that start above 1 may
// be frame times with decimal commas, as in 16,5 and 17,2.
func countsUp(body []line) bool {
	const enoughFromOne, enough = 3, 8
	var first float64
	for i, l := range body {
		m := leadingCount.FindSubmatch(l.text)
		if m == nil {
			return false
		}
		n, _ := readNumber(m[1]) // the pattern takes only digits
		if i == 0 {
			first = n
		}
		if n != first+float64(i) {
			return false
		}
	}
	return len(body) >= enough || len(body) >= enoughFromOne && first <= 1
}
