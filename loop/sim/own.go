package sim

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// Own is a loop that the user wrote. Its code is the scenario's [OwnLoop].
const Own Loop = 7

var ownKind = &Kind{
	Name: "own", Rule: "Your code decides.",
	FollowsDisplay: true, Accumulates: true, CatchesUp: true, UsersOwn: true, Steps: UserSteps,
	takes:  []string{"uptime"},
	driver: newOwnDriver,
	code:   ownCode,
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

// OwnFrame is what a user's loop did in one frame, besides what every loop does.
type OwnFrame struct {
	// ShortestStep and LongestStep are 0 if the frame ran no step.
	ShortestStep, LongestStep time.Duration
	// ReadButton says that it called pressed, and GaveAlpha that it drew with one.
	ReadButton, GaveAlpha bool
	// Recorded says that the steps come from a game's log, which has no drawn positions.
	Recorded bool
	// Printed is the loop's own output, as plain text.
	Printed []string
	// Source is a script's lines, and Trace those that ran, if it is being traced.
	Source []string
	Trace  []TracedLine

	// drawDelay is how far the position drawn is behind the newest step.
	drawDelay time.Duration
	// suddenLoss marks a loss of a step or more that is far above the loop's usual.
	suddenLoss bool
	// calls are listed for a program, which has no source.
	calls []ownCall
}

// TracedLine is a line of a script, just after it ran.
type TracedLine struct {
	// Line counts from 1.
	Line int
	// Role is CodeWait, CodeStep or CodeDraw if the line made that call.
	Role CodeRole
	// Steps is how many of the frame's steps had run by then.
	Steps int
	// Changed are the variables that it changed. A frame's first line has them all.
	Changed []ScriptVariable
}

// ScriptVariable is a script's variable, with its value as text.
type ScriptVariable struct{ Name, Value string }

// A loop that has not drawn after this many frames and this long never will.
const (
	undrawnFrames = 30
	undrawnTime   = 2 * time.Second
)

// ownDriver gives a user's loop the frames of a display, and works out from its
// calls what the other loops report of themselves.
type ownDriver struct {
	*framed
	code     OwnRun
	calls    Calls
	books    ownBooks
	jumps    ownPresses
	hasDrawn bool
}

func newOwnDriver(r *Run, from source) (driver, error) {
	if r.own == nil {
		return nil, errors.New("the own loop needs code: give a script such as loop.star, or a program after --")
	}
	frames, err := newFramed(r, from, unguarded{})
	if err != nil {
		return nil, err
	}
	r.ownRun, err = r.own.Start()
	if err != nil {
		return nil, err
	}
	return &ownDriver{framed: frames, code: r.ownRun, calls: Calls{machine: r.machine}}, nil
}

// unguarded leaves a frame's delta alone.
type unguarded struct{ variable }

func (unguarded) guards(*Settings) guards { return guards{} }

func (d *ownDriver) frame(f *Frame) {
	timestamp := d.begin(f)
	f.FrameSchedule = loop.FrameSchedule{RawDelta: f.RawDelta, UnscaledDelta: f.RawDelta, FrameDelta: f.RawDelta}
	f.Own = &OwnFrame{}
	d.calls.begin(f, timestamp, d.run.button.came > 0)
	if err := d.play(f); err != nil {
		d.run.ownErr = err
		return
	}
	d.calls.stallOnce()
	d.adoptStepLength(f)
	d.books.settle(f, &d.calls)
	d.end(f, f.FixedDelta-f.Leftover)
}

func (d *ownDriver) presses(f *Frame) Presses { return d.jumps.read(f, &d.run.button, &d.calls) }

func (d *ownDriver) play(f *Frame) error {
	// What it does before its first wait_for_frame belongs to frame 0.
	if f.Index == 0 {
		d.calls.loading = true
		if err := d.code.Resume(&d.calls); err != nil {
			return err
		}
		d.calls.loading = false
	}
	f.Own.noteAnswer("wait_for_frame", d.calls.Timestamp())
	if err := d.code.Resume(&d.calls); err != nil {
		return err
	}
	d.hasDrawn = d.hasDrawn || f.Render
	if !d.hasDrawn && f.Index >= undrawnFrames && f.Time >= undrawnTime {
		return fmt.Errorf("your loop never draws: %d frames came, and it did not call draw(position) in any", f.Index+1)
	}
	return nil
}

// adoptStepLength makes the loop's step the diagram's unit. A length has to
// come twice in a row first, or a loop with no fixed step would have a new
// unit in every frame.
func (d *ownDriver) adoptStepLength(f *Frame) {
	step := d.calls.steadyStep
	if step == 0 && f.Own.GaveAlpha && d.calls.alpha > 0 {
		step = f.Time.Seconds() / d.calls.alpha // no step has run, so all the time is leftover
	}
	if step > 0 && (round(step*second)-f.Settings.StepLength()).Abs() > sameTime {
		const digits = 1e6 // so that 1 / (1 / 60) is 60
		rate := math.Round(digits/step) / digits
		d.run.setOwnRate(confine(rate, stepRateSetting.low, stepRateSetting.high))
		f.Settings = d.run.settings
	}
	f.FixedDelta = f.Settings.StepLength()
}
