package tui

import (
	"context"
	"errors"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	// remedyKey tries the first remedy.
	remedyKey = "R"
	// interval keeps the words still for long enough to be read.
	interval = 2 * time.Second
	// timeout is when a diagnosis is given up, as frames of many steps can be slow.
	timeout = 10 * time.Second
)

// findingsMsg is a diagnosis that has ended.
type findingsMsg struct {
	number int
	past   playback.Past
	result *judge.Result
	err    error
}

// subject is the run as it stood when a diagnosis of it began.
type subject struct {
	start, frame, keys int // start is 0 where there is no run
	notable            bool
}

// findingsRuns is what the findings need of the runs that they judge.
type findingsRuns interface {
	Starts() int
	Summary() playback.Summary
	Log() (every, second []sim.Entry)
	ScenarioUpToNow(scene.History) playback.Past
	Try(changes []sim.Action) error
}

// findings is the findings for the main run.
type findings struct {
	watched findingsRuns
	notices *widget.Notices

	asked  subject
	number int
	cancel context.CancelFunc // nil unless a diagnosis is under way
	next   time.Time          // none starts before this
	waits  bool               // a diagnosis is waiting for that time
	answer *findingsMsg

	area  canvas.Rect
	lines []canvas.Line
}

// newFindings returns a model that has found nothing yet.
func newFindings(runs findingsRuns, notices *widget.Notices) *findings {
	return &findings{watched: runs, notices: notices}
}

// Watch returns the command that diagnoses the run, if it is time for one. The
// history is the main run's, or nil while the findings are not on screen.
func (m *findings) Watch(now time.Time, h scene.History) tea.Cmd {
	m.waits = false
	if h == nil || h.Back(0) == nil {
		m.forget()
		return nil
	}
	both, second := m.watched.Log()
	present := subject{m.watched.Starts(), h.Back(0).Index, len(both) + len(second), h.Back(0).Notable()}
	if m.watched.Summary().Overview != nil { // a capture is judged whole, whichever frame is shown
		present.frame, present.notable = 0, false
	}
	switch {
	case present.start != m.asked.start:
		m.forget()
	case m.cancel != nil && (present.keys != m.asked.keys || present.frame < m.asked.frame):
		m.stop()
		m.asked.frame = -1
	}
	if m.cancel != nil || present == m.asked || m.watched.Summary().Seeking {
		return nil
	}
	// "Healthy" must not stand beside a hitch.
	healthyIsStale := present.notable && m.answer != nil && len(m.found()) == 0 && !m.asked.notable
	m.waits = now.Before(m.next) && !healthyIsStale
	if m.waits {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	m.asked, m.cancel, m.next = present, cancel, now.Add(interval)
	msg := findingsMsg{number: m.number, past: m.watched.ScenarioUpToNow(h)}
	return func() tea.Msg {
		span := judge.Span{For: msg.past.Length}
		if msg.past.Recording.Len() > 0 {
			span = judge.Span{For: sim.Horizon, Whole: true}
		}
		msg.result, msg.err = judge.Diagnose(ctx, msg.past.Scenario, span)
		return msg
	}
}

// stop ends the diagnosis under way, whose answer is then ignored.
func (m *findings) stop() {
	if m.cancel != nil {
		m.cancel()
		m.cancel = nil
		m.number++
	}
}

// forget drops all that is known of a run which is no longer shown.
func (m *findings) forget() {
	if m.asked.start != 0 {
		m.stop()
		m.asked, m.answer, m.next = subject{}, nil, time.Time{}
		m.Compose(m.area)
	}
}

// Due returns when Watch has work even if the picture stands still, or zero.
func (m *findings) Due() time.Time {
	if m.waits {
		return m.next
	}
	return time.Time{}
}

// Update takes an answer, unless it is stale.
func (m *findings) Update(msg findingsMsg) {
	if m.cancel != nil && msg.number == m.number {
		m.stop()
		m.answer = &msg
	}
}

func (m *findings) found() []judge.Finding {
	if m.answer == nil || m.answer.err != nil {
		return nil
	}
	return m.answer.result.Findings
}

// remedy returns the first remedy of the worst finding that has one, or
// nil, and that finding's place.
func (m *findings) remedy() (*judge.Try, int) {
	found := m.found()
	if i := slices.IndexFunc(found, func(f judge.Finding) bool { return len(f.Tries) > 0 }); i >= 0 {
		return &found[i].Tries[0], i
	}
	return nil, 0
}

// Try compares the run with itself under the remedy on offer.
func (m *findings) Try() error {
	remedy, _ := m.remedy()
	switch {
	case m.area.H == 0:
		return errors.New("remedies are offered in the stats view, outside lessons: v goes there")
	case remedy == nil:
		return errors.New("there is no remedy to try")
	}
	if err := m.watched.Try(remedy.Changes); err != nil {
		return err
	}
	m.notices.Say("A is as it was, and B has " + judge.Flags(remedy.Changes))
	return nil
}
