package playback

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// TickMsg carries the number of its tick. A tick cannot be cancelled, so one that
// is no longer wanted is told by its number and ignored, or ticks would multiply.
type TickMsg int

// Ticker aims each tea.Tick at the next deadline of a steady grid. Asking for
// a period each time would add every delay on, and give 49 to 57 of 60.
type Ticker struct {
	number   TickMsg
	waiting  bool
	deadline time.Time
	origin   time.Time // of the grid
	last     time.Time // up to which the player has been given its time
}

// Awaits reports whether this is the tick that is waited for.
func (t *Ticker) Awaits(msg TickMsg) bool { return t.waiting && msg == t.number }

// Waiting reports whether a tick is on its way.
func (t *Ticker) Waiting() bool { return t.waiting }

// Number returns the message of the latest tick that was asked for.
func (t *Ticker) Number() TickMsg { return t.number }

// Deadline returns when that tick is due.
func (t *Ticker) Deadline() time.Time { return t.deadline }

// TakeElapsed returns the time since the last call.
func (t *Ticker) TakeElapsed(now time.Time) time.Duration {
	elapsed := now.Sub(t.last)
	t.last = now
	return elapsed
}

// Stop ends the wait for a tick, which has come or is no longer wanted.
func (t *Ticker) Stop() { t.waiting = false }

// Schedule returns the command for the next tick, or nil if none is needed or one
// is already on its way.
func (t *Ticker) Schedule(now time.Time, need Need, rate float64) tea.Cmd {
	if !need.Steady && need.Alarm == sim.Never {
		t.Stop()
		return nil
	}
	if t.origin.IsZero() {
		t.origin = now
	}
	// Deadlines that were missed are skipped, never made up in a burst.
	period := time.Duration(float64(time.Second) / rate)
	deadline := now.Add(period - (now.Sub(t.origin)%period+period)%period)
	alarm := t.last.Add(need.Alarm)
	alarmIsNext := need.Alarm != sim.Never && (!need.Steady || alarm.Before(deadline))
	if alarmIsNext {
		deadline = alarm
	}
	if t.waiting && !deadline.Before(t.deadline) {
		return nil
	}
	if alarmIsNext {
		t.origin = alarm
	}
	t.number++
	t.waiting, t.deadline = true, deadline
	number := t.number
	return tea.Tick(deadline.Sub(now), func(time.Time) tea.Msg { return number })
}

// Alarm returns the alarm of a playhead.Need that asks for a tick at that time.
func (t *Ticker) Alarm(at time.Time) time.Duration { return at.Sub(t.last) }

// Earliest returns the first of the times that are not zero, or zero.
func Earliest(times ...time.Time) (first time.Time) {
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}
