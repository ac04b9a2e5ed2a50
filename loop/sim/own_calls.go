package sim

import (
	"errors"
	"fmt"
	"math"
	"time"
)

// These end a frame that would never end by itself.
const (
	mostOwnSteps  = 100_000
	mostDraws     = 1000
	mostIdleCalls = 10_000
)

// farthest bounds a position and a step, in seconds, so that both fit a Duration.
const farthest = 1e9

var errEndlessUpdates = errors.New("updates for ever")

// Calls is what a user's loop can do in a frame. Times are in seconds. After a
// call has failed, the loop must stop.
type Calls struct {
	machine   *machine
	frame     *Frame
	timestamp time.Duration
	// loading is set until the first wait_for_frame. Work takes no time then.
	loading, stalled bool
	draws, idleCalls int

	// position is the sum of every step, and drawn the last one drawn.
	position, drawn, alpha float64
	// lastStep is the latest step's length, and steadyStep the latest that came twice in a row.
	lastStep, steadyStep float64
	stepped              rounder
	// jumps has, for each of the frame's steps that jumped, the position after it.
	jumps []float64
}

func (c *Calls) begin(f *Frame, timestamp time.Duration) {
	c.frame, c.timestamp = f, timestamp
	c.stalled, c.draws, c.idleCalls, c.jumps = false, 0, 0, c.jumps[:0]
}

// Observed is where the loop's output, source and trace are put.
func (c *Calls) Observed() *Observation { return c.frame.observed }

// Timestamp returns the answer to wait_for_frame.
func (c *Calls) Timestamp() float64 { return (c.frame.Settings.Uptime + c.timestamp).Seconds() }

// ButtonDown returns the answer to pressed, without counting as that call.
func (c *Calls) ButtonDown() bool { return c.frame.Presses.Count > 0 }

// Clock returns the time now, with the frame's work so far.
func (c *Calls) Clock() (float64, error) {
	now := c.timestamp + c.frame.Work()
	if r := c.frame.Settings.ClockResolution; r > 0 {
		now -= now % r
	}
	answer := (c.frame.Settings.Uptime + now).Seconds()
	return answer, c.ask("clock", answer)
}

// Pressed reports whether the button went down since the frame before.
func (c *Calls) Pressed() (bool, error) {
	c.frame.observed.ReadButton = true
	return c.ButtonDown(), c.ask("pressed", bit(c.ButtonDown()))
}

// ask notes a call that takes no time, and stops a loop that makes no others.
func (c *Calls) ask(name string, answer float64) error {
	c.list(listedCall{name, absent, absent, answer, 0})
	c.idleCalls++
	if c.idleCalls > mostIdleCalls {
		return fmt.Errorf("your loop spins on %s(), whose answer cannot change while it does. Call wait_for_frame() to let time pass", name)
	}
	return nil
}

// Update advances the game by dt.
func (c *Calls) Update(dt float64, jump bool) error {
	if err := c.checkStep(dt); err != nil {
		return err
	}
	f := c.frame
	length := c.stepped.round(dt * second)
	if f.Steps == 0 {
		f.observed.ShortestStep = length
	}
	f.observed.ShortestStep, f.observed.LongestStep = min(f.observed.ShortestStep, length), max(f.observed.LongestStep, length)
	f.Steps++
	f.Stepped += length
	f.StepTime += c.work(f.Settings.StepCost)

	if dt > 0 && (c.steadyStep == 0 || math.Abs(dt-c.lastStep) <= sameTime.Seconds()) {
		c.steadyStep = dt
	}
	c.lastStep = dt
	c.position += dt
	jumpGiven := absent
	if jump {
		c.jumps, jumpGiven = append(c.jumps, c.position), 1
	}
	c.list(listedCall{"update", dt, jumpGiven, absent, 0})
	return nil
}

func (c *Calls) checkStep(dt float64) error {
	switch {
	case !finite(dt):
		return fmt.Errorf("update was given a dt of %v, which is not a number. Look for a division by zero", dt)
	case dt < 0:
		return fmt.Errorf("update was given a negative dt, %.4g. A game cannot step backwards: the time that passed is now - last", dt)
	// A long step can be right after a long frame, but not one far longer than the clock has run.
	case dt > 1 && dt > 10*c.Timestamp():
		return fmt.Errorf("update was given a dt of %.4g, which is probably milliseconds. Times are in seconds: divide by 1000", dt)
	case c.frame.Steps == mostOwnSteps || c.position+dt > farthest:
		return errEndlessUpdates
	// A loop that reads the clock between its steps would take seconds to reach that many.
	case c.frame.Steps >= mostOwnSteps/100 && c.frame.StepTime > time.Minute:
		return errEndlessUpdates
	}
	return nil
}

// Draw shows the game at that position. alpha is NaN if the loop gave none.
func (c *Calls) Draw(position, alpha float64) error {
	c.draws++
	switch {
	case !finite(position):
		return fmt.Errorf("draw was given a position of %v, which is not a number. Look for a division by zero", position)
	case math.Abs(position) > farthest:
		return fmt.Errorf("draw was given a position of %.4g, but the game is at %.4g", position, c.position)
	case c.draws > mostDraws:
		return errors.New("your loop draws again and again, and never ends its frame. Call wait_for_frame() once in each turn of the loop")
	}
	f := c.frame
	c.stallOnce()
	c.list(listedCall{"draw", position, alpha, absent, 0})
	f.Render, c.drawn, c.alpha = true, position, alpha
	// Alpha only improves the picture, so one that is absurd is no error.
	f.observed.GaveAlpha = math.Abs(alpha) <= mostSteps
	f.DrawTime += c.work(f.Settings.DrawCost)
	return nil
}

// stallOnce puts the machine's stall between the steps and the draw, as in the other loops.
func (c *Calls) stallOnce() {
	if !c.stalled && !c.loading {
		c.stalled = true
		c.machine.stall(c.frame)
	}
}

func (c *Calls) work(cost time.Duration) time.Duration {
	if c.loading {
		return 0
	}
	c.idleCalls = 0
	return c.machine.work(1, cost, c.frame.Settings.CostSpread)
}
