package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// mostListed bounds a list in a sentence.
const mostListed = 8

// say writes a paragraph under a heading.
func (o *Output) say(format string, args ...any) { o.Paragraph("  ", format, args...) }

// list joins the first few items.
func list(items []string) string {
	if more := len(items) - mostListed; more > 0 {
		items = append(items[:mostListed], "and "+words.Count(more, "other"))
	}
	return strings.Join(items, ", ")
}

// writeText writes the report for people. It begins with what they most need to know.
func (j *Job) writeText(o *Output) {
	runs := j.Scenario.Runs()
	for i, r := range j.Results {
		if i > 0 {
			o.Heading("=== Run B: %s ===", sim.Flags(runs[i].Settings.Changes(runs[0].Settings)))
		} else if len(runs) > 1 {
			o.Line("=== Run A ===")
		}
		o.diagnosis(r)
		if j.Scenario.Source().Recorded() {
			o.recording(r, j.Scenario.Recording)
		} else {
			o.Heading("What happened")
			o.run(r, &sim.Recording{})
		}
		o.printed(r.Printed, r.LinesPrinted, "With --format csv, all go to stderr.")
	}
	if len(runs) > 1 {
		o.sideBySide(j.Results)
	}
	j.describe(o)
}

func (o *Output) diagnosis(r *judge.Result) {
	if len(r.Findings) == 0 {
		o.Paragraph("", "%s", noFinding(r))
	}
	for i, f := range r.Findings {
		if i > 0 {
			o.Line("")
		}
		o.Paragraph("", "%s [%s]", f.Text(), f.ID)
		for _, try := range f.Tries {
			o.say("Try %s", try.Flags)
			o.Line("    before: %s", try.Before)
			o.Line("    after:  %s", try.After)
		}
	}
}

// noFinding claims only what was measured.
func noFinding(r *judge.Result) string {
	even := "Healthy, as far as was measured: frames are even, at " + words.Number(r.FrameRate(), 1) + " a second"
	switch {
	case r.TooShort():
		return "The run is too short to judge."
	case r.Source.Logged():
		return even + ", and the game kept time."
	case r.Source.Recorded():
		return even + ". Whether the game kept time is only predicted."
	case r.Clamps > 0: // by an engine's cool-down
		return "Healthy: the game kept its speed, and frames and motion are even."
	}
	return "Healthy: no time was lost, and frames and motion are even."
}

// recording tells what was measured, and if it was replayed, what that predicts.
func (o *Output) recording(r *judge.Result, known *sim.Recording) {
	o.Heading("What was measured")
	o.say("%s in %s.", words.Count(r.Frames-1, "frame time"), words.Length(r.Real))
	o.frameTimes(r)
	if known.Aim == 0 {
		o.say("No frame rate was given to aim for. --display or --frame-limit gives one.")
	}
	if !r.Source.Logged() {
		o.Heading("Predicted for the %s loop, on the same frames", r.Settings.Loop)
		o.run(r, known)
		return
	}
	source := "assumed: --step-rate gives another"
	if known.StepRateFrom != "" {
		source = "from " + known.StepRateFrom
	}
	o.say("The game ran %s, and at most %d in a frame. Game speed %s, at a step rate of %s (%s).",
		words.Count(r.Steps, "step"), r.MostSteps(), words.Percent(r.Speed()), words.Number(r.Settings.StepRate, 3), source)
	if known.StepTimes != nil {
		o.say("Time in steps: %s. Time elsewhere: %s.", words.Length(r.InSteps), words.Length(max(0, r.Real-r.InSteps)))
	}
	o.motion(r)
	o.stepsPerFrame(r.Evidence)
	o.worstFrames(r.Evidence, known)
}

