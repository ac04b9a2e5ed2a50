package canvas

import (
	"math"
	"slices"
)

// Align says which part of a label is at its place.
type Align int

// The alignments.
const (
	Centre Align = iota
	Start
	End
)

// Anywhere lets a label slide along its whole row.
const Anywhere = math.MaxInt

// Label is text that looks for room.
type Label struct {
	At    float64
	Row   int
	Align Align
	// Slide is how many columns it may move to find room.
	Slide int
	Part  Part
}

// Label adds the first of the wordings that has room, at the nearest free
// place. It covers no solid shape and no other label, and reports whether any
// wording had room.
func (p *Picture) Label(l Label, wordings ...Line) bool {
	if !p.Area.Holds(p.Area.X, l.Row) || p.Hidden.Has(l.Part) {
		return false
	}
	for _, text := range wordings {
		if p.Pointed.Has(l.Part) {
			text = Inverse.Line(text.String())
		}
		width := text.Width()
		share := [...]float64{Centre: 0.5, Start: 0, End: 1}[l.Align]
		wanted := int(math.Round(p.X(l.At) - share*float64(width)))
		if l.Slide > 0 {
			wanted = max(p.Area.X, min(wanted, p.Area.Right()-width))
		}
		for by := 0; by <= min(l.Slide, p.Area.W); by++ {
			for _, x := range [...]int{wanted + by, wanted - by} {
				if p.isFree(x, l.Row, width) {
					p.Add(Shape{Form: Text, From: p.Place(float64(x)), Row: l.Row, Text: text, Solid: true, Part: l.Part})
					return true
				}
			}
		}
	}
	return false
}

// isFree asks for a spare column on each side, so that words do not run together.
func (p *Picture) isFree(x, row, width int) bool {
	padded := Rect{x - 1, row, width + 2, 1}
	return x >= p.Area.X && x+width <= p.Area.Right() && !slices.ContainsFunc(p.taken, padded.Meets)
}

// WriteIn centres text on a brick, and reports whether it had room.
func (p *Picture) WriteIn(from, to float64, row int, text Line) bool {
	left := max(p.column(from), p.Area.X)
	spare := p.column(to) + 1 - left - text.Width()
	if spare >= 2 {
		p.Add(Shape{Form: Text, From: p.Place(float64(left + spare/2)), Row: row, Text: text})
	}
	return spare >= 2
}
