package judge

import (
	"context"
	"fmt"
	"slices"
	"sort"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// atOnce is how many copies of a loop run together. Each mostly waits for an
// answer, so more than there are cores is faster, but each may take much memory.
const atOnce = 4

// timeLimit is the real time that one trial may take after its first frame.
var timeLimit = 15 * time.Second

// RunError is an error that the loop met on one machine, having run on the default one.
type RunError struct {
	Machine *Machine
	Err     error
}

func (e *RunError) Error() string { return fmt.Sprintf("on %s, %s", e.Machine.Name, e.Err) }
func (e *RunError) Unwrap() error { return e.Err }

// trial is one run of a user's loop on one machine.
type trial struct {
	Measures
	machine Machine
	length  time.Duration
	// underLoad ends it at the first picture that stands too long, as the next would take longer still.
	underLoad bool

	frames []frame
	// frozen is the frame that never ended, or nil.
	frozen     *sim.Frame
	readButton bool
	noVSync    bool
	source     []string
	printed    []string
}

// frame is what a trial keeps of one.
type frame struct {
	// Sums are those up to its end, as is stepped.
	Sums
	time, stepped, work, stepWork time.Duration
	position                      float64
	steps                         int
	longestStep                   time.Duration
	drew, drewTwice               bool
	presses                       sim.Presses
}

func runAll(ctx context.Context, code sim.OwnLoop, trials ...*trial) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, t := range trials {
		group.Go(func() error { return t.run(ctx, code) })
	}
	return group.Wait()
}

func (t *trial) run(ctx context.Context, code sim.OwnLoop) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	run, err := sim.NewRun(t.machine.Scenario(code))
	if err != nil {
		return err
	}
	defer run.Close()
	defer context.AfterFunc(ctx, run.Close)()

	f := run.Next(sim.Never)
	defer time.AfterFunc(timeLimit, func() {
		stop(fmt.Errorf("your loop is too slow to check: one run on %s took over %s. Look for heavy work in each frame, a real sleep, or a wait that polls the clock and could sleep",
			t.machine.Name, sim.FormatDuration(timeLimit)))
	}).Stop()
	for ; f != nil && ctx.Err() == nil; f = run.Next(sim.Never) {
		t.record(f)
		if f.Time >= t.length || t.ranAway() || t.underLoad && t.LongestPicture > longestPicture {
			return nil
		}
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case run.Err() != nil:
		return &RunError{&t.machine, run.Err()}
	}
	t.frozen = run.Unfinished()
	if t.frozen == nil {
		t.frozen = &sim.Frame{}
	}
	t.source = t.frozen.Observed().Source
	return nil
}

func (t *trial) record(f *sim.Frame) {
	t.Add(f)
	seen := f.Observed()
	t.noVSync = f.NoVSync()
	t.frames = append(t.frames, frame{
		Sums: t.Whole, time: f.Time, stepped: t.stepped, work: f.Work(), stepWork: f.StepTime, position: t.position,
		steps: f.Steps, longestStep: seen.LongestStep, presses: f.Presses,
		drew: f.Render, drewTwice: f.DrawTime >= 2*f.Settings.DrawCost,
	})
	t.readButton, t.source, t.printed = t.readButton || seen.ReadButton, seen.Source, append(t.printed, seen.Printed...)
}

// ranAway reports a game so far ahead of the clock that more of it would only take long.
func (t *trial) ranAway() bool {
	return t.Whole.Real >= 2*settling && t.Settled().Game > 5*max(runLength, t.Whole.Real)
}

// after returns the index of the first frame later than a time, or else of the last.
func (t *trial) after(at time.Duration) int {
	return sort.Search(len(t.frames)-1, func(i int) bool { return t.frames[i].time > at })
}

// settledFrames returns the frames after the first second.
func (t *trial) settledFrames() []frame { return t.frames[t.after(settling):] }

// mostSteps returns the most that a settled frame ran. steady says that they all ran as many.
func (t *trial) mostSteps() (most int, steady bool) {
	for _, f := range t.settledFrames() {
		most = max(most, f.steps)
	}
	return most, !t.anyFrame(func(f frame) bool { return f.steps != most })
}

func (t *trial) anyFrame(is func(frame) bool) bool { return slices.ContainsFunc(t.settledFrames(), is) }
