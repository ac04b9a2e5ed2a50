package tui

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
)

// figures are what was measured over the frames in the graph.
type figures struct {
	length, median, p99, worst time.Duration
	long, steps                int
	// every is the time between long frames if they come regularly, and otherwise 0.
	every    time.Duration
	stepRate float64
	// lost is how far the game's recorded steps fell behind the clock, or 0 where the
	// leftovers at the two ends could account for that. It is negative for a game that ran ahead.
	lost time.Duration
	// keptSpeed says that what was lost is too little for a wrong speed.
	keptSpeed bool
}

func measure(s *playback.Stretch, stepRate float64) figures {
	spread := judge.SpreadOf(s.Gaps)
	f := figures{median: spread.Median(), p99: spread.P99(), worst: spread.Max(), stepRate: stepRate}
	var begins []time.Duration // of each run of long frames
	for i, gap := range s.Gaps {
		if gap >= s.Long {
			f.long++
			if i == 0 || s.Gaps[i-1] < s.Long {
				begins = append(begins, f.length)
			}
		}
		f.length += gap
	}
	for _, steps := range s.Steps {
		f.steps += int(steps)
	}
	f.every = judge.Period(begins)
	inSteps := func(count int) time.Duration { return time.Duration(float64(count) / stepRate * float64(time.Second)) }
	sums := judge.Sums{Real: f.length, Due: f.length, Game: inSteps(f.steps)}
	f.keptSpeed = sums.KeepsTime(inSteps(1))
	if !sums.RunsAt(1, 0, inSteps(1)) {
		f.lost = sums.Due - sums.Game
	}
	return f
}
