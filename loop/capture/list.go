package capture

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"strings"
	"time"
	"unicode"
)

// list reads numbers that stand one to a line, or several.
type list struct {
	style   listStyle
	values  numbers
	series  series
	missing skips
	unit    time.Duration // written after the values, as in 16.7ms
	words   [][]byte
	capture Capture
	// take is given each value.
	take func(v float64, line int) error
}

func readList(in *lines, head []line, o Options, holds meaning) (*Capture, error) {
	if o.Column != "" {
		return nil, errNoColumn(head, o.Column)
	}
	titles, body := splitTitles(head)
	if len(body) == 0 {
		return nil, errNoFrameTimes(titles)
	}
	if o.Process != "" {
		return nil, errNoProcesses(formatList)
	}
	style, err := judgeList(titles, body)
	if err != nil {
		return nil, err
	}
	l := &list{style: style, capture: Capture{Format: formatList}}
	l.take = l.series.add
	if err := l.checkColumns(body, holds); err != nil {
		return nil, err
	}
	titleUnit, err := l.readTitles(titles, o)
	if err != nil {
		return nil, err
	}
	for next := range in.all() {
		if next.number < body[0].number && !isComment(next.text) {
			continue
		}
		if err := l.readLine(next); err != nil {
			return nil, errorAt(next.number, err.Error())
		}
	}
	if err := in.err(); err != nil {
		return nil, err
	}
	l.capture.warnMissing(l.missing)
	if holds == unsure {
		holds = l.capture.guessMeaning(&l.series, "--column deltas or --column timestamps")
	}
	if err := l.capture.fill(&l.series, holds, cmp.Or(unitNamed(o.Unit), l.unit, titleUnit)); err != nil {
		return nil, err
	}
	return &l.capture, nil
}

func (l *list) readTitles(titles []line, o Options) (unit time.Duration, err error) {
	for _, title := range titles {
		text := string(bytes.Trim(title.text, " \t,;\""))
		key, named := keyOf(text)
		if (key == "fps" || key == "framerate") && o.Unit == "" {
			return 0, errorAt(title.number, "these are frame rates, which are averages; record the time of each frame")
		}
		if key == "frame" && named == 0 {
			return 0, errorAt(title.number, "these are the frames' numbers, not their times")
		}
		unit = cmp.Or(named, unitNamed(key), unit)
		l.capture.Notes = append(l.capture.Notes, errorAt(title.number, quote(text)+" was taken as a title").Error())
	}
	return unit, nil
}

func (l *list) readLine(next line) error {
	if _, plain := parseDecimal(next.text); plain && !next.unended {
		return l.readValue(next.text, next.number)
	}
	if isComment(next.text) {
		return l.capture.readStepRate(next.text)
	}
	text := withoutComment(next.text)
	l.words = appendWords(l.words[:0], text)
	if l.style.onePerLine && len(l.words) > 1 && groupedWithSpace.Match(bytes.TrimSpace(text)) {
		return errAmbiguous(text)
	}
	for i, word := range l.words {
		if next.unended && l.style.onePerLine && len(l.words) == 1 && l.values.looksCut(word) {
			l.capture.warnCut(next.number)
			return nil
		}
		if i > 0 && !isDigit(word[0]) && unitNamed(string(word)) != 0 {
			if err := l.setUnit(word); err != nil {
				return err
			}
		} else if err := l.readWord(word, next.number); err != nil {
			return err
		}
	}
	return nil
}

var oneNumberOrTwo = regexp.MustCompile(`^\d+,\d+$|^\d{1,3}(,\d{3})+\.\d+$`)

func (l *list) readWord(word []byte, line int) error {
	if l.style.decimalComma || bytes.IndexByte(word, ',') < 0 {
		return l.readValue(word, line)
	}
	if l.style.onePerLine && oneNumberOrTwo.Match(word) {
		return errAmbiguous(word)
	}
	for value := range bytes.SplitSeq(word, []byte(",")) {
		if err := l.readValue(value, line); err != nil {
			return err
		}
	}
	return nil
}

func (l *list) readValue(text []byte, line int) error {
	if n := len(text); n > 1 && isDigit(text[0]) && text[n-1] == 's' {
		number := bytes.TrimRightFunc(text, unicode.IsLetter)
		if unit := text[len(number):]; unitNamed(string(unit)) != 0 {
			if err := l.setUnit(unit); err != nil {
				return err
			}
			text = number
		}
	}
	v, err := l.values.read(text)
	if errors.Is(err, errMissing) {
		l.missing.add(line)
		return nil
	}
	if err != nil {
		return err
	}
	return l.take(v, line)
}

func (l *list) setUnit(name []byte) error {
	unit := unitNamed(string(name))
	if l.unit != unit && (l.unit != 0 || l.values.count > 1) {
		return errors.New("the unit " + quote(name) + " is not that of the values before; write them all in one")
	}
	l.unit = unit
	return nil
}

func errAmbiguous(text []byte) error {
	return errors.New(quote(bytes.TrimSpace(text)) + " could be one number or two; write decimals with a point and no thousands mark, and a space after each comma")
}

func withoutComment(text []byte) []byte {
	if i := bytes.IndexByte(text, '#'); i >= 0 && !cellError.Match(text[i:]) {
		text = text[:i]
	}
	text, _, _ = bytes.Cut(text, []byte("//"))
	return text
}

// appendWords splits at everything but a comma between two characters, whose
// meaning depends on the list. Brackets go too, so a JSON array is a list.
func appendWords(words [][]byte, text []byte) [][]byte {
	start := 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) && (isDigit(text[i]) || strings.IndexByte(" \t;[]\"", text[i]) < 0) {
			continue
		}
		if word := bytes.Trim(text[start:i], ","); len(word) > 0 {
			words = append(words, word)
		}
		start = i + 1
	}
	return words
}
