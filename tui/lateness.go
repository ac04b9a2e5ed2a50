package tui

import (
	"time"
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

// watchLateness takes the deadline of a tick that has just come.
func (m *model) watchLateness(due time.Time) {
	l, now := &m.lateness, m.now()
	// Runs that lag make their own ticks late.
	if !m.runs.Source().Live() || now.Sub(due) <= max(leastLate, m.runs.TickPeriod()) || m.runs.Held() || m.runs.Status().Lagging {
		return
	}
	if due.Sub(l.last) > lateWindow {
		l.count = 0
	}
	l.count, l.last = l.count+1, now
	if l.count >= lateTicks && now.Sub(l.warned) >= remindAfter {
		l.warned = now
		m.notices.Show(strong("This terminal is too slow to keep up, so it causes real hitches"))
	}
}
