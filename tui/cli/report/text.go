package report

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	stripWidth = 72
	// mostListed bounds the timed entries and the histogram's rows.
	mostListed = 8
)

type page struct{ bytes.Buffer }

func (p *page) heading(title string) { fmt.Fprintf(&p.Buffer, "\n%s\n", title) }

func (p *page) say(text string) { p.WriteString(Wrap(text, "  ") + "\n") }

// Text writes a report for people. It begins with what they most need to know.
func (j *Job) Text(w io.Writer, results []*judge.Result) error {
	var p page
	for i, r := range results {
		if len(results) > 1 {
			p.heading("=== " + j.runName(i) + " ===")
		}
		p.findings(r)
		if j.Scenario.Recording != nil {
			p.recording(r, j.Scenario.Recording)
		} else {
			p.heading("What happened")
			p.run(r)
			p.worst(r, nil)
		}
		p.printed(r)
	}
	if len(results) > 1 {
		p.compare(results[0], results[1])
	}
	j.describe(&p)
	_, err := w.Write(bytes.TrimLeft(p.Bytes(), "\n"))
	return err
}

func (j *Job) runName(i int) string {
	if i == 0 {
		return "Run A"
	}
	runs := j.Scenario.Runs()
	return strings.TrimSuffix("Run B: "+judge.Flags(runs[1].Settings.Changes(runs[0].Settings)), ": ")
}

func (j *Job) describe(p *page) {
	s := j.Scenario
	p.heading("What was run")
	if s.Title != "" {
		p.say(s.Name + ": " + s.Title)
	}
	on := fmt.Sprintf("a simulated %s Hz display", words.Number(s.Settings.Display, 3))
	if j.Scenario.Recording != nil {
		on = "a recording"
	} else if !s.Settings.Loop.Kind().FollowsDisplay {
		on = "a simulated machine"
	}
	if s.Settings.Loop.Kind().UsersOwn {
		p.say(fmt.Sprintf("Your own loop, on %s. `hitchlab check` tries it on other machines.", on))
	} else {
		p.say(fmt.Sprintf("The %s loop at %s steps a second, on %s.", s.Settings.Loop, words.Number(s.Settings.StepRate, 3), on))
	}
	p.say("Settings: " + cmp.Or(judge.Flags(s.Settings.Changes(sim.Defaults())), "the defaults"))
	if len(s.Entries) > 0 {
		var listed []string
		for _, e := range s.Entries[:min(len(s.Entries), mostListed)] {
			listed = append(listed, sim.FormatDuration(e.Time)+":"+e.Action.String())
		}
		if more := len(s.Entries) - mostListed; more > 0 {
			listed = append(listed, fmt.Sprintf("and %d more", more))
		}
		if s.Repeat > 0 {
			listed = append(listed, "repeating every "+sim.FormatDuration(s.Repeat))
		}
		p.say("Timed: " + strings.Join(listed, ", "))
	}
	if s.Recording != nil {
		c := s.Recording.Origin
		taken := []string{c.Format}
		for _, part := range [][2]string{{"column ", c.Column}, {"unit ", c.Unit}, {"process ", c.Process}} {
			if part[1] != "" {
				taken = append(taken, part[0]+part[1])
			}
		}
		p.say("Capture: " + c.File + ": " + strings.Join(taken, ", ") + ".")
		for _, note := range slices.Concat(c.Remarks, c.Warnings) {
			p.say("Note: " + note + ".")
		}
	}
}

func (p *page) run(e *judge.Result) {
	p.say(fmt.Sprintf("%s, %s and %s in %s.", words.Count(e.Frames, "frame"), words.Count(e.Steps, "step"), words.Count(e.Renders, "render"), words.Length(e.Real)))
	guards := ", " + words.Count(e.Panics, "panic") + ", " + words.Count(e.Clamps, "clamp")
	if isOwn(e) {
		guards = "" // they cannot be seen
	}
	p.say("Game speed " + words.Percent(e.Speed()) + guards + ".")
	if !e.Recorded() {
		p.frameTimes(e)
	}
	if rate, known := e.StaleRefreshes(); known {
		p.say(fmt.Sprintf("Without vsync, %s of the display's %s refreshes a second show no new frame.", words.Number(rate, 1), words.Number(e.Settings.Display, 3)))
	}
	p.motion(e)
	p.presses(&e.Presses, isOwn(e))
	if e.EarlyEnd != "" && e.Frozen == "" {
		p.say("The run ended early: " + e.EarlyEnd + ".")
	}
	p.strip(e)
	p.ledger(e)
}

