package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// axisRows are the ruler and its numbers, under the band of bars.
const axisRows = 2

// plot draws rcade's diagram into a band of rows. From the top: the arcs of
// hops, the circle's row with its drift, and the approach to the last hop.
type plot struct {
	*Canvas
	scale
	band                        Rect
	arcRow, circleRow, underRow int
	ring                        int // the circle's radius in rows
}

func newPlot(c *Canvas, band Rect, axis Axis) plot {
	const margin = 2
	p := plot{Canvas: c, band: band, scale: newScale(axis, float64(band.X+margin), float64(max(1, band.W-2*margin-1)))}
	// The rows depend on the height alone, so that a zoom moves nothing up or down.
	room := min(band.H/5, 2)
	p.underRow = band.bottom() - 1 - band.H/12 - band.H/16
	if band.H < 3 {
		p.underRow++ // off the band, which has no room for it
	}
	p.circleRow = p.underRow - 1 - room - band.H/12 - band.H/18
	p.arcRow = band.Y + band.H/9 + band.H/16
	p.ring = min(room, int(p.perStep/3.5+0.01), 1+int(p.perStep/16))
	return p
}

// grid draws the bars, the sweet spot and, under the band, the ruler.
func (p *plot) grid() {
	ruler := p.band.bottom()
	for y := p.band.Y; y < ruler; y++ {
		p.row(p.x(0), p.x(1), y, '░', good)
	}
	p.row(p.band.X, p.band.right()-1, ruler, '─', faint)
	first, last := p.bars()
	every := int(math.Ceil(4 / p.perStep))
	for n := first; n <= last; n++ {
		x := p.x(float64(n))
		bar, foot, pen := '┃', '┸', faint
		t := p.text(plain).signed(float64(n), 0)
		if n == 0 {
			bar, foot, pen = '║', '╨', strong
			t = p.text(strong).add("0")
		}
		p.column(x, p.band.Y, ruler-1, bar, pen)
		p.set(x, ruler, foot, pen)
		if n%every == 0 {
			p.putRight(x+1, ruler+1, t)
		}
	}
	p.nameZones(ruler + 1)
}

func (p *plot) nameZones(y int) {
	if p.perStep >= 17 {
		p.putRight(p.x(0), y, p.text(strong).add("now "))
	}
	for _, zone := range zones {
		if t := p.text(zone.ink).add(zone.name); p.perStep >= 15 {
			p.putCentred(p.x(zone.at), y, t)
		}
	}
}

// looks gives each straight move its line, so that colour is never the only sign.
var looks = [...]struct {
	line rune
	ink  ink
}{
	sim.MoveRollback: {'«', clamp},
	sim.MoveWait:     {'─', strong},
	sim.MoveSleep:    {'┄', strong},
	sim.MoveClamp:    {'›', clamp},
	sim.MoveStep:     {'─', step},
	sim.MoveDrop:     {'»', alarm},
	sim.MoveWork:     {'━', step},
	sim.MoveDraw:     {'━', strong},
	sim.MoveSkip:     {'×', alarm},
	sim.MoveChores:   {'┅', clamp},
}

// lines draws moves along a row, and hops above it. f gives the labels'
// figures, and with none there are no labels.
func (p *plot) lines(moves []sim.Move, y int, f *Record) {
	for _, m := range moves {
		if from, to := p.x(m.From), p.x(m.To); m.Kind != sim.MoveStep && from != to {
			p.row(from, to, y, looks[m.Kind].line, looks[m.Kind].ink)
		}
	}
	total, done := 0, 0
	for _, m := range moves {
		if m.To > m.From { // single steps make no hop
			total += m.Count
		}
	}
	for _, m := range moves {
		switch m.Kind {
		case sim.MoveStep:
			p.arcs(m, done, total > 1 || f != nil && f.Steps > 1, f)
			done += m.Count
		case sim.MoveClamp, sim.MoveDrop:
			p.labelGuard(m, f)
		default:
		}
	}
	for _, m := range moves {
		if m.Kind == sim.MoveSkip {
			p.set(p.x(m.To), y, looks[m.Kind].line, looks[m.Kind].ink)
		}
	}
}

