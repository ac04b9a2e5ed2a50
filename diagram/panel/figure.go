package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// Figure is how a view is drawn for a slide or a page.
type Figure struct {
	// Draw draws every run of the scene.
	Draw Draw
	// Rows returns the picture's height. A view may take what it is offered.
	Rows func(s *scene.Scene, offered int) int
	// Watch, unless it is 0, asks for moments of a stretch of the run in place of
	// a frame's moves. It is the run's time per unit of real time, at which they are played.
	Watch float64
	// Caption says what such a moment shows of a run that has drawn something.
	Caption func(*scene.Lane) string
	// Highlights choose those moments, in order of preference. The first that the run has is shown.
	Highlights []Highlight
	// Calm is the moment to show of a run that has none.
	Calm time.Duration
	// Traced gives a picture to each line of code in place of each move,
	// so a user's loop must report those that it runs.
	Traced bool
}

// Figure returns how to draw the view. By default it is the screen's own
// panels, at each of a frame's moves.
func (v *View) Figure() Figure {
	f := v.figure
	if f.Draw == nil {
		f.Draw = func(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
			Arrange(Request{View: v.Name, Area: r, Scene: s}).Draw(c, s)
		}
	}
	if f.Rows == nil {
		f.Rows = func(_ *scene.Scene, offered int) int { return offered }
	}
	return f
}

// Highlight is a frame worth showing.
type Highlight struct {
	Is func(f, before *scene.Record) bool
	// Shots say how long after its draw each picture is, or are JustBefore.
	Shots []time.Duration
}

// JustBefore is the last moment before a frame comes.
const JustBefore time.Duration = -1

var (
	beforeAndAfter = []time.Duration{JustBefore, 0}
	troubleShown   = Highlight{isTrouble, beforeAndAfter}
)

// isTrouble leaves out a stall that ends before the next frame is due, which cannot be seen.
func isTrouble(f, before *scene.Record) bool {
	return f.Notable() || before.Stall > 0 && before.Index > 0 && 2*f.Gap > 3*before.Gap
}
