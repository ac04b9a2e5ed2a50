package sim

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

var ownKind = &Kind{
	Name: "own", Rule: "Your code decides.",
	FollowsDisplay: true, Accumulates: true, CatchesUp: true, Steps: UserSteps,
	start: startOwn,
	code:  func(f *Frame, _ int) []CodeLine { return f.Observed().code() },
}

// OwnLoop is the code of a loop that the user wrote.
type OwnLoop interface {
	// Start makes a fresh copy of it, which has yet to run.
	Start() (OwnRun, error)
}

// OwnRun is one running copy of an [OwnLoop].
type OwnRun interface {
	// Resume runs it until it next calls wait_for_frame, and passes its other
	// calls on. It stops at a call that fails, and returns an error that wraps
	// that one. Each Resume but the first begins by returning the timestamp
	// from wait_for_frame.
	Resume(*Calls) error
	// Close ends it. It may be called more than once, and during Resume.
	Close()
}

// A loop that has not drawn after this many frames and this long never will.
const (
	undrawnFrames = 30
	undrawnTime   = 2 * time.Second
)

// ownDriver gives a user's loop the frames of a display, and works out from its
// calls what the other loops report of themselves.
type ownDriver struct {
	*framedDriver
	code   OwnRun
	calls  Calls
	ledger inferredLedger
	// err is what stopped the code.
	err error
}

func startOwn(r *Run, s *Scenario) error {
	if s.Own == nil {
		return errors.New("the own loop needs code: give a script such as loop.star, or a program after --")
	}
	if err := r.startFramed(nil); err != nil {
		return err
	}
	code, err := s.Own.Start()
	r.own = &ownDriver{framedDriver: r.framed, code: code, calls: Calls{machine: r.machine}}
	r.driver = r.own
	return err
}

func (d *ownDriver) frame(f *Frame) {
	timestamp := d.begin(f)
	f.FrameSchedule = loop.FrameSchedule{RawDelta: f.RawDelta, UnscaledDelta: f.RawDelta, FrameDelta: f.RawDelta}
	f.observed = &Observation{}
	d.calls.begin(f, timestamp)
	if d.err = d.play(f); d.err != nil {
		return
	}
	d.calls.stallOnce()
	d.adoptStepLength(f)
	d.ledger.settle(f, &d.calls)
	d.end(f, f.FixedDelta-f.Leftover)
}

// play runs the code for one frame.
func (d *ownDriver) play(f *Frame) error {
	// What it does before its first wait_for_frame belongs to frame 0.
	if f.Index == 0 {
		d.calls.loading = true
		if err := d.code.Resume(&d.calls); err != nil {
			return err
		}
		d.calls.loading = false
	}
	d.calls.list(listedCall{"wait_for_frame", absent, absent, d.calls.Timestamp(), 0})
	if err := d.code.Resume(&d.calls); err != nil {
		return err
	}
	if !f.Render && d.run.totals.Renders == 0 && f.Index >= undrawnFrames && f.Time >= undrawnTime {
		return fmt.Errorf("your loop never draws: %d frames came, and it did not call draw(position) in any", f.Index+1)
	}
	return nil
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
