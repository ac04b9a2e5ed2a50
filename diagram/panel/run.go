package panel

import (
	"cmp"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
)

// run is a lane, with the ways in which the panels look back through its frames.
type run struct {
	*scene.Lane
	shown *scene.Record
}

func runOf(l *scene.Lane) run { return run{l, l.Shown()} }

// drawBefore returns the last frame before f that drew, or nil.
func (r run) drawBefore(f *scene.Record) *scene.Record {
	for f = r.Previous(f); f != nil && !f.Render; {
		f = r.Previous(f)
	}
	return f
}

// lastDraw returns the latest frame that drew, or else the one shown.
func (r run) lastDraw() *scene.Record {
	if r.shown.Render {
		return r.shown
	}
	return cmp.Or(r.drawBefore(r.shown), r.shown)
}

// seconds converts a length of time. It stops at 30 years, so that a sum cannot overflow.
func seconds(s float64) time.Duration {
	return time.Duration(math.Round(max(-1e9, min(s, 1e9)) * float64(time.Second)))
}
