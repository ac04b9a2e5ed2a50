package sim

import (
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

var aheadKind = &Kind{
	Name: "ahead", Rule: "Sleep while ahead, step, and draw if ahead again.",
	Teaching: true, CatchesUp: true,
	takes:  []string{"time-scale", "start-leftover", "rollback"},
	driver: newCycled,
	code:   aheadCode,
}

func aheadCode(f *Frame, _ int) []CodeLine {
	sleep := CodeLine{CodeWait, "if game > clock(): sleep(game - clock())", "no sleep"}
	if f.Settings.TimeScale != 1 {
		sleep.Text = "if game > clock(): sleep((game - clock()) / scale)"
	}
	if f.Slept > 0 {
		sleep.Value = "slept " + f.inMs(f.Slept)
	}
	decided := f.Ahead + round(float64(f.DrawTime+f.ChoreTime)*f.Scale())
	draw := CodeLine{CodeDraw, "if game > clock(): draw()", "ahead " + f.inMs(decided) + ": drawn"}
	if f.Settings.MaxFPS > 0 {
		draw.Text = "if game > clock() and draw_is_due(): draw()"
	}
	if !f.Render {
		draw.Value = "ahead " + f.inMs(decided) + ": skipped"
	}
	step := CodeLine{CodeStep, "update(step); game += step", f.inMs(f.Stepped) + " gained"}
	lines := []CodeLine{sleep, step}
	if f.Stall > 0 {
		lines = append(lines, f.stallCode())
	}
	return append(append(lines, draw), f.choresCode()...)
}

// cycled drives a real loop.AheadLoop on the machine's clock.
type cycled struct {
	run         *Run
	game        *loop.AheadLoop
	done        time.Duration // when the last cycle's work ended
	rollback    int
	singleSteps int
	sinceRender time.Duration
}

func newCycled(r *Run, _ source) (driver, error) {
	m := r.machine
	game, err := loop.NewAheadLoop(m, r.settings.aheadOptions(), loop.AheadCallbacks{
		FixedUpdate: func(time.Duration) { m.work(1, r.settings.StepCost, r.settings.CostSpread) },
		Draw:        func() { m.work(1, r.settings.DrawCost, r.settings.CostSpread) },
	})
	if err != nil {
		return nil, err
	}
	return &cycled{run: r, game: game}, nil
}

// begin moves the clock to the start of the next cycle, which is where entries
// apply and the sleep is worked out.
func (e *cycled) begin() time.Duration {
	m := e.run.machine
	m.now = max(m.now, e.run.heldUntil())
	return m.now
}

func (e *cycled) due() (begins, comes time.Duration) {
	begins = e.begin()
	return begins, e.run.machine.wake(e.run.settings, begins+e.game.Wait())
}

func (e *cycled) refreshPeriod() time.Duration { return 0 }

func (e *cycled) presses(f *Frame) Presses { return e.run.button.read(f) }

func (e *cycled) exhausted() bool { return false }

func (e *cycled) apply(entry Entry) {
	e.begin()
	switch a := entry.Action; {
	case a.ChangesSetting():
		_ = e.game.SetOptions(e.run.settings.aheadOptions()) // the table's ranges are within the loop's
	case a.setting == pauseAction || a.setting == resumeAction:
		e.game.SetPaused(e.run.paused)
	case a.setting == stepAction:
		e.game.Step(int(a.value))
		e.singleSteps += int(a.value)
	case a.setting == rollbackAction:
		e.game.Rollback(int(a.value))
		e.rollback += int(a.value)
	}
}

func (e *cycled) frame(f *Frame) {
	f.Steps, e.singleSteps = e.singleSteps, 0
	if f.Steps > mostSteps {
		return // it freezes the game, and running them would freeze this program too
	}
	m := e.run.machine
	f.Waited, f.Slept = m.now-e.done, f.Time-m.now
	f.Rollback, e.rollback = e.rollback, 0
	m.now, f.Overslept = f.Time, m.overslept
	// Before the cycle, so that it counts when the loop decides whether to draw.
	m.stall(f)

	c := e.game.Cycle()
	m.doChores(f)
	e.done = m.now

	f.RawDelta, f.UnscaledDelta = f.Gap, f.Gap
	f.FixedDelta = f.Settings.StepLength()
	f.FrameDelta = round(float64(f.Gap)*f.Scale()) + time.Duration(c.SingleSteps)*f.FixedDelta
	f.Steps, f.SingleSteps, f.Stepped = c.Steps, c.SingleSteps, c.Stepped
	f.Render, f.Behind = c.Render, c.Behind
	f.StepTime, f.DrawTime, f.Ahead = c.StepTime, c.DrawTime, e.game.Ahead()
	e.sinceRender += f.FrameDelta
	f.RenderDelta = e.sinceRender
	if f.Render {
		e.sinceRender = 0
	}
}
