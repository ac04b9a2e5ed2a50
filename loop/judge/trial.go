package judge

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sort"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// timeLimit is the real time that one trial may take after its first frame.
var timeLimit = 15 * time.Second

// RunError is an error that the loop met on one machine, having run on the default one.
type RunError struct {
	Machine *Machine
	Err     error
}

func (e *RunError) Error() string { return say("on %v, %v", e.Machine.Name, e.Err) }
func (e *RunError) Unwrap() error { return e.Err }

// trial is one run of a user's loop on one machine.
type trial struct {
	machine Machine
	length  time.Duration
	pressed bool

	Measures
	settled Sums
	// longestFrame leaves out the first second.
	longestFrame time.Duration
	frames       []frame
	// frozen is the frame that never ended, or nil.
	frozen              *sim.Frame
	readButton, noVSync bool
	source, printed     []string

	// These need the step and the unit that 60 Hz gives.
	speed, drawnSpeed, motionError          float64
	offTime, drawnOffTime, judders, excused bool
}

// frame is what a trial keeps of one.
type frame struct {
	// Sums are those up to its end, as is stepped.
	Sums
	time, stepped, longestStep time.Duration
	position                   float64
	steps                      int
	drew, drewTwice            bool
	presses                    sim.Presses
}

func (t *trial) String() string { return t.machine.Name }

func (t *trial) run(ctx context.Context, code sim.OwnLoop) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s := t.machine.Scenario(code)
	if t.pressed {
		s.Entries = append(s.Entries, presses...)
	}
	run, err := sim.NewRun(s)
	if err != nil {
		return err
	}
	defer run.Close()
	defer context.AfterFunc(ctx, run.Close)()

	f := run.Next(sim.Never)
	defer time.AfterFunc(timeLimit, func() {
		stop(errors.New(say("your loop is too slow to check: one run on %v took over %v. Look for heavy work in each frame, a real sleep, or a wait that polls the clock and could sleep", t, timeLimit)))
	}).Stop()
	for ; f != nil && ctx.Err() == nil; f = run.Next(sim.Never) {
		t.record(f)
		// More of a game that has run away, or ground to a halt, would only take long.
		if f.Time >= t.length || t.settled.Game > 5*max(runLength, f.Time) || t.length > loadLength && t.LongestPicture > longestPicture {
			return nil
		}
	}
	if run.Err() != nil && ctx.Err() == nil {
		return &RunError{&t.machine, run.Err()}
	}
	t.frozen = cmp.Or(run.Unfinished(), new(sim.Frame))
	t.source = t.frozen.Observed().Source
	return context.Cause(ctx)
}

func (t *trial) record(f *sim.Frame) {
	t.Add(f)
	seen := f.Observed()
	t.frames = append(t.frames, frame{t.Whole, f.Time, t.stepped, seen.LongestStep, t.position, f.Steps, f.Render, f.DrawTime >= 2*f.Settings.DrawCost, f.Presses})
	t.settled, t.noVSync, t.source = t.Settled(), f.NoVSync(), seen.Source
	t.longestFrame = max(t.longestFrame, onlyIf(f.Time > settling, f.Gap))
	t.readButton, t.printed = t.readButton || seen.ReadButton, append(t.printed, seen.Printed...)
}

// grade holds the measures to their limits.
func (t *trial) grade(step time.Duration, unit float64) {
	drawn := t.settled.AsDrawn(unit)
	t.speed, t.drawnSpeed, t.motionError = t.settled.Speed(), drawn.Speed(), t.settled.MotionError(unit)
	t.offTime, t.drawnOffTime = t.froze() || !t.settled.KeepsTime(step), !drawn.KeepsTime(step)
	t.judders = t.froze() || unit == 0 || t.drawsSeldom() || t.motionError >= t.MotionLimit(unit)
}

func (t *trial) froze() bool { return t.frozen != nil }

func (t *trial) drawsSeldom() bool {
	// A slow display may itself give too few.
	ownPace := t.noVSync || t.machine.Changes == nil
	return t.settled.FrameRate() <= onlyIf(ownPace, (1-speedSlack)*fewestPictures) || t.longestFrame > longestWait
}

// after returns the index of the first frame later than a time, or else of the last.
func (t *trial) after(at time.Duration) int {
	return sort.Search(len(t.frames)-1, func(i int) bool { return t.frames[i].time > at })
}

// settledFrames returns the frames after the first second.
func (t *trial) settledFrames() []frame { return t.frames[t.after(settling):] }

func (t *trial) anyFrame(is func(frame) bool) bool { return slices.ContainsFunc(t.settledFrames(), is) }
