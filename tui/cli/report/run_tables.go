package report

import (
	"fmt"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// stepsPerFrame shows a digit for each of the first frames, and then counts them all.
func (o *Output) stepsPerFrame(e *judge.Evidence) {
	const digitsPerLine = 72
	if len(e.Strip) == 0 {
		return
	}
	o.Heading("Steps per frame (frames 1 to %d; + is ten or more)", len(e.Strip))
	var digits []byte
	for _, steps := range e.Strip {
		digits = append(digits, "0123456789+"[min(steps, 10)])
	}
	for line := range slices.Chunk(digits, digitsPerLine) {
		o.Line("  %s", line)
	}
	h := &e.StepsPerFrame
	var counts []string
	for _, steps := range slices.SortedStableFunc(slices.Values(h.Values()), func(a, b int) int { return h.Count(b) - h.Count(a) }) {
		counts = append(counts, fmt.Sprintf("%d ran %d", h.Count(steps), steps))
	}
	o.say("Of all %s after frame 0: %s.", words.Count(e.Frames-1, "frame"), list(counts))
}

// ledger splits real time, and then game time, into their parts.
func (o *Output) ledger(r *judge.Result) {
	var rows [][]string
	row := func(name string, d time.Duration) {
		rows = append(rows, []string{name, words.Fixed(words.Ms(d), 1)})
	}
	part := func(name string, d time.Duration) {
		if d.Abs() >= 50*time.Microsecond { // less would read 0.0
			row("    "+name, d)
		}
	}
	row("  real time", r.Real)
	part("passed on to the game", r.Passed-r.Paused)
	part("paused", r.Paused)
	part("clamped", r.Clamped)
	part("slept through", r.Slept)
	part("snapped or smoothed", r.Snapped)
	part("error in reading the clock", r.ClockError)
	row("  game time brought in", r.Game)
	part("stepped", r.Stepped-r.RolledBack)
	if !r.Source.KnowsRules() {
		part("lost", r.Dropped)
		part("still owed", r.Leftover)
		part("gained", -r.Shift)
	} else {
		part("dropped", r.Dropped)
		part("change in the leftover", r.Leftover-r.StartLeftover-r.Shift)
		part("not stepped", r.RolledBack-r.Lead)
	}
	if r.RolledBack > 0 {
		row("  stepped again after rollbacks", r.RolledBack)
	}
	o.Heading("Where the time went (ms)")
	o.Table(rows)
}

func (o *Output) worstFrames(e *judge.Evidence, known *sim.Recording) {
	headed := false
	for _, f := range e.Worst {
		if (!f.Notable() || f.Source.Logged()) && f.Gap < judge.LongFrom(e.FrameTimes.Median()) {
			continue
		}
		if !headed {
			o.Heading("Worst frames")
			headed = true
		}
		note := known.Notes[f.Index]
		if note != "" {
			note = " (" + note + ")"
		}
		o.Paragraph("  - ", "Frame %d, at %s%s: %s", f.Index, words.Length(f.Time-f.Gap), note, explain(&f, known))
	}
}

// explain gives a loop's arithmetic, and of a game only what it logged.
func explain(f *sim.Frame, known *sim.Recording) string {
	if !f.Source.Logged() {
		return diagram.Explain(f)
	}
	text := "It took " + words.Length(f.Gap)
	if known.StepTimes != nil {
		inSteps := known.Frame(f.Index - 1).StepTime // a frame waits for the work of the one before
		text += ": " + words.Length(inSteps) + " in steps and " + words.Length(max(0, f.Gap-inSteps)) + " elsewhere"
	}
	return text + ". Then the game ran " + words.Count(f.Steps, "step") + "."
}

func (o *Output) sideBySide(results []*judge.Result) {
	rows := [][]string{{"Side by side"}, {"  frames"}, {"  steps"}, {"  renders"}, {"  game speed"}, {"  panics"}, {"  clamps"}, {"  time lost"}, {"  motion error"}}
	for i, r := range results {
		panics, clamps := fmt.Sprint(r.Panics), fmt.Sprint(r.Clamps)
		if !r.Source.KnowsRules() {
			panics, clamps = "unseen", "unseen"
		}
		for n, cell := range []string{
			RunName(i), fmt.Sprint(r.Frames), fmt.Sprint(r.Steps), fmt.Sprint(r.Renders), words.Percent(r.Speed()),
			panics, clamps, words.Length(timeLost(r, r.Settings)), words.Fixed(r.MotionError(), 2) + " ms",
		} {
			rows[n] = append(rows[n], cell)
		}
	}
	o.Line("")
	o.Table(rows)
}

// RunName is "A" for a comparison's first run, and "B" for its second.
func RunName(i int) string { return "AB"[i : i+1] }
