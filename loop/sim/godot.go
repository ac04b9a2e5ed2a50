package sim

import (
	"fmt"
	"math"
)

var godotKind = &Kind{
	Name: "godot", Rule: "Each frame keeps the recent rhythm of steps, and bends its delta to fit.",
	FollowsDisplay: true, Accumulates: true, CatchesUp: true, ScalesSteps: true, Smooths: true,
	engine: &Engine{
		Name: "Godot",
		Settings: map[string]string{
			"step-rate":  "physics/common/physics_ticks_per_second",
			"jitter-fix": "physics/common/physics_jitter_fix",
			"max-steps":  "physics/common/max_physics_steps_per_frame",
			"time-scale": "Engine.time_scale",
			"drawing":    "physics/common/physics_interpolation",
		},
		Guard: "Godot drops the steps past physics/common/max_physics_steps_per_frame.",
	},
	newStepper: newGodot,
	code:       godotCode,
}

// rhythmFrames is how many frames Godot remembers.
const rhythmFrames = 12

// godot counts real time in steps.
type godot struct {
	rate float64
	// debt is real time that the deltas so far have not passed on.
	left, debt float64
	// recent[k] counts the steps of the last k frames, and usual[k] is the
	// least that this count is expected to be. It may be one more.
	recent, usual [rhythmFrames + 1]float64
	delta, lost   rounder
}

func newGodot(*Settings) stepper {
	g := &godot{rate: 1}
	for k := 1; k <= rhythmFrames; k++ {
		g.recent[k], g.usual[k] = float64(k-1), float64(k-1)
	}
	return &engineStepper{rules: g}
}

func (g *godot) leftover(s *Settings) float64 { return max(0, g.left*s.StepRate/g.rate) }

func (g *godot) advance(f *Frame) {
	s := f.Settings
	if s.StepRate != g.rate {
		g.left, g.debt, g.rate = g.left*s.StepRate/g.rate, g.debt*s.StepRate/g.rate, s.StepRate
	}
	nanosecond := g.rate / second
	raw := float64(f.RawDelta) * nanosecond
	wanted := raw + g.debt

	steps := g.chooseSteps(g.left+wanted, s.JitterFix)
	delta := max(g.fitDelta(wanted, steps, s.JitterFix), raw/8, 1000*nanosecond)
	g.left, g.debt = g.left+delta-steps, wanted-delta
	// A leftover of exactly 1 is common, and rounding must not make a step of it.
	if g.left > 1+nanosecond {
		whole := g.floor(g.left)
		g.left, steps = g.left-whole, steps+whole
	}

	f.Owed, f.Steps = int(steps), int(steps)
	f.Panicked = s.MaxSteps > 0 && f.Owed > s.MaxSteps
	if f.Panicked {
		f.Steps = s.MaxSteps
		f.Dropped = g.lost.round(float64(f.Owed-f.Steps) * s.gameStep())
	}
	f.UnscaledDelta = g.delta.round(delta / nanosecond)
	f.Smoothed = f.RawDelta - f.UnscaledDelta
}

// floor allows a nanosecond, or an exact 60 Hz display would run 1, 0, 2.
func (g *godot) floor(steps float64) float64 { return math.Floor(steps + g.rate/second) }

// chooseSteps keeps to the rhythm, as long as that is within slack of what has accumulated.
func (g *godot) chooseSteps(accumulated, slack float64) float64 {
	rhythm, agreed := narrow(func(k int) span {
		least := g.usual[k] - g.recent[k-1]
		return span{least, least + 1}
	})
	steps := confine(g.floor(accumulated), rhythm.low, rhythm.high)
	steps = confine(steps, g.floor(accumulated-slack), g.floor(accumulated+slack))
	broken := agreed < rhythmFrames || steps < rhythm.low || steps > rhythm.high
	steps = max(steps, 0)
	for k := rhythmFrames; k > 0; k-- {
		g.recent[k] = steps + g.recent[k-1]
		if broken {
			g.usual[k] = confine(g.usual[k], g.recent[k]-1, g.recent[k])
		}
	}
	return steps
}

// fitDelta moves the delta towards the rhythm's, and then to one that pays for the steps.
func (g *godot) fitDelta(wanted, steps, slack float64) float64 {
	const trusted = 4 // frames that agree on the rhythm
	delta := wanted
	usual, agreed := narrow(func(k int) span { return span{g.usual[k] / float64(k), (g.usual[k] + 1) / float64(k)} })
	if agreed >= trusted {
		delta = confine(delta, usual.low, usual.high)
	}
	delta = confine(delta, wanted-slack, wanted+slack)
	return confine(delta, steps-g.left, steps-g.left+1)
}

// span is a closed range.
type span struct{ low, high float64 }

// narrow intersects the spans of the last 1, 2, 3… frames, up to the first
// that would leave nothing. It also returns how many went in.
func narrow(over func(frames int) span) (common span, agreed int) {
	common, agreed = over(1), 1
	for ; agreed < rhythmFrames; agreed++ {
		next := over(agreed + 1)
		if next.low > common.high || next.high < common.low {
			break
		}
		common = span{max(common.low, next.low), min(common.high, next.high)}
	}
	return common, agreed
}

func godotCode(l *listing) {
	most := fmt.Sprint(l.MaxSteps)
	l.delta()
	l.add(CodePlain, "owed = keep_rhythm(leftover + delta)", fmt.Sprint(l.Owed))
	l.add(CodeSmooth, "delta = fit_to(owed, delta)", l.ms(l.UnscaledDelta))
	l.count("delta")
	l.openFor(either(l.MaxSteps > 0, "min(owed, "+most+")", "owed"))
	l.engineStep()
	if l.MaxSteps > 0 {
		l.dropIf("owed > "+most, "leftover -= (owed - "+most+") * step")
	}
	l.engineDraw()
}
