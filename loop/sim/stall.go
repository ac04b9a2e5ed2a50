package sim

import (
	"math/rand/v2"
	"time"
)

// stalls are work that comes from outside the loop, such as a garbage collection.
type stalls struct {
	random *rand.Rand
	// owed is what the next frame has to do.
	owed time.Duration
	// next is the time of the next random one, drawn for a mean gap of every.
	next, every time.Duration
}

// take returns the frame's stall.
func (s *stalls) take(f *Frame) time.Duration {
	// A Poisson process has no memory, so it can start afresh at any time.
	if every := f.Settings.StallEvery; every != s.every || f.Woke {
		s.every, s.next = every, f.Time
		s.draw()
	}
	for s.every > 0 && s.next <= f.Time && s.owed <= longestWork {
		s.owed += scaled(f.Settings.StallLength, 0.5+s.random.Float64())
		s.draw()
	}
	owed := s.owed
	s.owed = 0
	return owed
}

func (s *stalls) draw() {
	if s.every > 0 {
		s.next += scaled(s.every, s.random.ExpFloat64())
	}
}

// add stops short of overflow. The game has frozen long before that.
func (s *stalls) add(d time.Duration) { s.owed = min(s.owed+d, 2*longestWork) }
