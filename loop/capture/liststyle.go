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
