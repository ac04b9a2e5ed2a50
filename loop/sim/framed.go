package sim

import (
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// stepper is the part in which the loops that follow a display differ.
type stepper interface {
	// guards returns those that package loop is to apply for it.
	guards(*Settings) guards
	// land settles the steps of a frame that package loop has scheduled, and
	// returns how far ahead they leave the game.
	land(*Frame) time.Duration
}

// guards are off at 0.
type guards struct {
	clamp, snap time.Duration
	steps       int
}

// framed drives a loop that follows a display, through a real loop.GameLoop.
// All of them keep its pause, sleep and render cap.
type framed struct {
	run     *Run
	source  source
	stepper stepper
	manual  loop.ManualSource
	game    *loop.GameLoop
	next    time.Duration // the next frame, but for a hitch
}

func framedDriver(newStepper func(*Settings) stepper) func(*Run, source) (driver, error) {
	return func(r *Run, from source) (driver, error) { return newFramed(r, from, newStepper(r.settings)) }
}

func newFramed(r *Run, from source, steps stepper) (*framed, error) {
	e := &framed{run: r, source: from, stepper: steps}
	o := loop.DefaultGameLoopOptions()
	o.Options = e.options()
	o.KeepAlive = func() bool { return !r.settings.OnDemand }
	game, err := loop.NewGameLoop(&e.manual, o, loop.Callbacks{
		Frame: func(s loop.FrameSchedule) { r.frame.FrameSchedule = s },
		Sleep: func() { r.frame.Sleeps = true },
		Wake:  func() { r.frame.Woke = true },
	})
	if err != nil {
		return nil, err
	}
	e.game, r.frames = game, e
	game.Start()
	return e, nil
}

func (e *framed) options() loop.Options {
	s := e.run.settings
	g := e.stepper.guards(s)
	return loop.Options{
		FixedFPS:           s.StepRate,
		TimeScale:          s.TimeScale,
		MaxFPS:             s.MaxFPS,
		MaxFrameDelta:      g.clamp,
		MaxStepsPerFrame:   g.steps,
		StartLeftover:      s.StartLeftover,
		PanicKeepsFraction: s.PanicKeepsFraction,
		SnapTolerance:      g.snap,
		HalfRate:           s.HalfRate,
	}
}

func (e *framed) due() (begins, comes time.Duration) {
	at := max(e.next, e.run.heldUntil())
	return at, at
}

func (e *framed) refreshPeriod() time.Duration { return e.game.Scheduler().RefreshPeriod() }

func (e *framed) exhausted() bool { return e.next == Never }

func (e *framed) apply(entry Entry) {
	r, a := e.run, entry.Action
	switch {
	case a.ChangesSetting():
		_ = e.game.Scheduler().SetOptions(e.options()) // the table's ranges are within the loop's
	case a.setting == pauseAction:
		e.game.Pause()
	case a.setting == resumeAction:
		e.game.Resume()
	case a.setting == stepAction:
		e.game.Step(int(a.value))
	}
	// Leaving on-demand has to wake the loop, but is no input if it is awake.
	if a.wakes() && (r.asleep || !a.ChangesSetting()) {
		e.game.Invalidate()
		if r.asleep {
			r.asleep = false
			e.next = e.source.offer(r.settings, max(entry.Time, r.machine.now), true)
		}
	}
}

func (e *framed) frame(f *Frame) {
	m, s := e.run.machine, f.Settings
	e.begin(f)
	landed := e.stepper.land(f)
	f.StepTime = m.work(min(f.Steps, mostSteps), s.StepCost, s.CostSpread)
	m.stall(f)
	if f.Render {
		f.DrawTime = m.work(1, s.DrawCost, s.CostSpread)
	}
	e.end(f, landed)
}

func (e *framed) presses(f *Frame) Presses { return e.run.button.read(f) }

// begin has package loop schedule the frame, and returns its timestamp.
func (e *framed) begin(f *Frame) time.Duration {
	m := e.run.machine
	f.Waited = max(0, f.Time-m.now)
	m.now = f.Time
	timestamp := m.timestamp(f)
	e.manual.Frame(timestamp)
	if f.Woke {
		f.Slept, f.Waited = f.Gap, 0
	}
	f.Limited = min(m.limited, f.Waited)
	f.Overslept = min(m.overslept, f.Waited-f.Limited)
	if f.Settings.HalfRate {
		f.RetryIn = e.game.Scheduler().Governor().RetryIn()
	}
	return timestamp
}

// end does the chores of a frame whose steps left the game that far ahead, and
// finds when the next frame can come.
func (e *framed) end(f *Frame, landed time.Duration) {
	r, s, m := e.run, f.Settings, e.run.machine
	m.doChores(f)
	f.Ahead = landed - round(float64(f.Work())*f.Scale())

	e.source.came(f)
	r.asleep = f.Sleeps
	if r.asleep {
		e.next = Never
		return
	}
	free := m.free(f)
	// A limit that divides the display's rate ends on a refresh, give or take rounding.
	if s.VSync && !s.VariableRefresh && r.source.Clock != LiveClock && (s.FrameLimit > 0 || f.Stall > 0) {
		free -= sameTime
	}
	e.next = e.source.offer(s, free, false)
}
