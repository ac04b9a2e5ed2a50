package sim

import (
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// framed drives the three loops that follow a display, all through a real
// loop.GameLoop. Variable and lockstep keep its clamp, scale and render cap,
// and put their own steps in place of the accumulator's.
type framed struct {
	run      *Run
	source   source
	manual   loop.ManualSource
	game     *loop.GameLoop
	next     time.Duration // the next frame, but for a hitch
	leftover time.Duration
	lead     time.Duration // how far lockstep has run from the clock
}

func newFramed(r *Run, from source) (*framed, error) {
	e := &framed{run: r, source: from}
	o := loop.DefaultGameLoopOptions()
	o.Options = r.settings.options()
	o.KeepAlive = func() bool { return !r.settings.OnDemand }
	var err error
	e.game, err = loop.NewGameLoop(&e.manual, o, loop.Callbacks{
		Frame: func(s loop.FrameSchedule) { r.frame.FrameSchedule = s },
		Sleep: func() { r.frame.Sleeps = true },
		Wake:  func() { r.frame.Woke = true },
	})
	if err != nil {
		return nil, err
	}
	e.leftover = e.game.Scheduler().Leftover()
	e.game.Start()
	return e, nil
}

func (e *framed) due() (begins, comes time.Duration) {
	at := max(e.next, e.run.heldUntil())
	return at, at
}

func (e *framed) refreshPeriod() time.Duration { return e.game.Scheduler().RefreshPeriod() }

func (e *framed) apply(entry Entry) {
	r, a := e.run, entry.Action
	switch {
	case a.ChangesSetting():
		_ = e.game.Scheduler().SetOptions(r.settings.options()) // the table's ranges are within the loop's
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
	r, s := e.run, f.Settings
	m := r.machine
	f.Waited = max(0, f.Time-m.now)
	m.now = f.Time
	_, recorded := e.source.(*recording)
	e.manual.Frame(m.timestamp(f, recorded))
	if f.Woke {
		f.Slept, f.Waited = f.Gap, 0
	}
	if s.HalfRate {
		f.RetryIn = e.game.Scheduler().Governor().RetryIn()
	}
	landed := e.land(f)

	f.StepTime = m.work(min(f.Steps, mostSteps), s.StepCost, s.CostSpread)
	if f.Render {
		f.DrawTime = m.work(1, s.DrawCost, s.CostSpread)
	}
	m.doChores(f)
	f.Ahead = landed - round(float64(f.Work())*f.Scale())

	e.source.came(f)
	if r.asleep = f.Sleeps; r.asleep {
		e.next = Never
	} else {
		e.next = e.source.offer(s, m.now, false)
	}
}

// land settles the frame's steps, and returns how far ahead they leave the game.
func (e *framed) land(f *Frame) time.Duration {
	if f.Settings.Loop == Accumulator {
		f.Carried, e.leftover = e.leftover, f.Leftover
		return f.FixedDelta - f.Leftover
	}
	f.Owed, f.Leftover, f.Alpha, f.Shift = 0, 0, 0, 0
	f.Steps, f.Stepped = f.SingleSteps, f.FrameDelta
	if f.Index > 0 && f.Scale() > 0 {
		f.Steps++
	}
	if f.Settings.Loop == Lockstep {
		f.Stepped = e.run.stepped(f.Steps)
		e.lead += f.Stepped - f.FrameDelta
	}
	return e.lead
}
