package playback

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func TestItAgreesWithAPlainCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gap := rapid.Map(rapid.Int64Range(0, 1e10), func(n int64) time.Duration { return time.Duration(n) })
		gaps := slices.Repeat(rapid.SliceOfN(gap, 1, 50).Draw(t, "gaps"), rapid.IntRange(1, 400).Draw(t, "repeats"))
		o := NewOverview(gaps)
		if got, want := (&sim.Recording{Gaps: gaps}).MedianGap(), slices.Sorted(slices.Values(gaps))[(len(gaps)-1)/2]; got != want {
			t.Fatalf("the median is %v, want %v", got, want)
		}
		if want := 1 + slices.Index(gaps, slices.Max(gaps)); o.Worst != want {
			t.Fatalf("the worst is %d, want %d", o.Worst, want)
		}
		at, want := time.Duration(rapid.Int64Range(0, int64(o.Length)).Draw(t, "time")), 0
		for sum := time.Duration(0); sum < at; want++ {
			sum += gaps[want]
		}
		if got := o.FrameAt(at); got != want {
			t.Fatalf("the frame at %v is %d, want %d", at, got, want)
		}
	})
}

func BenchmarkTwentyMillionFrames(b *testing.B) {
	gaps := slices.Repeat([]time.Duration{16e6, 17e6, 16.5e6, 33e6}, 5_000_000)
	for b.Loop() {
		NewOverview(gaps)
	}
}
