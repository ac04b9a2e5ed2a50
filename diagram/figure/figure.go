// Package figure makes pictures to keep. A [Figure] is a list of scenes with
// their words, and is written as text, an SVG strip, a slide or an animation.
//
// The package names no view. A view's row in package panel says how it is
// drawn, and whether it is shown move by move (moves.go) or at its highlights
// (highlights.go).
package figure

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
	"github.com/hitchlab/hitchlab/presets"
)

// Request says what a figure should show.
type Request struct {
	Title    string
	Scenario *presets.Scenario
	View     panel.Figure
	// From is the first frame, or nil for the first event.
	From *Moment
	// Frames is how many, or 0 for as many as the event takes.
	Frames int
	// Animated adds a few frames on each side of the event.
	Animated bool
	// LimitAssumed is as in [scene.Lane].
	LimitAssumed bool
}

// RequestError says that a request asks for more than the run or the format has.
type RequestError struct{ error }

func refuse(format string, values ...any) error { return RequestError{fmt.Errorf(format, values...)} }

// Figure is a series of pictures of one view.
type Figure struct {
	title string
	view  panel.Figure
	shots []shot
	// takes are the same story in motion, which plays for length.
	takes  []take
	length time.Duration
	// poster counts the takes up to the event. A viewer that cannot animate shows the end of the last.
	poster int
}

// shot is a scene with its words.
type shot struct {
	scene.Scene
	// number is empty in an animation.
	number, heading, caption string
}

// New plays the scenario, and returns the figure.
func New(r Request) (*Figure, error) {
	kept, addShots := keptForMoves, (*Figure).addMoves
	if r.View.Watch > 0 {
		kept, addShots = keptForHighlights, (*Figure).addHighlights
	}
	all, err := start(r.Scenario, kept)
	if err != nil {
		return nil, err
	}
	defer all.close()
	f := &Figure{title: r.Title, view: r.View}
	err = addShots(f, all, &r)
	shareAxis(f.shots)
	return f, cmp.Or(all.failure(), err)
}

func (f *Figure) addShot(s shot) {
	s.number = fmt.Sprint(len(f.shots)+1, ". ")
	for i := range s.Lanes {
		s.Lanes[i].Printed = true
	}
	f.shots = append(f.shots, s)
}

// shareAxis gives the shots one axis that fits them all, so that they can be compared.
func shareAxis(shots []shot) {
	var all scene.Scene
	for _, s := range shots {
		all.Lanes = append(all.Lanes, s.Lanes...)
	}
	axis := all.Fit()
	for i := range shots {
		shots[i].Axis = axis
	}
}

// KeepOnly drops every panel but one, counted from 1.
func (f *Figure) KeepOnly(number int) error {
	if number < 1 || number > len(f.shots) {
		return refuse("there is no panel %d: this strip has %s", number, words.Count(len(f.shots), "panel"))
	}
	f.shots = f.shots[number-1 : number]
	return nil
}

// mostWrapped is how many rows a title, or a line of a caption, may take.
const mostWrapped = 2

// lines returns the heading and the caption, in rows of that width.
func (s *shot) lines(width int) []canvas.Line {
	lines := []canvas.Line{{canvas.Strong.Say(s.number), canvas.Quiet.Say(s.heading)}}
	for text := range strings.SplitSeq(s.caption, "\n") {
		lines = append(lines, canvas.WrapTo(canvas.Plain.Line(text), width, mostWrapped)...)
	}
	return lines
}

// Text returns the figure as lines of that width.
func (f *Figure) Text(width int, theme canvas.Theme) string {
	const offeredRows = 9
	var out strings.Builder
	c := canvas.Canvas{Theme: theme}
	c.Reset(width, 1)
	c.Write(canvas.Rect{W: width, H: 1}, canvas.Strong.Line(f.title))
	out.WriteString(c.String() + "\n")
	for _, s := range f.shots {
		lines := s.lines(width)
		area := canvas.Rect{Y: 1 + len(lines), W: width, H: f.view.Rows(&s.Scene, offeredRows)}
		c.Reset(width, area.Bottom())
		c.Write(canvas.Rect{Y: 1, W: width, H: len(lines)}, lines...)
		f.view.Draw(&c, area, &s.Scene)
		out.WriteString(c.String() + "\n")
	}
	return out.String()
}
