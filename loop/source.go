package loop

import (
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
