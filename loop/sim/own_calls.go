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
	mostIdleCalls = 100_000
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
	// loading is set until the loop first lets time pass. Work takes no time then.
	// synced is set from its first wait_for_frame.
	loading, synced   bool
	stalled, hasDrawn bool
	draws, idleCalls  int

	stop stop
	// sleep is the one that the loop has stopped for, and idled is what the frame has slept and polled.
	sleep, idled time.Duration
	// loaded is what it slept while loading.
	loaded time.Duration
	// readings is how many times in a row the clock was read with no other time passing, last at readAt.
	readings int
	readAt   time.Duration
	// unread, with the frame's own presses, is how many a loop with no vsync has yet to be told of.
	unread int

	// position is the sum of every step, and drawn the last one drawn.
	position, drawn, alpha float64
	// lastStep is the latest step's length, and steadyStep the latest that came twice in a row.
	lastStep, steadyStep float64
	stepped              rounder
	// jumps has, for each of the frame's steps that jumped, the position after it.
	jumps []float64
}

func (c *Calls) begin(f *Frame) {
	c.frame, f.observed = f, &Observation{}
	c.stalled, c.draws, c.idleCalls, c.idled, c.jumps = false, 0, 0, 0, c.jumps[:0]
}

// Observed is where the loop's output, source and trace are put.
func (c *Calls) Observed() *Observation { return c.frame.observed }

// Presses returns how many pressed has to tell of, without counting as that call.
func (c *Calls) Presses() int { return c.unread + c.frame.Presses.Count }

// Pressed reports whether the button went down since the frame before. With no
// vsync, it is true once for each press.
func (c *Calls) Pressed() (bool, error) {
	c.frame.observed.ReadButton = true
	down := c.Presses() > 0
	if down && !c.synced {
		c.unread--
	}
	return down, c.ask(listedCall{"pressed", absent, absent, bit(down), 0})
}

// ask notes a call that does no work, and stops a loop that makes no others.
func (c *Calls) ask(call listedCall) error {
	c.list(call)
	c.idleCalls++
	if c.idleCalls > mostIdleCalls {
		return fmt.Errorf("your loop spins on %s(), and never ends its frame. Look for a wait that has no way to end", call.name)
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
		return fmt.Errorf("update was given a dt of %.4g, which is probably %s", dt, inSeconds(dt))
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
		return errors.New("your loop draws again and again, and never ends its frame. If draw is in the loop of steps, move it after that, and take each step off the leftover. Each frame needs one wait_for_frame()")
	}
	f := c.frame
	// A first draw may be a title, before the first wait_for_frame.
	c.loading = c.loading && !c.hasDrawn
	c.endFrameIf(!c.loading)
	c.stallOnce()
	c.list(listedCall{"draw", position, alpha, absent, 0})
	f.Render, c.hasDrawn, c.drawn, c.alpha = true, true, position, alpha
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
