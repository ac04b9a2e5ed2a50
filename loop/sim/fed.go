package sim

import (
	"errors"
	"time"
)

// NewFedRun starts the scenario on a recording that is still being made.
// Frame 0 is due at once, and [Run.Feed] brings each of the others.
func NewFedRun(s Scenario) (*Run, error) {
	if s.Recording.Len() > 0 {
		return nil, errors.New("a capture cannot be fed: it has its own frame times")
	}
	s.Recording = &Recording{} // so that it is checked as a recording
	return newRun(&s, &recording{fed: true}, FollowedClock)
}

// Feed offers a run from [NewFedRun] a frame, this long after the last one
// offered. Nothing is kept: a frame that [Run.Next] has not run by then is
// passed over, as happens while the loop sleeps. Other runs take no notice.
// It must not be called while the run is [Run.Busy].
func (r *Run) Feed(gap time.Duration) {
	if r.frames == nil {
		return
	}
	from, ok := r.frames.source.(*recording)
	if !ok || !from.fed {
		return
	}
	if from.next != Never {
		from.last = from.next
	}
	if gap > Horizon-from.last {
		r.frozen = "the recording is longer than a run can be"
		return
	}
	from.next = from.last + max(gap, 0)
	if !r.asleep {
		r.frames.next = from.next
	}
}
