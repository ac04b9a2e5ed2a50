package capture

import (
	"bytes"
	"regexp"
	"slices"
)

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
