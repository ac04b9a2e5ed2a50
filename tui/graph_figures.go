package tui

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

// figures are what was measured over the frames shown.
type figures struct {
	length, median, p99, worst time.Duration
	long, steps                int
	// every is the time between long frames if they come regularly, and otherwise 0.
	every time.Duration
	// stepped is the time that the recorded steps cover.
	stepped time.Duration
}

func measureStretch(s *playback.Stretch) (f figures) {
	var begins []time.Duration // of each run of long frames
	for i, gap := range s.Gaps {
		if gap >= s.Long {
			f.long++
			if i == 0 || s.Gaps[i-1] < s.Long {
				begins = append(begins, f.length)
			}
		}
		f.length += gap
		if s.Steps != nil {
			f.steps += s.Steps(s.First + i)
		}
	}
	spread := judge.SpreadOf(s.Gaps)
	f.median, f.p99, f.worst, f.every = spread.Median(), spread.P99(), spread.Max(), judge.Period(begins)
	if s.Steps != nil {
		f.stepped = time.Duration(math.Round(float64(f.steps) / s.StepRate * float64(time.Second)))
	}
	return f
}

// lost returns how far the game fell behind the clock, or 0 where the leftovers
// at the two ends could account for that. It is negative for a game that ran ahead.
func (f *figures) lost(stepRate float64) time.Duration {
	lost := f.length - f.stepped
	if lost.Abs().Seconds()*stepRate < 2 {
		return 0
	}
	return lost
}
