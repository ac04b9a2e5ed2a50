package loop

import (
	"context"
	"math"
	"time"
)

// AheadOptions configure an [AheadLoop]. The fields mean what those of
// [Options] do. The loop starts 1 − StartLeftover steps ahead. Start from
// [DefaultAheadOptions].
type AheadOptions struct {
	FixedFPS      float64
	TimeScale     float64
	MaxFPS        float64
	StartLeftover float64

	fromDefaults bool
}

func (o AheadOptions) asOptions() Options {
	return Options{FixedFPS: o.FixedFPS, TimeScale: o.TimeScale, MaxFPS: o.MaxFPS, StartLeftover: o.StartLeftover, fromDefaults: o.fromDefaults}
}

// DefaultAheadOptions returns 60 steps a second, half a step ahead.
func DefaultAheadOptions() AheadOptions {
	o := DefaultOptions()
	return AheadOptions{FixedFPS: o.FixedFPS, TimeScale: o.TimeScale, StartLeftover: o.StartLeftover, fromDefaults: true}
}

// AheadCallbacks are what an [AheadLoop] calls. Any may be nil.
type AheadCallbacks struct {
	// FixedUpdate runs one step.
	FixedUpdate func(fixedDelta time.Duration)
	// Draw draws the newest state. There is no alpha to blend with.
	Draw func()
	// Cycle receives the record of each cycle as it ends.
	Cycle func(Cycle)
}

// Cycle records one turn of an [AheadLoop].
type Cycle struct {
	// Steps is 1, or 0 while the clock stands still, plus any single steps.
	Steps       int
	SingleSteps int
	// Render says whether it drew. If not, Behind says that the game was
	// behind the clock; otherwise the render cap skipped the draw.
	Render, Behind bool
	// Ahead is the game's time minus the clock, at the cycle's end.
	Ahead time.Duration
	// Stepped is the game time that the steps consumed.
	Stepped time.Duration
	// StepTime and DrawTime are the real time that each took.
	StepTime, DrawTime time.Duration
}

// AheadLoop is rcade's loop. It has no display and no accumulator, only
// "ahead": the game's time minus the clock. A cycle has three rules:
//
//  1. If ahead is above 0, sleep until it is 0.
//  2. Run one step, which puts the game one step length further ahead.
//  3. If ahead is still above 0, draw.
//
// It never clamps or drops time: after a hitch or a rollback it steps without
// drawing until it has caught up. So a step that costs more than its length
// means that it never draws again.
//
// Make one with [NewAheadLoop]. It is not safe for concurrent use: call its
// methods from its callbacks.
type AheadLoop struct {
	clock   Clock
	options AheadOptions
	on      AheadCallbacks
	cap     renderCap
	stepped rounder

	ahead       float64 // in units of wholeStep, as of read
	read        time.Duration
	started     bool
	cycled      bool
	lastCycle   time.Duration
	paused      bool
	singleSteps int
}

// NewAheadLoop returns a loop on the clock, or on [RealClock] if it is nil.
// Its time begins with the first call of Run, Wait, Ahead or Cycle.
func NewAheadLoop(clock Clock, o AheadOptions, on AheadCallbacks) (*AheadLoop, error) {
	if clock == nil {
		clock = RealClock()
	}
	l := &AheadLoop{clock: clock, on: on, ahead: (1 - o.StartLeftover) * wholeStep}
	if err := l.SetOptions(o); err != nil {
		return nil, err
	}
	return l, nil
}

// Options returns the options in force.
func (l *AheadLoop) Options() AheadOptions { return l.options }

// SetOptions applies from now on; after an error nothing has changed.
func (l *AheadLoop) SetOptions(o AheadOptions) error {
	if err := o.asOptions().validate(l.options.asOptions()); err != nil {
		return err
	}
	l.settle()
	if l.started {
		l.ahead *= o.FixedFPS / l.options.FixedFPS
	}
	l.options = o
	l.cap.set(o.MaxFPS)
	return nil
}

