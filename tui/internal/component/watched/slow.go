package watched

import (
	"time"

	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

const (
	// leastLate is more than the system's timers miss by.
	leastLate = 16 * time.Millisecond
	// lateTicks in a row, none more than lateWindow after the last, are no accident.
	lateTicks, lateWindow = 5, time.Second
	// remindAfter leaves the caption to the run's news for most of the time.
	remindAfter = 30 * time.Second
)

// lateness notices a terminal that holds up the live clock's ticks.
type lateness struct {
	count      int
	last, told time.Time
}

// see takes a tick, and reports whether it is time to tell the user.
func (l *lateness) see(due, now time.Time, rate float64) bool {
	if now.Sub(due) <= max(leastLate, time.Duration(float64(time.Second)/rate)) {
		return false
	}
	if due.Sub(l.last) > lateWindow {
		l.count = 0
	}
	l.count, l.last = l.count+1, now
	if l.count < lateTicks || now.Sub(l.told) < remindAfter {
		return false
	}
	l.told = now
	return true
}

// Resumed says that the program was suspended, which is not the terminal's fault.
func (m *Model) Resumed() { m.lateness.count = 0 }

func (m *Model) watchLateness(now time.Time) {
	// A player that lags makes its own ticks late.
	if status := m.player.Status(); !m.live || status.Held || status.Lagging {
		return
	}
	if m.lateness.see(m.Ticker.Deadline(), now, m.player.TickRate()) {
		m.notices.Show(spans.Strong("This terminal is too slow to keep up, so it causes real hitches"))
	}
}
