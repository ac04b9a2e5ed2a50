package presets

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Marshal returns the scenario as a file that [Read] reads back whole, but for
// its name and its capture. Every setting is written, so that the file does
// not depend on the defaults.
func (s *Scenario) Marshal() []byte {
	var w writer
	w.pair("format", strconv.Itoa(format))
	w.text("title", s.Title)
	w.text("about", s.About)
	if s.Watch != 0 {
		w.text("watch", FormatWatch(s.Watch))
	}
	if s.From != 0 {
		w.text("from", sim.FormatDuration(s.From))
	}
	if s.Repeat != 0 {
		w.text("repeat", sim.FormatDuration(s.Repeat))
	}
	w.text("view", s.View)

	w.WriteString("\n[settings]\n")
	for _, setting := range sim.Table() {
		w.value(setting.Name(), setting.Format(setting.Value(&s.Settings)))
	}
	w.entries("at", s.Entries, s.Repeat != 0)
	if s.Vs != nil {
		w.WriteString("\n[vs]\n")
		for _, change := range s.Runs()[1].Settings.Changes(s.Settings) {
			w.action(change)
		}
		w.entries("vs.at", s.Vs.Entries, s.Repeat != 0)
	}
	return w.Bytes()
}

// writer writes by hand because an encoder would sort an entry's keys.
type writer struct{ bytes.Buffer }

func (w *writer) pair(key, value string) { fmt.Fprintf(&w.Buffer, "%s = %s\n", key, value) }

func (w *writer) text(key, value string) {
	if value == "" {
		return
	}
	var quoted strings.Builder
	for _, r := range value {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	w.pair(key, `"`+quoted.String()+`"`)
}

var needsNoQuotes = regexp.MustCompile(`^(true|false|\d+(\.\d+)?)$`)

func (w *writer) value(key, value string) {
	if needsNoQuotes.MatchString(value) {
		w.pair(key, value)
	} else {
		w.text(key, value)
	}
}

func (w *writer) action(a sim.Action) {
	name, value, hasValue := strings.Cut(a.String(), "=")
	if !hasValue {
		value = "true"
	}
	w.value(name, value)
}

func (w *writer) entries(header string, entries []sim.Entry, repeats bool) {
	for _, e := range entries {
		fmt.Fprintf(&w.Buffer, "\n[[%s]]\n", header)
		w.text("time", sim.FormatDuration(e.Time))
		w.action(e.Action)
		if repeats && e.Once {
			w.pair("once", "true")
		}
	}
}
