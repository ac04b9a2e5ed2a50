package diagram

import "github.com/hitchlab/hitchlab/diagram/canvas"

// None is the row of a part that has no room.
const None = -1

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

// wants says which of the optional rows a picture has a use for.
type wants struct{ title, axis, earlier bool }

// rowsFor hands rows out in order of importance. They depend on the height
// alone, so that a zoom moves nothing up or down.
func rowsFor(r canvas.Rect, w wants) rows {
	var sky, axis, figures, earlier, marks int
	band, free := 2, r.H-3
	grow := func(part *int, to int, wanted bool) {
		if more := to - *part; wanted && more > 0 && more <= free {
			*part, free = to, free-more
		}
	}
	grow(&sky, 1, w.title)
	grow(&figures, 1, w.title || r.W < Narrow)
	grow(&axis, 1, w.axis)
	grow(&sky, 1, true)
	grow(&band, 3, true)
	grow(&sky, 2, true)
	grow(&sky, 3, true)
	grow(&marks, 1, !w.title && r.W >= Narrow)
	grow(&earlier, 3, w.earlier)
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

	p := rows{top: r.Y + max(0, free)/2, bandRows: band, axis: None, marks: None, figures: None, earlier: earlier}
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
	return p
}

// ringFillsBand reports that no row of the band is left for labels.
func (p *rows) ringFillsBand() bool { return p.bandRows == 3 && p.radius > 1 }
