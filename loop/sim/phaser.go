package sim

import (
	"math"
)

var phaserKind = &Kind{
	Name: "phaser", Rule: "Each frame pays for its steps with the mean of the last ten deltas.",
	FollowsDisplay: true, Accumulates: true, CatchesUp: true, CoolsDown: true, Smooths: true,
	engine: &Engine{
		Name: "Phaser",
		Settings: map[string]string{
			"step-rate":  "physics.arcade.fps",
			"time-scale": "physics.arcade.timeScale (1 / the scale)",
		},
		Guard:        "Phaser counts no frame as longer than 1/60 s for its first 120 (fps.panicMax), and after that skips any over 200 ms (fps.min), unless fps.smoothStep is off.",
		WithoutAlpha: "With physics.arcade.fixedStep off it steps once a frame instead, but results then depend on the frame rate.",
	},
	newStepper: newPhaser,
	code:       phaserCode,
}

// These are Phaser's defaults, whatever the step rate.
const (
	phaserTarget   = second / 60
	phaserLongest  = 200 * millisecond
	phaserHistory  = 10
	phaserCoolDown = 120
)

// phaser counts real time in nanoseconds.
type phaser struct {
	history [phaserHistory]float64
	frames  int
	left    float64
	mean    rounder
}

func newPhaser(*Settings) stepper {
	p := &phaser{}
	for i := range p.history {
		p.history[i] = phaserTarget
	}
	return &engineStepper{rules: p}
}

func (p *phaser) leftover(s *Settings) float64 { return max(0, p.left*s.StepsPerSecond()/second) }

func (p *phaser) advance(f *Frame) {
	delta, oldest := float64(f.RawDelta), &p.history[p.frames%phaserHistory]
	if p.frames < phaserCoolDown {
		delta = min(delta, phaserTarget)
	}
	if delta > phaserLongest {
		delta = *oldest
	}
	*oldest = delta
	p.frames++

	var mean float64
	for _, d := range p.history {
		mean += d
	}
	mean /= phaserHistory
	f.UnscaledDelta = p.mean.round(mean)
	f.Smoothed = round(delta) - f.UnscaledDelta
	f.Clamped = f.ClampedOff() > sameTime

	s := f.Settings
	p.left += mean
	f.Owed = int(max(0, math.Floor((p.left*s.TimeScale+float64(sameTime))/s.gameStep())))
	f.Steps = f.Owed
	p.left -= float64(f.Steps) * s.gameStep() / s.TimeScale
}

// CoolingDown reports a frame that a loop's cool-down held to its target rate.
func (f *Frame) CoolingDown() bool {
	return f.Kind().CoolsDown && f.UnscaledDelta+f.Smoothed == round(phaserTarget) &&
		(f.Index <= phaserCoolDown || float64(f.RawDelta) <= phaserLongest)
}

func phaserCode(l *listing) {
	// Only the test that could have cut this frame is marked as the clamp.
	cut, cooling := either(l.Clamped, "cut to "+l.ms(l.UnscaledDelta+l.Smoothed), "no cut"), l.CoolingDown()
	coolRole, longRole := CodePlain, CodeClamp
	if cooling {
		coolRole, longRole = longRole, coolRole
	}
	l.delta()
	l.block(coolRole, "if frame <= 120:", textIf(cooling, cut), cooling, "delta = min(delta, 1 / 60)")
	l.block(longRole, "if delta > 0.2:", textIf(!cooling, cut), l.Clamped && !cooling, "delta = oldest_delta")
	l.add(CodeSmooth, "delta = mean_of_last_ten(delta)", l.ms(l.UnscaledDelta))
	l.count("delta")
	l.openWhile("")
	l.engineStep()
	l.engineDraw()
}
