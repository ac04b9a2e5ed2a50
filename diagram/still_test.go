package diagram

import (
	"math"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/shape"
)

func TestInAStillPictureOnlyTheClockMovesBetweenSteps(t *testing.T) {
	columns := func(index int, after time.Duration) map[part]float64 {
		l := later(at(t, "step-rate=50 display=50 step-cost=0 draw-cost=0", index, Beat{}), after)
		l.Still = true
		found, scene := map[part]float64{}, Scene{Lanes: []Lane{l}}
		scene.eachPicture(Rect{W: 78, H: 14}, &shape.Picture{}, &trail{}, func(p *shape.Picture) {
			for i, s := range p.Shapes {
				if s.Kind == shape.Ring || s.Kind == shape.Bar {
					found[part(s.Part)] = float64(p.Box(&p.Shapes[i]).X)
				}
			}
		})
		return found
	}
	early, late, next := columns(1, 2*time.Millisecond), columns(1, 18*time.Millisecond), columns(2, 2*time.Millisecond)
	if len(early) != 2 {
		t.Errorf("it has more than a ring and a clock: %v", early)
	}
	if math.Abs(late[theRing]-early[theRing]) > 1 || late[clock] < early[clock]+5 {
		t.Errorf("as time passed, %v became %v", early, late)
	}
	if next[theRing] < late[theRing]+5 || next[clock] < late[clock] {
		t.Errorf("after a step, %v became %v", late, next)
	}
}
