package canvas

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/muesli/termenv"
)

func TestTextCanDoNothingToATerminal(t *testing.T) {
	for text, want := range map[string]string{
		"a\ab\x1b]8":      "a\uFFFDb\uFFFD]8",
		"too long to fit": "too l…",
		"abcd漢字":          "abcd…",
		"a\nb":            "a b",
		"e\u0301\u202ex":  "e\u0301x",
		"👩\u200d🚀":        "👩\u200d🚀",
	} {
		var c Canvas
		c.Reset(6, 1)
		c.Write(Rect{W: 6, H: 1}, Line{{Text: text}})
		if c.String() != want {
			t.Errorf("%q is drawn as %q, want %q", text, c.String(), want)
		}
	}
}

func TestASCIIStandsInForEveryCharacter(t *testing.T) {
	c := Canvas{Theme: Theme{ASCII: true}}
	c.Reset(10, 1)
	c.Put(0, 0, Plain.Say("é漢▶≈x"))
	if got, want := c.String(), "e? >~x"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAThemeUsesTheBestColourThatTheTerminalHas(t *testing.T) {
	for profile, want := range map[termenv.Profile]string{
		termenv.TrueColor: "\x1b[38;2;179;107;0;48;5;231mx\x1b[m",
		termenv.ANSI256:   "\x1b[38;5;130;48;5;231mx\x1b[m",
		termenv.ANSI:      "\x1b[33;107mx\x1b[m",
		termenv.Ascii:     "x",
	} {
		theme, err := NewTheme("light", profile)
		if err != nil {
			t.Fatal(err)
		}
		c := Canvas{Theme: theme}
		c.Reset(1, 1)
		c.Put(0, 0, Leftover.Say("x"))
		if c.String() != want {
			t.Errorf("profile %d gives %q, want %q", profile, c.String(), want)
		}
	}
}

func TestALabelSlidesOffWhatIsSolid(t *testing.T) {
	var c Canvas
	c.Reset(12, 1)
	p := &c.Scratch
	p.Reset(Rect{W: 12, H: 1}, 0, 1)
	p.Add(Shape{Form: Bar, From: 2, Rows: 1, Size: Thick, Solid: true})
	if p.Label(Label{At: 2}, Plain.Line("fixed")) {
		t.Error("a label that may not slide covered the bar")
	}
	p.Label(Label{At: 2, Slide: Anywhere, Part: 7}, Plain.Line("far too long to fit"), Plain.Line("short"))
	c.Paint(p)
	if part, _ := c.PartAt(5, 0); c.String() != "  ▌ short" || part != 7 {
		t.Errorf("got %q, with part %d", c.String(), part)
	}
}

func TestTextStaysTextInAnSVG(t *testing.T) {
	const text = `</text><script>alert("&")</script>`
	for _, name := range ThemeNames() {
		palette, err := FigurePalette(name)
		if err != nil {
			t.Fatal(err)
		}
		svg := NewSVG(palette)
		svg.Write(0, 0, Line{{Text: text + "\x1b\x00\uffff"}})
		var got struct {
			Title string `xml:"title"`
			Text  string `xml:"text"`
		}
		err = xml.Unmarshal([]byte(svg.Document(Page{Title: text, Columns: 40, Rows: 1, Width: 100})), &got)
		if err != nil || got.Title != text || !strings.HasPrefix(got.Text, text) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}
