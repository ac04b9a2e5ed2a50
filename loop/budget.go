package loop

import "time"

// FrameBudget is a deadline for optional work within a frame, so that a long
// queue is spread over many frames instead of making one hitch. It counts real
// time, and has nothing to do with the step limit. Until Start it is expired.
// Make one with [NewFrameBudget].
type FrameBudget struct {
	clock        Clock
	start, limit time.Duration
}

// NewFrameBudget returns a budget on the clock, or on [RealClock] if it is nil.
func NewFrameBudget(clock Clock) *FrameBudget {
	if clock == nil {
		clock = RealClock()
	}
	return &FrameBudget{clock: clock, start: clock.Now()}
}

// Start sets the deadline to limit from now.
func (b *FrameBudget) Start(limit time.Duration) { b.start, b.limit = b.now(), limit }

// Elapsed returns the time since Start.
func (b *FrameBudget) Elapsed() time.Duration { return b.now() - b.start }

func (b *FrameBudget) now() time.Duration {
	mustBeMade(b.clock != nil, "FrameBudget")
	return b.clock.Now()
}

// Remaining returns the time to the deadline, or 0 after it.
func (b *FrameBudget) Remaining() time.Duration { return max(0, b.limit-b.Elapsed()) }

// Expired reports whether the deadline has come.
func (b *FrameBudget) Expired() bool { return b.Remaining() == 0 }
