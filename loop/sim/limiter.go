package sim

import (
	"math"
	"time"
)

// Limiter is how a frame limiter works out when its sleep ends.
type Limiter int

// The limiters.
const (
	// RestartLimiter counts the period from the start of each frame, so a frame
	// that comes late is never made up for.
	RestartLimiter Limiter = iota
	// DeadlineLimiter counts it from the last deadline, as Godot does.
	DeadlineLimiter
	// WholeMsLimiter restarts, with the period cut to whole milliseconds, as pygame does.
	WholeMsLimiter
)

// frameLimiter remembers its last deadline.
type frameLimiter struct {
	on       bool
	deadline time.Duration
	period   rounder
}

// sleep returns how long to sleep after a frame whose work ended at now.
func (l *frameLimiter) sleep(f *Frame, now time.Duration) time.Duration {
	s, wasOn := f.Settings, l.on
	l.on = s.FrameLimit > 0
	if !l.on {
		return 0
	}
	period := l.period.round(s.limiterPeriod())
	if s.Limiter == DeadlineLimiter && wasOn {
		// Without this bound, a hitch would be followed by a burst of frames.
		l.deadline = max(l.deadline+period, now-period)
	} else {
		l.deadline = f.Time + period
	}
	return max(0, l.deadline-now)
}

func (s *Settings) limiterPeriod() float64 {
	if s.Limiter == WholeMsLimiter {
		return math.Floor(1000/s.FrameLimit) * millisecond
	}
	return second / s.FrameLimit
}

var limiterCode = [...]string{
	RestartLimiter:  "sleep_until(now + 1 / limit)",
	DeadlineLimiter: "sleep_until(due += 1 / limit)",
	WholeMsLimiter:  "sleep_until(now + whole_ms(1 / limit))",
}
