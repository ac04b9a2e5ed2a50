package capture

import (
	"errors"
	"io"
	"os"
	"sync"
	"time"
)

// mostWaiting is over four minutes at 1,000 frames a second, in 13 MB.
const mostWaiting = 1 << 18

// Follower reads a list or a CSV while a game writes it. Its memory is
// bounded, and it never makes the writer wait.
type Follower struct {
	options *Options
	closed  chan struct{}
	once    sync.Once
	// patient says that the input is a file, which can wait at no cost to its writer.
	patient bool
	*inbox
}

// inbox is what the reading goroutine shares with whoever takes the frames.
type inbox struct {
	mu      sync.Mutex
	hasRoom *sync.Cond
	waiting []Frame
	state   FollowState
}

// FollowState is what a [Follower] has met so far.
type FollowState struct {
	// Skipped counts the lines that were no frame, header or comment.
	Skipped int
	// Missed counts the frames that were given up, since too many were waiting.
	Missed int
	// Restarts counts the times that the file was truncated or replaced.
	Restarts int
	// StepRate is the steps a second of a line "# step-rate=50", or 0. It is
	// set before any frame under that line can be taken.
	StepRate float64
	// Ended says that the input is over, and that every frame has been taken.
	Ended bool
	// Err is why it ended, unless it simply ran out.
	Err error
}

// Follow reads a stream until it ends. Nothing is guessed from the values: they
// are deltas in ms, unless a header or the options say otherwise.
func Follow(r io.Reader, o Options) (*Follower, error) {
	f, err := newFollower(o)
	if err != nil {
		return nil, err
	}
	if file, ok := r.(*os.File); ok {
		info, err := file.Stat()
		f.patient = err == nil && info.Mode().IsRegular()
	}
	go func() { f.end(f.read(r)) }()
	return f, nil
}

func newFollower(o Options) (*Follower, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	f := &Follower{inbox: &inbox{}, options: &o, closed: make(chan struct{})}
	f.hasRoom = sync.NewCond(&f.mu)
	return f, nil
}

// Next returns the oldest frame time that waits, if any does. It never blocks.
func (f *Follower) Next() (gap time.Duration, ok bool) {
	frame, ok := f.NextFrame()
	return frame.Gap, ok
}

// NextFrame is [Follower.Next] with all that was logged beside the frame's time.
func (f *Follower) NextFrame() (Frame, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.waiting) == 0 {
		f.waiting = nil // frees what a long wait had filled
		return Frame{}, false
	}
	frame := f.waiting[0]
	f.waiting = f.waiting[1:]
	f.hasRoom.Signal()
	return frame, true
}

// State returns what has been met so far.
func (f *Follower) State() FollowState {
	f.mu.Lock()
	defer f.mu.Unlock()
	s := f.state
	s.Ended = s.Ended && len(f.waiting) == 0
	return s
}

// Close stops the reading, once a read that is under way has returned.
func (f *Follower) Close() {
	f.once.Do(func() { close(f.closed) })
	f.mu.Lock()
	defer f.mu.Unlock()
	f.hasRoom.Signal()
}

func (f *Follower) isClosed() bool {
	select {
	case <-f.closed:
		return true
	default:
		return false
	}
}

func (f *Follower) update(change func(*FollowState)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(&f.state)
}

func (f *Follower) skip(lines int) { f.update(func(s *FollowState) { s.Skipped += lines }) }

func (f *Follower) end(err error) {
	f.update(func(s *FollowState) {
		s.Ended = true
		if !errors.Is(err, io.EOF) && !errors.Is(err, os.ErrClosed) {
			s.Err = err
		}
	})
}

func (f *Follower) put(frame Frame) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for f.patient && len(f.waiting) == mostWaiting && !f.isClosed() {
		f.hasRoom.Wait()
	}
	if len(f.waiting) == mostWaiting {
		f.waiting = f.waiting[1:]
		f.state.Missed++
	}
	f.waiting = append(f.waiting, frame)
}
