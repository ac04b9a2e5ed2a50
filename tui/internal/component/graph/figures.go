package graph

import (
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/tui/internal/playback/overview"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/diagnose"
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

func measure(s *overview.Stretch) (f figures) {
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
	spread := diagnose.SpreadOf(s.Gaps)
	f.median, f.p99, f.worst, f.every = spread.Median(), spread.P99(), spread.Max(), period(begins)
	if s.Steps != nil {
		f.stepped = time.Duration(math.Round(float64(f.steps) / s.StepRate * float64(time.Second)))
	}
	return f
}

// period returns the time between these times if it is nearly always the same, and otherwise 0.
func period(times []time.Duration) time.Duration {
	const fewest = 4
	if len(times) < fewest {
		return 0
	}
	var between []time.Duration
	for i, at := range times[1:] {
		between = append(between, at-times[i])
	}
	slices.Sort(between)
	usual, regular, sum := between[len(between)/2], 0, time.Duration(0)
	for _, d := range between {
		if (d - usual).Abs() <= usual/10 {
			regular, sum = regular+1, sum+d
		}
	}
	if regular*5 < len(between)*4 {
		return 0
	}
	return sum / time.Duration(regular)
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
