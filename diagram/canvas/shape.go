package canvas

import "math"

// Form is what a shape is.
type Form int

// The forms.
const (
	// Zone is a ground from From to To, over Rows rows.
	Zone Form = iota
	// Bar stands at From, over Rows rows. Size is its weight.
	Bar
	// Brick is a block of colour from From to To, over Rows rows or one, and Notch a gap in it at From.
	Brick
	Notch
	// Rule runs from From to To in a Stroke, and Arrow also points at To.
	Rule
	Arrow
	// Arc rises Size rows between From and To, and is drawn up to Share.
	Arc
	// Dot is at From. Speck is a smaller one, Lift rows higher, which is wider if Size is 1.
	Dot
	Speck
	// Ring is Lift rows above From. Size is its radius, in columns.
	Ring
	// Text begins at From, which is the edge of a cell.
	Text
	// Square is Rows high, and stands at From, Lift (under 1) above the bottom of Row. Outline is a hollow one.
	Square
	Outline
	// Tick marks From on a Rule. Mark points down at From, and Cross strikes it out.
	Tick
	Mark
	Cross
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
	// Part is the thing that the shape shows, or 0.
	Part Part
}

// OnArc returns how far across an arc is at a share of its length, and how far
// up, both from 0 to 1.
func OnArc(share float64) (across, up float64) {
	sin, cos := math.Sincos(math.Pi * share)
	return (1 - cos) / 2, sin
}

// arcFoot is how many rows above its dots an arc begins.
const arcFoot = 0.7

// middle returns the height of the shape's middle, in rows from the top.
func (s *Shape) middle() float64 { return float64(s.Row) + 0.5 - s.Lift }

// Part numbers a thing in a picture that has a meaning of its own. It is below 32, and 0 is none.
type Part int

// Parts is a set, with a bit for each Part.
type Parts uint32

// Has reports whether the part is in the set.
func (s Parts) Has(p Part) bool { return s&(1<<p) != 0 }
