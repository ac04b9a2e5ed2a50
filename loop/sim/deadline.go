package sim

import "time"

// frameUnderWay is a frame in which a user's loop is still at work, on a
// goroutine of its own.
type frameUnderWay struct {
	done chan struct{}
	// before is the run's state when the frame began.
	before Pending
}

// SetDeadline bounds how long [Run.Next] waits for a user's loop, which may be
// slow or silent. Past the deadline Next returns nil, [Run.Busy] reports true,
// and a later call returns the frame. The zero time is no deadline.
func (r *Run) SetDeadline(t time.Time) { r.deadline = t }

// Busy reports that a user's loop is in the middle of a frame.
func (r *Run) Busy() bool { return r.underWay != nil }

func (r *Run) runInBackground(begins, comes time.Duration) {
	done := make(chan struct{})
	r.underWay = &frameUnderWay{done, r.unqueued()}
	r.beginFrame(begins, comes)
	go func() {
		defer close(done)
		r.driver.frame(&r.frame)
	}()
}

// await reports whether the work under way is done in time.
func (r *Run) await() bool {
	var late <-chan time.Time
	if !r.deadline.IsZero() {
		late = time.After(time.Until(r.deadline))
	}
	select {
	case <-r.underWay.done:
		r.underWay = nil
		return true
	case <-late:
		return false
	}
}
