package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Axis is the range of the timing diagram, in steps ahead. The zero value is
// the tight axis, from −2 to +2.
type Axis struct{ Low, High float64 }

var (
	tightAxis = Axis{-2, 2}
	// widestAxis holds the 15 steps that the default clamp lets through.
	widestAxis = Axis{-16, 6}
)

func (a Axis) orTight() Axis { return Axis{min(a.Low, tightAxis.Low), max(a.High, tightAxis.High)} }

// holding widens the axis to a whole step beyond the position, within bounds.
func (a Axis) holding(at float64, bounds Axis) Axis {
	const margin = 0.25
	return Axis{max(bounds.Low, min(a.Low, math.Floor(at-margin))), min(bounds.High, max(a.High, math.Ceil(at+margin)))}
}

// Fit returns the axis that the scene's circles and their moves need.
func (s *Scene) Fit() Axis {
	axis := tightAxis
	var buffer [10]sim.Move
	for i := range s.Lanes {
		l := &s.Lanes[i]
		f := l.History.Back(0)
		if f == nil {
			continue
		}
		if !l.Pending.Asleep && !l.Pending.Paused && !f.Paused {
			axis = axis.holding(f.InSteps(f.Ahead)-f.InSteps(max(0, l.Now-f.End()))*f.Scale(), widestAxis)
		}
		for _, back := range [...]int{0, l.Lingering} {
			for n := back; n <= back+longestChain; n++ {
				r := l.History.Back(n)
				if r == nil || n > back && !r.Behind {
					break
				}
				for _, m := range r.AppendMoves(buffer[:0]) {
					axis = axis.holding(m.To, widestAxis)
				}
			}
		}
	}
	return axis
}

// scale places an axis on cells, or on the pixels of an SVG.
type scale struct {
	Axis
	left, perStep float64
}

func newScale(a Axis, left, width float64) scale {
	a = a.orTight()
	return scale{a, left, width / (a.High - a.Low)}
}

// place is kept near the picture, so that a far position is still a small int.
func (s scale) place(at float64) float64 {
	return s.left + (max(s.Low-2, min(at, s.High+2))-s.Low)*s.perStep
}

func (s scale) x(at float64) int { return int(math.Round(s.place(at))) }

func (s scale) confine(at float64) float64 { return max(s.Low, min(at, s.High)) }

// bars returns the first and the last whole step on the axis.
func (s scale) bars() (first, last int) { return int(math.Ceil(s.Low)), int(math.Floor(s.High)) }

// hops yields the ends of each of a step move's hops that touches the axis.
func (s scale) hops(m sim.Move, each func(n int, from, to float64)) {
	length := (m.To - m.From) / float64(m.Count)
	if length <= 0 {
		return
	}
	for i := int(max(0, (s.Low-m.From)/length)); i < m.Count && m.From+float64(i)*length < s.High; i++ {
		from := m.From + float64(i)*length
		each(i+1, from, from+length)
	}
}

// zones name the stretches of the tight axis.
var zones = []struct {
	name string
	at   float64
	ink  ink
}{{"behind", -0.5, plain}, {"sweet spot", 0.5, good}, {"too far", 1.5, plain}}
