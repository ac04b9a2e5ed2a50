package report

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func pace(e *evidence) string {
	text := fmt.Sprintf("game speed %s, %s frames/s, %s", percent(e.GameSpeed()), number(e.frameRate(), 1), count(e.Panics, "panic"))
	if !e.settings.Loop.Kind().FollowsDisplay {
		text = fmt.Sprintf("game speed %s, %d of %d cycles drawn", percent(e.GameSpeed()), e.Renders, e.Frames)
	}
	if e.frozen != "" {
		text += ", then frozen"
	}
	return text
}

// lowerRates offers the usual step rates whose step is longer than this.
func lowerRates(cost time.Duration) (tries [][]string) {
	for _, rate := range []float64{240, 120, 60, 30, 20, 15, 10, 5, 2, 1, 0.5, 0.1} {
		if rate*cost.Seconds() < 0.95 && len(tries) < 3 {
			tries = append(tries, []string{fmt.Sprint("step-rate=", rate)})
		}
	}
	return tries
}

func findOverload(e *evidence) *finding {
	s := e.overloaded
	if s == nil {
		return nil
	}
	detail := fmt.Sprintf("A step takes %s to run and covers %s", length(s.StepCost), length(s.StepLength()))
	if s.TimeScale != 1 {
		detail += fmt.Sprintf(", which at this time scale is %s of real time", length(time.Duration(float64(s.StepLength())/s.TimeScale)))
	}
	detail += ", so the loop cannot keep up. "
	switch {
	case !s.Loop.Kind().FollowsDisplay:
		detail += "The ahead loop only falls further behind, and does not draw while it is."
	case e.Panics > 0:
		detail += fmt.Sprintf("The step limit holds the spiral of death at %d steps a frame, and drops the rest.", e.mostSteps)
	case e.Clamps > 0:
		detail += fmt.Sprintf("Only the clamp holds the spiral of death, at %d steps a frame.", e.mostSteps)
	default:
		detail += fmt.Sprintf("Each frame owes more than the last, %d steps so far: the spiral of death.", e.mostSteps)
	}
	return &finding{
		name: "Steps cost more than their length", detail: detail, figures: pace,
		tries: lowerRates(time.Duration(float64(s.StepCost) * s.TimeScale)),
		harm: func(e *evidence) float64 {
			if e.overloaded != nil {
				return 1
			}
			return e.share(e.Panics + e.behind)
		},
	}
}

func findWrongLoop(e *evidence) *finding {
	f := &finding{tries: [][]string{{"loop=accumulator"}}, harm: func(e *evidence) float64 { return float64(e.settings.Loop) }}
	switch kind := e.settings.Loop.Kind(); {
	case !kind.CatchesUp && !kind.Stretches:
		f.name = "The game's speed follows the frame rate"
		f.detail = fmt.Sprintf("Lockstep runs one step a frame whatever the time, so %s frames a second give %s speed.", number(e.frameRate(), 1), percent(e.GameSpeed()))
		f.figures = pace
	case kind.Stretches:
		f.name = "Results depend on the frame rate"
		f.detail = "The game keeps time, but each update is as long as its frame, so its physics differs from one display to the next."
		f.figures = func(e *evidence) string {
			if e.settings.Loop.Kind().Stretches {
				return fmt.Sprintf("the test jump peaks at %.1f cm at this frame rate", e.jump.Peak)
			}
			return fmt.Sprintf("it peaks at %.1f cm, on steps that no display changes", e.jump.Peak)
		}
	default:
		return nil
	}
	return f
}

// limitFor returns the step limit that lets a frame run that many steps.
func limitFor(steps int, s *sim.Settings) string {
	return fmt.Sprint("max-steps=", int(math.Ceil(float64(steps)/max(s.TimeScale, 1))))
}

