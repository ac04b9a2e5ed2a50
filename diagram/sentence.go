package diagram

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Sentence draws the arithmetic of the frame that the lane's caption describes.
func (c *Canvas) Sentence(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	f = cmp.Or(l.Told, f)
	c.name(r.X, r.Y, l, f.Settings.Loop.Kind().Turn())
	x, y := c.write(r.X+nameWidth, r.Y, Quiet.Say(strconv.Itoa(f.Index)+":")), r.Y
	for word := range strings.FieldsSeq(Explain(&f.Frame)) {
		if x+len(word) >= r.right() && y+1 < r.bottom() {
			x, y = r.indented(0).X-1, y+1
		}
		x = c.write(x+1, y, Plain.Say(word))
	}
}

// Explain returns a frame's arithmetic as a sentence.
func Explain(f *sim.Frame) string {
	if f.Own != nil {
		return explainOwn(f)
	}
	var parts []string
	if f.Woke {
		parts = append(parts, "Woke after "+steadyLength(f.Slept)+", which is skipped.")
	}
	switch held := smoothing(f); {
	case f.Clamped && f.CoolingDown():
		parts = append(parts, "The cool-down cut "+steadyLength(f.RawDelta)+" to "+steadyLength(keptByClamp(f))+".")
	case f.Clamped:
		parts = append(parts, steadyLength(f.RawDelta)+" clamped to "+steadyLength(keptByClamp(f))+".")
	case held != 0 && !f.Panicked:
		parts = append(parts, "Smoothed by "+signed(-ms(held), 1)+".")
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
		return steadyLength(f.RawDelta) + " passed: " + count(f.Steps, "step") + ", covering no game time."
	case f.Scale() == 0:
		steps := "no step"
		if f.SingleSteps > 0 {
			steps = count(f.SingleSteps, "single step")
		}
		return steadyLength(f.UnscaledDelta) + " passed, but game time stands still: " + steps + "."
	case kind.Accumulates:
		return explainSum(f)
	case f.Steps == 0:
		return "The first frame runs nothing."
	case kind.Stretches:
		return steadyLength(f.FrameDelta) + " came in, so one update of " + steadyLength(f.Stepped) + " ran."
	default:
		return steadyLength(f.RawDelta) + " passed, and the game went on by " + steadyLength(f.Stepped) + " regardless."
	}
}

// carriedAndAdded returns the leftover that a frame began with and the time that it added, in ms.
func carriedAndAdded(f *sim.Frame) (carried, in float64) {
	before := f.CarriedIn()
	return ms(before), ms(f.Carried + f.Shift - before + f.FrameDelta - time.Duration(f.SingleSteps)*f.FixedDelta)
}

func explainSum(f *sim.Frame) string {
	decimals := decimalsFor(f.FixedDelta)
	carried, in := carriedAndAdded(f)
	text := fixed(carried, decimals) + " carried + " + fixed(in, decimals) + " in" + equals(carried, in, decimals) + fixed(carried+in, decimals) + " ms: "
	switch {
	case f.Panicked && f.Owed <= f.LoopSteps():
		text += count(f.LoopSteps(), "step") + ", " + steadyLength(f.Dropped) + " dropped"
	case f.Panicked:
		text += count(f.Owed, "step") + " owed, " + strconv.Itoa(f.LoopSteps()) + " allowed, " + steadyLength(f.Dropped) + " dropped"
	case f.Owed == 0 && keepsAWholeStep(f):
		text += "no step, to keep the rhythm"
	case f.Owed == 0:
		text += "too little for a step"
	default:
		text += count(f.Owed, "step") + ", " + fixed(ms(f.Leftover), decimals) + " ms left"
	}
	if f.SingleSteps > 0 {
		text += ", and " + count(f.SingleSteps, "single step")
	}
	return text + "."
}

func explainCycle(f *sim.Frame) string {
	decided := ms(f.Ahead) + ms(f.DrawTime+f.ChoreTime)*f.Scale()
	text := ", stepped to " + signed(decided, decimalsFor(f.FixedDelta)) + " ms"
	switch {
	case f.Scale() == 0:
		text = "The clock stands still: " + count(f.Steps, "single step")
	case f.Rollback > 0:
		text = "Rolled back " + count(f.Rollback, "step") + text
	case f.Slept > 0:
		text = "Slept " + steadyLength(f.Slept) + text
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

// smoothing returns the real time that an engine held back from a frame, or if
// it is negative, gave back. It is 0 where the ring makes no move for it. In a
// user's loop, it is negative for a gain and positive for a gain lost again.
func smoothing(f *sim.Frame) time.Duration {
	if f.Settings.Loop.Kind().Engine == nil && f.Own == nil || f.Drift() == 0 {
		return 0
	}
	for _, m := range f.AppendMoves(make([]sim.Move, 0, mostMoves)) {
		if m.Kind == sim.MoveSmooth {
			return time.Duration((m.To - m.From) / f.Drift() * float64(time.Second))
		}
	}
	return 0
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
	held := smoothing(f)
	if held > 0 {
		return "Smoothing holds back " + length(held) + " of " + length(keptByClamp(f)) + " for later frames, so " + length(max(0, keptByClamp(f)-held)) + " counts."
	}
	return "Smoothing adds " + length(-held) + " from other frames to " + length(keptByClamp(f)) + ", so " + length(keptByClamp(f)-held) + " counts."
}

// keepsAWholeStep reports an engine that has the time for one more step, and leaves it for later.
func keepsAWholeStep(f *sim.Frame) bool {
	return f.Alpha > 1-nearlyWhole && f.Settings.Loop.Kind().Engine != nil
}

// clampBeat returns the end of the clamp, which comes before any smoothing.
func clampBeat(f *sim.Frame) Beat {
	if smoothing(f) != 0 {
		return Beat{Stage: Cutting, MovesLeft: 1}
	}
	return Beat{Stage: Cutting}
}
