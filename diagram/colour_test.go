package diagram

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

var (
	white  = []canvas.Ink{canvas.Strong}
	blue   = []canvas.Ink{canvas.Step, canvas.StepFaded}
	amber  = []canvas.Ink{canvas.Leftover, canvas.LeftoverFaded, canvas.Since}
	green  = []canvas.Ink{canvas.Good, canvas.Sweet}
	red    = []canvas.Ink{canvas.Alarm, canvas.AlarmFaded, canvas.AlarmChip}
	violet = []canvas.Ink{canvas.Clamp, canvas.ClampFaded, canvas.ClampChip}
	grey   = []canvas.Ink{canvas.Plain, canvas.Faint, canvas.Quiet, canvas.Inverse, canvas.Track, canvas.Paper}
)

// coloursOf gives the inks that each part may be drawn in. A part that is not
// here is grey. Words may also be grey or white, whatever they name.
var coloursOf = map[canvas.Part][]canvas.Ink{
	scene.TheRing:       white,
	scene.StepDue:       white,
	scene.AStep:         append(blue, canvas.Track), // the gap that a spent step leaves
	scene.EarlierFrames: blue,
	scene.PassingTime:   append(grey, canvas.Step),    // while steps run
	scene.Leftover:      append(amber, canvas.Track),  // the empty bar
	scene.Clock:         append(amber, canvas.Strong), // where it is also the white bar
	scene.FrameMark:     append(white, canvas.Quiet),  // the newest, and those before
	scene.TimeSince:     amber,
	scene.Alpha:         append(amber, canvas.Step), // the step that it is a share of
	scene.Smoothed:      amber,
	scene.SweetSpot:     green,
	scene.AheadFigure:   green,
	scene.Dropped:       red,
	scene.Panicked:      red,
	scene.CutOff:        violet,
}

// checkColours draws the diagram, and returns the parts that it has blocks or lines for.
func checkColours(t fataler, l scene.Lane) (drawn []canvas.Part) {
	eachPicture(alone(l), canvas.Rect{W: 120, H: 20}, func(p *canvas.Picture) {
		for _, s := range p.Shapes {
			allowed, coloured := coloursOf[s.Part]
			if !coloured {
				allowed = grey
			}
			if s.Part != 0 && s.Form != canvas.Text {
				drawn = append(drawn, s.Part)
				if !slices.Contains(allowed, s.Ink) {
					t.Fatalf("this is painted in ink %d: %s", s.Ink, scene.Meaning(s.Part))
				}
			}
			for _, span := range s.Text {
				if s.Part != 0 && !slices.Contains(slices.Concat(allowed, grey, white), span.Ink) {
					t.Fatalf("%q is written in ink %d", span.Text, span.Ink)
				}
			}
		}
	})
	return drawn
}

func TestOneColourIsOneIdea(t *testing.T) {
	// Random moments might miss the rarer parts.
	for what, words := range map[canvas.Part]string{
		scene.AStep: "", scene.Leftover: "", scene.Dropped: "0:hitch=120ms", scene.CutOff: "0:hitch=270ms max-steps=off",
	} {
		if !slices.Contains(checkColours(t, at(t, words, 1, scene.Beat{Stage: scene.Resting})), what) {
			t.Errorf("%q does not show this: %s", words, scene.Meaning(what))
		}
	}
	rapid.Check(t, func(r *rapid.T) { checkColours(r, anyMoment(r)) })
}
