package sim

import (
	"fmt"
	"time"
)

// This file has the calls by which a user's loop reads the time and lets it
// pass, and the rules that cut a loop with no vsync into frames.

const (
	// After freeReadings of the clock in which no time has passed, the loop is
	// polling, and each further one takes pollCost.
	freeReadings, pollCost = 10, 100 * time.Microsecond
	// longestSleep, in seconds, tells a sleep that was meant in milliseconds.
	longestSleep = 10
	// A frame with no vsync is over once it has gone this long without a draw.
	overdue = 500 * time.Millisecond
	// Sleeps that are overdue before the game has begun are its loading, up to this much.
	longestLoading = time.Minute
)

// stop is why a loop with no vsync must hand back to the machine.
type stop int

const (
	noStop stop = iota
	stopToSleep
	stopToEndFrame
)

// MustStop reports that [OwnRun.Resume] must return now. The latest call was a
// sleep or ended the frame, in a loop that has yet to call wait_for_frame.
func (c *Calls) MustStop() bool { return c.stop != noStop }

// WaitForFrame tells of that call, for a loop that has run on past a stop to make it.
func (c *Calls) WaitForFrame() { c.stop = noStop }

// NoVSync reports a frame of a user's loop that keeps its own times, because it
// has not called wait_for_frame. The display has no part in them.
func (f *Frame) NoVSync() bool { return f.observed != nil && f.observed.noVSync }

// Timestamp returns the answer to wait_for_frame.
func (c *Calls) Timestamp() float64 {
	return (c.frame.Settings.Uptime + c.loaded + c.timestamp).Seconds()
}

// Now returns the clock's reading, without counting as a call.
func (c *Calls) Now() float64 { return c.readingIn(0) }

func (c *Calls) readingIn(later time.Duration) float64 {
	now := c.timestamp + c.machine.now - c.frame.Time + later
	if r := c.frame.Settings.ClockResolution; r > 0 {
		now -= now % r
	}
	return (c.frame.Settings.Uptime + c.loaded + now).Seconds()
}

// Polls returns what the next calls of clock will give to a loop that is polling
// it, so that it need not ask for each. They hold until it works or sleeps.
func (c *Calls) Polls() (readings []float64) {
	const ahead = 50
	for c.readings > freeReadings && c.readAt == c.machine.now && len(readings) < ahead {
		readings = append(readings, c.readingIn(time.Duration(len(readings)+1)*pollCost))
	}
	return readings
}

// Clock returns the time now, with the frame's work so far.
func (c *Calls) Clock() (float64, error) {
	if c.machine.now != c.readAt {
		c.readings = 0
	}
	if c.readings++; c.readings > freeReadings {
		c.idle(pollCost)
		c.machine.now += pollCost
	}
	c.readAt = c.machine.now
	c.endFrameIf(c.frame.StepTime > overdue)
	return c.Now(), c.ask(listedCall{"clock", absent, absent, c.Now(), 0})
}

// Sleep lets that time pass. None does if it is negative.
func (c *Calls) Sleep(seconds float64) error {
	switch {
	case !finite(seconds):
		return fmt.Errorf("sleep was given a time of %v, which is not a number. Look for a division by zero", seconds)
	case seconds > longestSleep:
		return fmt.Errorf("sleep was given a time of %.4g, which is probably %s", seconds, inSeconds(seconds))
	}
	length := round(max(0, seconds) * second)
	switch {
	case c.loading && c.frame.Steps == 0 && length >= overdue && c.loaded < longestLoading:
		c.loaded += length // the loop's clock moves on, but the run has yet to begin
	case c.synced:
		c.idle(length)
		c.machine.now = c.machine.sleep(c.frame.Settings, length)
	default:
		c.idle(length)
		c.stop, c.sleep = max(c.stop, stopToSleep), length
	}
	return c.ask(listedCall{"sleep", seconds, absent, absent, 0})
}

// idle notes that the loop is about to let time pass. That ends frame 0 if it
// has drawn, and each frame with a step in a loop that has never drawn.
func (c *Calls) idle(length time.Duration) {
	c.endFrameIf(c.frame.Render || !c.hasDrawn && c.frame.Steps > 0 || c.idled > overdue)
	c.loading, c.idled = false, c.idled+length
}

func (c *Calls) endFrameIf(over bool) {
	if over && !c.synced {
		c.stop = stopToEndFrame
	}
}

// inSeconds guesses the unit of a frame's length, and says how to convert it.
func inSeconds(length float64) string {
	unit, divisor := "milliseconds", "1000"
	if length >= 1e6 {
		unit, divisor = "nanoseconds", "1e9"
	} else if length > 2000 {
		unit, divisor = "microseconds", "1e6"
	}
	return unit + ". Times are in seconds: divide by " + divisor
}
