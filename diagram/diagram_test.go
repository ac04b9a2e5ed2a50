package diagram_test

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/muesli/termenv"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// frame runs words such as "display=144 1s:hitch=120ms" up to a frame.
func frame(t *testing.T, words string, index int) sim.Frame {
	t.Helper()
	s := sim.Scenario{Settings: sim.Defaults()}
	for _, word := range strings.Fields(words) {
		if entry, err := sim.ParseEntry(word); err == nil {
			s.Entries = append(s.Entries, entry)
		} else if change, err := sim.ParseAction(word); err == nil {
			s.Settings.Apply(change)
		} else {
			t.Fatal(err)
		}
	}
	run, err := sim.NewRun(s)
	if err != nil {
		t.Fatal(err)
	}
	for range index {
		run.Next(sim.Never)
	}
	return *run.Next(sim.Never)
}

func TestSentences(t *testing.T) {
	for _, c := range []struct {
		words string
		index int
		want  string
	}{
		{"", 1, "8.3 carried + 16.7 in = 25.0 ms: 1 step, 8.3 ms left."},
		{"display=144", 1, "8.3 carried + 6.9 in ≈ 15.3 ms: too little for a step."},
		{"0:hitch=120ms", 1, "8.3 carried + 120.0 in = 128.3 ms: 7 steps owed, 5 allowed, 36.7 ms dropped."},
		{"0:hitch=5s", 1, "5.00 s clamped to 250.0 ms. 8.3 carried + 250.0 in = 258.3 ms: 15 steps owed, 5 allowed, 166.7 ms dropped."},
		{"step-rate=1000 display=400 step-cost=0", 1, "0.500 carried + 2.500 in = 3.000 ms: 3 steps, 0.000 ms left."},
		{"1ms:step-rate=30", 1, "16.7 carried + 16.7 in ≈ 33.3 ms: 1 step, 0.0 ms left."},
		{"0:pause 1ms:step=2", 1, "16.7 ms passed, but game time stands still: 2 single steps."},
		{"on-demand 1s:input", 3, "Woke after 966.7 ms, which is skipped."},
		{"loop=ahead", 1, "Slept 14.7 ms, stepped to +16.2 ms, so drew."},
		{"loop=ahead 0:rollback=3", 0, "Rolled back 3 steps, stepped to -25.5 ms: still behind, no draw."},
		{"loop=lockstep display=144", 1, "6.9 ms passed, and the game went on by 16.7 ms regardless."},
		{"loop=variable display=144", 1, "6.9 ms came in, so one update of 6.9 ms ran."},
	} {
		f := frame(t, c.words, c.index)
		if got := diagram.Explain(&f); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", c.words, got, c.want)
		}
	}
}

func TestFilmstripText(t *testing.T) {
	strip := diagram.NewFilmstrip("A hidden tab")
	strip.Add("", frame(t, "0:hitch=5s max-steps=2", 1))
	golden.RequireEqual(t, strip.Text(79, diagram.Theme{}))
}

func TestUsersTextStaysTextInAnSVG(t *testing.T) {
	const title = `</text><script>alert("&")</script>` + "\x1b\x00\uffff"
	strip := diagram.NewFilmstrip(title)
	strip.Add("<b>", frame(t, "loop=ahead 0:rollback=50", 0))
	strip.Add("", frame(t, "0:hitch=5s 0:chores=9", 1))
	svg, words := strip.SVG(), ""
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if start, ok := token.(xml.StartElement); ok && !slices.Contains(strings.Fields("svg title rect text g path circle"), start.Name.Local) {
			t.Errorf("it has a %s element", start.Name.Local)
		} else if text, ok := token.(xml.CharData); ok {
			words += string(text)
		}
	}
	if !strings.Contains(words, `<script>alert("&")`) || !strings.Contains(words, "-49.5 steps") || strings.Contains(svg, "%!") || strings.Contains(svg, "NaN") {
		t.Errorf("got %s", svg)
	}
}

func TestMarkup(t *testing.T) {
	theme, err := diagram.NewTheme("default", termenv.ANSI)
	if err != nil {
		t.Fatal(err)
	}
	for markup, want := range map[string]string{
		"a \x1b[1mb\x1b[0m c":  "a \x1b[1mb \x1b[mc",
		"\x1b[7m \x1b[0m x":    "\x1b[7m \x1b[m x",
		"\x1b[5mblink":         "blink",
		"a\ab\x1b]8":           "a\uFFFDb\uFFFD]8",
		"too long to fit":      "too l…",
		"abcd漢字":               "abcd…",
		"one\ntwo":             "one",
		"e\u0301\u202e\ufe0fx": "e\u0301x",
	} {
		c := diagram.Canvas{Theme: theme}
		c.Reset(6, 1)
		if c.Markup(diagram.Rect{W: 6, H: 1}, markup); c.String() != want {
			t.Errorf("%q is drawn as %q, want %q", markup, c.String(), want)
		}
	}
}
