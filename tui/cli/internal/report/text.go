package report

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	stripWidth = 72
	// mostListed bounds the timed entries and the histogram's rows.
	mostListed = 8
)

type page struct{ bytes.Buffer }

func (p *page) heading(title string) { fmt.Fprintf(&p.Buffer, "\n%s\n", title) }

func (p *page) say(text string) { p.WriteString(Wrap(text, "  ") + "\n") }

// Text writes a report to paste into a bug report.
func (j *Job) Text(w io.Writer) error {
	var p page
	j.describe(&p)
	var runs []*evidence
	for i, scenario := range j.Scenario.Runs() {
		e, err := examine(scenario, j.Span)
		if err != nil {
			return err
		}
		runs = append(runs, e)
		if j.Scenario.Vs != nil {
			p.heading("=== " + j.runName(i) + " ===")
		}
		if err := p.run(e); err != nil {
			return err
		}
	}
	if len(runs) > 1 {
		p.compare(runs[0], runs[1])
	}
	_, err := p.WriteTo(w)
	return err
}

func flags(changes []sim.Action) string {
	var words []string
	for _, change := range changes {
		words = append(words, "--"+change.String())
	}
	return strings.Join(words, " ")
}

func (j *Job) runName(i int) string {
	if i == 0 {
		return "Run A"
	}
	runs := j.Scenario.Runs()
	return strings.TrimSuffix("Run B: "+flags(runs[1].Settings.Changes(runs[0].Settings)), ": ")
}

func (j *Job) describe(p *page) {
	s := j.Scenario
	p.WriteString("What was run\n")
	if s.Title != "" {
		p.say(s.Name + ": " + s.Title)
	}
	on := fmt.Sprintf("a simulated %s Hz display", number(s.Settings.Display, 3))
	if j.Capture != nil {
		on = "a recording"
	} else if !s.Settings.Loop.Kind().FollowsDisplay {
		on = "a simulated machine"
	}
	p.say(fmt.Sprintf("The %s loop at %s steps a second, on %s.", s.Settings.Loop, number(s.Settings.StepRate, 3), on))
	p.say("Settings: " + cmp.Or(flags(s.Settings.Changes(sim.Defaults())), "the defaults"))
	if len(s.Entries) > 0 {
		var words []string
		for _, e := range s.Entries[:min(len(s.Entries), mostListed)] {
			words = append(words, sim.FormatDuration(e.Time)+":"+e.Action.String())
		}
		if more := len(s.Entries) - mostListed; more > 0 {
			words = append(words, fmt.Sprintf("and %d more", more))
		}
		if s.Repeat > 0 {
			words = append(words, "repeating every "+sim.FormatDuration(s.Repeat))
		}
		p.say("Timed: " + strings.Join(words, ", "))
	}
	if c := j.Capture; c != nil {
		taken := []string{c.Format}
		for _, part := range [][2]string{{"column ", c.Column}, {"unit ", c.Unit}, {"process ", c.Process}} {
			if part[1] != "" {
				taken = append(taken, part[0]+part[1])
			}
		}
		p.say("Capture: " + j.CaptureName + ": " + strings.Join(taken, ", ") + ".")
		for _, note := range slices.Concat(c.Notes, c.Warnings) {
			p.say("Note: " + note + ".")
		}
	}
}

func (p *page) run(e *evidence) error {
	p.heading("What happened")
	p.say(fmt.Sprintf("%s, %s and %s in %s.", count(e.Frames, "frame"), count(e.Steps, "step"), count(e.Renders, "render"), length(e.Real)))
	p.say(fmt.Sprintf("Game speed %s, %s, %s.", percent(e.GameSpeed()), count(e.Panics, "panic"), count(e.Clamps, "clamp")))
	p.presses(&e.Presses)
	if e.earlyEnd != "" {
		p.say("The run ended early: " + e.earlyEnd + ".")
	}
	if err := p.findings(e); err != nil {
		return err
	}
	p.strip(e)
	p.ledger(e)
	p.heading("Motion error (RMS)")
	if e.settings.Loop.Kind().Accumulates {
		p.say(fmt.Sprintf("%.2f ms drawn from steps alone, %.2f ms interpolated.", e.Motion.Stepped(), e.Motion.Interpolated()))
	} else {
		p.say(fmt.Sprintf("%.2f ms. This loop has no alpha to interpolate with.", e.Motion.Stepped()))
	}
	p.worst(e)
	return nil
}

func (p *page) presses(all *sim.Presses) {
	if all.Count == 0 {
		return
	}
	text := fmt.Sprintf("Presses: %d, of which %d lost and %d doubled.", all.Count, all.Lost, all.Doubled)
	if all.Shown > 0 {
		text += fmt.Sprintf(" Latency %s on average, %s at worst.", length(all.Latency()), length(all.WorstLatency))
	}
	p.say(text)
}

