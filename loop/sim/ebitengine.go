package sim

import (
	"fmt"
	"time"
)

var ebitengineKind = &Kind{
	Name: "ebitengine", Rule: "Each frame runs the nearest whole number of steps, in a steady rhythm.",
	FollowsDisplay: true, Accumulates: true, CatchesUp: true, Smooths: true,
	engine: &Engine{
		Name:     "Ebitengine",
		Settings: map[string]string{"step-rate": "ebiten.SetTPS (Update gets no delta, so rescale what it moves)"},
		Guard:    "Ebitengine makes up at most 5 steps or 83 ms in a frame, whichever is more, and has no setting for that.",
	},
	newStepper: func(s *Settings) stepper {
		e := &ebitengine{}
		return &engineStepper{rules: e, carried: round(e.leftover(s) * s.gameStep())}
	},
	code: ebitengineCode,
}

const (
	// meanFrames is how many frames Ebitengine's mean and spread stand for.
	meanFrames = 8
	// oddFrames is how many odd frames in a row it ignores.
	oddFrames = 8
)

// ebitengine counts in whole nanoseconds, as the engine does.
type ebitengine struct {
	// balance is the time not yet stepped. A step may come early, so it can be negative.
	balance      time.Duration
	mean, spread time.Duration
	samples      time.Duration
	skipsLeft    int
	// idle counts the frames since the last step.
	idle time.Duration
	// shaken says that an odd frame has come since the balance last chose a step.
	shaken bool
}

func tickOf(s *Settings) time.Duration { return time.Duration(second / s.StepRate) }

func mostBalance(tick time.Duration) time.Duration { return max(5*tick, time.Second/12) }

// The engine has no alpha. Half a step is added because it steps half a step early.
func (e *ebitengine) leftover(s *Settings) float64 {
	tick := tickOf(s)
	return float64(confine(e.balance+tick/2, 0, tick-1)) / s.gameStep()
}

func (e *ebitengine) advance(f *Frame) {
	tick := tickOf(f.Settings)
	e.measure(f.RawDelta)
	e.balance += f.RawDelta
	f.Dropped = max(0, e.balance-mostBalance(tick))
	e.balance -= f.Dropped

	steps := e.chooseSteps(f.RawDelta, tick)
	e.balance -= steps * tick
	e.idle++
	if steps > 0 {
		e.idle = 0
	}
	f.Steps, f.Owed, f.Panicked = int(steps), int(steps+f.Dropped/tick), f.Dropped > 0
}

// measure follows the mean delta, but for a few odd frames such as a hitch.
func (e *ebitengine) measure(delta time.Duration) {
	off, short := (delta - e.mean).Abs(), 2*delta < e.mean
	odd := off > max(e.mean/4, 6*e.spread) || e.skipsLeft < oddFrames && short
	switch {
	case e.samples < meanFrames:
		if short || delta > 2*e.mean {
			e.samples = 0
		}
	case !odd:
		e.skipsLeft = oddFrames
	case e.skipsLeft > 0:
		e.skipsLeft--
		e.shaken = true
		return
	}
	e.samples = min(e.samples+1, meanFrames)
	e.mean += (delta - e.mean) / e.samples
	e.spread += (off - e.spread) / e.samples
}

func (e *ebitengine) chooseSteps(delta, tick time.Duration) time.Duration {
	const trusted = 3 // samples
	if e.samples >= trusted {
		if steps, fits := e.stepsEveryFrame(delta, tick); fits {
			return steps
		}
		if steps, fits := e.stepEveryFewFrames(tick); fits {
			return steps
		}
	}
	steps := max(0, (e.balance+tick/2)/tick)
	e.shaken = e.shaken && steps == 0
	return steps
}

// stepsEveryFrame is the rhythm of a display whose frames last a whole number of steps.
func (e *ebitengine) stepsEveryFrame(delta, tick time.Duration) (steps time.Duration, fits bool) {
	steps = (delta + tick/2) / tick
	spent := steps * tick
	return steps, spent > 0 && spent <= mostBalance(tick) && (e.mean-spent).Abs() < tick/16 && (e.balance-spent).Abs() < tick
}

// stepEveryFewFrames is the rhythm of a display two to four times as fast as the steps.
func (e *ebitengine) stepEveryFewFrames(tick time.Duration) (steps time.Duration, fits bool) {
	if e.shaken || e.mean <= 0 {
		return 0, false
	}
	every := (tick + e.mean/2) / e.mean
	if e.idle >= every-1 {
		steps = 1
	}
	return steps, every >= 2 && every <= 4 && (every*e.mean-tick).Abs() < tick/16 && (e.balance-steps*tick).Abs() < tick/2+tick/(2*every)
}

func ebitengineCode(l *listing) {
	l.delta()
	l.count("delta")
	l.drop("leftover = min(leftover, " + l.ms(mostBalance(tickOf(l.Settings))) + " + step / 2)")
	l.add(CodePlain, "owed = keep_rhythm(leftover, mean_delta)", fmt.Sprint(l.LoopSteps()))
	l.openFor("owed")
	l.engineStep()
	l.engineDraw()
}
