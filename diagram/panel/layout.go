package panel

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// Draw is a panel of a whole scene. It is cut off at the edges of its area.
type Draw func(*canvas.Canvas, canvas.Rect, *scene.Scene)

// Rows is how tall a panel can be.
type Rows struct {
	// With less than Least it is of no use, and is left out.
	Least int
	// It grows to Wanted before any row is spent on the gaps between panels.
	Wanted int
	// It grows on to Most, if that is more, with the rows that the gaps leave.
	Most int
}

// slot is a panel's place in a view. One that asks for no rows is not shown.
type slot struct {
	name string
	Rows
	// rank says which panel is left out when rows are short. The lowest gets its rows first.
	rank int
	// perRun gives it its rows once for each run.
	perRun bool
	// noGap does without a blank row above it, and atBottom sets the last slot at the bottom.
	noGap, atBottom bool
	// draw is nil where the screen draws the slot itself.
	draw Draw

	// These are set by Arrange.
	area        canvas.Rect
	copies, gap int
}

func eachRun(name string, rank int, draw drawLane, rows Rows) slot {
	return slot{name: name, rank: rank, Rows: rows, perRun: true, draw: draw.stacked}
}

func (s slot) when(shown bool) slot {
	if !shown {
		s.Rows = Rows{}
	}
	return s
}

// Layout is a view's panels in their places.
type Layout []slot

// Arrange lays out the view that is asked for.
func Arrange(r Request) Layout {
	l := Layout(slices.DeleteFunc(Named(r.View).panels(&r), func(s slot) bool { return s.Rows == Rows{} }))
	spare, y := l.share(max(0, r.Area.H), r.runs()), r.Area.Y
	y += spare / 2
	for i := range l {
		s := &l[i]
		y += s.gap
		if s.atBottom {
			y += spare - spare/2
		}
		s.area.X, s.area.Y, s.area.W = r.Area.X, y, r.Area.W
		y += s.area.H
	}
	return l
}

// WantedRows returns the height in which the view's own panels have the rows that they want.
func (r *Request) WantedRows() (rows int) {
	for _, s := range Named(r.View).panels(r) {
		wanted := max(s.Least, s.Wanted)
		if s.perRun {
			wanted *= r.runs()
		}
		if wanted > 0 && s.draw != nil {
			rows += wanted + 1
		}
	}
	return rows
}

// share sets the slots' heights and gaps, and returns the rows that are left over.
func (l Layout) share(free, runs int) int {
	var byRank, placed []*slot
	for i := range l {
		byRank = append(byRank, &l[i])
	}
	slices.SortStableFunc(byRank, func(a, b *slot) int { return a.rank - b.rank })
	take := func(rows *int, more int) {
		more = min(more, free)
		*rows, free = *rows+more, free-more
	}
	for i, s := range byRank {
		s.copies = 1
		if s.perRun {
			s.copies = runs
		}
		// The first is never left out, but takes what there is.
		if s.Least*s.copies <= free || i == 0 {
			take(&s.area.H, s.Least*s.copies)
			placed = append(placed, s)
		}
	}
	// Each round grows the panels a row at a time, so that they share evenly, and
	// then widens every gap by a row. Two keep the panels together on a tall screen.
	var underLast int
	for round := range 2 {
		for range free {
			for _, s := range placed {
				if limit := [...]int{s.Wanted, s.Most}[round]; s.area.H < limit*s.copies && s.copies <= free {
					take(&s.area.H, s.copies)
				}
			}
		}
		for i := range l {
			if !l[i].noGap && l[i].area.H > 0 {
				take(&l[i].gap, 1)
			}
		}
		take(&underLast, 1)
	}
	return free
}

// Area returns where the named slot is. It has no height if it is not shown.
func (l Layout) Area(name string) canvas.Rect {
	for _, s := range l {
		if s.name == name {
			return s.area
		}
	}
	return canvas.Rect{}
}

// Draw paints every slot that the screen does not draw itself.
func (l Layout) Draw(c *canvas.Canvas, s *scene.Scene) {
	for _, slot := range l {
		if slot.draw != nil && slot.area.H > 0 {
			slot.draw(c, slot.area, s)
		}
	}
}
