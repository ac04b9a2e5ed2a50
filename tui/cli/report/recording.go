package report

import (
	"fmt"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// healthyRecording claims only what was measured.
func healthyRecording(r *judge.Result) string {
	text := "Healthy, as far as was measured: frames are even, at " + words.Number(r.FrameRate(), 1) + " a second"
	if r.Logged != nil {
		return text + ", and the game kept time."
	}
	return text + ". Whether the game kept time is only predicted."
}

// recording tells what was measured, and then what a replay predicts.
func (p *page) recording(r *judge.Result, known *sim.Recording) {
	p.heading("What was measured")
	p.say(fmt.Sprintf("%s in %s.", words.Count(r.Frames-1, "frame time"), words.Length(r.Real)))
	p.frameTimes(r)
	if known.Aim == 0 {
		p.say("No frame rate was given to aim for. --display or --frame-limit gives one.")
	}
	predicted := fmt.Sprintf("Predicted for the %s loop, on the same frames", r.Settings.Loop)
	if r.Logged == nil {
		p.heading(predicted)
		p.run(r)
		p.worst(r, known.Notes)
		return
	}
	game, rate := &judge.Result{Evidence: r.Logged}, "assumed: --step-rate gives another"
	if known.StepRateFrom != "" {
		rate = "from " + known.StepRateFrom
	}
	p.say(fmt.Sprintf("The game ran %s, and at most %d in a frame. Game speed %s, at a step rate of %s (%s).",
		words.Count(game.Steps, "step"), game.MostSteps(), words.Percent(game.GameSpeed()), words.Number(game.Settings.StepRate, 3), rate))
	p.strip(game)
	p.worst(game, known.Notes)
	p.heading(predicted)
	p.say(fmt.Sprintf("%s, and game speed %s.", words.Count(r.Steps, "step"), words.Percent(r.Speed())))
}
