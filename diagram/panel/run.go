package panel

import (
	"cmp"
	"iter"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
)

// run is a lane, with the ways in which the panels look back through its frames.
type run struct {
	*scene.Lane
	shown *scene.Record
}

func runOf(l *scene.Lane) run { return run{l, l.History.Back(0)} }

// numbered returns the frame shown or an earlier one, or nil if it isn't kept.
func (r run) numbered(index int) *scene.Record { return r.History.Back(r.shown.Index - index) }

// previous returns the frame before f, or nil.
func (r run) previous(f *scene.Record) *scene.Record { return r.numbered(f.Index - 1) }

// drawBefore returns the last frame before f that drew, or nil.
func (r run) drawBefore(f *scene.Record) *scene.Record {
	before, _ := r.LastRender(r.shown.Index - f.Index + 1)
	return before
}

// lastDraw returns the latest frame that drew, or else the one shown.
func (r run) lastDraw() *scene.Record {
	f, _ := r.LastRender(0)
	return cmp.Or(f, r.shown)
}

// backFrom yields a frame and those before it, so many at most.
func (r run) backFrom(first *scene.Record, most int) iter.Seq[*scene.Record] {
	return func(yield func(*scene.Record) bool) {
		for back := range most {
			if f := r.numbered(first.Index - back); f == nil || !yield(f) {
				return
			}
		}
	}
}

// seconds converts a length of time. It stops at 30 years, so that a sum cannot overflow.
func seconds(s float64) time.Duration {
	return time.Duration(math.Round(max(-1e9, min(s, 1e9)) * float64(time.Second)))
}
