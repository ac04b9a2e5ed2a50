package watched

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/tui/internal/terminal/ticker"
)

// running is false while something covers the simulated clock.
func (m *Model) running(covered bool) bool { return m.live || !covered }

// Update moves the runs on, and reports whether the tick was the one awaited.
func (m *Model) Update(msg ticker.Msg, covered bool) bool {
	// The tick's own timestamp is as old as the wait for its delivery.
	now := m.now()
	if !m.Ticker.Accept(msg) {
		return false
	}
	if m.running(covered) {
		m.watchLateness(now)
		m.player.Tick(m.Ticker.Skip(now))
	}
	return true
}

// CatchUp deals with the time for which no ticks were asked. A sleeping live
// loop has lived through it; a held picture has not.
func (m *Model) CatchUp(covered bool) {
	if m.running(covered) && m.player.Need().Steady {
		return
	}
	elapsed := m.Ticker.Skip(m.now())
	if m.live {
		m.player.Tick(elapsed)
	}
}

// Schedule asks for the next tick, if one is needed. Unless wake is zero,
// one comes by then even to a picture that stands still.
func (m *Model) Schedule(covered bool, wake time.Time) tea.Cmd {
	if !m.running(covered) {
		m.Ticker.Stop()
		return nil
	}
	need := m.player.Need()
	if !need.Steady && !wake.IsZero() {
		need.Alarm = min(need.Alarm, m.Ticker.Alarm(wake))
	}
	return m.Ticker.Aim(m.now(), need, m.player.TickRate())
}
