package diagram

import (
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Timing draws rcade's timing diagram: a line of status, a band of bars with
// the circle and its moves, and two rows of axis. Two lanes are stacked over
// one axis, each with its rates under it.
func (c *Canvas) Timing(r Rect, s *Scene) {
	rates := min(len(s.Lanes)-1, 1)
	rows := (r.H - axisRows) / max(len(s.Lanes), 1)
	for i := range s.Lanes {
		lane := Rect{r.X, r.Y + i*rows, r.W, rows - rates}
		band := Rect{r.X, lane.Y + 1, r.W, max(1, lane.H-1)}
		if i == len(s.Lanes)-1 {
			lane.H += axisRows
		}
		c.timing(lane, band, &s.Lanes[i], s.Axis)
		c.Rates(Rect{r.X, lane.bottom(), r.W, rates}, &s.Lanes[i])
	}
}

func (c *Canvas) timing(r, band Rect, l *Lane, axis Axis) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	p := newPlot(c, band, axis)
	p.grid()
	p.legend(f)

	t := &c.trail
	t.follow(l)
	if l.Lingering > 0 && l.History.Back(l.Lingering) != nil {
		p.lines(t.moves[t.approach:], p.circleRow, nil)
		p.linger(l)
		t.lift = 0 // in mid-air the circle would cover those labels
	} else {
		if l.Past && t.lead != f {
			p.approach(t.arrival(), f) // the frame walked to, though it ran no step
		} else {
			p.approach(t.moves[:t.approach], t.lead)
		}
		p.lines(t.moves[t.approach:], p.circleRow, t.labels())
	}
	c.status(r, l, f)
	if l.Frozen != "" {
		c.banner(p.band, l.Frozen)
	} else {
		p.circle(t.shown, t.lift, !isJump(t.now))
	}
}

// linger keeps a notable frame's jumps in view while the loop goes on. The
// present hops go under them, unlabelled, so as not to cut through their labels.
func (p *plot) linger(l *Lane) {
	t := &p.lingering
	t.gather(l.History, l.Lingering)
	p.approach(t.moves[:t.approach], t.lead)
	p.lines(slices.DeleteFunc(t.moves[t.approach:], func(m sim.Move) bool { return !isJump(m) && m.Kind != sim.MoveSkip }), p.circleRow, t.labels())
}

var legend = []struct {
	sign string
	ink  ink
	name string
}{
	{"○ ", game, "the game"},
	{"╭╮", step, "one step"},
	{"◂─", strong, "time passing"},
	{"• ", step, "where it was"},
	{"━━", strong, "busy working"},
}

// legend stands in the zone that no fixed-step loop ever enters.
func (p *plot) legend(f *Record) {
	const width = 17
	if p.perStep < width || f.Settings.Loop == sim.Lockstep {
		return
	}
	rows := min(len(legend), p.band.H)
	for i, item := range legend[:rows] {
		t := p.text(item.ink).add(item.sign).in(plain).add(" ").add(item.name)
		p.put(p.x(1.5)-width/2+1, p.band.Y+(p.band.H-rows)/2+i, t)
	}
}

func (c *Canvas) banner(band Rect, why string) {
	y, x := band.Y+max(0, band.H-3)/2, band.X+band.W/2
	for row := y; row < y+3; row++ {
		c.row(band.X, band.right(), row, ' ', plain)
	}
	c.putCentred(x, y, c.text(alarmChip).add(" FROZEN: the game has stopped "))
	c.putCentred(x, y+1, c.text(alarm).add(" ").add(why).add(" ").cut(band.W))
	c.putCentred(x, y+2, c.text(strong).add(" press r to start again "))
}
