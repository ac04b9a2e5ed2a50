package playback

import (
	"slices"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func goTo(t testing.TB, runs, frame int) *Player {
	s := sim.Scenario{Settings: sim.Defaults(), Recording: &sim.Recording{Gaps: slices.Repeat([]time.Duration{16e6, 17e6}, frame)}}
	p, err := NewPlayer(Setup{Runs: slices.Repeat([]sim.Scenario{s}, runs), Watch: 1})
	if err != nil {
		t.Fatal(err)
	}
	for p.GoTo(frame); p.Status().Seeking; {
		p.Tick(0)
	}
	return p
}

func TestGoingFarKeepsBothRunsTogether(t *testing.T) {
	const frame = 100_000
	for _, l := range goTo(t, 2, frame).Scene().Lanes {
		if f := l.History.Back(0); f.Index != frame || f.Time != frame/2*33e6 {
			t.Errorf("a run shows frame %d, at %v", f.Index, f.Time)
		}
	}
}

func BenchmarkGoingToFrameOneMillion(b *testing.B) {
	for b.Loop() {
		goTo(b, 1, 1_000_000)
	}
}