func (p *page) frameTimes(e *judge.Result) {
	if e.Frames > 1 {
		p.say(fmt.Sprintf("Frames took %s at the median, and %s at the 99th percentile.", words.Length(e.FrameTimes.Median()), words.Length(e.FrameTimes.P99())))
	}
}

func isOwn(e *judge.Result) bool { return e.Settings.Loop.Kind().UsersOwn }

func (p *page) printed(e *judge.Result) {
	if len(e.Printed) > 0 {
		p.heading("What it printed\n  " + strings.Join(e.Printed, "\n  "))
	}
	if e.MorePrinted > 0 {
		p.say("And " + words.Count(e.MorePrinted, "more line") + ". With --format csv, all go to stderr.")
	}
}

// motion leaves out a recording's interpolated error, which is zero by construction.
func (p *page) motion(e *judge.Result) {
	drawing := e.Settings.Drawn()
	switch {
	case drawing == sim.Stepped || isOwn(e):
		p.say(fmt.Sprintf("Motion error %.2f ms RMS.", e.MotionError()))
	case e.Recorded():
		p.say(fmt.Sprintf("If the game does not interpolate, its motion error is %.2f ms RMS.", e.Motion.Stepped()))
	default:
		p.say(fmt.Sprintf("Motion error %.2f ms RMS, %s; drawn stepped it would be %.2f ms.", e.MotionError(), drawing, e.Motion.Stepped()))
	}
}

func (p *page) presses(all *sim.Presses, own bool) {
	if all.Count == 0 {
		return
	}
	text := fmt.Sprintf("Presses: %d, of which %d lost and %d doubled.", all.Count, all.Lost, all.Doubled)
	if own {
		text = fmt.Sprintf("Presses: %d, of which %d lost. Jumps with no press of their own: %d.", all.Count, all.Lost, all.Doubled)
	}
	if all.Shown > 0 {
		text += fmt.Sprintf(" Latency %s on average, %s at worst.", words.Length(all.Latency()), words.Length(all.WorstLatency))
	}
	p.say(text)
}

func (p *page) findings(e *judge.Result) {
	lead := func(text string) { p.WriteString(Wrap(text, "") + "\n") }
	switch {
	case len(e.Findings) > 0:
	case e.TooShort() && e.EarlyEnd != "":
		lead("The run ended too early to judge.")
	case e.TooShort():
		lead("The run is too short to judge.")
	case e.Recorded():
		lead(healthyRecording(e))
	case e.Clamps > 0: // by an engine's cool-down
		lead("Healthy: the game kept its speed, and frames and motion are even.")
	default:
		lead("Healthy: no time was lost, and frames and motion are even.")
	}
	for i, f := range e.Findings {
		if i > 0 {
			p.WriteString("\n")
		}
		lead(f.Text() + " [" + f.ID + "]")
		for _, try := range f.Tries {
			p.say("Try " + try.Flags())
			fmt.Fprintf(&p.Buffer, "    before: %s\n    after:  %s\n", try.Before, try.After)
		}
	}
}

// PageWidth is the width of every command's text.
const PageWidth = 79

// Wrap breaks text into indented lines that fit a page, and makes it safe for
// a terminal. It never breaks at a hyphen, so that a flag can be copied.
func Wrap(text, indent string) string {
	var lines []string
	line := ""
	for _, word := range strings.Fields(words.Printable(text)) {
		if line != "" && len(indent)+canvas.Width(line+word) > PageWidth {
			lines, line = append(lines, indent+strings.TrimSpace(line)), ""
		}
		line += word + " "
	}
	return strings.Join(append(lines, indent+strings.TrimSpace(line)), "\n")
}
