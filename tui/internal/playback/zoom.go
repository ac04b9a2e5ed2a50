package playback

import (
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
)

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
	z.recent = z.recent.Union(need)
	target := z.recent.Union(z.older)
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
