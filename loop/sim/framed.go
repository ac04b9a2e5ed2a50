package sim

import (
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// stepper is the part in which the built-in loops that follow a display differ.
type stepper interface {
	// decideSteps keeps or replaces the steps that package loop has scheduled for
	// the frame. It returns how far ahead of the clock they leave the game.
	decideSteps(*Frame) time.Duration
}

// framedDriver drives a loop that follows a display, through a real
// loop.GameLoop. The GameLoop pauses, sleeps and caps the renders for every
// such loop. Its guards are switched off for a loop that ignores their settings.
type framedDriver struct {
	run     *Run
	stepper stepper
	manual  loop.ManualSource
	game    *loop.GameLoop
	next    time.Duration // when the next frame comes, unless a hitch delays it
}

func (r *Run) startFramed(steps stepper) (err error) {
	d := &framedDriver{run: r, stepper: steps}
	o := loop.DefaultGameLoopOptions()
	o.Options = r.settings.loopOptions()
	o.KeepAlive = func() bool { return !r.settings.OnDemand }
	d.game, err = loop.NewGameLoop(&d.manual, o, loop.Callbacks{
		Frame: func(s loop.FrameSchedule) { r.frame.FrameSchedule = s },
		Sleep: func() { r.frame.Sleeps = true },
		Wake:  func() { r.frame.Woke = true },
	})
	if err == nil {
		r.driver, r.framed = d, d
		d.game.Start()
	}
	return err
}

func (s *Settings) loopOptions() loop.Options {
	o := loop.DefaultOptions()
	o.FixedFPS, o.TimeScale, o.MaxFPS = s.StepRate, s.TimeScale, s.MaxFPS
	o.MaxFrameDelta, o.MaxStepsPerFrame = s.MaxFrameDelta, s.MaxSteps
	o.StartLeftover, o.PanicKeepsFraction = s.StartLeftover, s.PanicKeepsFraction
	o.SnapTolerance, o.HalfRate = s.Snap, s.HalfRate
	return o
}

func (d *framedDriver) due() (begins, comes time.Duration) {
	at := max(d.next, d.run.heldUntil())
	return at, at
}

func (d *framedDriver) apply(e Entry) {
	r, a := d.run, e.Action
	switch {
	case a.ChangesSetting():
		_ = d.game.Scheduler().SetOptions(r.settings.loopOptions()) // the table's ranges are within the loop's
	case a.setting == pauseAction:
		d.game.Pause()
	case a.setting == resumeAction:
		d.game.Resume()
	case a.setting == stepAction:
		d.game.Step(int(a.value))
	}
	// Switching on-demand off wakes a sleeping loop. It must not count as input to one that is awake.
	if e.wakes() && (r.asleep || !a.ChangesSetting()) {
		d.game.Invalidate()
		if r.asleep {
			r.asleep = false
			d.next = r.pacer.offer(r.settings, max(e.Time, r.machine.now), true)
		}
	}
}

func (d *framedDriver) frame(f *Frame) {
	m, s := d.run.machine, f.Settings
	d.begin(f)
	ahead := d.stepper.decideSteps(f)
	f.StepTime = m.work(min(f.Steps, mostSteps), s.StepCost, s.CostSpread)
	m.stall(f)
	if f.Render {
		f.DrawTime = m.work(1, s.DrawCost, s.CostSpread)
	}
	d.end(f, ahead)
}

// begin has package loop schedule the frame, and returns its timestamp.
func (d *framedDriver) begin(f *Frame) time.Duration {
	m := d.run.machine
	f.Waited, m.now = max(0, f.Time-m.now), f.Time
	timestamp := m.timestamp(f)
	d.manual.Frame(timestamp)
	if f.Woke {
		f.Slept, f.Waited = f.Gap, 0
	}
	m.splitWait(f)
	if f.Settings.HalfRate {
		f.RetryIn = d.game.Scheduler().Governor().RetryIn()
	}
	return timestamp
}

// end does the chores of a frame whose steps left the game that far ahead, and
// finds when the next frame can come.
func (d *framedDriver) end(f *Frame, ahead time.Duration) {
	r, m, s := d.run, d.run.machine, f.Settings
	m.doChores(f)
	f.Ahead = ahead - scaled(f.Work(), f.Scale())

	r.pacer.came(f)
	r.asleep, d.next = f.Sleeps, Never
	if r.asleep {
		return
	}
	free := m.sleep(s, m.limiter.sleep(f, m.now))
	if f.NoVSync() {
		d.next = max(free, f.Time+shortestFrame)
		return
	}
	// A limit that divides the display's rate ends on a refresh, give or take rounding.
	if s.VSync && !s.VariableRefresh && !r.source.Live() && (s.FrameLimit > 0 || f.Stall > 0) {
		free -= sameTime
	}
	d.next = r.pacer.offer(s, free, false)
}
