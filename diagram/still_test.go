package diagram

import (
	"math"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

func TestInAStillPictureOnlyTheClockMovesBetweenSteps(t *testing.T) {
	columns := func(index int, after time.Duration) map[canvas.Part]float64 {
		l := later(at(t, "step-rate=50 display=50 step-cost=0 draw-cost=0", index, scene.Beat{}), after)
		l.Still = true
		found, shown := map[canvas.Part]float64{}, scene.Scene{Lanes: []scene.Lane{l}}
		eachPicture(&shown, canvas.Rect{W: 78, H: 14}, func(p *canvas.Picture) {
			for i, s := range p.Shapes {
				if s.Form == canvas.Ring || s.Form == canvas.Bar {
					found[s.Part] = float64(p.Box(&p.Shapes[i]).X)
				}
			}
		})
		return found
	}
	early, late, next := columns(1, 2*time.Millisecond), columns(1, 18*time.Millisecond), columns(2, 2*time.Millisecond)
	if len(early) != 2 {
		t.Errorf("it has more than a ring and a clock: %v", early)
	}
	if math.Abs(late[scene.TheRing]-early[scene.TheRing]) > 1 || late[scene.Clock] < early[scene.Clock]+5 {
		t.Errorf("as time passed, %v became %v", early, late)
	}
	if next[scene.TheRing] < late[scene.TheRing]+5 || next[scene.Clock] < late[scene.Clock] {
		t.Errorf("after a step, %v became %v", late, next)
	}
}
