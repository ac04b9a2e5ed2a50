package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// Narrow is the width under which figures have no room right of the clock.
const Narrow = 62

// ClockColumn returns where the axis ends. What is right of it is for figures.
func ClockColumn(r canvas.Rect) int {
	if r.W < Narrow {
		return r.Right() - 6
	}
	return r.Right() - max(19, r.W/6)
}

// placeAxis returns the column of 0 and the width of a step. Both are whole, so
// that bars are evenly spaced.
func placeAxis(a scene.Axis, r canvas.Rect) (origin, perStep float64) {
	left, right := r.X+max(3, r.W/16), ClockColumn(r)
	perStep = max(1, math.Floor(float64(right-left)/(a.High-a.Low)))
	return float64(right) - math.Round(a.High*perStep), perStep
}

// placeStill is place for a picture that does not follow the clock. Its 0 moves
// right with the clock, which cancels the ring's drift. When the ring has
// crossed the picture, it starts again from the left.
func placeStill(l *scene.Lane, r canvas.Rect) (origin, perStep float64) {
	const stepsAcross = 4
	f := l.History.Back(0)
	left, perStep := placeAxis(scene.Axis{High: stepsAcross + 0.5}, r)
	ring := math.Mod(math.Round(f.InSteps(f.Tally.Stepped)), stepsAcross)
	ahead := f.StepsAhead() - max(0, l.Now-f.End()).Seconds()*l.Drift(f)
	return left + (ring-ahead)*perStep, perStep
}