func findTightGuards(e *evidence) *finding {
	const enough = 8 // a few frames with one hitch are no pattern
	panics, clamps := e.share(e.Panics) >= constantly, e.share(e.Clamps) >= constantly
	if !panics && !clamps || max(e.Panics, e.Clamps) < enough {
		return nil
	}
	s, longest := e.settings, e.worst[0].RawDelta
	f := &finding{harm: lostShare, figures: pace}
	frame := time.Duration(float64(time.Second) / e.frameRate())
	steps := limitFor(int(math.Ceil(frame.Seconds()*s.StepRate*s.TimeScale))+1, s)
	clamp := "max-frame-delta=" + sim.FormatDuration((longest+longest/4).Truncate(time.Millisecond)+time.Millisecond)
	f.tries = [][]string{{steps}, {limitFor(e.mostOwed, s)}}
	if clamps {
		f.tries = [][]string{{clamp}, {clamp, steps}}
	}
	if panics {
		f.name = "The step limit is too low for the step rate"
		f.detail = fmt.Sprintf("A frame lasts about %s and owes up to %d steps, but only %d may run. %d of %d frames panic, so the game runs at %s speed.",
			length(frame), e.mostOwed, e.mostSteps, e.Panics, e.Frames-1, percent(e.GameSpeed()))
	} else {
		f.name = "The clamp is too short for the frame rate"
		f.detail = fmt.Sprintf("A frame lasts about %s, and only %s of it counts, so the game runs at %s speed.", length(frame), length(s.MaxFrameDelta), percent(e.GameSpeed()))
	}
	return f
}

func findFreeze(e *evidence) *finding {
	if e.frozen == "" {
		return nil
	}
	return &finding{
		name: "The game froze", detail: "It ended because " + e.frozen + ".", figures: pace,
		tries: [][]string{{"max-frame-delta=250ms"}, {"max-frame-delta=250ms", "max-steps=5"}},
		harm:  func(e *evidence) float64 { return float64(len(e.frozen)) },
	}
}

func findHitches(e *evidence) *finding {
	if e.Panics+e.Clamps == 0 || len(e.worst) == 0 {
		return nil
	}
	var losses []string
	if e.Clamps > 0 {
		losses = append(losses, count(e.Clamps, "clamp")+" cut off "+length(e.Clamped))
	}
	if e.Panics > 0 {
		losses = append(losses, count(e.Panics, "panic")+" dropped "+length(e.Dropped))
	}
	f := &finding{
		name: "Hitches",
		detail: fmt.Sprintf("The longest frame took %s. In all, %s, so the game fell behind the clock instead of leaping.",
			length(e.worst[0].RawDelta), strings.Join(losses, " and ")),
		harm: func(e *evidence) float64 { return e.Dropped.Seconds() },
		figures: func(e *evidence) string {
			return fmt.Sprintf("%s, %s dropped; the busiest frame works %s", count(e.Panics, "panic"), length(e.Dropped), length(e.mostWork))
		},
	}
	if e.chorePanics > 0 {
		f.detail += " Chores held the frame up."
		f.tries = append(f.tries, []string{"budget=4ms"})
	}
	if e.Panics > 0 {
		f.tries = append(f.tries, []string{limitFor(e.mostOwed, e.settings)})
	}
	return f
}

// findBurst finds a long gap that no guard stopped.
func findBurst(e *evidence) *finding {
	const longGap = time.Second
	if len(e.worst) == 0 || !e.settings.Loop.Kind().Accumulates {
		return nil
	}
	f := &e.worst[0]
	if f.UnscaledDelta <= longGap || f.Panicked || f.Steps < 2 {
		return nil
	}
	return &finding{
		name:    "A long gap is run in full",
		detail:  fmt.Sprintf("No guard stopped frame %d from running %d steps after %s, so the game leaps forward.", f.Index, f.Steps, length(f.RawDelta)),
		tries:   [][]string{{"max-frame-delta=250ms"}},
		harm:    func(e *evidence) float64 { return float64(e.mostSteps) },
		figures: func(e *evidence) string { return "at most " + count(e.mostSteps, "step") + " in a frame" },
		// Losing the gap is the cure.
		mayLoseTime: true,
	}
}

func findSkipping(e *evidence) *finding {
	if e.behind == 0 {
		return nil
	}
	s := e.settings
	f := &finding{
		name:   "Catching up",
		detail: fmt.Sprintf("%d of %d cycles were behind and skipped their draw. No time was lost.", e.behind, e.Frames),
		harm:   func(e *evidence) float64 { return e.share(e.behind) }, figures: pace,
	}
	if cycle := time.Duration(float64(s.StepCost+s.DrawCost) * s.TimeScale); cycle > s.StepLength() {
		f.name, f.tries = "Frame skipping", lowerRates(cycle)
		f.detail = fmt.Sprintf("A step and a draw take %s, and a step covers %s. ", length(s.StepCost+s.DrawCost), length(s.StepLength())) + f.detail
	}
	return f
}
