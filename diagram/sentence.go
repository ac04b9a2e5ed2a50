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
	if f.Own != nil {
		return explainOwn(f)
	}
	var parts []string
	if f.Woke {
		parts = append(parts, "Woke after "+words.SteadyLength(f.Slept)+", which is skipped.")
	}
	switch held := scene.Smoothing(f); {
	case f.Clamped && f.CoolingDown():
		parts = append(parts, "The cool-down cut "+words.SteadyLength(f.RawDelta)+" to "+words.SteadyLength(keptByClamp(f))+".")
	case f.Clamped:
		parts = append(parts, words.SteadyLength(f.RawDelta)+" clamped to "+words.SteadyLength(keptByClamp(f))+".")
	case held != 0 && !f.Panicked:
		parts = append(parts, "Smoothed by "+words.Signed(-words.Ms(held), 1)+".")
	}
	if !f.Woke || f.Steps > 0 {
		parts = append(parts, explainSteps(f))
	}
	if f.Sleeps {
		parts = append(parts, "Then it slept.")
	}
	return strings.Join(parts, " ")
}

func explainSteps(f *sim.Frame) string {
	switch kind := f.Settings.Loop.Kind(); {
	case !kind.FollowsDisplay:
		return explainCycle(f)
	case f.Drift() > 0 && f.FixedDelta == 0:
		return words.SteadyLength(f.RawDelta) + " passed: " + words.Count(f.Steps, "step") + ", covering no game time."
	case f.Scale() == 0:
		steps := "no step"
		if f.SingleSteps > 0 {
			steps = words.Count(f.SingleSteps, "single step")
		}
		return words.SteadyLength(f.UnscaledDelta) + " passed, but game time stands still: " + steps + "."
	case kind.Accumulates:
		return explainSum(f)
	case f.Steps == 0:
		return "The first frame runs nothing."
	case kind.Stretches:
		return words.SteadyLength(f.FrameDelta) + " came in, so one update of " + words.SteadyLength(f.Stepped) + " ran."
	default:
		return words.SteadyLength(f.RawDelta) + " passed, and the game went on by " + words.SteadyLength(f.Stepped) + " regardless."
	}
}

// carriedAndAdded returns the leftover that a frame began with and the time that it added, in ms.
func carriedAndAdded(f *sim.Frame) (carried, in float64) {
	before := f.CarriedIn()
	return words.Ms(before), words.Ms(f.Carried + f.Shift - before + f.FrameDelta - time.Duration(f.SingleSteps)*f.FixedDelta)
}

func explainSum(f *sim.Frame) string {
	decimals := decimalsFor(f.FixedDelta)
	carried, in := carriedAndAdded(f)
	text := words.Fixed(carried, decimals) + " carried + " + words.Fixed(in, decimals) + " in" + equals(carried, in, decimals) + words.Fixed(carried+in, decimals) + " ms: "
	switch {
	case f.Panicked && f.Owed <= f.LoopSteps():
		text += words.Count(f.LoopSteps(), "step") + ", " + words.SteadyLength(f.Dropped) + " dropped"
	case f.Panicked:
		text += words.Count(f.Owed, "step") + " owed, " + strconv.Itoa(f.LoopSteps()) + " allowed, " + words.SteadyLength(f.Dropped) + " dropped"
	case f.Owed == 0 && keepsAWholeStep(f):
		text += "no step, to keep the rhythm"
	case f.Owed == 0:
		text += "too little for a step"
	default:
		text += words.Count(f.Owed, "step") + ", " + words.Fixed(words.Ms(f.Leftover), decimals) + " ms left"
	}
	if f.SingleSteps > 0 {
		text += ", and " + words.Count(f.SingleSteps, "single step")
	}
	return text + "."
}

func explainCycle(f *sim.Frame) string {
	decided := words.Ms(f.Ahead) + words.Ms(f.DrawTime+f.ChoreTime)*f.Scale()
	text := ", stepped to " + words.Signed(decided, decimalsFor(f.FixedDelta)) + " ms"
	switch {
	case f.Scale() == 0:
		text = "The clock stands still: " + words.Count(f.Steps, "single step")
	case f.Rollback > 0:
		text = "Rolled back " + words.Count(f.Rollback, "step") + text
	case f.Slept > 0:
		text = "Slept " + words.SteadyLength(f.Slept) + text
	default:
		text = "No sleep" + text
	}
	if f.Render {
		return text + ", so drew."
	}
	return text + ": " + whySkipped(f) + ", no draw."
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

func smoothingName(m sim.Move) string {
	if m.To > m.From {
		return "held back"
	}
	return "given back"
}

// keptByClamp returns the real time that the clamp let through.
func keptByClamp(f *sim.Frame) time.Duration { return f.RawDelta - f.ClampedOff() }

func smoothingCaption(f *sim.Frame) string {
	held := scene.Smoothing(f)
	if held > 0 {
		return "Smoothing holds back " + words.Length(held) + " of " + words.Length(keptByClamp(f)) + " for later frames, so " + words.Length(max(0, keptByClamp(f)-held)) + " counts."
	}
	return "Smoothing adds " + words.Length(-held) + " from other frames to " + words.Length(keptByClamp(f)) + ", so " + words.Length(keptByClamp(f)-held) + " counts."
}

// keepsAWholeStep reports an engine that has the time for one more step, and leaves it for later.
func keepsAWholeStep(f *sim.Frame) bool {
	return f.Alpha > 1-scene.NearlyWhole && f.Settings.Loop.Kind().Engine != nil
}

// decimalsFor gives times enough decimals to tell one step from the next.
func decimalsFor(stepLength time.Duration) int {
	if stepLength < 2*time.Millisecond {
		return 3
	}
	return 1
}

// equals returns the sign to put before a+b: ≈ if the rounded figures do not add up.
func equals(a, b float64, decimals int) string {
	shown := func(v float64) float64 { return math.RoundToEven(v * math.Pow10(decimals)) }
	if shown(a)+shown(b) != shown(a+b) {
		return " ≈ "
	}
	return " = "
}
