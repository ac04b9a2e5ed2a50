package figure

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

var light, _ = canvas.FigurePalette("light")

// scenario takes a preset's name, settings and timed actions, as they are typed.
func scenario(t *testing.T, typed string) *presets.Scenario {
	t.Helper()
	s := &presets.Scenario{}
	s.Settings = sim.Defaults()
	for word := range strings.FieldsSeq(typed) {
		if entry, err := sim.ParseEntry(word); err == nil {
			s.Entries = append(s.Entries, entry)
		} else if change, err := sim.ParseAction(word); err == nil && strings.Contains(word, "=") {
			s.Settings.Apply(change)
		} else if s, err = presets.Open(word); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func draw(t *testing.T, view, typed string, r Request) *Figure {
	t.Helper()
	r.View, r.Scenario = panel.Named(view).Figure(), scenario(t, typed)
	f, err := New(r)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func animation(t *testing.T, view, typed string) string {
	t.Helper()
	svg, err := draw(t, view, typed, Request{Animated: true}).Animation(light)
	if err != nil || len(svg) > usualAnimation || strings.Contains(svg, "NaN") {
		t.Fatalf("%s: %d bytes, %v", typed, len(svg), err)
	}
	return svg
}

func TestFilmstripText(t *testing.T) {
	golden.RequireEqual(t, draw(t, "diagram", "0:hitch=5s max-steps=2", Request{Title: "A hidden tab"}).Text(79, canvas.Theme{}))
}

func TestTheFramesThatArePicked(t *testing.T) {
	for _, c := range []struct {
		typed       string
		request     Request
		first, last string
	}{
		{"display-60", Request{}, "Frame 1", "Frame 2"},
		{"display-60", Request{Animated: true}, "Frame 1", "Frame 8"},
		{"display-60", Request{From: &Moment{Time: 100 * time.Second}, Frames: 3}, "Frame 6000", "Frame 6002"},
		{"hitch", Request{}, "Frame 16", "Frame 16"},
		{"hitch", Request{Frames: 2, Animated: true}, "Frame 16", "Frame 17"},
		{"hitch", Request{Animated: true}, "Frame 13", "Frame 19"},
		{"0:hitch=120ms", Request{Animated: true}, "Frame 0", "Frame 4"},
	} {
		shots := draw(t, "diagram", c.typed, c.request).shots
		if first, last := shots[0].heading, shots[len(shots)-1].heading; first != c.first || last != c.last {
			t.Errorf("%s %+v shows %s to %s, want %s to %s", c.typed, c.request, first, last, c.first, c.last)
		}
	}
}

func TestWhatCannotBeDrawnIsRefused(t *testing.T) {
	_, pastTheEnd := New(Request{View: panel.Named("diagram").Figure(), Scenario: scenario(t, "on-demand=true"), From: &Moment{Frame: 5000}})
	_, tooLong := draw(t, "diagram", "display=30", Request{Frames: 200}).Animation(light)
	for want, err := range map[string]error{
		"past the end": pastTheEnd, "the limit is 120": tooLong, "no panel 99": draw(t, "diagram", "hitch", Request{}).KeepOnly(99),
	} {
		if !errors.As(err, new(RequestError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestUsersTextStaysTextInAnSVG(t *testing.T) {
	const title = `</text><script>alert("&")</script>` + "\x1b\x00\uffff"
	elements := strings.Fields("svg title rect text g clipPath pattern path circle")
	for _, view := range panel.FigureNames() {
		svg, text := draw(t, view, "0:hitch=5s 0:chores=9", Request{Title: title}).Strip(light), ""
		for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			if start, ok := token.(xml.StartElement); ok && !slices.Contains(elements, start.Name.Local) {
				t.Errorf("%s has a %s element", view, start.Name.Local)
			} else if chars, ok := token.(xml.CharData); ok {
				text += string(chars)
			}
		}
		if !strings.Contains(text, `<script>alert("&")`) || strings.Contains(svg, "%!") || strings.Contains(svg, "NaN") {
			t.Errorf("%s gives %s", view, svg)
		}
	}
}

func TestALongWideTitleKeepsToTheFigure(t *testing.T) {
	title := strings.Repeat("時間", 200)
	svg := draw(t, "diagram", "", Request{Title: title}).Slide(light)
	if !strings.Contains(svg, "<title>"+title+"<") || !strings.Contains(svg, ">"+strings.Repeat("時間", columns/4)+"<") || !strings.Contains(svg, "…<") {
		t.Errorf("got %s", svg)
	}
}

func TestAViewThatWritesCellsIsDrawnInEveryFormat(t *testing.T) {
	f := draw(t, "stats", "hitch", Request{})
	played, err := f.Animation(light)
	for _, picture := range []string{f.Text(79, canvas.Theme{}), f.Strip(light), f.Slide(light), played} {
		if err != nil || !strings.Contains(picture, "steps/s") {
			t.Errorf("got %v and %.2000s", err, picture)
		}
	}
}

func TestAnAnimationPlaysAnEventsStagesInOrder(t *testing.T) {
	var shown []scene.Stage
	for _, take := range draw(t, "diagram", "hitch", Request{}).takes {
		for percent := range time.Duration(100) {
			shown = append(shown, take.at(take.from + (take.to-take.from)*percent/100).Lanes[0].Beat.Stage)
		}
	}
	if got, want := slices.Compact(shown), []scene.Stage{scene.Flowing, scene.Counting, scene.Hopping, scene.Dropping, scene.Resting}; !slices.Equal(got, want) {
		t.Errorf("it shows %v, want %v", got, want)
	}
}

func TestAnAnimationThatCannotPlayShowsItsEvent(t *testing.T) {
	hidden := func(line string) bool { return strings.HasPrefix(line, `<g display="none">`) }
	heading := regexp.MustCompile(`>(Frame|At) \d`)
	for _, c := range []struct{ view, typed, event string }{
		{"diagram", "hitch", ">dropped 36.7 ms<"},
		{"timeline", "hitch", ">dropped<"},
		{"code", "fast-forward", "It draws"},
		{"player", "hitch", ">lost 36.7 ms<"},
		{"game", "lost-input", "press was lost"},
		{"jump", "", ">peak<"},
		{"wall", "hitch loop=variable", ">1 update = 120 ms<"},
		{"wall", "hidden-tab", "stays between"},
	} {
		still := strings.Join(slices.DeleteFunc(strings.Split(animation(t, c.view, c.typed), "\n"), hidden), "")
		if headings := len(heading.FindAllString(still, -1)); !strings.Contains(still, c.event) || headings != 1 {
			t.Errorf("%s of %s: its still has %d headings, and should have one, with %q", c.view, c.typed, headings, c.event)
		}
	}
}

func TestAnAnimationHasOneRingAtATime(t *testing.T) {
	ring, stay := regexp.MustCompile(`<circle [^>]*stroke-width`), regexp.MustCompile(`keyTimes="(?:0;)?([\d.]+);([\d.]+)"`)
	for _, preset := range []string{"hidden-tab", "far-behind", "spiral-guarded", "sleep"} {
		var stays [][]string
		for line := range strings.Lines(animation(t, "diagram", preset)) {
			if ring.MatchString(line) {
				stays = append(stays, stay.FindAllStringSubmatch(line, 1)...)
			}
		}
		for moment := 0.0; moment < 1; moment += 0.013 {
			shown := 0
			for _, stay := range stays {
				from, _ := strconv.ParseFloat(stay[1], 64)
				if until, _ := strconv.ParseFloat(stay[2], 64); from <= moment && moment < until {
					shown++
				}
			}
			if shown != 1 {
				t.Fatalf("%s has %d rings at %.3f", preset, shown, moment)
			}
		}
	}
}

func TestEveryThemeHasRealColours(t *testing.T) {
	colour := regexp.MustCompile(`(?:fill|stroke)="([^"]*)"`)
	ring, player := draw(t, "diagram", "hidden-tab", Request{}), draw(t, "player", "hidden-tab", Request{})
	for _, theme := range canvas.ThemeNames() {
		palette, err := canvas.FigurePalette(theme)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range colour.FindAllStringSubmatch(ring.Strip(palette)+player.Strip(palette), -1) {
			if c := match[1]; c != "none" && c != "url(#hatch)" && (len(c) != 7 || theme == "mono" && (c[1:3] != c[3:5] || c[3:5] != c[5:])) {
				t.Fatalf("%s has the colour %q", theme, c)
			}
		}
	}
}
