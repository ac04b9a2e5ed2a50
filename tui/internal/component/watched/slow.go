package watched

import (
	"time"

	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

const (
	// leastLate is more than the system's timers miss by.
	leastLate = 16 * time.Millisecond
	// lateTicks in a row, none more than lateWindow after the last, bring a warning.
	lateTicks, lateWindow = 5, time.Second
	// remindAfter leaves the caption to the run's news for most of the time.
	remindAfter = 30 * time.Second
)

// lateness notices a terminal that holds up the live clock's ticks.
type lateness struct {
	count        int
	last, warned time.Time
}

// Resumed says that the program was suspended, which is not the terminal's fault.
func (m *Model) Resumed() { m.lateness.count = 0 }

func (m *Model) watchLateness(now time.Time) {
	// A player that lags makes its own ticks late.
	if status := m.Status(); !m.live || status.Held || status.Lagging {
		return
	}
	l, due := &m.lateness, m.Ticker.Deadline()
	if now.Sub(due) <= max(leastLate, time.Duration(float64(time.Second)/m.TickRate())) {
		return
	}
	if due.Sub(l.last) > lateWindow {
		l.count = 0
	}
	l.count, l.last = l.count+1, now
	if l.count >= lateTicks && now.Sub(l.warned) >= remindAfter {
		l.warned = now
		m.notices.Show(spans.Strong("This terminal is too slow to keep up, so it causes real hitches"))
	}
}
