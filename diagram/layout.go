package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

const (
	// None is the row of a part that has no room.
	None = -1
	// Narrow is the width under which rows have no room for their names.
	Narrow = 62
)

// placeAxis begins the picture, with so many columns right of +1 for a name. The
// column of 0 and the width of a step are whole, so that bars are evenly spaced.
func (p *picture) placeAxis(r canvas.Rect, axis scene.Axis, nameWidth int) {
	const stillSteps = 4
	l, hidden := p.lane, p.lane.Hidden
	if l.Still {
		axis, hidden = scene.Axis{High: stillSteps + 1.5}, ^scene.PartsNamed("clock", "ring")
	}
	axis.Low += max(-1, min(axis.Low+2, 0)/4) // so that a gap has some frames' marks before it
	left, right, name := float64(r.X+max(3, r.W/20)), float64(r.Right()), float64(nameWidth+2)
	perStep := max(1, math.Floor(min((right-left)/(axis.High-axis.Low), (right-name-left)/(1-axis.Low))))
	origin := right - max(math.Round(axis.High*perStep), perStep+name)
	if l.Still {
		// 0 moves right with real time, which cancels the ring's drift. When the
		// ring has crossed the picture, it starts again from the left.
		ring := math.Mod(math.Round(p.frame.InSteps(p.frame.Tally.Stepped)), stillSteps)
		origin += (ring - l.AheadAt(l.Now)) * perStep
	}
	p.Reset(r, origin, perStep)
	// Pointing at the grey bars would highlight every number on the axis.
	p.Hidden, p.Pointed = hidden, l.Pointed&^(1<<scene.StepBars)
}

// rows says where each part of one run's picture is. From the top: a compared
// run's heading, the arcs (the sky), the band of bars with the ring's track in its
// middle, the names of the bars, the marks of the frames, the bricks, their
// figures, and earlier frames' steps.
type rows struct {
	heading, top, band, track, axis, marks, bricks, figures, earlier int
	bandRows, brickRows, earlierRows                                 int
	// brickText is the bricks' middle row.
	brickText int
	// radius is the ring's, in columns.
	radius float64
}

// placeRows hands rows out in order of importance. They depend on the height
// alone, so that a zoom moves nothing up or down.
func (p *picture) placeRows(r canvas.Rect, hasAxis bool) {
	var heading, sky, axis, marks, bricks, figures, earlier int
	band, free := 2, r.H-2
	grow := func(part *int, to int, wanted bool) {
		if more := to - *part; wanted && more > 0 && more <= free {
			*part, free = to, free-more
		}
	}
	// A loop that sleeps to times of its own has rcade's diagram, and nothing under it.
	hasFrames := p.kind.FollowsDisplay
	grow(&bricks, 1, hasFrames)
	grow(&heading, 1, p.compared)
	grow(&axis, 1, hasAxis)
	grow(&sky, 1, true)
	grow(&band, 3, true)
	grow(&marks, 1, hasFrames)
	grow(&sky, 2, true)
	grow(&figures, 1, hasFrames)
	grow(&earlier, 3, p.lane.Overloaded() && p.kind.Accumulates)
	grow(&sky, 3, true)
	grow(&band, 5, true)
	grow(&earlier, 4, earlier > 0)
	grow(&sky, 4, true)
	grow(&band, 7, true)
	grow(&earlier, 5, earlier > 0)
	grow(&bricks, 2, hasFrames)
	grow(&band, min(band+free&^1, 13), true) // an odd height has a middle row
	grow(&bricks, 3, band == 13 && hasFrames)
	grow(&sky, 6, band == 13)

	next := r.Y + max(0, free)/2
	take := func(rows int) int {
		if next += rows; rows == 0 {
			return None
		}
		return next - rows
	}
	p.rows = rows{top: next + heading, bandRows: band, brickRows: bricks, earlierRows: earlier}
	p.heading = take(heading)
	take(sky)
	p.band, p.axis, p.marks, p.bricks = take(band), take(axis), take(marks), take(bricks)
	p.figures, p.earlier = take(figures), take(earlier)
	// In a tall band the ring stays near the top, since each row that an arc crosses is sent on every tick.
	p.track, p.brickText = p.band+min((band-1)/2, 4), p.bricks+(bricks-1)/2
	// The ring leaves a row of the band for its name, and does not grow wider than a step in a hitch.
	p.radius = min(float64(band+1)/2, max(2.5, float64(r.W/25)))
	switch {
	case band < 3 || r.W < Narrow:
		p.radius = 1
	case band == 5:
		p.radius = 2.5
	}
}
