package playback

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Scene returns the moment to show. It is valid until the next call.
func (s *Session) Scene() *scene.Scene {
	shown := s.moment()
	for i := range shown.Lanes {
		lane := &shown.Lanes[i]
		// An engine's step limit is the real one. Any other loop's default limit is only assumed.
		settings := &lane.Pending.Settings
		lane.LimitAssumed = s.MaxStepsDefaulted && s.Source().Recorded() && !settings.Loop.Kind().Smooths && settings.MaxSteps == sim.Defaults().MaxSteps
	}
	return shown
}

func (p *player) moment() *scene.Scene {
	for i, l := range p.lanes {
		l.cursor = p.shown(l)
		view := &p.scene.Lanes[i]
		*view = scene.Lane{History: l.UpTo(l.cursor), Pending: l.run.Pending(), Watch: p.Watch}
		if p.live {
			view.Watch = 1
		}
		if l.current() == nil {
			continue
		}
		if p.walked != nil {
			p.showPast(view, l)
		} else {
			p.showPresent(view, l)
		}
		if l.cursor == l.last() {
			view.Frozen = l.run.Frozen()
		}
	}
	p.scene.Axis = p.zoom.axis
	if !p.held && !p.moving() {
		p.scene.Axis = p.scene.Fit() // no tick will come to ease it there
	}
	return &p.scene
}

func (p *player) showPast(view *scene.Lane, l *lane) {
	still := scene.Held(view.History, scene.Beat{})
	still.Watch, still.Now, still.Pending.Asleep = view.Watch, p.stop.Time(&p.walked.current().Frame), l.current().Sleeps
	if l == p.walked {
		still.Beat = p.stop
	}
	*view = still
}

func (p *player) showPresent(view *scene.Lane, l *lane) {
	view.Now, view.Beat = p.now, p.beatOf(l)
	if p.watched < l.arcsUntil && !l.catchingUp && !l.current().Notable() && view.Pending.Hitch == 0 {
		view.Lingering = l.cursor - l.arcsOf
	}
	if p.watched < l.captionUntil {
		view.CaptionFrame = &l.captioned
	}
	if !p.held {
		view.MinCaptionTime = time.Duration(float64(minCaptionTime) * view.Watch)
	}
}

// beatOf returns how far the lane's newest frame has been played out.
func (p *player) beatOf(l *lane) scene.Beat {
	if p.playoutLeft == 0 || !l.playingOut {
		return scene.Beat{}
	}
	return l.playout.BeatAt(p.playoutLength - p.playoutLeft)
}
