package player

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Scene returns the moment to show. It is valid until the next call.
func (p *Player) Scene() *diagram.Scene {
	for i, l := range p.lanes {
		l.cursor = p.shown(l)
		view := &p.scene.Lanes[i]
		*view = diagram.Lane{History: l}
		f := l.Back(0)
		if f == nil {
			continue
		}
		if l.cursor == l.count-1 {
			view.Frozen = l.run.Frozen()
		}
		if p.walked != nil {
			p.showPast(view, l, f)
		} else {
			p.showPresent(view, l, f)
		}
	}
	p.scene.Axis = p.zoom.axis
	if need := p.Need(); !need.Steady && !p.held {
		p.scene.Axis = p.scene.Fit() // no tick will come to ease it there
	}
	return &p.scene
}

func (p *Player) showPast(view *diagram.Lane, l *lane, f *diagram.Record) {
	// Just after its steps, the circle and the bar agree with the sentence. The
	// ahead loop decides later, so it is shown at its end.
	view.Past, view.Now = true, p.walked.Back(0).Time
	if f.Settings.Loop == sim.Ahead {
		view.Now = max(view.Now, f.End())
	}
	view.Pending = sim.Pending{Settings: *f.Settings, Paused: f.Paused, Asleep: f.Sleeps}
	view.PanicLit, view.ClampLit = f.Panicked, f.Clamped
	if l != p.walked && f.Settings.Loop == sim.Ahead {
		view.Pending.Begins = sim.Never
	}
}

func (p *Player) showPresent(view *diagram.Lane, l *lane, f *diagram.Record) {
	view.Now, view.Pending = p.now, l.run.Pending()
	view.PanicLit = f.Panicked || p.watched < l.panicUntil
	view.ClampLit = f.Clamped || p.watched < l.clampUntil
	lingers := p.watched < l.lingerUntil && !l.catching
	if lingers {
		view.Lingering = l.cursor - l.lingering
	}
	if lingers || !p.slow() && !p.held {
		view.Told = &l.told
	}
	if l.beating && p.beat.left > 0 {
		view.Unplayed = float64(p.beat.left) / float64(p.beat.total)
	}
	view.Airborne = p.airborne(l, f)
	switch {
	case p.held:
	case p.live:
		view.Glimpse = glimpse
	default:
		view.Glimpse = time.Duration(float64(glimpse) * p.Watch)
	}
}

// zoom eases the axis: out as soon as there is need, and back only once there
// has been none for a while.
type zoom struct {
	axis diagram.Axis
	// The widest needs of this window of time and of the one before.
	recent, older diagram.Axis
	age           time.Duration
}

func (z *zoom) follow(need diagram.Axis, elapsed time.Duration) {
	const window, ease, near = 800 * time.Millisecond, 160 * time.Millisecond, 0.01
	if z.age += elapsed; z.age > window {
		z.older, z.recent, z.age = z.recent, need, 0
	}
	z.recent = union(z.recent, need)
	target := union(z.recent, z.older)
	if z.axis == (diagram.Axis{}) {
		z.axis = target
	}
	remains := math.Exp(-float64(elapsed) / float64(ease))
	toward := func(at, to float64) float64 {
		if math.Abs(at-to) < near {
			return to
		}
		return to + (at-to)*remains
	}
	z.axis = diagram.Axis{Low: toward(z.axis.Low, target.Low), High: toward(z.axis.High, target.High)}
}

func union(a, b diagram.Axis) diagram.Axis {
	return diagram.Axis{Low: min(a.Low, b.Low), High: max(a.High, b.High)}
}
