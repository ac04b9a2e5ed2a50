package capture

import (
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// mostWaiting is over four minutes at 1,000 frames a second, in 15 MB.
	mostWaiting = 1 << 18
	// lookEvery is under a frame of the screen, so a file looks as smooth as a pipe.
	lookEvery = 10 * time.Millisecond
)

// Follower reads a list or a CSV while a game writes it. Its memory is bounded,
// and it never makes the writer wait. Any goroutine may call its methods.
type Follower struct {
	options Options
	// isFile says that the reading can wait at no cost to the writer.
	isFile bool
	closed atomic.Bool

	mu      sync.Mutex
	waiting []sim.RecordedFrame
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
	// StepRate is that of a line "# step-rate=50" above the latest frame, or 0.
	StepRate float64
	// Ended says that the input is over, and that every frame has been taken.
	Ended bool
	// Err is why it ended, unless it simply ran out.
	Err error
}

// Follow reads a stream until it ends. It cannot look ahead, so it guesses
// nothing: values are frame times in ms, unless a name or an option says
// otherwise. A game may print other text, so most lines that [Read] would
// refuse are skipped. The options must be valid.
func Follow(in io.Reader, o Options) *Follower {
	f := &Follower{options: o}
	if file, ok := in.(*os.File); ok {
		info, err := file.Stat()
		f.isFile = err == nil && info.Mode().IsRegular()
	}
	go func() { f.end(f.read(in)) }()
	return f
}

// NextFrame returns the oldest frame that waits, if any does. It never blocks.
func (f *Follower) NextFrame() (frame sim.RecordedFrame, ok bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.waiting) == 0 {
		f.waiting = nil // frees what a long wait had filled
		return frame, false
	}
	frame, f.waiting = f.waiting[0], f.waiting[1:]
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

// Close stops the reading, at the next frame or the next look at a file.
func (f *Follower) Close() { f.closed.Store(true) }

func (f *Follower) read(in io.Reader) error {
	r := newReader(in, f.options, f)
	if err := r.readLines(); err != nil || r.followed == nil {
		return err
	}
	return r.check(r.followed)
}

func (f *Follower) update(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
}

func (f *Follower) skip() { f.update(func() { f.state.Skipped++ }) }

func (f *Follower) end(err error) {
	if f.closed.Load() {
		err = nil
	}
	f.update(func() { f.state.Ended, f.state.Err = true, err })
}

// pause waits before another look, and fails once the follower is closed.
func (f *Follower) pause() error {
	if f.closed.Load() {
		return os.ErrClosed
	}
	time.Sleep(lookEvery)
	return nil
}

// offer queues the frame, unless the queue is full and the input can wait.
func (f *Follower) offer(frame sim.RecordedFrame, stepRate float64) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.waiting) == mostWaiting {
		if f.isFile {
			return false
		}
		f.waiting = f.waiting[1:]
		f.state.Missed++
	}
	f.waiting, f.state.StepRate = append(f.waiting, frame), stepRate
	return true
}

// follow passes a frame of the busiest chain to the follower.
func (r *reader) follow(w *row) error {
	// A monitor writes so many rows in half a minute, and they show that it samples.
	const checkEvery, lastCheck = 30, 900
	c := w.chain
	switch {
	case r.problems > 0: // following is about to end
		return nil
	case r.followed != nil && c != r.followed && r.Process == "" && !sameProcess(c.process, r.followed.process):
		return fatalf("name one process with --process: it has %s and %s", r.followed, c)
	case r.followed == nil || c.rows > r.followed.rows:
		r.followed = c
	case c != r.followed:
		return nil
	}
	for r.follower.closed.Load() || !r.follower.offer(w.frame, r.stepRate) {
		if err := r.follower.pause(); err != nil {
			return fatal{err}
		}
	}
	if c.frames%checkEvery == 0 && c.frames <= lastCheck {
		return r.check(c)
	}
	return nil
}
