package diagram

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestTheWalkStopsAtEachMoveOfTheMachineOrOfSmoothing(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		l := anyMoment(r)
		f := &l.Shown().Frame
		beats := scene.Moves(f)
		for i := 1; i < len(beats); i++ {
			if !beats[i].After(beats[i-1]) {
				r.Fatalf("the beats are out of order: %v", beats)
			}
		}
		for _, m := range f.AppendMoves(nil) {
			stopsAtIt := func(b scene.Beat) bool {
				l.Beat = b
				ring := TrailOf(&l)
				return ring.IsMaking(m.Type) && math.Abs(ring.At-m.To) < 1e-6
			}
			if (scene.IsMachineDelay(m) || m.Type == sim.MoveSmooth) && !slices.ContainsFunc(beats, stopsAtIt) {
				r.Fatalf("none of %v ends the move %v", beats, m)
			}
		}
	})
}

func TestTheWaitKeepsItsMovesWhenTheFrameComes(t *testing.T) {
	for _, words := range []string{oversleeping, "frame-limit=40", "variable-refresh", "loop=ahead sleep-resolution=4ms"} {
		next := at(t, words, 5, scene.Beat{}).Shown()
		l := at(t, words, 4, scene.Beat{})
		l.Now = next.Time
		var got, want []string
		EachWait(&l, l.Now-l.Shown().End(), func(kind sim.MoveType, lasts time.Duration) {
			got = append(got, fmt.Sprint(kind, lasts))
		})
		for m := range scene.MovesOf(next) {
			if scene.StageOf[m.Type] == scene.Arriving {
				want = append(want, fmt.Sprint(m.Type, m.Lasts))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: it waits %v, and then tells of %v", words, got, want)
		}
	}
}
