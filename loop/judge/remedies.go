package judge

import (
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// The settings and actions that a diagnosis deals in. A misspelt one panics as the package loads.
var (
	limiter, loop                    = named("limiter"), named("loop")
	stepRate, timeScale              = named("step-rate"), named("time-scale")
	maxSteps, maxFrameDelta          = named("max-steps"), named("max-frame-delta")
	maxFPS, frameLimit, halfRate     = named("max-fps"), named("frame-limit"), named("half-rate")
	snap, startLeftover, jitterFix   = named("snap"), named("start-leftover"), named("jitter-fix")
	drawing, readInput, mistake      = named("drawing"), named("read-input"), named("mistake")
	clockResolution, sleepResolution = named("clock-resolution"), named("sleep-resolution")
	budget, stall, stallEvery        = named("budget"), named("stall"), named("stall-every")
	hitch, chores, rollback          = named("hitch"), named("chores"), named("rollback")
)

func named(name string) *sim.Setting { return must(sim.Lookup(name)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// remedy is a change to one setting, or to several at once, that may cure a finding.
type remedy struct {
	settings []*sim.Setting
	// options returns the changes to try on a run, the gentlest first.
	options func(*Evidence) [][]sim.Action
}

// The remedies that rules share.
var (
	usualClamp  = set(maxFrameDelta, "250ms")
	interpolate = set(drawing, "interpolated")
	choreBudget = onlyIf(func(e *Evidence) bool { return e.didChores }, set(budget, "4ms"))

	limitForWorstFrame = fitted(maxSteps, func(e *Evidence) []float64 { return limitFor(float64(e.mostOwed), e.Settings) })
	limitAfterPanics   = onlyIf(func(e *Evidence) bool { return e.Panics > 0 }, limitForWorstFrame)
	// roomyLimit and roomyClamp let every ordinary frame through, with a little to spare.
	roomyLimit = fitted(maxSteps, func(e *Evidence) []float64 {
		return limitFor(math.Ceil(e.long.ordinary.longest.Seconds()*e.Settings.StepsPerSecond())+1, e.Settings)
	})
	roomyClamp = fitted(maxFrameDelta, func(e *Evidence) []float64 {
		return []float64{float64((e.long.ordinary.longest * 5 / 4).Truncate(time.Millisecond) + time.Millisecond)}
	})
)

// set offers values as they are typed. A wrong one panics as the package loads.
func set(s *sim.Setting, texts ...string) remedy {
	var values []float64
	for _, text := range texts {
		values = append(values, must(s.Parse(text)).Value())
	}
	return fitted(s, func(*Evidence) []float64 { return values })
}

// fitted offers values worked out from the run, if they are in the setting's range.
func fitted(s *sim.Setting, values func(*Evidence) []float64) remedy {
	return remedy{[]*sim.Setting{s}, func(e *Evidence) (options [][]sim.Action) {
		for _, value := range values(e) {
			if change, err := s.To(value); err == nil {
				options = append(options, []sim.Action{change})
			}
		}
		return options
	}}
}

func together(a, b remedy) remedy {
	return remedy{slices.Concat(a.settings, b.settings), func(e *Evidence) (options [][]sim.Action) {
		for _, first := range a.options(e) {
			for _, second := range b.options(e) {
				options = append(options, slices.Concat(first, second))
			}
		}
		return options
	}}
}

// onlyIf spares a rerun that could not help.
func onlyIf(applies func(*Evidence) bool, r remedy) remedy {
	return remedy{r.settings, func(e *Evidence) [][]sim.Action {
		if !applies(e) {
			return nil
		}
		return r.options(e)
	}}
}

func hasUnevenFrames(e *Evidence) bool { return e.unevenFrames > 0 }

func stallsPanic(e *Evidence) bool { return e.long.scattered.stalled.panics > 0 }

func hasJitter(e *Evidence) bool { return e.Settings.Jitter > 0 }

func halfTheDisplay(e *Evidence) []float64 { return []float64{fourDecimals(e.Settings.Display / 2)} }

func fourDecimals(v float64) float64 { return math.Round(v*1e4) / 1e4 }

func twiceTheJitter(e *Evidence) []float64 {
	return []float64{float64(min(2*e.Settings.Jitter, 10*time.Millisecond))}
}

// limitFor returns the step limit that lets a frame run that many steps.
func limitFor(steps float64, s *sim.Settings) []float64 {
	return []float64{math.Ceil(steps / max(s.StepsPerSecond()/s.StepRate, 1))}
}

// twoBelow returns the first two of the values that are below a bound.
func twoBelow(bound float64, values ...float64) []float64 {
	values = slices.DeleteFunc(values, func(v float64) bool { return v >= bound })
	return values[:min(len(values), 2)]
}

// mostLoad is the share of real time that steps may take after a remedy.
const mostLoad = 0.95

// lowerRates returns usual step rates at which that much work a step leaves
// time to spare. No action game works below the last.
func lowerRates(s *sim.Settings, work time.Duration) []float64 {
	affordable := mostLoad * s.StepRate / (work.Seconds() * s.StepsPerSecond())
	return twoBelow(min(s.StepRate, affordable), 240, 120, 60, 30, 20)
}

func ratesForSteps(e *Evidence) []float64 { return lowerRates(e.Settings, e.Settings.StepCost) }

func ratesOutOfSpiral(e *Evidence) []float64 { return lowerRates(e.overloaded, e.overloaded.StepCost) }

func ratesForStepsAndDraws(e *Evidence) []float64 {
	return lowerRates(e.Settings, e.Settings.StepCost+e.Settings.DrawCost)
}

// ratesForFixedLimit is the way out for an engine whose step limit cannot be raised.
func ratesForFixedLimit(e *Evidence) []float64 {
	if !engineLacks(e.Settings, maxSteps) {
		return nil
	}
	return lowerRates(e.Settings, 0)
}

func lowerScales(e *Evidence) []float64 {
	if held, _ := e.overloaded.HeldSpeed(); onlyTooFast(e.overloaded) {
		return twoBelow(mostLoad*held, 50, 20, 8, 4, 2, 1)
	}
	return nil
}
