package diagram

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Explain returns a frame's arithmetic as a sentence.
func Explain(f *sim.Frame) string {
	text := ""
	if f.Woke {
		text = "Woke after " + words.SteadyLength(f.Slept) + ", which is skipped. "
	}
	switch {
	case f.Clamped && f.CoolingDown():
		text += "The cool-down cut " + words.SteadyLength(f.RawDelta) + " to " + words.SteadyLength(keptByClamp(f)) + ". "
	case f.Clamped:
		text += words.SteadyLength(f.RawDelta) + " clamped to " + words.SteadyLength(keptByClamp(f)) + ". "
	case f.Kind().Smooths && scene.Smoothing(f) != 0 && !f.Panicked:
		text += "Smoothed by " + words.Signed(-words.Ms(scene.Smoothing(f)), 1) + ". "
	}
	if !f.Woke || f.Steps > 0 {
		text += explainSteps(f) + ". "
	}
	if f.Sleeps {
		text += "Then it slept."
	}
	return strings.TrimSpace(text)
}

func explainSteps(f *sim.Frame) string {
	switch kind := f.Kind(); {
	case !kind.FollowsDisplay:
		return explainCycle(f)
	case !f.Source.KnowsRules():
		return explainSum(f) // it may step even in a pause
	case f.Drift() > 0 && f.FixedDelta == 0:
		return words.SteadyLength(f.RawDelta) + " passed: " + stepCount(f.Steps) + ", covering no game time"
	case f.Scale() == 0:
		steps := "no step"
		if f.SingleSteps > 0 {
			steps = words.Count(f.SingleSteps, "single step")
		}
		return words.SteadyLength(f.UnscaledDelta) + " passed, but game time stands still: " + steps
	case kind.Accumulates:
		return explainSum(f)
	case f.Steps == 0:
		return "The first frame runs nothing"
	case kind.Stretches:
		return words.SteadyLength(f.FrameDelta) + " came in, so one update of " + words.SteadyLength(f.Stepped) + " ran"
	}
	return words.SteadyLength(f.RawDelta) + " passed, and the game went on by " + words.SteadyLength(f.Stepped) + " regardless"
}

// decimalsFor gives times enough decimals to tell one step from the next.
func decimalsFor(f *sim.Frame) int {
	if f.FixedDelta < 2*time.Millisecond {
		return 3
	}
	return 1
}

// sumOf adds the leftover that a frame began with to the time that came in,
// each followed by its name. The sign is ≈ if the rounded figures do not add up.
func sumOf(f *sim.Frame, write func(v float64, decimals int) string, carriedName, inName string) string {
	added := f.FrameDelta
	if f.Source.KnowsRules() { // smoothing is part of what comes in, but a gain is not
		added += f.Carried + f.Shift - f.CarriedIn() - time.Duration(f.SingleSteps)*f.FixedDelta
	}
	carried, in, decimals, sign := words.Ms(f.CarriedIn()), words.Ms(added), decimalsFor(f), " = "
	shown := func(v float64) float64 { return math.RoundToEven(v * math.Pow10(decimals)) }
	if shown(carried)+shown(in) != shown(carried+in) {
		sign = " ≈ "
	}
	return write(carried, decimals) + carriedName + " + " + write(in, decimals) + inName + sign + write(carried+in, decimals) + " ms"
}

func explainSum(f *sim.Frame) string {
	text := sumOf(f, words.Fixed, " carried", " in") + ": "
	switch {
	case f.Panicked && f.Owed <= f.LoopSteps():
		text += stepsRun(f) + ", " + words.SteadyLength(f.Dropped) + " dropped"
	case f.Panicked:
		text += stepCount(f.Owed) + " owed, " + strconv.Itoa(f.LoopSteps()) + " allowed, " + words.SteadyLength(f.Dropped) + " dropped"
	case f.Owed == 0 && keepsAWholeStep(f):
		text += "no step, to keep the rhythm"
	case f.Owed == 0 && f.Source.KnowsRules():
		text += "too little for a step"
	default:
		text += stepsRun(f) + whatRemains(f)
	}
	if f.SingleSteps > 0 {
		text += ", and " + words.Count(f.SingleSteps, "single step")
	}
	return text
}

// whatRemains makes the sum add up: it gives any time lost or gained, and the leftover.
func whatRemains(f *sim.Frame) (text string) {
	figure := func(d time.Duration) string { return words.Fixed(words.Ms(d), decimalsFor(f)) }
	lost := f.Dropped
	if !f.Source.KnowsRules() {
		lost -= f.Shift
	}
	switch {
	case figure(lost) == figure(0):
	case lost > 0:
		text = ", " + words.SteadyLength(lost) + " lost"
	default:
		text = ", " + words.SteadyLength(-lost) + " gained"
	}
	if !f.Kind().Smooths && figure(min(f.Leftover, 0)) != figure(0) {
		return text + ", " + figure(-f.Leftover) + " ms past real time"
	}
	return text + ", " + figure(f.Leftover) + " ms left"
}

// stepsRun writes the steps that ran, with their length if it is not the usual one.
func stepsRun(f *sim.Frame) string {
	switch {
	case f.LoopSteps() == 0:
		return "no step"
	case stepsVary(f):
		return stepCount(f.Steps) + " of " + stepLength(f)
	}
	return stepCount(f.LoopSteps())
}

// stepLength writes how long a frame's steps were, as a range if they differ.
func stepLength(f *sim.Frame) string {
	seen := f.Observed()
	if shortest, longest := words.Length(seen.ShortestStep), words.Length(seen.LongestStep); shortest != longest {
		return shortest + " to " + longest
	}
	return words.Length(f.Stepped / time.Duration(max(f.Steps, 1)))
}

// keepsAWholeStep reports an engine that has the time for one more step, and leaves it for later.
func keepsAWholeStep(f *sim.Frame) bool { return f.Kind().Smooths && f.Alpha > 1-scene.NearlyWhole }

func explainCycle(f *sim.Frame) string {
	decided := words.Ms(f.Ahead) + words.Ms(f.DrawTime+f.ChoreTime)*f.Scale()
	text := ", stepped to " + words.Signed(decided, decimalsFor(f)) + " ms"
	switch {
	case f.Scale() == 0:
		text = "Game time stands still: " + words.Count(f.Steps, "single step")
	case f.Rollback > 0:
		text = "Rolled back " + stepCount(f.Rollback) + text
	case f.Slept > 0:
		text = "Slept " + words.SteadyLength(f.Slept) + text
	default:
		text = "No sleep" + text
	}
	if f.Render {
		return text + ", so drew"
	}
	return text + ": " + whySkipped(f) + ", no draw"
}

func whySkipped(f *sim.Frame) string {
	switch {
	case f.Behind:
		return "not yet ahead"
	case f.Halved:
		return "half rate"
	}
	return "render cap"
}

func stepCount(n int) string { return words.Count(n, "step") }
