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
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-ctx.Done():
	case <-timer.C:
	}
}
