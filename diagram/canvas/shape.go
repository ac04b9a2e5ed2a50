package canvas

import "math"

// Form is what a shape is.
type Form int

// The kinds.
const (
	// Zone is a ground from From to To, over Rows rows.
	Zone Form = iota
	// Bar stands at From, over Rows rows. Size is its weight.
	Bar
	// Brick is a block of colour from From to To, over Rows rows or one, and Cut a gap in it at From.
	Brick
	Notch
	// Rule runs from From to To in a Stroke, and Arrow also points at To.
	Rule
	Arrow
	// Arc rises Size rows between From and To, and is drawn up to Share.
	Arc
	// Dot is Lift rows above From, and Speck is a smaller one, which is wider if Size is 1.
	Dot
	Speck
	// Ring is Lift rows above From. Size is its radius, in columns.
	Ring
	// Link joins the top of its row at From to the bottom at To.
	Link
	// Text begins at From, which is the edge of a cell.
	Text
	// Square stands on the bottom of Row at From, and is Rows high: 1 or 2. Outline is a hollow one.
	Square
	Outline
	// Tick marks From on a Line.
	Tick
	// Footprint lies Lift rows above the bottom of Row. It is wider if Size is 1.
	Footprint
)

// The weights of a bar.
const (
	Thin = iota
	Medium
	Thick
)

// Stroke tells lines apart where colour cannot.
type Stroke rune

// The strokes.
const (
	Solid     Stroke = '─'
	Dotted    Stroke = '┄'
	Heavy     Stroke = '━'
	Dashed    Stroke = '┅'
	Forward   Stroke = '›'
	Leaping   Stroke = '»'
	Backwards Stroke = '«'
	Slab      Stroke = '▄'
	Blocked   Stroke = '■'
	Zs        Stroke = 'z'
	Broken    Stroke = '-'
	Wavy      Stroke = '≈'
)

// Shape is one thing in a picture.
type Shape struct {
	Form              Form
	From, To          float64
	Row, Rows         int
	Ink               Ink
	Size, Lift, Share float64
	Stroke            Stroke
	Text              Line
	// Solid keeps labels from covering it.
	Solid bool
	// Part is the caller's number for the thing that the shape shows, or 0.
	Part Part
}

// Picture is a list of shapes, the lowest layer first.
type Picture struct {
	Area Rect
	// Origin is the column of 0, and PerUnit how many columns make a unit.
	Origin, PerUnit float64
	Shapes          []Shape
	// Hidden and Pointed have a bit for each Part that is left out, or whose label stands out.
	Hidden, Pointed uint32

	taken []Rect
}

// Reset empties the picture, and gives it a place and a scale.
func (p *Picture) Reset(area Rect, origin, perUnit float64) {
	*p = Picture{Area: area, Origin: origin, PerUnit: perUnit, Shapes: p.Shapes[:0], taken: p.taken[:0]}
}

// Add puts a shape on top.
func (p *Picture) Add(s Shape) {
	if p.Hidden&(1<<s.Part) != 0 {
		return
	}
	p.Shapes = append(p.Shapes, s)
	if s.Solid {
		p.taken = append(p.taken, p.Box(&s))
	}
}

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
	return math.Round(2*p.X(s.From)) / 2, math.Round(4*(float64(s.Row)+0.5-s.Lift)) / 4
}

// Box returns the cells that a shape may touch.
func (p *Picture) Box(s *Shape) Rect {
	around := func(x0, y0, x1, y1 float64) Rect {
		x, y := int(math.Floor(x0)), int(math.Floor(y0))
		return Rect{X: x, Y: y, W: int(math.Ceil(x1)) - x, H: int(math.Ceil(y1)) - y}
	}
	switch s.Form {
	case Ring:
		x, y := p.centre(s)
		return around(x-s.Size, y-s.Size/2, x+s.Size, y+s.Size/2)
	case Arc:
		return around(p.X(s.From), float64(s.Row)-s.Size, p.X(s.To), float64(s.Row))
	case Square, Outline:
		return Rect{X: p.column(s.From) - 1, Y: s.Row + 1 - s.Rows, W: 3, H: s.Rows}
	case Bar, Notch, Dot, Speck, Tick, Footprint:
		return Rect{X: p.column(s.From), Y: s.Row, W: 1, H: max(s.Rows, 1)}
	case Text:
		return Rect{X: p.column(s.From), Y: s.Row, W: s.Text.Width(), H: 1}
	default:
		from, to := p.column(min(s.From, s.To)), p.column(max(s.From, s.To))
		return Rect{X: from, Y: s.Row, W: max(1, to-from), H: max(s.Rows, 1)}
	}
}

// OnArc returns how far across an arc is at a share of its length, and how far
// up, both from 0 to 1.
func OnArc(share float64) (across, up float64) {
	sin, cos := math.Sincos(math.Pi * share)
	return (1 - cos) / 2, sin
}

// arcFoot is how many rows above its dots an arc begins.
const arcFoot = 0.7

// Part numbers a thing in a picture that has a meaning of its own. It is below 32, and 0 is none.
type Part int
