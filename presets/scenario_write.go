package presets

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Marshal returns the scenario as a file that [Read] reads back whole, but for
// its name, its capture and a program of the user's.
func (s *Scenario) Marshal() []byte {
	var w writer
	w.pair("format", strconv.Itoa(format))
	w.text("title", s.Title)
	w.text("about", s.About)
	if s.Watch != 0 {
		w.text("watch", FormatWatch(s.Watch))
	}
	w.duration("from", s.From)
	w.duration("repeat", s.Repeat)
	w.text("view", s.View)
	w.lines("script", s.Script)

	w.WriteString("\n[settings]\n")
	for _, setting := range sim.Table {
		w.value(setting.Name, setting.Format(setting.Value(&s.Settings)))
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

// text leaves out an empty value.
func (w *writer) text(key, value string) {
	// A string in JSON is one in TOML too, once its controls are escaped.
	if quoted, err := words.MarshalJSON(value, ""); err == nil && value != "" {
		w.pair(key, string(quoted))
	}
}

// duration leaves out 0.
func (w *writer) duration(key string, value time.Duration) {
	if value != 0 {
		w.text(key, sim.FormatDuration(value))
	}
}

// lines keeps a text's lines as they are, where TOML's literal string can hold them.
func (w *writer) lines(key, value string) {
	unwritable := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	if value == "" || strings.Contains(value, "'''") || strings.HasSuffix(value, "'") || strings.ContainsFunc(value, unwritable) {
		w.text(key, value)
	} else {
		w.pair(key, "'''\n"+value+"'''")
	}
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
	name, value, _ := strings.Cut(a.String(), "=")
	w.value(name, cmp.Or(value, "true"))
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