// run tells what the loop did. known is empty unless it replayed a recording.
func (o *Output) run(r *judge.Result, known *sim.Recording) {
	o.say("%s, %s and %s in %s.", words.Count(r.Frames, "frame"), words.Count(r.Steps, "step"), words.Count(r.Renders, "render"), words.Length(r.Real))
	guards := ""
	if r.Source.KnowsRules() {
		guards = ", " + words.Count(r.Panics, "panic") + ", " + words.Count(r.Clamps, "clamp")
	}
	o.say("Game speed %s%s.", words.Percent(r.Speed()), guards)
	if !r.Source.Recorded() {
		o.frameTimes(r)
	}
	if s := r.Settings; !s.VSync && s.Loop.Kind().FollowsDisplay && r.Source.KnowsCosts() && r.FrameRate() < s.Display-0.5 {
		o.say("Without vsync, at least %s of the display's %s refreshes a second show no new frame.", words.Number(s.Display-r.FrameRate(), 0), words.Number(s.Display, 3))
	}
	o.motion(r)
	if p := &r.Presses; p.Count > 0 {
		o.say("Presses: %d, of which %d lost. Doubled (a jump with no press of its own): %d.", p.Count, p.Lost, p.Doubled)
		if p.Shown > 0 {
			o.say("Latency %s on average, %s at worst.", words.Length(p.Latency()), words.Length(p.WorstLatency))
		}
	}
	if r.EarlyEnd != "" && r.Frozen == "" {
		o.say("The run ended early: %s.", r.EarlyEnd)
	}
	o.stepsPerFrame(r.Evidence)
	o.ledger(r)
	o.worstFrames(r.Evidence, known)
}

func (o *Output) frameTimes(r *judge.Result) {
	if r.Frames > 1 {
		o.say("Frames took %s at the median, and %s at the 99th percentile.", words.Length(r.FrameTimes.Median()), words.Length(r.FrameTimes.P99()))
	}
}

// motion leaves out a recording's interpolated error, which is zero by construction.
func (o *Output) motion(r *judge.Result) {
	switch drawing := r.Settings.Drawn(); {
	case !r.KnowsMotion():
		o.say("Motion was not recorded. If the game draws its newest step as it is, add --drawing stepped.")
	case drawing == sim.Stepped || !r.Source.KnowsRules():
		o.say("Motion error %.2f ms RMS.", r.MotionError())
	case r.Source.Recorded():
		o.say("If the game does not interpolate, its motion error is %.2f ms RMS.", r.Motion.Stepped())
	default:
		o.say("Motion error %.2f ms RMS, %s; drawn stepped it would be %.2f ms.", r.MotionError(), drawing, r.Motion.Stepped())
	}
	// A built-in loop's total has the start in it, which the verdict leaves out.
	if settled := r.Settled().MotionError(1); r.Source.KnowsRules() && r.MotionError() > settled+0.5 && settled < 0.5 && len(r.Findings) == 0 {
		o.say("That comes from the start of the run: afterwards it is %.2f ms.", settled)
	}
}

// printed shows the first of the lines that a user's loop printed, and says where the rest are.
func (o *Output) printed(first []string, count int, whereRest string) {
	if count > 0 {
		o.Heading("What it printed")
	}
	for _, line := range first {
		o.Line("  %s", line)
	}
	if more := count - len(first); more > 0 {
		o.say("And %s. %s", words.Count(more, "more line"), whereRest)
	}
}

func (j *Job) describe(o *Output) {
	s := &j.Scenario
	o.Heading("What was run")
	if s.Title != "" {
		o.say("%s: %s", s.Name, s.Title)
	}
	on := "a simulated machine"
	if j.Scenario.Source().Recorded() {
		on = "a recording"
	} else if s.Settings.Loop.Kind().FollowsDisplay && !s.Source().Editable() { // which may have no vsync
		on = "a simulated " + words.Number(s.Settings.Display, 3) + " Hz display"
	}
	switch {
	case s.ShowsRecordedSteps():
		o.say("The game's own steps. To replay its frames through a loop instead, add --loop or name an engine.")
	case s.Source().Editable():
		o.say("Your own loop, on %s. `hitchlab check` tries it on other machines.", on)
	default:
		o.say("The %s loop at %s steps a second, on %s.", s.Settings.Loop, words.Number(s.Settings.StepRate, 3), on)
	}
	o.say("Settings: %s", cmp.Or(sim.Flags(s.Settings.Changes(sim.Defaults())), "the defaults"))
	var timed []string
	for _, e := range s.Entries {
		timed = append(timed, sim.FormatDuration(e.Time)+":"+e.Action.String())
	}
	repeating := ""
	if s.Repeat > 0 {
		repeating = ", repeating every " + sim.FormatDuration(s.Repeat)
	}
	if timed != nil {
		o.say("Timed: %s%s", list(timed), repeating)
	}
	if s.Source().Recorded() {
		c := s.Recording.Origin
		taken := c.Format
		for _, part := range [][2]string{{", column ", c.Column}, {", unit ", c.Unit}, {", process ", c.Process}} {
			if part[1] != "" {
				taken += part[0] + part[1]
			}
		}
		o.say("Capture: %s: %s.", c.File, taken)
		for _, note := range slices.Concat(c.Remarks, c.Warnings) {
			o.say("Note: %s.", note)
		}
	}
}
