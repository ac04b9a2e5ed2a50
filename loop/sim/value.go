package sim

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Parse reads a value as people write it, such as "1.5 s", "144Hz" or "off",
// and returns the action that sets it.
func (s *Setting) Parse(text string) (Action, error) {
	if v, ok := s.read(strings.ToLower(strings.TrimSpace(text))); ok && s.accepts(v) {
		return s.To(v)
	}
	return Action{}, s.refuse(text)
}

func (s *Setting) read(text string) (float64, bool) {
	switch s.form {
	case bare:
		return 0, text == "" || text == "true"
	case toggle:
		on := slices.Contains([]string{"true", "on", "yes", "1"}, text)
		return bit(on), on || slices.Contains([]string{"false", "off", "no", "0"}, text)
	case choice:
		i := slices.Index(s.choices, text)
		return float64(i), i >= 0
	}
	if text == "off" {
		return 0, s.canBeOff || s.form == duration && s.index != nil
	}
	switch {
	case s.form == duration:
		d, ok := readDuration(text)
		return float64(d), ok
	case s.form == rate:
		text = strings.TrimSuffix(strings.TrimSuffix(text, "hz"), "fps")
	case s.unit == "×":
		text = strings.TrimRight(text, "x×")
	}
	return readNumber(text)
}

// readNumber takes decimal numbers only: no NaN, infinity or hexadecimal.
func readNumber(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	v, err := strconv.ParseFloat(text, 64)
	return v, err == nil && strings.Trim(text, "0123456789.e+-") == ""
}

// A space may follow a number or a unit, but "1 5s" is no 15 s.
var splitNumber = regexp.MustCompile(`[\d.]\s+[\d.]`)

func readDuration(text string) (time.Duration, bool) {
	d, err := time.ParseDuration(text)
	if err != nil && !splitNumber.MatchString(text) {
		if ms, ok := readNumber(text); ok {
			return round(ms * millisecond), ms >= 0 && ms*millisecond <= float64(Horizon)
		}
		d, err = time.ParseDuration(strings.Join(strings.Fields(text), ""))
	}
	return d, err == nil && d >= 0 && d <= Horizon
}

// ParseDuration reads a time with a unit (us, ms, s, m, h), or a bare number
// of milliseconds, from 0 to [Horizon].
func ParseDuration(text string) (time.Duration, error) {
	d, ok := readDuration(strings.ToLower(text))
	if !ok {
		return 0, fmt.Errorf("%.40q is not a time from 0 to %s: write it like 120ms or 1.5s", text, FormatDuration(Horizon))
	}
	return d, nil
}

// FormatDuration writes d in the largest unit that suits it.
func FormatDuration(d time.Duration) string {
	switch {
	case d == 0:
		return "0"
	case d%time.Hour == 0:
		return words.Exact(d.Hours()) + "h"
	case d%time.Minute == 0:
		return words.Exact(d.Minutes()) + "m"
	case d >= time.Second:
		return words.Exact(float64(d)/second) + "s"
	}
	return words.Exact(words.Ms(d)) + "ms"
}

// Format writes a value so that Parse reads it back exactly.
func (s *Setting) Format(value float64) string {
	switch {
	case s.choices != nil && s.accepts(value):
		return s.choices[int(value)]
	case s.isOff(value):
		return "off"
	}
	return s.formatNumber(value)
}

func (s *Setting) formatNumber(v float64) string {
	if s.form == duration {
		return FormatDuration(round(v))
	}
	return words.Exact(v)
}

// Show writes a value for people: short, and with its unit.
func (s *Setting) Show(value float64) string {
	const digits = 6
	short := func(v float64) string {
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64)
		return words.Exact(v)
	}
	switch {
	case s.form == toggle:
		return either(value != 0, "on", "off")
	case s.form == choice, s.form == whole, s.isOff(value):
		return s.Format(value)
	case s.form == duration && value >= second:
		return short(value/second) + " s"
	case s.form == duration:
		return short(value/millisecond) + " ms"
	}
	return short(value) + s.unit
}
