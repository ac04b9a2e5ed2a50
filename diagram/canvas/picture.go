package canvas

import "math"

// Picture is a list of shapes, the lowest layer first, for [Canvas.Paint] or
// [SVG.Paint]. Across, shapes are placed in the units of an axis. Down, they are
// placed in rows of text, which are twice as high as a column is wide.
type Picture struct {
	Area Rect
	// Origin is the column of 0, and PerUnit how many columns make a unit.
	Origin, PerUnit float64
	Shapes          []Shape
	// Hidden and Pointed are the parts that are left out, and those whose labels stand out.
	Hidden, Pointed Parts

	taken []Rect
}

// Reset empties the picture, and gives it a place and a scale.
func (p *Picture) Reset(area Rect, origin, perUnit float64) {
	*p = Picture{Area: area, Origin: origin, PerUnit: perUnit, Shapes: p.Shapes[:0], taken: p.taken[:0]}
}

// Add puts a shape on top.
func (p *Picture) Add(s Shape) {
	if p.Hidden.Has(s.Part) {
		return
	}
	p.Shapes = append(p.Shapes, s)
	if s.Solid {
		p.KeepClear(&s)
	}
}

// KeepClear keeps labels off a shape from now on.
func (p *Picture) KeepClear(s *Shape) { p.taken = append(p.taken, p.Box(s)) }

// X returns the column of a place on the axis. It is kept near the picture, so
// that a far place is still a small number.
func (p *Picture) X(at float64) float64 {
	const far = 1000
	// Rounding must not push a place on a cell's edge into the cell before.
	const nudge = 1e-6
	return max(-far, min(p.Origin+at*p.PerUnit+nudge, float64(p.Area.Right()+far)))
}

// Place is the inverse of X.
func (p *Picture) Place(x float64) float64 { return (x - p.Origin) / p.PerUnit }

// Left returns the place at the left edge of the area.
func (p *Picture) Left() float64 { return p.Place(float64(p.Area.X)) }

// Right returns the place at its right edge.
func (p *Picture) Right() float64 { return p.Place(float64(p.Area.Right())) }

func (p *Picture) column(at float64) int { return int(math.Floor(p.X(at))) }

// centre returns where a ring is, on the corner of a braille dot.
func (p *Picture) centre(s *Shape) (x, y float64) {
	return math.Round(2*p.X(s.From)) / 2, math.Round(4*s.middle()) / 4
}

// Box returns the cells that a shape may touch.
func (p *Picture) Box(s *Shape) Rect {
	around := func(x0, y0, x1, y1 float64) Rect {
		x, y := int(math.Floor(x0)), int(math.Floor(y0))
		return Rect{x, y, int(math.Ceil(x1)) - x, int(math.Ceil(y1)) - y}
	}
	box := Rect{p.column(s.From), s.Row, 1, max(s.Rows, 1)}
	switch s.Form {
	case Ring:
		x, y := p.centre(s)
		return around(x-s.Size, y-s.Size/2, x+s.Size, y+s.Size/2)
	case Arc:
		return around(p.X(s.From), float64(s.Row)-s.Size, p.X(s.To), float64(s.Row))
	case Square, Outline:
		reach := max(1, s.Rows-1)
		return Rect{box.X - reach, s.Row + 1 - s.Rows, 2*reach + 1, s.Rows}
	case Text:
		box.W = s.Text.Width()
	case Zone, Brick, Rule, Arrow:
		to := p.column(s.To)
		box.X, box.W = min(box.X, to), max(1, to-box.X, box.X-to)
	}
	return box
}
