package judge

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// A remedy's options are changes as they are typed, the gentlest first. One option may have several.
var (
	clamps        = []string{"max-frame-delta=250ms", "max-frame-delta=250ms max-steps=5", "max-steps=8"}
	steadierSteps = []string{"snap=2ms", "snap=4ms", "start-leftover=0.5", "jitter-fix=0.5", "drawing=interpolated"}
)

// mostLoad is the share of real time that steps may take after a remedy.
const mostLoad = 0.95

func optionsIf(applies bool, options ...string) []string { return onlyIf(applies, options) }

// canPayForMore reports that more steps a frame would not feed a loop that is already too slow.
// A recording's frames cannot show that, so its steps must be known to be cheap.
func (e *Evidence) canPayForMore() bool {
	return e.spiralled == nil && e.stuck.frames == 0 && (e.game == nil || e.InSteps > 0 && e.InSteps.Seconds() < mostLoad*e.Stepped.Seconds())
}

// limitFor returns the step limit that lets a frame run that many steps.
func (e *Evidence) limitFor(steps float64) string {
	return say("max-steps=%v", math.Ceil(steps/max(e.Settings.StepsPerSecond()/e.Settings.StepRate, 1)))
}

// roomFor returns the step limit that lets such a frame through, with one to spare.
func (e *Evidence) roomFor(frame time.Duration) string {
	return e.limitFor(frame.Seconds()*e.Settings.StepsPerSecond() + 1)
}

func (e *Evidence) keepLostTime() []string {
	return append(optionsIf(e.didChores, "budget=4ms"), optionsIf(e.Panics > 0 && e.canPayForMore(), e.limitFor(float64(e.mostOwed)))...)
}

// roomierGuards let every ordinary frame through. An engine may have no way but fewer steps.
func (e *Evidence) roomierGuards() []string {
	frame := e.guarded.longest
	limit, clamp := e.roomFor(frame), say("max-frame-delta=%vms", (frame*5/4).Milliseconds()+1)
	return optionsIf(frame > 0 && e.canPayForMore(), append([]string{limit, clamp, limit + " " + clamp}, lowerRates(e.Settings)...)...)
}

// higherLimit is for a recorded game that its step limit holds back.
func (e *Evidence) higherLimit() []string {
	return optionsIf(e.heldByLimit() && e.canPayForMore(), e.roomFor(e.norm.frame))
}

// lighterLoads first lowers the time scale, if the machine would keep up at 1.
func (e *Evidence) lighterLoads() []string {
	held, _ := e.spiralled.HeldSpeed()
	return append(optionsIf(held > 1, say("time-scale=%v", max(1, math.Floor(held*3/4)))), lowerRates(e.spiralled)...)
}

// lowerRates returns the usual step rates at which the steps leave time to spare. No action game works below the last.
func lowerRates(s *sim.Settings) (options []string) {
	for _, rate := range []float64{240, 120, 60, 30, 20} {
		load := s.StepCost.Seconds() * s.StepsPerSecond() * rate / s.StepRate
		options = append(options, optionsIf(rate < s.StepRate && load < mostLoad, say("step-rate=%v", rate))...)
	}
	return options
}
