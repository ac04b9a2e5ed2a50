package playback

import (
	"fmt"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// RecentTime is how much of a running game its graph shows.
const RecentTime = 5 * time.Second

// Stretch is all or part of a recording, with its frames numbered as in the run.
// The zero value has no frames.
type Stretch struct {
	*sim.Recording
	// Before is the number of the frame before its first.
	Before int
	// Begins is the time of that frame, and Ends that of its last.
	Begins, Ends time.Duration
	// Long is the length from which a frame is long among these.
	Long time.Duration
}

func newStretch(r *sim.Recording, before int, begins time.Duration) Stretch {
	return Stretch{r, before, begins, begins + r.Length(), judge.LongFrom(judge.SpreadOf(r.Gaps).Median())}
}

// Last returns the number of the last frame.
func (s *Stretch) Last() int { return s.Before + s.Len() }

// At returns a frame by its number, or an empty one if it is not among these.
func (s *Stretch) At(frame int) sim.RecordedFrame { return s.Frame(frame - s.Before) }

// Check returns an error if the frame is after the last.
func (s *Stretch) Check(frame int) error {
	if frame > s.Last() {
		return fmt.Errorf("the last frame is %d", s.Last())
	}
	return nil
}

// Worst returns the first of the longest frames. There must be one.
func (s *Stretch) Worst() int { return s.Before + 1 + slices.Index(s.Gaps, slices.Max(s.Gaps)) }

// NextLong returns the nearest long frame after or before that one, or 0.
func (s *Stretch) NextLong(frame, direction int) int {
	for frame += direction; frame > s.Before && frame <= s.Last(); frame += direction {
		if s.Gaps[frame-s.Before-1] >= s.Long {
			return frame
		}
	}
	return 0
}

// FrameAt returns the first frame at or after a time, or else one more than the last.
func (s *Stretch) FrameAt(t time.Duration) int {
	frame, at := s.Before, s.Begins
	for ; at < t && frame < s.Last(); frame++ {
		at += s.Gaps[frame-s.Before]
	}
	if at < t {
		frame++
	}
	return frame
}

// timeOf returns the time of a frame, or of the nearest that is among these.
func (s *Stretch) timeOf(frame int) time.Duration {
	return s.Begins + s.Slice(1, max(0, min(frame, s.Last())-s.Before)).Length()
}

// between returns those of the frames from first to last that are among these.
func (s *Stretch) between(first, last int) Stretch {
	before := max(s.Before, min(first-1, s.Last()))
	last = max(before, min(last, s.Last()))
	return newStretch(s.Slice(before+1-s.Before, last-s.Before), before, s.timeOf(before))
}

// Recording returns the capture, or the latest frames of a running game.
func (p *player) Recording() *Stretch { return &p.recording }

// reachable returns the frames that GoTo can show.
func (p *player) reachable() Stretch {
	if p.game == nil {
		return p.recording
	}
	return p.recording.between(p.main().Oldest(), p.main().last())
}

// Graphed returns the whole of a capture, or the last seconds of a running
// game. Those go back with the frame shown, once it is no longer among them.
func (p *player) Graphed() Stretch {
	r := &p.recording
	if p.game == nil {
		return *r
	}
	end := r.Ends
	if shown := r.timeOf(p.shown(p.main())); shown <= end-RecentTime {
		end = shown + RecentTime/2
	}
	return r.between(r.FrameAt(end-RecentTime+1), r.FrameAt(end+1)-1)
}
