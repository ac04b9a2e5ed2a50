package diagram

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
)

func TestFilmstripText(t *testing.T) {
	strip := NewFilmstrip("A hidden tab")
	strip.Add("", at(t, "0:hitch=5s max-steps=2", 1, Beat{}).History.Back(0).Frame)
	golden.RequireEqual(t, strip.Text(79, Theme{}))
}

func TestUsersTextStaysTextInAnSVG(t *testing.T) {
	const title = `</text><script>alert("&")</script>` + "\x1b\x00\uffff"
	strip := NewFilmstrip(title)
	strip.Add("<b>", at(t, "loop=ahead 0:rollback=50", 0, Beat{}).History.Back(0).Frame)
	strip.Add("", at(t, "0:hitch=5s 0:chores=9", 1, Beat{}).History.Back(0).Frame)
	svg, words := strip.SVG(), ""
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if start, ok := token.(xml.StartElement); ok && !slices.Contains(strings.Fields("svg title rect text g clipPath path circle"), start.Name.Local) {
			t.Errorf("it has a %s element", start.Name.Local)
		} else if text, ok := token.(xml.CharData); ok {
			words += string(text)
		}
	}
	if !strings.Contains(words, `<script>alert("&")`) || !strings.Contains(words, "ahead -49.50") || strings.Contains(svg, "%!") || strings.Contains(svg, "NaN") {
		t.Errorf("got %s", svg)
	}
}

func TestALongWideTitleKeepsToTheFigure(t *testing.T) {
	title := strings.Repeat("時間", 200)
	svg := NewFilmstrip(title).SVG()
	if !strings.Contains(svg, "<title>"+title+"<") || !strings.Contains(svg, ">"+strings.Repeat("時間", figureColumns/4)+"<") || !strings.Contains(svg, "…<") {
		t.Errorf("got %s", svg)
	}
}

func TestAnAnimationShowsAChangeToTheScript(t *testing.T) {
	strip := NewFilmstrip("")
	strip.Add("", at(t, hitchAt60, 60, Beat{}).History.Back(0).Frame)
	stages := func() (shown []Stage) {
		for percent := range 100 {
			shown = append(shown, strip.takes()[0].at(float64(percent) / 100).lanes[0].Beat.Stage)
		}
		return slices.Compact(shown)
	}
	if got, want := stages(), []Stage{Counting, Hopping, Dropping, Resting}; !slices.Equal(got, want) {
		t.Errorf("it shows %v, want %v", got, want)
	}
	strip.shots[0].script.cues = []cue{{Arriving, arriveTime}, {Dropping, dropTime}}
	if got, want := stages(), []Stage{Arriving, Dropping}; !slices.Equal(got, want) {
		t.Errorf("with another script it shows %v, want %v", got, want)
	}
}
