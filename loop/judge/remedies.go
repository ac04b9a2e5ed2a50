package judge

import (
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// remedy is what may cure a finding.
type remedy struct {
	// options returns changes as they are typed, the gentlest first. One option may have several.
	options func(*Evidence) []string
	*gauge
}

// gauge says how bad a run is in one respect.
type gauge struct {
	// harm is what a remedy must halve, and figures are shown before and after it.
	harm    func(*Evidence) float64
	figures func(*Evidence) string
	// otherDisplays are the rates on which to show a gain that the run's own display hides.
	otherDisplays []string
	losesTime     bool
}

var (
	clampForFreeze = &remedy{just(usualClamp, usualClamp+" max-steps=5", "max-steps=8"), &gauge{harm: sumOf(froze), figures: paceFigures, losesTime: true}}
	clampForLeap   = &remedy{just(usualClamp, "max-steps=8"), &gauge{harm: sumOf(leap, race), figures: leapFigures, losesTime: true}}
	lightenLoad    = &remedy{lighterLoads, &gauge{harm: func(e *Evidence) float64 { return float64(e.spiral.time) }, figures: paceFigures}}
	unstick        = &remedy{lowerLimits, &gauge{harm: func(e *Evidence) float64 { return float64(e.stuck.time) }, figures: paceFigures}}
	stepLessOften  = &remedy{ratesForDraws, &gauge{harm: func(e *Evidence) float64 { return float64(e.skipped) / float64(e.Frames) }, figures: paceFigures}}
	measureTime    = &remedy{just("loop=accumulator"), &gauge{harm: (*Evidence).timeOff, figures: paceFigures, otherDisplays: []string{"144", "30"}}}
	fixTheStep     = &remedy{just("loop=accumulator"), &gauge{harm: sumOf(unequalSteps), figures: jumpFigures, otherDisplays: []string{"30", "144"}}}
	mendMistake    = &remedy{just("mistake=none"), &gauge{harm: sumOf(offSpeed, guarded, lostTime, jerky), figures: speedAndMotionFigures, otherDisplays: []string{"144", "30"}}}
	keepLostTime   = &remedy{budgetOrLimit, &gauge{harm: (*Evidence).timeOff, figures: lossFigures}}
	latchPresses   = &remedy{just("read-input=latched"), &gauge{harm: sumOf(lostPresses, doubledPresses), figures: pressFigures}}
	steadyTheSteps = &remedy{just("snap=2ms", "snap=4ms", "start-leftover=0.5", "jitter-fix=0.5", "drawing=interpolated"), &gauge{harm: shownSlips, figures: slipFigures}}
	raiseLimit     = &remedy{higherLimits, bySpeed}
	raiseClamp     = &remedy{longerClamps, bySpeed}
	finerClock     = &remedy{just("clock-resolution=off"), byMotion}
	blend          = &remedy{just("drawing=interpolated"), byMotion}
	hideJitter     = &remedy{jitterFixes, byMotion}
	finerTimer     = &remedy{just("sleep-resolution=1ms", "sleep-resolution=off"), byPictures}
	evenLimit      = &remedy{evenLimits, byPictures}
	evenCap        = &remedy{evenCaps, byPictures}
	halveRate      = &remedy{halfRates, byPictures}
	spreadChores   = &remedy{budget, &gauge{harm: sumOf(heldUp), figures: evenFigures}}

	bySpeed    = &gauge{harm: (*Evidence).timeOff, figures: paceFigures}
	byMotion   = &gauge{harm: sumOf(jerky), figures: motionFigures}
	byPictures = &gauge{harm: badPictures, figures: evenFigures}
)

const usualClamp = "max-frame-delta=250ms"

func just(options ...string) func(*Evidence) []string {
	return func(*Evidence) []string { return options }
}

func onlyIf(applies bool, options ...string) []string {
	if !applies {
		return nil
	}
	return options
}

func budget(e *Evidence) []string { return onlyIf(e.didChores, "budget=4ms") }

func budgetOrLimit(e *Evidence) []string {
	return append(budget(e), onlyIf(e.Panics > 0, limitFor(float64(e.mostOwed), e.Settings))...)
}

// limitFor returns the step limit that lets a frame run that many steps.
func limitFor(steps float64, s *sim.Settings) string {
	return say("max-steps=%v", math.Ceil(steps/max(s.StepsPerSecond()/s.StepRate, 1)))
}

// roomyGuards let every ordinary frame through, with a little to spare.
func roomyGuards(e *Evidence) (limit, clamp string) {
	frame := e.guarded.longest
	return limitFor(math.Ceil(frame.Seconds()*e.Settings.StepsPerSecond())+1, e.Settings), say("max-frame-delta=%vms", (frame*5/4).Milliseconds()+1)
}

func higherLimits(e *Evidence) []string {
	limit, clamp := roomyGuards(e)
	return append([]string{limit, limit + " " + clamp}, onlyIf(engineLacks(e.Settings, "max-steps"), lowerRates(e.Settings, 0)...)...)
}

func longerClamps(e *Evidence) []string {
	limit, clamp := roomyGuards(e)
	return []string{clamp, limit + " " + clamp}
}

func lowerLimits(e *Evidence) []string {
	return append([]string{"max-steps=2", "max-steps=1"}, lowerRates(e.Settings, e.Settings.StepCost)...)
}

func ratesForDraws(e *Evidence) []string {
	return lowerRates(e.Settings, e.Settings.StepCost+e.Settings.DrawCost)
}

func lighterLoads(e *Evidence) []string {
	s := e.spiralled
	held, _ := s.HeldSpeed()
	return append(onlyIf(onlyTooFast(s), twoBelow("time-scale", mostLoad*held, 50, 20, 8, 4, 2, 1)...), lowerRates(s, s.StepCost)...)
}

// mostLoad is the share of real time that steps may take after a remedy.
const mostLoad = 0.95

// lowerRates returns usual step rates at which that much work a step leaves
// time to spare. No action game works below the last.
func lowerRates(s *sim.Settings, work time.Duration) []string {
	return twoBelow("step-rate", s.StepRate*min(1, mostLoad/(work.Seconds()*s.StepsPerSecond())), 240, 120, 60, 30, 20)
}

// twoBelow offers the first two of the values that are below a bound.
func twoBelow(setting string, bound float64, values ...float64) (options []string) {
	for _, value := range values {
		options = append(options, onlyIf(value < bound && len(options) < 2, say("%v=%v", setting, value))...)
	}
	return options
}

func jitterFixes(e *Evidence) []string {
	return onlyIf(e.Settings.Jitter > 0, "snap="+sim.FormatDuration(min(2*e.Settings.Jitter, 10*time.Millisecond)), "jitter-fix=0.5")
}

func halfRates(e *Evidence) []string {
	return onlyIf(e.uneven > 0, "half-rate=true", "max-fps="+words.Number(e.Settings.Display/2, 4))
}

// evenLimits is empty where frames wait for no fixed refresh, or their work outlasts the limit.
func evenLimits(e *Evidence) []string {
	even := fractionsBeside("frame-limit=", e.Settings.FrameLimit, e.Settings.Display)
	return onlyIf(even != nil && e.norm.refresh > 0 && e.norm.limited, slices.Insert(even, 0, "limiter=deadline")...)
}

func evenCaps(e *Evidence) []string {
	s, rate := e.Settings, 1/e.norm.frame.Seconds()
	if e.norm.refresh > 0 {
		rate = s.Display / math.Round(e.norm.refresh.Seconds()*s.Display)
	}
	return fractionsBeside("max-fps=", s.MaxFPS, rate)
}

// fractionsBeside offers the whole fractions of a rate above and below a limit, unless it is one.
func fractionsBeside(setting string, limit, rate float64) []string {
	every, above := rate/limit, "off"
	if every >= 2 {
		above = words.Number(rate/math.Floor(every), 4)
	}
	return onlyIf(every > 1 && math.Abs(every-math.Round(every)) > 1e-4, setting+above, setting+words.Number(rate/math.Ceil(every), 4))
}