// SetPaused stops or restarts the clock that the game is compared with. While
// it stands still, the loop draws once per step length of real time.
func (l *AheadLoop) SetPaused(paused bool) {
	l.settle()
	l.paused = paused
}

// Step makes the next cycle run n more steps and draw, leaving ahead alone.
// The count stops at [math.MaxInt].
func (l *AheadLoop) Step(n int) { l.singleSteps = addSteps(l.singleSteps, max(n, 0)) }

// Rollback moves the game's time back n steps, which the loop then runs again.
// Restoring the game's state is up to you.
func (l *AheadLoop) Rollback(n int) { l.ahead -= float64(max(n, 0)) * wholeStep }

// Ahead returns the game's time minus the clock.
func (l *AheadLoop) Ahead() time.Duration {
	l.drift()
	return toDuration(l.ahead / l.options.FixedFPS)
}

// Wait is rule 1: it returns the real time to sleep before the next Cycle.
func (l *AheadLoop) Wait() time.Duration {
	l.drift()
	if l.scale() == 0 {
		if !l.cycled {
			return 0
		}
		return max(0, l.lastCycle+l.fixedDelta()-l.read)
	}
	// Rounded up, so that the loop never wakes a hair ahead.
	return toDuration(math.Ceil(max(l.ahead, 0) / (l.options.FixedFPS * l.scale())))
}

// Cycle is rules 2 and 3. Call it once you have slept for Wait.
func (l *AheadLoop) Cycle() Cycle {
	l.drift()
	begin, still := l.read, l.scale() == 0
	due := l.cap.earn(begin-l.lastCycle) || !l.cycled
	c := Cycle{Steps: l.singleSteps, SingleSteps: l.singleSteps}
	l.singleSteps = 0
	if !still {
		c.Steps = addSteps(c.Steps, 1)
		l.ahead += wholeStep
	}
	c.Stepped = l.stepped.round(float64(c.Steps) * wholeStep / l.options.FixedFPS)
	for i := 0; i < c.Steps && l.on.FixedUpdate != nil; i++ {
		l.on.FixedUpdate(l.fixedDelta())
	}
	l.drift()
	c.StepTime = l.read - begin

	c.Behind = !still && l.ahead < l.options.FixedFPS // under a nanosecond ahead
	c.Render = due && !c.Behind || c.SingleSteps > 0
	if c.Render {
		call(l.on.Draw)
	}
	if due && c.Render && l.cycled {
		l.cap.spend()
	} else if !l.cycled {
		l.cap.credit = 0
	}
	c.Ahead = l.Ahead()
	c.DrawTime = l.read - begin - c.StepTime
	l.lastCycle, l.cycled = begin, true
	if l.on.Cycle != nil {
		l.on.Cycle(c)
	}
	return c
}

// Run cycles on the calling goroutine, sleeping in real time, until ctx ends.
// It returns ctx's error.
func (l *AheadLoop) Run(ctx context.Context) error {
	sleep(ctx, l.Wait())
	for ctx.Err() == nil {
		l.Cycle()
		sleep(ctx, l.Wait())
	}
	return ctx.Err()
}

// drift takes the time since the last reading off ahead.
func (l *AheadLoop) drift() {
	mustBeMade(l.clock != nil, "AheadLoop")
	now := l.clock.Now()
	if l.started && now > l.read {
		l.ahead -= float64(now-l.read) * l.scale() * l.options.FixedFPS
	}
	l.read, l.started = now, true
}

// settle counts the time so far at the old speed, without starting the clock.
func (l *AheadLoop) settle() {
	if l.started {
		l.drift()
	}
}

func (l *AheadLoop) scale() float64 {
	if l.paused {
		return 0
	}
	return l.options.TimeScale
}

func (l *AheadLoop) fixedDelta() time.Duration { return toDuration(wholeStep / l.options.FixedFPS) }
