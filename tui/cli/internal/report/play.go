// Package report runs scenarios without a screen, and writes what happened as
// CSV, JSON, or text with a diagnosis.
package report

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Span is how much to run: up to a time, and unless Frames is 0, up to a count.
type Span struct {
	For    time.Duration
	Frames int
	// Whole says that the user asked for no length but the capture's own.
	Whole bool
}

// Job is what to report on.
type Job struct {
	Scenario *presets.Scenario
	Span     Span
	// Capture, unless it is nil, tells of the scenario's recording.
	Capture     *capture.Capture
	CaptureName string
	// Note tells the user what the output itself cannot.
	Note func(string)
}

// Play runs the span. each, unless it is nil, sees every frame, and stops the
// run with its error.
func Play(s sim.Scenario, span Span, each func(*sim.Frame) error) (*sim.Run, error) {
	run, err := sim.NewRun(s)
	if err != nil {
		return nil, err
	}
	return run, span.play(run, each)
}

func (s Span) play(run *sim.Run, each func(*sim.Frame) error) (err error) {
	for n := 0; err == nil && (s.Frames == 0 || n < s.Frames); n++ {
		f := run.Next(s.For)
		if f == nil {
			break
		}
		if each != nil {
			err = each(f)
		}
	}
	return err
}

// earlyEnd says why a run that has been played ended before its span did, if it has.
func (s Span) earlyEnd(run *sim.Run) string {
	t, pending := run.Totals(), run.Pending()
	after := "after " + length(t.Real)
	switch {
	case run.Frozen() != "":
		return "the game froze " + after + ": " + run.Frozen()
	case t.Frames == s.Frames || t.Real >= s.For || pending.Due != sim.Never && s.For < sim.Horizon:
		return ""
	case pending.Asleep:
		return "the loop fell asleep " + after + ", and nothing wakes it; time an input, as in --at 1s:input"
	case pending.Due != sim.Never:
		return "a run lasts " + sim.FormatDuration(sim.Horizon) + " at most"
	case !s.Whole:
		return "there are no more frames " + after
	}
	return ""
}

func (j *Job) noteEarlyEnd(run *sim.Run) string {
	why := j.Span.earlyEnd(run)
	if why != "" {
		j.Note("the run ended early: " + why)
	}
	return why
}
