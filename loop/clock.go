package loop

import (
	"context"
	"time"
)

// Clock tells real time, from any origin. Tests give a fake one.
//
// It should never go backwards. [AheadLoop] takes an earlier reading as a new
// origin, as [FrameScheduler.Advance] does, and counts the way forward again.
type Clock interface {
	Now() time.Duration
}

// RealClock returns the computer's monotonic clock, counting from this call.
// It is safe for concurrent use.
func RealClock() Clock { return realClock{time.Now()} }

type realClock struct{ origin time.Time }

func (c realClock) Now() time.Duration { return time.Since(c.origin) }

// sleep waits for d of real time, or until ctx ends.
func sleep(ctx context.Context, d time.Duration) {
	if d <= 0 {
		return
	}
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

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
