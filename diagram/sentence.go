package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Explain returns a frame's arithmetic as a sentence.
func Explain(f *sim.Frame) string {
	var t text
	explain(&t, f)
	return t.String()
}

// Sentence draws the arithmetic of the frame that the lane tells of.
func (c *Canvas) Sentence(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	if l.Told != nil {
		f = l.Told
	}
	write := func(numbered bool) *text {
		t := c.lettered(l)
		if numbered {
			t.add(nounOf(&f.Frame)).add(" ").int(f.Index).add(": ")
		}
		explain(t, &f.Frame)
		return t
	}
	t := write(true)
	if t.width() > r.W {
		t = write(false)
	}
	c.putWrapped(r, t)
}

func explain(t *text, f *sim.Frame) {
	if f.Woke {
		t.add("Woke after ").time(f.Slept).add(", which is skipped. ")
	}
	if f.Clamped {
		t.in(clamp).time(f.RawDelta).add(" clamped to ").time(f.UnscaledDelta).add(". ").in(plain)
	}
	switch {
	case f.Settings.Loop == sim.Ahead:
		explainCycle(t, f)
	case f.Scale() == 0:
		t.time(f.UnscaledDelta).add(" passed, but game time stands still: ")
		if f.SingleSteps > 0 {
			t.in(step).count(f.SingleSteps, "single step").in(plain).add(".")
		} else {
			t.add("no step.")
		}
	case f.Steps == 0 && f.Settings.Loop != sim.Accumulator:
		t.add("The first frame runs nothing.")
	case f.Settings.Loop == sim.Variable:
		t.time(f.FrameDelta).add(" came in, so one update of ").time(f.Stepped).add(" ran.")
	case f.Settings.Loop == sim.Lockstep:
		t.time(f.RawDelta).add(" passed, and the game went on by ").time(f.Stepped).add(" regardless.")
	case !f.Woke || f.Steps > 0:
		explainSum(t, f)
	}
	if f.Sleeps {
		t.add(" Then it slept.")
	}
}

func explainSum(t *text, f *sim.Frame) {
	decimals := decimalsFor(f.FixedDelta)
	carried := ms(f.Carried + f.Shift)
	in := ms(f.FrameDelta - time.Duration(f.SingleSteps)*f.FixedDelta)
	// A class will check the sum, so say when rounding spoils it.
	shown := func(v float64) float64 { return math.RoundToEven(v * math.Pow10(decimals)) }
	equals := " = "
	if shown(carried)+shown(in) != shown(carried+in) {
		equals = " ≈ "
	}
	t.fixed(carried, decimals).add(" carried + ").fixed(in, decimals).add(" in").add(equals).fixed(carried+in, decimals).add(" ms: ")
	switch {
	case f.Panicked:
		t.count(f.Owed, "step").add(" owed, ").int(f.Steps - f.SingleSteps).add(" allowed, ").in(alarm).time(f.Dropped).add(" dropped").in(plain)
	case f.Owed == 0:
		t.add("too little for a step")
	default:
		t.in(step).count(f.Owed, "step").in(plain).add(", ").fixed(ms(f.Leftover), decimals).add(" ms left")
	}
	if f.SingleSteps > 0 {
		t.add(", and ").count(f.SingleSteps, "single step")
	}
	t.add(".")
}

func explainCycle(t *text, f *sim.Frame) {
	switch {
	case f.Scale() == 0:
		t.add("The clock stands still: ").count(f.Steps, "single step")
	case f.Rollback > 0:
		t.in(clamp).add("Rolled back ").count(f.Rollback, "step").in(plain).add(", stepped to ")
	case f.Slept > 0:
		t.add("Slept ").time(f.Slept).add(", stepped to ")
	default:
		t.add("No sleep, stepped to ")
	}
	if f.Scale() > 0 {
		decided := ms(f.Ahead) + ms(f.DrawTime+f.ChoreTime)*f.Scale()
		t.signed(decided, decimalsFor(f.FixedDelta)).add(" ms")
	}
	if f.Render {
		t.add(", so drew.")
	} else {
		t.add(": ").add(whySkipped(f)).add(", no draw.")
	}
}

func nounOf(f *sim.Frame) string {
	if f.Settings.Loop == sim.Ahead {
		return "Cycle"
	}
	return "Frame"
}
