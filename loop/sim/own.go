package sim

import (
	"errors"
	"fmt"
	"math"
	"time"
)

var ownKind = &Kind{
	Name: "own", Rule: "Your code decides.",
	FollowsDisplay: true, Accumulates: true, CatchesUp: true, Steps: UserSteps,
	code: ownCode,
}

// OwnLoop is the code of a loop that the user wrote.
type OwnLoop interface {
	// Start makes a fresh copy of it, which has yet to run.
	Start() (OwnRun, error)
}

// OwnRun is one running copy of an [OwnLoop].
type OwnRun interface {
	// Resume runs it until it next calls wait_for_frame, which the next Resume
	// answers with the timestamp, or until [Calls.MustStop]. It passes its other
	// calls on. It stops at a call that fails, and returns an error that wraps that one.
	Resume(*Calls) error
	// Close ends it. It may be called more than once, and during Resume.
	Close()
}

// A loop with vsync that has not drawn after this many frames and this long never will.
const (
	undrawnFrames = 30
	undrawnTime   = 2 * time.Second
)

// ownDriver gives a user's loop the frames of a display, or lets it keep its own
// times. It works out from its calls what the other loops report of themselves.
type ownDriver struct {
	*framedDriver
	code   OwnRun
	calls  Calls
	ledger inferredLedger
	// midFrame says that the code has stopped in a frame, and over that the frame
	// is done, but has yet to be handed out.
	midFrame, over bool
	// workEnded is the end of the frame before.
	workEnded time.Duration
	// err is what stopped the code.
	err error
}

func (r *Run) startOwn(own OwnLoop) error {
	if own == nil {
		return errors.New("the own loop needs code: give a script such as loop.star, or a program after --")
	}
	if err := r.startFramed(nil); err != nil {
		return err
	}
	code, err := own.Start()
	r.own = &ownDriver{framedDriver: r.framed, code: code, calls: Calls{machine: r.machine, loading: true}}
	r.driver = r.own
	return err
}

// frame runs the code until it next waits. With no vsync, a frame may take
// several such stretches, and has its time only when it is over.
func (d *ownDriver) frame(f *Frame) {
	c, m := &d.calls, d.run.machine
	if !d.midFrame {
		c.begin(f)
	}
	d.err = d.play(f)
	d.over = d.err != nil || c.synced || c.stop == stopToEndFrame
	d.midFrame = !d.over
	switch {
	case d.err != nil:
	case d.over:
		d.finish(f)
	case c.stop == noStop: // its first wait_for_frame, which returns at once
		c.synced, c.loading, c.unread = true, false, 0
	}
	if !c.synced {
		m.now = m.sleep(f.Settings, c.sleep)
	}
	if !c.synced || d.midFrame {
		d.next = max(d.next, m.now)
	}
	// A hitch counts from the latest frame, and not from a stop.
	if d.run.began = f.Time; d.midFrame {
		d.run.began = d.run.totals.Real
	}
}

func (d *ownDriver) play(f *Frame) error {
	c := &d.calls
	c.stop, c.sleep = noStop, 0
	if c.synced {
		loaded := f.FrameSchedule // what it did before its first wait_for_frame
		c.timestamp = d.begin(f)
		loaded.RawDelta = f.RawDelta
		f.FrameSchedule = loaded
		c.list(listedCall{"wait_for_frame", absent, absent, c.Timestamp(), 0})
	} else {
		c.timestamp, c.machine.now = f.Time, f.Time
	}
	switch err := d.code.Resume(c); {
	case err != nil:
		return err
	case c.MustStop() && f.Source.Recorded():
		return errors.New("your loop keeps its own times, so it cannot replay a recording's. Call wait_for_frame() in place of its sleep")
	case c.synced && !c.hasDrawn && f.Index >= undrawnFrames && f.Time >= undrawnTime:
		return fmt.Errorf("your loop never draws: %d frames came, and it did not call draw(position) in any", f.Index+1)
	}
	return nil
}

// finish works out the rest of a frame from its calls. Wherever the loop slept
// or polled, that time is shown as a wait between one frame's work and the next.
func (d *ownDriver) finish(f *Frame) {
	c, m := &d.calls, d.run.machine
	c.stallOnce()
	if !c.synced {
		f.observed.noVSync, c.unread = true, c.Presses()
		f.Time = m.now - f.Work()
		f.Gap = f.Time - d.run.totals.Real
		f.RawDelta, f.Waited = f.Gap, f.Time-d.workEnded
		m.splitWait(f)
	}
	f.UnscaledDelta, f.FrameDelta = f.RawDelta, f.RawDelta
	d.adoptStepLength(f)
	d.ledger.settle(f, c)
	d.end(f, f.FixedDelta-f.Leftover)
	d.workEnded = f.End()
	m.now = min(m.now, d.workEnded)
}

// adoptStepLength makes the loop's step the diagram's unit. A length has to
// come twice in a row first, or a loop with no fixed step would have a new
// unit in every frame.
func (d *ownDriver) adoptStepLength(f *Frame) {
	step := d.calls.steadyStep
	if step == 0 && f.observed.GaveAlpha && d.calls.alpha > 0 {
		step = f.Time.Seconds() / d.calls.alpha // no step has run, so all the time is leftover
	}
	if step > 0 && (round(step*second)-f.Settings.StepLength()).Abs() > sameTime {
		const digits = 1e6 // so that 1 / (1 / 60) is 60
		settings := *f.Settings
		settings.StepRate = confine(math.Round(digits/step)/digits, slowestSteps, fastestSteps)
		d.run.settings, f.Settings = &settings, &settings
	}
	f.FixedDelta = f.Settings.StepLength()
}
