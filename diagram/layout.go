package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

const (
	// None is the row of a part that has no room.
	None = -1
	// Narrow is the width under which figures have no room right of the clock.
	Narrow = 62
)

// ClockColumn returns where the axis ends. What is right of it is for figures.
func ClockColumn(r canvas.Rect) int {
	if r.W < Narrow {
		return r.Right() - 6
	}
	return r.Right() - max(19, r.W/6)
}

// laneArea shares the room between two runs. The second has the axis, so it
// gets a row more, and a blank row parts them where there is one to spare.
func laneArea(r canvas.Rect, second bool) canvas.Rect {
	const roomy = 18
	between := min(r.H/roomy, 1)
	first := (r.H - 1 - between) / 2
	if second {
		r.Y, r.H = r.Y+first+between, r.H-first-between
	} else {
		r.H = first
	}
	return r
}

// placeAxis begins the picture. The column of 0 and the width of a step are
// whole, so that bars are evenly spaced.
func (p *picture) placeAxis(r canvas.Rect, axis scene.Axis) {
	const stillSteps = 4
	l, hidden := p.lane, p.lane.Hidden
	if l.Still {
		axis, hidden = scene.Axis{High: stillSteps + 0.5}, ^scene.PartsNamed("clock", "ring")
	}
	left, right := float64(r.X+max(3, r.W/16)), float64(ClockColumn(r))
	perStep := max(1, math.Floor((right-left)/(axis.High-axis.Low)))
	origin := right - math.Round(axis.High*perStep)
	if l.Still {
		// 0 moves right with the clock, which cancels the ring's drift. When the
		// ring has crossed the picture, it starts again from the left.
		ring := math.Mod(math.Round(p.frame.InSteps(p.frame.Tally.Stepped)), stillSteps)
		origin += (ring - l.AheadAt(l.Now)) * perStep
	}
	p.Reset(r, origin, perStep)
	// Pointing at the grey bars would highlight every number on the axis.
	p.Hidden, p.Pointed = uint32(hidden), uint32(l.Pointed)&^(1<<scene.StepBars)
}

// rows says where each part of one run's picture is. From the top: the arcs
// (the sky), the band of bars with the ring's track in its middle, the names of
// the bars, the mark of a frame, the bricks, earlier frames' bricks, and figures
// that have no room beside them.
type rows struct {
	top, band, bandRows, track   int
	axis, marks, bricks, figures int
	earlier                      int // how many rows
	// radius is the ring's, in columns.
	radius float64
}

// placeRows hands rows out in order of importance. They depend on the height
// alone, so that a zoom moves nothing up or down.
func (p *picture) placeRows(r canvas.Rect, hasAxis bool) {
	var sky, axis, figures, earlier, marks int
	band, free := 2, r.H-3
	grow := func(part *int, to int, wanted bool) {
		if more := to - *part; wanted && more > 0 && more <= free {
			*part, free = to, free-more
		}
	}
	grow(&sky, 1, p.compared)
	grow(&figures, 1, p.compared || r.W < Narrow)
	grow(&axis, 1, hasAxis)
	grow(&sky, 1, true)
	grow(&band, 3, true)
	grow(&sky, 2, true)
	grow(&sky, 3, true)
	grow(&marks, 1, !p.compared && r.W >= Narrow)
	grow(&earlier, 3, p.lane.Overloaded() && p.kind.Accumulates)
	grow(&band, 5, earlier > 0)
	grow(&earlier, 4, earlier > 0)
	grow(&sky, 4, true)
	grow(&band, 5, true)
	grow(&sky, 5, true)
	grow(&sky, 6, true)
	grow(&earlier, 5, earlier > 0)
	grow(&sky, 8, true)
	grow(&band, 7, r.W >= 100)
	// An arc is no higher than a half circle, so more sky would stay empty.
	grow(&sky, min(sky+free, r.W/10), true)
	grow(&band, 9, r.W >= 140)

	p.rows = rows{top: r.Y + max(0, free)/2, bandRows: band, axis: None, marks: None, figures: None, earlier: earlier}
	p.band = p.top + sky
	p.track = p.band + (band-1)/2
	p.bricks = p.band + band + axis + marks
	if axis > 0 {
		p.axis = p.band + band
	}
	if marks > 0 {
		p.marks = p.bricks - 1
	}
	if figures > 0 {
		p.figures = p.bricks + earlier + 1
	}
	p.radius = map[int]float64{2: 1, 3: 2, 5: 2.5, 7: 4, 9: 5}[band]
	if sky < 2 {
		p.radius = 1
	}
}

// ringFillsBand reports that no row of the band is left for labels.
func (p *rows) ringFillsBand() bool { return p.bandRows == 3 && p.radius > 1 }
