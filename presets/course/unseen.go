package course

import (
	"cmp"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// unseenRuns are one run, or the two of a comparison, played with no screen.
type unseenRuns struct {
	runs []*sim.Run
	now  time.Duration
	// observe sees each frame, and reports whether it has seen enough.
	observe func(run int, f *sim.Frame, refresh time.Duration) bool
}

// open starts the runs afresh, and plays them to a card's opening moment. They
// must be closed, even after an error.
func (u *unseenRuns) open(scenarios []sim.Scenario, from time.Duration) error {
	u.close()
	u.runs, u.now = nil, 0
	for _, s := range scenarios {
		run, err := sim.NewRun(s)
		if err != nil {
			return err
		}
		// The ahead loop sleeps before its first cycle, and a card opens on a frame.
		u.runs, from = append(u.runs, run), max(from, min(run.Pending().Due, sim.Horizon))
	}
	u.play(from, math.MaxInt)
	return cmp.Or(u.runs[0].Err(), u.main().Err())
}

func (u *unseenRuns) close() {
	for _, run := range u.runs {
		run.Close()
	}
}

// main is the run that changes of setting reach: the only one, or B.
func (u *unseenRuns) main() *sim.Run { return u.runs[len(u.runs)-1] }

// play goes on for a length of time, or for fewer frames. Frames come in the order of their times.
func (u *unseenRuns) play(length time.Duration, mostFrames int) {
	end := u.now + length
	for range mostFrames {
		next := sim.Never
		for _, run := range u.runs {
			next = min(next, run.Pending().Due)
		}
		u.now = max(u.now, min(next, end))
		for i, run := range u.runs {
			if f := run.Next(u.now); f != nil && u.observe(i, f, run.RefreshPeriod()) {
				return
			}
		}
		if next > end {
			return
		}
	}
}