// labelGuard writes a drop beside the arcs, and a clamp, which has no room
// there, under its row.
func (p *plot) labelGuard(m sim.Move, f *Record) {
	switch {
	case f == nil:
	case m.Kind == sim.MoveClamp:
		t := p.text(clamp).add(" clamped ").time(f.ClampedOff()).add(" ")
		p.putCentred(p.x((p.confine(m.From)+m.To)/2), p.circleRow+1, t)
	default:
		t := p.text(alarm).add(" dropped ").time(f.Dropped).add(" ")
		x := max(p.x(m.From)+1, p.x((p.confine(m.From)+m.To)/2)-t.width()/2)
		p.put(min(x, p.band.right()-t.width()), p.arcRow, t)
	}
}

// arcs draws a move's hops. Numbered ones count on from those before.
func (p *plot) arcs(m sim.Move, before int, numbered bool, f *Record) {
	p.hops(m, func(n int, from, to float64) {
		x0, x1 := p.x(from), p.x(to)
		joins := p.holds(x0, p.arcRow, '╮')
		p.row(x0, x1, p.arcRow, '─', step)
		p.set(x0, p.arcRow, '╭', step)
		if joins {
			p.set(x0, p.arcRow, '┬', step)
		} else {
			p.column(x0, p.arcRow+1, p.circleRow-1, '│', step)
		}
		p.set(x1, p.arcRow, '╮', step)
		p.column(x1, p.arcRow+1, p.circleRow-1, '│', step)
		p.column(x1, max(p.arcRow+1, p.circleRow-1), p.circleRow-1, '▼', step)
		p.set(x0, p.circleRow, '•', step)
		p.set(x1, p.circleRow, '•', step)
		if t := p.nameHop(before+n, numbered, int((to-from)*p.perStep+0.01)-1, f); t.width() > 0 {
			p.put((x0+x1+1-t.width())/2, p.arcRow, t)
		}
	})
}

func (p *plot) holds(x, y int, r rune) bool {
	cell := p.at(x, y)
	return cell != nil && cell.r == r
}

// nameHop returns the fullest label that fits on an arc.
func (p *plot) nameHop(n int, numbered bool, room int, f *Record) *text {
	t := p.text(step)
	switch {
	case f == nil:
	case f.Settings.Loop == sim.Variable:
		t.add(" update ")
	case numbered:
		if t.add(" step ").int(n).add(" "); t.width() > room {
			t = p.text(step).int(n)
		}
	default:
		if t.add(" step +").time(f.FixedDelta).add(" "); t.width() > room {
			t = p.text(step).add("step")
		}
	}
	t.fit(0, room)
	return t
}

// approach draws how the circle came to where its hops began.
func (p *plot) approach(moves []sim.Move, f *Record) {
	if len(moves) == 0 || p.underRow == p.band.bottom() {
		return
	}
	from, to := p.x(moves[0].From), max(p.band.X, p.x(moves[len(moves)-1].To))
	if from <= to {
		return
	}
	p.lines(moves, p.underRow, f)
	p.set(from, p.underRow, '•', plain)
	p.set(to, p.underRow, '◂', strong)
	t := p.text(plain).add(" ")
	switch {
	case f.Rollback > 0:
		t.in(clamp).add("rollback ").count(f.Rollback, "step")
	case f.Hitch > 0:
		t.in(strong).add("hitch ").time(f.Gap)
	case f.Slept > 0:
		t.add("sleep ").time(f.Slept)
	case f.Settings.Loop == sim.Ahead:
		t.add("busy ").time(f.Gap)
	default:
		t.add("frame ").time(f.Gap)
	}
	if t.add(" "); t.width()+2 <= from-to {
		p.putCentred((from+to+1)/2, p.underRow, t)
	} else if to-t.width() >= p.band.X {
		p.putRight(to, p.underRow, t)
	}
}
