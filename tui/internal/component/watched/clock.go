package watched

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// running is false while a modal component stops the simulated clock.
func (m *Model) running(modal bool) bool { return m.live || !modal }

// Advance moves the runs on, when the awaited tick has come.
func (m *Model) Advance(modal bool) {
	// The tick's own timestamp is as old as the wait for its delivery.
	now := m.now()
	m.Ticker.Stop()
	if m.running(modal) {
		m.watchLateness(now)
		m.Tick(m.Ticker.TakeElapsed(now))
	}
}

// CatchUp accounts for the time in which no ticks were asked for. That time
// passes for a live loop that sleeps, and is dropped for a held picture.
func (m *Model) CatchUp(modal bool) {
	if m.running(modal) && m.Need().Steady {
		return
	}
	elapsed := m.Ticker.TakeElapsed(m.now())
	if m.live {
		m.Tick(elapsed)
	}
}

// Schedule asks for the next tick, if one is needed. Unless wake is zero,
// one comes by then even to a picture that stands still.
func (m *Model) Schedule(modal bool, wake time.Time) tea.Cmd {
	if !m.running(modal) {
		m.Ticker.Stop()
		return nil
	}
	need := m.Need()
	if !need.Steady && !wake.IsZero() {
		need.Alarm = min(need.Alarm, m.Ticker.Alarm(wake))
	}
	return m.Ticker.Schedule(m.now(), need, m.TickRate())
}
