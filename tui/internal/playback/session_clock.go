package playback

import (
	"errors"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// running is false while a modal component stops the simulated clock, or a capture's graph is shown.
func (m *Session) running(modal bool) bool { return m.live || !modal && !m.Browsing() }

// Advance moves the runs on, when the awaited tick has come.
func (m *Session) Advance(modal bool) {
	// The tick's own timestamp is as old as the wait for its delivery.
	now := m.now()
	m.Ticker.Stop()
	if m.running(modal) {
		m.restartOnFirstFrame()
		m.watchLateness(now)
		m.Tick(m.Ticker.TakeElapsed(now))
	}
}

// CatchUp accounts for the time in which no ticks were asked for. That time
// passes for a live loop that sleeps, and is dropped for a held picture.
func (m *Session) CatchUp(modal bool) {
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
func (m *Session) Schedule(modal bool, wake time.Time) tea.Cmd {
	if modal && !m.live {
		m.Ticker.Stop()
		return nil
	}
	need := m.Need()
	if m.Browsing() {
		need = Need{Alarm: sim.Never}
	}
	if !need.Steady && !wake.IsZero() {
		need.Alarm = min(need.Alarm, m.Ticker.Alarm(wake))
	}
	return m.Ticker.Schedule(m.now(), need, m.TickRate())
}

// Shared says why B cannot have a value of its own for the setting, or returns nil.
func (m *Session) Shared(s *sim.Setting) error {
	first := m.Settings(0)
	if why := s.WhyShared(&first, m.Clock()); why != "" && m.Comparing() {
		return errors.New(why)
	}
	return nil
}

// Clock says where the frames come from.
func (m *Session) Clock() sim.Clock {
	switch {
	case m.Replaying():
		return sim.RecordedClock
	case m.live:
		return sim.LiveClock
	}
	return sim.SimulatedClock
}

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
func (m *Session) Resumed() { m.lateness.count = 0 }

func (m *Session) watchLateness(now time.Time) {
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
		m.notices.Show(canvas.Strong.Line("This terminal is too slow to keep up, so it causes real hitches"))
	}
}

var watchStops = []float64{1.0 / 200, 1.0 / 100, 1.0 / 40, 1.0 / 20, 1.0 / 10, 1.0 / 5, 1.0 / 2, 1, 2, 5, 10}

var errFollowing = errors.New("a running game's frames are drawn as they come: space holds them")

// NudgeWatch moves the watch speed to its next stop.
func (m *Session) NudgeWatch(up bool) error {
	if m.Following() {
		return errFollowing
	}
	if m.live {
		return errors.New("the live clock runs in real time: l goes back to the simulated one")
	}
	i, onStop := slices.BinarySearch(watchStops, m.Watch)
	if !up {
		i--
	} else if onStop {
		i++
	}
	if i < 0 || i == len(watchStops) {
		return errors.New("the watch speed goes from 1/200 to 10")
	}
	m.Watch = watchStops[i]
	m.notices.Show(canvas.Plain.Line("Watch speed "), canvas.Strong.Line(presets.FormatWatch(watchStops[i])), canvas.Plain.Line(": the run itself is the same"))
	return nil
}

// Held reports whether the picture is held.
func (m *Session) Held() bool { return m.Status().Held }

// ToggleHold holds the picture, or lets it go on.
func (m *Session) ToggleHold() error { return m.Hold(!m.Held()) }
