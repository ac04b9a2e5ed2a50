package diagram

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

var (
	white  = []Ink{Strong}
	blue   = []Ink{Step, cells.StepFaded}
	amber  = []Ink{Leftover, cells.LeftoverFaded, cells.Since}
	green  = []Ink{Good, cells.Sweet}
	red    = []Ink{Alarm, cells.AlarmFaded, cells.AlarmChip}
	violet = []Ink{Clamp, cells.ClampFaded, cells.ClampChip}
	grey   = []Ink{Plain, Faint, Quiet, Inverse, cells.Track, cells.Paper}
)

// coloursOf gives the inks that each part may be drawn in. A part that is not
// here is grey. Words may also be grey or white, whatever they name.
var coloursOf = map[part][]Ink{
	theRing:       append(white, Quiet), // when its frame is not drawn
	stepDue:       white,
	aStep:         append(blue, cells.Track), // the gap that a spent step leaves
	earlierFrames: blue,
	passingTime:   append(grey, Step),         // while steps run
	leftover:      append(amber, cells.Track), // the empty bar
	clock:         append(amber, Strong),      // where it is also the white bar
	timeSince:     amber,
	alpha:         amber,
	smoothed:      amber,
	sweetSpot:     green,
	aheadFigure:   green,
	dropped:       red,
	panicked:      red,
	cutOff:        violet,
	playerLane:    {cells.Raised},
	theSquare:     white,
	stepTicks:     blue,
	onTimeOutline: amber,
	lostGap:       red,
}

// checkColours draws the panels that are made of parts, and returns the parts
// that each has blocks or lines for.
func checkColours(t fataler, l Lane) map[view][]part {
	drawn := map[view][]part{}
	for _, v := range []view{diagramView, timelineView, playerView} {
		v.eachPicture(Rect{0, 0, 120, 20}, &Scene{Lanes: []Lane{l}}, func(p *shape.Picture) {
			for _, s := range p.Shapes {
				what := part(s.Part)
				allowed, coloured := coloursOf[what]
				if !coloured {
					allowed = grey
				}
				if what != 0 && s.Kind != shape.Text {
					drawn[v] = append(drawn[v], what)
					if !slices.Contains(allowed, s.Ink) {
						t.Fatalf("view %d paints this in ink %d: %s", v, s.Ink, meanings[what])
					}
				}
				for _, span := range s.Text {
					if what != 0 && !slices.Contains(slices.Concat(allowed, grey, white), span.Ink) {
						t.Fatalf("view %d writes %q in ink %d", v, span.Text, span.Ink)
					}
				}
			}
		})
	}
	return drawn
}

func TestOneColourIsOneIdea(t *testing.T) {
	// Random moments might miss the rarer parts.
	for what, words := range map[part]string{
		aStep: "", leftover: "", dropped: "0:hitch=120ms", cutOff: "0:hitch=270ms max-steps=off",
	} {
		drawn := checkColours(t, at(t, words, 1, Beat{Stage: Resting}))
		if !slices.Contains(drawn[diagramView], what) || !slices.Contains(drawn[timelineView], what) {
			t.Errorf("%q does not show this in both views: %s", words, meanings[what])
		}
	}
	lane := checkColours(t, at(t, "500ms:hitch=120ms", 30, Beat{Stage: Resting}))[playerView]
	for _, what := range []part{theSquare, footprints, stepTicks, alpha, onTimeOutline, lostGap} {
		if !slices.Contains(lane, what) {
			t.Errorf("after a hitch, the player's lane does not show this: %s", meanings[what])
		}
	}
	rapid.Check(t, func(r *rapid.T) { checkColours(r, anyMoment(r)) })
}

func TestTheOtherPanelsKeepToTheColours(t *testing.T) {
	l := at(t, "0:hitch=5s", 1, Beat{Stage: Resting})
	limit := slices.IndexFunc(l.History.Back(0).Code(0), func(line sim.CodeLine) bool { return line.Role == sim.CodeLimit })
	for _, c := range []struct {
		draw func(*Canvas, Rect, *Lane)
		text string
		want []Ink
	}{
		{(*Canvas).Ledger, "█", blue},
		{(*Canvas).Ledger, "▓", red},
		{(*Canvas).Ledger, "▒", violet},
		{(*Canvas).History, "panics", red},
		{(*Canvas).History, "clamps", violet},
		{(*Canvas).History, "█", violet},
		{(*Canvas).Code, l.History.Back(0).Code(5)[limit].Value, red},
	} {
		var canvas Canvas
		canvas.Reset(78, 10)
		c.draw(&canvas, Rect{0, 0, 78, 10}, &l)
		lines := strings.Split(canvas.String(), "\n")
		y := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, c.text) })
		if y < 0 {
			t.Fatalf("%q is not in:\n%s", c.text, canvas.String())
		}
		x := len([]rune(lines[y][:strings.LastIndex(lines[y], c.text)]))
		if got := canvas.cells.At(x, y).Ink; !slices.Contains(c.want, got) {
			t.Errorf("%q is in ink %d, want one of %d", c.text, got, c.want)
		}
	}
}
