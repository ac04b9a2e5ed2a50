package sim

import (
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

var aheadKind = &Kind{
	Name: "ahead", Rule: "Sleep while ahead, step, and draw if ahead again.",
	Teaching: true, CatchesUp: true,
	code: aheadCode,
}

func aheadCode(l *listing) {
	const ifAhead = "if game > clock()"
	sleep := either(l.TimeScale == 1, "sleep(game - clock())", "sleep((game - clock()) / scale)")
	l.block(CodeWait, ifAhead+":", either(l.Slept > 0, "slept "+l.ms(l.Slept), "no sleep"), l.Slept > 0, sleep)
	l.add(CodeStep, "update(step)", l.ms(l.Stepped)+" gained")
	l.plain("game += step")
	l.stall()
	decided := "ahead " + l.ms(l.Ahead+scaled(l.DrawTime+l.ChoreTime, l.Scale())) + either(l.Render, ": drawn", ": skipped")
	l.block(CodeDraw, ifAhead+either(l.MaxFPS > 0, " and draw_is_due():", ":"), decided, l.Render, "draw()")
	l.chores()
}

// aheadDriver drives a real loop.AheadLoop on the machine's clock.
type aheadDriver struct {
	run  *Run
	game *loop.AheadLoop
	done time.Duration // when the last cycle's work ended
	// rollback and singleSteps have been asked for since then.
	rollback, singleSteps int
}

func (r *Run) startAhead() error {
	m := r.machine
	game, err := loop.NewAheadLoop(m, r.settings.aheadOptions(), loop.AheadCallbacks{
		FixedUpdate: func(time.Duration) { m.work(1, r.settings.StepCost, r.settings.CostSpread) },
		Draw:        func() { m.work(1, r.settings.DrawCost, r.settings.CostSpread) },
	})
	r.driver = &aheadDriver{run: r, game: game}
	return err
}

func (s *Settings) aheadOptions() loop.AheadOptions {
	o := loop.DefaultAheadOptions()
	o.FixedFPS, o.TimeScale, o.MaxFPS, o.StartLeftover = s.StepRate, s.TimeScale, s.MaxFPS, s.StartLeftover
	return o
}

// begin moves the clock to the start of the next cycle, which is where entries
// apply and the sleep is worked out.
func (d *aheadDriver) begin() time.Duration {
	m := d.run.machine
	m.now = max(m.now, d.run.heldUntil())
	return m.now
}

func (d *aheadDriver) due() (begins, comes time.Duration) {
	begins = d.begin()
	return begins, d.run.machine.wake(d.run.settings, begins+d.game.Wait())
}

func (d *aheadDriver) apply(e Entry) {
	d.begin()
	switch a := e.Action; {
	case a.ChangesSetting():
		_ = d.game.SetOptions(d.run.settings.aheadOptions()) // the table's ranges are within the loop's
	case a.togglesPause():
		d.game.SetPaused(d.run.paused)
	case a.setting == stepAction:
		d.game.Step(int(a.value))
		d.singleSteps += int(a.value)
	case a.setting == rollbackAction:
		d.game.Rollback(int(a.value))
		d.rollback += int(a.value)
	}
}

func (d *aheadDriver) frame(f *Frame) {
	f.Steps, d.singleSteps = d.singleSteps, 0
	if f.Steps > mostSteps {
		return // it freezes the game, and running them would freeze this program too
	}
	m := d.run.machine
	f.Waited, f.Slept = m.now-d.done, f.Time-m.now
	f.Rollback, d.rollback = d.rollback, 0
	m.now, f.Overslept = f.Time, m.overslept
	// Before the cycle, so that it counts when the loop decides whether to draw.
	m.stall(f)

	c := d.game.Cycle()
	m.doChores(f)
	d.done = m.now

	f.RawDelta, f.UnscaledDelta, f.FixedDelta = f.Gap, f.Gap, f.Settings.StepLength()
	f.FrameDelta = scaled(f.Gap, f.Scale()) + time.Duration(c.SingleSteps)*f.FixedDelta
	f.Steps, f.SingleSteps, f.Stepped = c.Steps, c.SingleSteps, c.Stepped
	f.Render, f.Behind = c.Render, c.Behind
	f.StepTime, f.DrawTime, f.Ahead = c.StepTime, c.DrawTime, d.game.Ahead()
}
