package playback

import (
	"slices"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func goTo(t testing.TB, runs, frame int) *Session {
	p := start(t, sim.Scenario{Settings: sim.Defaults(), Recording: &sim.Recording{Gaps: slices.Repeat([]time.Duration{16e6, 17e6}, frame)}}, 1, nil)
	if runs > 1 {
		must(t, p.ToggleCompare())
	}
	for must(t, p.GoTo(frame)); p.Status().Seeking; {
		p.tick(0, 0)
	}
	return p
}

func TestGoingFarKeepsBothRunsTogether(t *testing.T) {
	const frame = 100_000
	for _, l := range goTo(t, 2, frame).Scene().Lanes {
		if f := l.Shown(); f.Index != frame || f.Time != frame/2*33e6 {
			t.Errorf("a run shows frame %d, at %v", f.Index, f.Time)
		}
	}
}

func BenchmarkGoingToFrameOneMillion(b *testing.B) {
	for b.Loop() {
		goTo(b, 1, 1_000_000)
	}
}
