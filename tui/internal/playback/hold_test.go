package playback

import (
	"slices"
	"testing"

	"github.com/hitchlab/hitchlab/diagram/scene"
)

type place struct {
	frame int
	beat  scene.Beat
}

func placeOf(p *Session) place { return place{p.Status().Frame, p.Scene().Lanes[0].Beat} }

func walk(t *testing.T, p *Session, direction int, by Stride) place {
	t.Helper()
	if err := p.Walk(direction, by); err != nil {
		t.Fatal(err)
	}
	return placeOf(p)
}

// enterPanic walks to the first stop of frame 1, which owes 7 steps and runs 5.
func enterPanic(t *testing.T, by Stride) *Session {
	t.Helper()
	p := start(t, scenario(t, "0:hitch=120ms"), 0.05, nil)
	for range 20 {
		if walk(t, p, 1, by).frame == 1 {
			return p
		}
	}
	t.Fatal("the walk never leaves frame 0")
	return nil
}

func TestWalkingThroughAPanic(t *testing.T) {
	moves := []scene.Beat{{Stage: scene.Counting}}
	// The wait comes after five lines of setup and the while True.
	lines := []scene.Beat{{Stage: scene.Arriving, Line: 7}, {Stage: scene.Counting, Line: 8}}
	// onLines passes lines that leave the ring where it is.
	onLines := func(numbers ...int) {
		beat := lines[len(lines)-1]
		for _, beat.Line = range numbers {
			lines = append(lines, beat)
		}
	}
	onLines(9, 10)
	for hop := 1; hop <= 5; hop++ {
		moves = append(moves, scene.Beat{Stage: scene.Hopping, Hop: hop})
		onLines(11, 12)
		lines = append(lines, scene.Beat{Stage: scene.Hopping, Hop: hop, Line: 13})
		onLines(14, 15)
	}
	moves = append(moves, scene.Beat{Stage: scene.Dropping}, scene.Beat{Stage: scene.Working}, scene.Beat{Stage: scene.Drawing})
	onLines(11, 16)
	lines = append(lines, scene.Beat{Stage: scene.Dropping, Line: 17}, scene.Beat{Stage: scene.Dropping, Line: 18}, scene.Beat{Stage: scene.Drawing, Line: 19})

	for by, want := range map[Stride][]scene.Beat{ByMove: moves, ByLine: lines} {
		p := enterPanic(t, by)
		var got []scene.Beat
		for here := placeOf(p); here.frame == 1 && len(got) <= len(want); here = walk(t, p, 1, by) {
			got = append(got, here.beat)
			walk(t, p, 1, by)
			if back := walk(t, p, -1, by); back != here {
				t.Fatalf("stride %d: on and back from %v is %v", by, here, back)
			}
		}
		if end := placeOf(p); !slices.Equal(got, want) || end != (place{2, want[0]}) {
			t.Errorf("stride %d visits %v and then %v, want %v", by, got, end, want)
		}
	}
}

func TestGoingOnFromTheMiddleOfAFrame(t *testing.T) {
	p := enterPanic(t, ByMove)
	for range 3 {
		walk(t, p, 1, ByMove)
	}
	if err := p.Hold(false); err != nil {
		t.Fatal(err)
	}
	var got []scene.Beat
	watchUntil(p, func() bool {
		beat := placeOf(p).beat
		got = append(got, scene.Beat{Stage: beat.Stage, Hop: beat.Hop})
		return !p.Status().PlayingOut
	})
	want := []scene.Beat{{Stage: scene.Hopping, Hop: 4}, {Stage: scene.Hopping, Hop: 5}, {Stage: scene.Dropping}, {Stage: scene.Resting}, {}}
	got = slices.Compact(got)
	if !slices.Equal(got, want) {
		t.Errorf("after the third hop come %v, want %v", got, want)
	}
}
