package tui

import (
	"context"
	"errors"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	// remedyKey tries the first remedy.
	remedyKey = "R"
	// diagnoseEvery keeps the words still for long enough to be read.
	diagnoseEvery = 2 * time.Second
	// diagnoseFor is when a diagnosis is given up, as frames of many steps can be slow.
	diagnoseFor = 10 * time.Second
)

// findings diagnoses the main run away from Update, for as long as it can be seen.
type findings struct {
	*common
	widget.Pane

	asked  subject
	cancel context.CancelFunc // nil unless a diagnosis is under way
	// None starts before next. due is that time while one is waiting for it, and otherwise zero.
	next, due time.Time
	answer    *diagnosis
}

// subject is the run as it stood when a diagnosis of it began.
type subject struct {
	start, frame, actions int // start is 0 where there is no run
	notable               bool
}

// diagnosis is the message of one that has ended. It is stale once its context has.
type diagnosis struct {
	ctx    context.Context
	past   playback.Past
	result *judge.Result
	err    error
}

// watch returns the command that diagnoses the run, if it is time for one.
func (f *findings) watch(seen bool) tea.Cmd {
	var present subject
	if shown := f.mainLane().Shown(); shown != nil && seen && f.Area.H > 0 {
		present = subject{start: f.runs.Starts(), actions: f.runs.Actions()}
		if !f.judgesWhole() {
			present.frame, present.notable = shown.Index, shown.Notable()
		}
	}
	f.due = time.Time{}
	switch {
	case present.start != f.asked.start:
		f.stop()
		f.asked, f.answer, f.next = subject{}, nil, time.Time{}
		f.Compose(f.Area)
	case f.cancel != nil && (present.actions != f.asked.actions || present.frame < f.asked.frame):
		f.stop()
		f.asked.frame = -1
	}
	if f.cancel != nil || present == f.asked || f.runs.Status().Seeking {
		return nil
	}
	// "Healthy" must not stand beside a hitch.
	healthyIsStale := present.notable && !f.asked.notable && f.answer != nil && len(f.found()) == 0
	if f.now().Before(f.next) && !healthyIsStale {
		f.due = f.next
		return nil
	}
	f.asked, f.next = present, f.now().Add(diagnoseEvery)
	return f.diagnose()
}

// judgesWhole reports a capture, which is judged whole whichever frame is shown.
func (f *findings) judgesWhole() bool { return f.runs.Source().Clock == sim.RecordedClock }

func (f *findings) diagnose() tea.Cmd {
	d := diagnosis{past: f.runs.Past()}
	d.ctx, f.cancel = context.WithCancel(context.Background())
	return func() tea.Msg {
		ctx, cancel := context.WithTimeout(d.ctx, diagnoseFor)
		defer cancel()
		span := sim.Span{For: d.past.Length}
		if d.past.Recording.Len() > 0 {
			span = sim.Span{For: sim.Horizon, Whole: true}
		}
		d.result, d.err = judge.Diagnose(ctx, d.past.Scenario, span)
		return d
	}
}

// stop ends the diagnosis under way, whose answer is then ignored.
func (f *findings) stop() {
	if f.cancel != nil {
		f.cancel()
		f.cancel = nil
	}
}

func (f *findings) take(d diagnosis) {
	if d.ctx.Err() == nil {
		f.stop()
		f.answer = &d
	}
}

func (f *findings) found() []judge.Finding {
	if f.answer == nil || f.answer.err != nil {
		return nil
	}
	return f.answer.result.Findings
}

// curable returns the place of the worst finding that has a remedy, or -1.
func (f *findings) curable() int {
	return slices.IndexFunc(f.found(), func(found judge.Finding) bool { return len(found.Tries) > 0 })
}

// try compares the run with itself under the remedy on offer.
func (f *findings) try() error {
	switch {
	case f.Area.H == 0:
		return errors.New("remedies are offered in the stats view, outside lessons: v goes there")
	case f.curable() < 0:
		return errors.New("there is no remedy to try")
	}
	changes := f.found()[f.curable()].Tries[0].Changes
	f.notices.Say("A is as it was, and B has " + sim.Flags(changes))
	return f.runs.Try(changes)
}