func (p *page) findings(e *evidence) error {
	p.heading("Diagnosis")
	found := diagnose(e)
	if len(found) == 0 && (e.Frames < 2 || e.earlyEnd != "" && e.Frames < 10) {
		p.say("The run is too short to judge.")
	} else if len(found) == 0 {
		p.say("Healthy: no time was lost, and motion is even. Nothing needs changing.")
	}
	for i, f := range found {
		if i > 0 {
			p.WriteString("\n")
		}
		p.say(f.name + ". " + f.detail)
		suggestion, err := f.suggest(e)
		if err != nil {
			return err
		}
		if suggestion != "" {
			p.WriteString("    " + strings.ReplaceAll(suggestion, "\n", "\n    ") + "\n")
		}
	}
	// A stall that cost no time is no fault of the loop's, but a player saw it.
	const stall = 2.5
	if len(e.worst) > 0 && e.Panics+e.Clamps == 0 && e.overloaded == nil && findBurst(e) == nil && e.standsOut(&e.worst[0], stall) {
		p.WriteString("\n")
		p.say(fmt.Sprintf("The longest frame took %s, and all its time was run. No loop can hide such a stall from the player: its cause is elsewhere.", length(e.worst[0].RawDelta)))
	}
	return nil
}

func (p *page) strip(e *evidence) {
	if len(e.strip) == 0 {
		return
	}
	p.heading(fmt.Sprintf("Steps per frame (frames 1 to %d; + is ten or more)", len(e.strip)))
	for row := range slices.Chunk(e.strip, stripWidth) {
		p.WriteString("  ")
		for _, f := range row {
			p.WriteByte("0123456789+"[min(f.Steps, 10)])
		}
		p.WriteString("\n")
	}
	h := &e.StepsPerFrame
	values := h.Values()
	slices.SortStableFunc(values, func(a, b int) int { return h.Count(b) - h.Count(a) })
	var parts []string
	for _, steps := range slices.Sorted(slices.Values(values[:min(len(values), mostListed)])) {
		parts = append(parts, fmt.Sprintf("%d ran %d", h.Count(steps), steps))
	}
	if len(values) > mostListed {
		parts = append(parts, "the rest ran other numbers")
	}
	p.say(fmt.Sprintf("Of all %s after frame 0: %s.", count(e.Frames-1, "frame"), strings.Join(parts, ", ")))
}

type entry struct {
	name string
	time time.Duration
}

func (p *page) ledger(e *evidence) {
	p.heading("Where the time went (ms)")
	sum := func(total entry, parts ...entry) {
		fmt.Fprintf(&p.Buffer, "  %-28s %14.3f\n", total.name, ms(total.time))
		for i, part := range parts {
			if i == 0 || part.time.Abs() >= time.Microsecond {
				fmt.Fprintf(&p.Buffer, "    %-26s %14.3f\n", part.name, ms(part.time))
			}
		}
	}
	sum(entry{"real time", e.Real}, entry{"passed on to the game", e.Passed - e.Paused}, entry{"paused", e.Paused}, entry{"clamped", e.Clamped},
		entry{"slept through", e.Slept}, entry{"adjusted by snapping", e.Snapped}, entry{"error in reading the clock", e.ClockError})
	sum(entry{"game time brought in", e.Game}, entry{"stepped", e.Stepped}, entry{"dropped", e.Dropped},
		entry{"change in the leftover", e.Leftover - e.StartLeftover - e.Shift}, entry{"not stepped", -e.Lead})
}

func (p *page) worst(e *evidence) {
	const noticeable = 1.5
	var lines []string
	for _, f := range e.worst {
		if f.Notable() || e.standsOut(&f, noticeable) {
			lines = append(lines, fmt.Sprintf("Frame %d, at %s: %s", f.Index, length(f.Time), diagram.Explain(&f)))
		}
	}
	p.heading("Worst frames")
	if len(lines) == 0 {
		p.say("None stands out.")
	}
	for _, line := range lines {
		p.WriteString(strings.TrimPrefix(Wrap(line, "    "), "  ") + "\n")
	}
}

func (p *page) compare(a, b *evidence) {
	p.heading(fmt.Sprintf("%-30s %14s %14s", "Side by side", "A", "B"))
	for _, row := range []struct {
		name string
		of   func(*evidence) string
	}{
		{"frames", func(e *evidence) string { return fmt.Sprint(e.Frames) }},
		{"steps", func(e *evidence) string { return fmt.Sprint(e.Steps) }},
		{"renders", func(e *evidence) string { return fmt.Sprint(e.Renders) }},
		{"game speed", func(e *evidence) string { return percent(e.GameSpeed()) }},
		{"panics", func(e *evidence) string { return fmt.Sprint(e.Panics) }},
		{"clamps", func(e *evidence) string { return fmt.Sprint(e.Clamps) }},
		{"dropped", func(e *evidence) string { return length(e.Dropped) }},
		{"motion error, steps alone", func(e *evidence) string { return fmt.Sprintf("%.2f ms", e.Motion.Stepped()) }},
		{"motion error, interpolated", func(e *evidence) string { return fmt.Sprintf("%.2f ms", e.Motion.Interpolated()) }},
	} {
		fmt.Fprintf(&p.Buffer, "  %-28s %14s %14s\n", row.name, row.of(a), row.of(b))
	}
}
