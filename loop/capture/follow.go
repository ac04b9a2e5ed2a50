package capture

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"sync"
	"time"
)

const (
	// mostWaiting is over four minutes at 1,000 frames a second, in 2 MB.
	mostWaiting = 1 << 18
	// longestFollowed tells a frame time from a stray number, such as a date.
	longestFollowed = 24 * time.Hour
)

// Follower reads frame times, one to a line, while a game writes them. Its
// memory is flat, and it never makes the writer wait.
type Follower struct {
	frames chan time.Duration
	closed chan struct{}
	once   sync.Once

	unit   time.Duration
	stamps bool
	stamp  float64 // the latest timestamp, or -1
	// patient says that the input is a file, which can wait at no cost to its writer.
	patient bool

	mu    sync.Mutex
	state FollowState
}

// FollowState is what a [Follower] has met so far.
type FollowState struct {
	// Skipped counts the lines that were no frame time.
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

// ValidateFollow reports an option that cannot apply to input that is followed.
func (o Options) ValidateFollow() error {
	if name, _ := cutMeaning(o.Column); name != "" || o.Process != "" {
		return errors.New("--follow reads one number a line, so it takes no --process, and --column can only be deltas or timestamps")
	}
	return o.Validate()
}

// Follow reads a stream until it ends. Its numbers are deltas in ms, unless the
// options say otherwise.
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
	if err := o.ValidateFollow(); err != nil {
		return nil, err
	}
	_, holds := cutMeaning(o.Column)
	return &Follower{
		frames: make(chan time.Duration, mostWaiting), closed: make(chan struct{}),
		unit: cmp.Or(unitNamed(o.Unit), time.Millisecond), stamps: holds == timestamps, stamp: -1,
	}, nil
}

// Next returns the oldest frame time that waits, if any does. It never blocks.
func (f *Follower) Next() (gap time.Duration, ok bool) {
	select {
	case gap = <-f.frames:
		return gap, true
	default:
		return 0, false
	}
}

// NextFrame is [Follower.Next] with all that was logged beside the frame's time.
func (f *Follower) NextFrame() (Frame, bool) {
	gap, ok := f.Next()
	return Frame{Gap: gap}, ok
}

// State returns what has been met so far.
func (f *Follower) State() FollowState {
	f.mu.Lock()
	defer f.mu.Unlock()
	s := f.state
	s.Ended = s.Ended && len(f.frames) == 0
	return s
}

// Close stops the reading, once a read that is under way has returned.
func (f *Follower) Close() { f.once.Do(func() { close(f.closed) }) }

func (f *Follower) count(n *int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	*n++
}

func (f *Follower) end(err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.state.Ended = true
	if !errors.Is(err, io.EOF) && !errors.Is(err, os.ErrClosed) {
		f.state.Err = err
	}
}

// read takes whole lines only: half of a number would be a wrong one.
func (f *Follower) read(r io.Reader) error {
	in, tooLong := bufio.NewReaderSize(r, bufferBytes), false
	for {
		text, err := in.ReadSlice('\n')
		select {
		case <-f.closed:
			return os.ErrClosed
		default:
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			tooLong = true
			continue
		case tooLong || err != nil && len(text) > 0:
			f.count(&f.state.Skipped)
		case err == nil:
			f.take(text)
		}
		tooLong = false
		if err != nil {
			return err
		}
	}
}

func (f *Follower) take(text []byte) {
	// A file that was truncated under its writer begins with zeros.
	text = bytes.Trim(text, " \t\r\n\x00\uFEFF")
	if len(text) == 0 {
		return
	}
	v, err := readNumber(text)
	if err == nil && f.stamps {
		last := f.stamp
		f.stamp = v
		if last < 0 {
			return
		}
		v -= last
	}
	v *= float64(f.unit)
	if err != nil || v < 0 || v > float64(longestFollowed) {
		f.count(&f.state.Skipped)
		return
	}
	f.put(time.Duration(math.Round(v)))
}

func (f *Follower) put(gap time.Duration) {
	if !f.patient && len(f.frames) == mostWaiting {
		_, droppedOldest := f.Next()
		if droppedOldest {
			f.count(&f.state.Missed)
		}
	}
	select {
	case f.frames <- gap:
	case <-f.closed:
	}
}

// lookEvery is under a frame of the screen, so a file looks as smooth as a pipe.
const lookEvery = 10 * time.Millisecond

var errRestarted = errors.New("the file has started again")

// FollowFile is [Follow] for a file that grows. It reads from the start, and
// again whenever the file is truncated or replaced. Only a named pipe ends.
func FollowFile(path string, o Options) (*Follower, error) {
	f, err := newFollower(o)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f.patient = info.Mode().IsRegular()
	go func() { f.end(f.readFile(file)) }()
	return f, nil
}

func (f *Follower) readFile(file *os.File) error {
	defer func() { _ = file.Close() }() // it was only read
	if !f.patient {
		return f.read(file)
	}
	for {
		err := f.read(&growing{file: file, closed: f.closed})
		if !errors.Is(err, errRestarted) {
			return err
		}
		again, err := os.Open(file.Name())
		if err != nil {
			return err
		}
		_ = file.Close()
		file, f.stamp = again, -1
		f.count(&f.state.Restarts)
	}
}

// growing reads a file, and waits at its end for more.
type growing struct {
	file   *os.File
	closed <-chan struct{}
	offset int64
	// tail is the last bytes read. The size alone would miss a file that was
	// truncated and has grown again between two looks.
	tail []byte
}

const tailBytes = 256

func (g *growing) Read(p []byte) (int, error) {
	for {
		n, err := g.file.ReadAt(p, g.offset)
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return 0, err
		case g.rewritten(), n == 0 && g.replaced():
			return 0, errRestarted
		case n > 0:
			g.offset += int64(n)
			g.tail = append(g.tail, p[max(0, n-tailBytes):n]...)
			g.tail = g.tail[max(0, len(g.tail)-tailBytes):]
			return n, nil
		}
		select {
		case <-g.closed:
			return 0, os.ErrClosed
		case <-time.After(lookEvery):
		}
	}
}

func (g *growing) rewritten() bool {
	var now [tailBytes]byte
	n, _ := g.file.ReadAt(now[:len(g.tail)], g.offset-int64(len(g.tail))) // a short read is the answer
	return !bytes.Equal(now[:n], g.tail)
}

func (g *growing) replaced() bool {
	named, namedErr := os.Stat(g.file.Name())
	open, openErr := g.file.Stat()
	return namedErr == nil && openErr == nil && !os.SameFile(named, open)
}
