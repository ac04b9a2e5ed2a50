package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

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

// evidence is the trials that the rules are judged on. Those that no rule asks for are nil, or have no frames.
type evidence struct {
	Demands
	// plain and pressed have a trial for each of the displays.
	plain, pressed        []*trial
	gap, overload, uptime *trial
}

func (e *evidence) asks(id RuleID) bool { return slices.Contains(e.Rules, id) }

func gather(ctx context.Context, code sim.OwnLoop, demands Demands) (*evidence, error) {
	e := &evidence{Demands: demands}
	var entries []sim.Entry
	if e.asks(Input) {
		entries = presses()
	}
	e.pressed = onDisplays(entries)
	// 60 Hz comes first, so that an error on any machine is told as one on the default.
	trials := []*trial{e.pressed[at60]}
	everyDisplay := slices.ContainsFunc([]RuleID{Speed, Fixed, Smooth, Input}, e.asks)
	if everyDisplay {
		trials = append(trials, e.pressed[at240])
	}
	if everyDisplay || e.asks(Uptime) {
		trials = append(trials, e.pressed[at144])
	}
	if e.asks(Uptime) {
		e.uptime = timed(uptimeMachine)
		trials = append(trials, e.uptime)
	}
	if everyDisplay {
		trials = append(trials, e.pressed[at5994], e.pressed[uneven], e.pressed[at30])
	}
	if e.asks(Gap) {
		e.gap = newTrial(gapMachine, func(f *frame) bool { return f.time >= settling+gapLength+afterGap })
		trials = append(trials, e.gap)
	}
	if err := runAll(ctx, code, trials); err != nil {
		var failed *RunError
		if errors.As(err, &failed) && failed.Machine == &trials[0].machine {
			return nil, failed.Err
		}
		return nil, err
	}
	if err := e.takePressesOut(ctx, code); err != nil {
		return nil, err
	}
	if step := e.usualStep(); e.asks(Overload) && step > 0 {
		e.overload = newTrial(overloadMachine(step), func(f *frame) bool { return f.time >= overloadLength || f.work > max(longestFrame, e.LongestFrame) })
		return e, runAll(ctx, code, []*trial{e.overload})
	}
	return e, nil
}

func onDisplays(entries []sim.Entry) []*trial {
	trials := make([]*trial, len(displays))
	for i, m := range displays {
		trials[i] = timed(m.with(entries...))
	}
	return trials
}

// takePressesOut fills in the trials without presses. Those with presses serve,
// unless one breaks a rule and goes another way when nothing is pressed.
func (e *evidence) takePressesOut(ctx context.Context, code sim.OwnLoop) error {
	for _, t := range e.pressed {
		plain := *t
		plain.machine.Entries = nil
		e.plain = append(e.plain, &plain)
	}
	shortestFirst := []*trial{e.pressed[at30], e.pressed[uneven], e.pressed[at60], e.pressed[at5994], e.pressed[at144], e.pressed[at240]}
	suspect := first(shortestFirst, func(t *trial) bool {
		return t.readButton && len(t.machine.Entries) > 0 && (t.offTime() || t.stepsVary() || t.judders())
	})
	if suspect == nil {
		return nil
	}
	again := timed(suspect.machine.with())
	if err := runAll(ctx, code, []*trial{again}); err != nil {
		return err
	}
	sameFrame := func(a, b frame) bool { return a.game == b.game && a.drawn == b.drawn && a.steps == b.steps }
	if slices.EqualFunc(again.frames, suspect.frames, sameFrame) {
		return nil
	}
	e.plain = onDisplays(nil)
	return runAll(ctx, code, e.plain)
}

// usualStep is the mean step on 60 Hz, or 0 if the loop does not get that far.
func (e *evidence) usualStep() time.Duration {
	t, steps := e.plain[at60], 0
	if t.froze() {
		return 0
	}
	for _, f := range t.settled()[1:] {
		steps += f.steps
	}
	game, _ := t.passed()
	return game / time.Duration(max(1, steps))
}

// runAll runs the trials, and returns the error of the earliest that has one.
// The others wait for the first one's first frame, so that a loop which cannot
// start, or must be compiled, is started only once.
func runAll(ctx context.Context, code sim.OwnLoop, trials []*trial) error {
	ctx, stop := context.WithCancelCause(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop(nil)

	begun, queue, errs := make(chan struct{}), make(chan int, len(trials)), make([]chan error, len(trials))
	begin := sync.OnceFunc(func() { close(begun) })
	for i := range trials {
		queue <- i
		errs[i] = make(chan error, 1)
	}
	close(queue)
	for worker := range atOnce {
		running.Add(1)
		go func() {
			defer running.Done()
			if worker > 0 {
				select {
				case <-begun:
				case <-ctx.Done():
				}
			}
			for i := range queue {
				errs[i] <- trials[i].run(ctx, code, begin, stop)
			}
		}()
	}
	for _, err := range errs {
		if err := <-err; err != nil {
			return err
		}
	}
	return nil
}

// run calls begun after the first frame, and stopAll if the loop takes too long.
func (t *trial) run(ctx context.Context, code sim.OwnLoop, begun func(), stopAll context.CancelCauseFunc) error {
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
	if run.Err() == nil {
		begun()
	}
	limit := time.AfterFunc(timeLimit, func() {
		stopAll(fmt.Errorf("your loop is too slow to check: one run on %s took over %s. Look for heavy work in each frame, or a real sleep: wait_for_frame() does all the waiting",
			t.machine.Name, sim.FormatDuration(timeLimit)))
	})
	defer limit.Stop()
	for ; f != nil && ctx.Err() == nil; f = run.Next(sim.Never) {
		t.record(f, run.Totals())
		if t.decided(&t.frames[len(t.frames)-1]) {
			return nil
		}
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case run.Err() != nil:
		return &RunError{&t.machine, run.Err()}
	}
	t.frozen = &frame{}
	if f := run.Unfinished(); f != nil {
		t.frozen = &frame{time: f.Time, steps: f.Steps, longest: f.Observed().LongestStep}
	}
	return nil
}
