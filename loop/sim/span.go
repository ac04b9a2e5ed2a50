package sim

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Span is how much to run: up to a time, and unless Frames is 0, up to a count.
type Span struct {
	For    time.Duration
	Frames int
	// Whole says that the user asked for no length but the capture's own.
	Whole bool
}

// Play runs the span, and closes the run. each sees every frame, and stops the
// run with its error.
func (s Span) Play(run *Run, each func(*Frame) error) error {
	defer run.Close()
	for n := 0; s.Frames == 0 || n < s.Frames; n++ {
		f := run.Next(s.For)
		if f == nil {
			return run.Err()
		}
		if err := each(f); err != nil {
			return err
		}
	}
	return nil
}

// EarlyEnd says why a run that has been played ended before its span did, if it has.
func (s Span) EarlyEnd(run *Run) string {
	t, pending := run.Totals(), run.Pending()
	after := "after " + words.Length(t.Real)
	switch {
	case run.Frozen() != "":
		return "the game froze " + after + ": " + run.Frozen()
	case t.Frames == s.Frames || t.Real >= s.For || pending.Due != Never && s.For < Horizon:
		return ""
	case pending.Asleep:
		return "the loop fell asleep " + after + ", and nothing wakes it; time an input, as in --at 1s:input"
	case pending.Due != Never:
		return "a run lasts " + FormatDuration(Horizon) + " at most"
	case !s.Whole:
		return "there are no more frames " + after
	}
	return ""
}

// Of returns the frames of a recording that the span has.
func (s Span) Of(r *Recording) *Recording {
	var at time.Duration
	for i, gap := range r.Gaps {
		if at += gap; i > 0 && (at > s.For || i+1 == s.Frames) {
			return r.Slice(1, i)
		}
	}
	return r
}
