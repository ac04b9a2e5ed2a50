package presets

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// alwaysWritten are the settings that every reader of format 1 knows. Others
// are left out at their defaults, so that an older hitchlab opens the file too.
var alwaysWritten = strings.Fields(`loop step-rate time-scale max-fps max-frame-delta max-steps start-leftover panic-keeps
	snap half-rate on-demand budget display vsync jitter clock-resolution step-cost draw-cost cost-spread seed`)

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
	if s.From != 0 {
		w.text("from", sim.FormatDuration(s.From))
	}
	if s.Repeat != 0 {
		w.text("repeat", sim.FormatDuration(s.Repeat))
	}
	w.text("view", s.View)
	w.lines("script", s.Script)

	w.WriteString("\n[settings]\n")
	defaults := sim.Defaults()
	for _, setting := range sim.Table() {
		value := setting.Value(&s.Settings)
		if slices.Contains(alwaysWritten, setting.Name()) || value != setting.Value(&defaults) {
			w.value(setting.Name(), setting.Format(value))
		}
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
