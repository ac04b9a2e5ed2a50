package loop

import (
	"context"
	"sync/atomic"
	"time"
)

// FrameSource hands out frames, as a display does.
//
// Start and Stop may be called from any goroutine, and from within a frame.
// They must return at once, without calling frame. Frames must not overlap.
type FrameSource interface {
	// Start has frame called with a timestamp for each frame, until Stop.
	Start(frame func(now time.Duration))
	Stop()
}

// ManualSource gives a frame whenever you say: in a test, or from an engine's
// own per-frame callback. The zero value is ready to use.
type ManualSource struct {
	frame atomic.Pointer[func(time.Duration)]
}

// Start implements [FrameSource].
func (s *ManualSource) Start(frame func(now time.Duration)) { s.frame.Store(&frame) }

// Stop implements [FrameSource].
func (s *ManualSource) Stop() { s.frame.Store(nil) }

// Frame runs one frame at now, and reports whether the loop wanted it.
func (s *ManualSource) Frame(now time.Duration) bool {
	frame := s.frame.Load()
	if frame != nil {
		(*frame)(now)
	}
	return frame != nil
}

// TickerSource gives frames in real time at a steady rate, for a program with
// no display to follow. While its loop sleeps, it uses no timer. Make one with
// [NewTickerSource].
type TickerSource struct {
	manual  ManualSource
	period  time.Duration
	clock   Clock
	started chan struct{}
}

// NewTickerSource returns a source of 1 to 1,000 frames a second.
func NewTickerSource(fps float64) (*TickerSource, error) {
	if err := require(fps >= 1 && fps <= 1000, "the frame rate", fps, "1 to 1,000"); err != nil {
		return nil, err
	}
	period := toDuration(float64(time.Second) / fps)
	return &TickerSource{period: period, clock: RealClock(), started: make(chan struct{}, 1)}, nil
}

// Start implements [FrameSource].
func (s *TickerSource) Start(frame func(now time.Duration)) {
	s.manual.Start(frame)
	select {
	case s.started <- struct{}{}:
	default:
	}
}

// Stop implements [FrameSource].
func (s *TickerSource) Stop() { s.manual.Stop() }

// Run gives frames on the calling goroutine until ctx ends, and returns its
// error. Like a display, it skips the frames that slow work made it miss.
//
// Run outlives [GameLoop.Stop], since the loop may start again. To end both
// together, cancel ctx in the Stop callback.
func (s *TickerSource) Run(ctx context.Context) error {
	mustBeMade(s.clock != nil, "TickerSource")
	for ctx.Err() == nil {
		delivered := s.manual.Frame(s.clock.Now())
		if delivered {
			sleep(ctx, s.period-s.clock.Now()%s.period)
			continue
		}
		select {
		case <-ctx.Done():
		case <-s.started:
		}
	}
	return ctx.Err()
}
