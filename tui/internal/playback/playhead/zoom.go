package playhead

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
)

// zoom changes the axis smoothly. It widens as soon as a scene needs more room,
// and narrows only once the room has gone unused for a while.
type zoom struct {
	axis diagram.Axis
	// The widest needs of this window of time and of the one before.
	recent, older diagram.Axis
	age           time.Duration
	moving        bool
}

func (z *zoom) follow(need diagram.Axis, elapsed time.Duration) {
	const window, ease, near = 500 * time.Millisecond, 160 * time.Millisecond, 0.01
	z.age += elapsed
	if z.age > window {
		z.older, z.recent, z.age = z.recent, need, 0
	}
	z.recent = union(z.recent, need)
	target := union(z.recent, z.older)
	if z.axis == (diagram.Axis{}) {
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
	z.axis = diagram.Axis{Low: toward(z.axis.Low, target.Low), High: toward(z.axis.High, target.High)}
	z.moving = z.axis != target
}

func union(a, b diagram.Axis) diagram.Axis {
	return diagram.Axis{Low: min(a.Low, b.Low), High: max(a.High, b.High)}
}
