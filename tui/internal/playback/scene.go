package playback

import (
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Scene returns the moment to show. It is valid until the next call.
func (p *Player) Scene() *scene.Scene {
	for i, l := range p.lanes {
		l.cursor = p.shown(l)
		view := &p.scene.Lanes[i]
		*view = scene.Lane{History: l, Watch: p.watchSpeed()}
		f := l.Back(0)
		if f == nil {
			view.Pending = l.run.Pending()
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

func (p *Player) showPast(view *scene.Lane, l *lane, f *scene.Record) {
	view.Past, view.Now = true, p.stop.Time(&p.walked.Back(0).Frame)
	view.Pending = sim.Pending{Settings: *f.Settings, Source: f.Source, Paused: f.Paused, Asleep: f.Sleeps, Begins: sim.Never}
	view.PanicLit, view.ClampLit = f.LostTime(), f.Clamped
	if l == p.walked {
		view.Beat = p.stop
	}
}

func (p *Player) showPresent(view *scene.Lane, l *lane, f *scene.Record) {
	view.Now, view.Pending, view.Beat = p.now, l.run.Pending(), p.beatOf(l)
	view.PanicLit = f.LostTime() || p.watched < l.panicUntil
	view.ClampLit = f.Clamped || p.watched < l.clampUntil
	if p.watched < l.lingerUntil && !l.catchingUp && !f.Notable() && view.Pending.Hitch == 0 {
		view.Lingering = l.cursor - l.lingering
	}
	if p.watched < l.captionUntil || !l.captioned.Notable() && !p.slow() && !p.held {
		view.CaptionFrame = &l.captioned
	}
	switch {
	case p.held:
	case p.live:
		view.MinCaptionTime = glimpse
	default:
		view.MinCaptionTime = time.Duration(float64(glimpse) * p.Watch)
	}
}

// beatOf returns how far the lane's newest frame has been played out.
func (p *Player) beatOf(l *lane) scene.Beat {
	if p.beat.left == 0 || !l.playingOut {
		return scene.Beat{}
	}
	return l.script.BeatAt(p.beat.total - p.beat.left)
}

// zoom changes the axis smoothly. It widens as soon as a scene needs more room,
// and narrows once the room has gone unused for a while, or the arcs of the
// notable frame that needed it are gone.
type zoom struct {
	axis scene.Axis
	// The widest needs of this window of time and of the one before.
	recent, older scene.Axis
	age           time.Duration
	moving        bool
	lingering     bool
}

func (z *zoom) follow(s *scene.Scene, elapsed time.Duration) {
	const window, ease, near = 500 * time.Millisecond, 160 * time.Millisecond, 0.01
	need := s.Fit()
	lingering := slices.ContainsFunc(s.Lanes, func(l scene.Lane) bool { return l.Lingering > 0 })
	if z.lingering && !lingering {
		z.older, z.recent = need, need
	}
	z.lingering = lingering
	z.age += elapsed
	if z.age > window {
		z.older, z.recent, z.age = z.recent, need, 0
	}
	z.recent = union(z.recent, need)
	target := union(z.recent, z.older)
	if z.axis == (scene.Axis{}) {
		z.axis = target
	}
	remains := math.Exp(-float64(elapsed) / float64(ease))
	// By ratios, so that a zoom looks as fast at its end as at its start.
	toward := func(at, to float64) float64 {
		if math.Abs(at-to) < near {
			return to
		}
		return to * math.Pow(at/to, remains)
	}
	z.axis = scene.Axis{Low: toward(z.axis.Low, target.Low), High: toward(z.axis.High, target.High)}
	z.moving = z.axis != target
}

func union(a, b scene.Axis) scene.Axis {
	return scene.Axis{Low: min(a.Low, b.Low), High: max(a.High, b.High)}
}

// watchSpeed is 1 on the live clock, which keeps Watch only for the simulated one.
func (p *Player) watchSpeed() float64 {
	if p.live {
		return 1
	}
	return p.Watch
}
