// Package findings is the component that diagnoses the run so far, away from
// the Update path, and shows what it found.
package findings

import (
	"context"
	"errors"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/component/notice"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/playback/playhead"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/diagnose"
)

const (
	// Key tries the first remedy.
	Key = "R"
	// every keeps the words still for long enough to be read.
	every = 2 * time.Second
	// longest is when a diagnosis is given up, as frames of many steps can be slow.
	longest = 10 * time.Second
)

// Msg is a diagnosis that has ended.
type Msg struct {
	number int
	past   watched.Past
	result *diagnose.Result
	err    error
}

// moment is what a diagnosis is of.
type moment struct {
	player      *playhead.Player
	frame, keys int
	notable     bool
}

// Model is the findings for the main run.
type Model struct {
	runs    *watched.Model
	notices *notice.Board

	asked  moment
	number int
	cancel context.CancelFunc // nil unless a diagnosis is under way
	next   time.Time          // none starts before this
	waits  bool               // one is due then
	answer *Msg

	area  diagram.Rect
	lines []diagram.Line
}

// New returns a model that has found nothing yet.
func New(r *watched.Model, notices *notice.Board) *Model { return &Model{runs: r, notices: notices} }

// Watch returns the command that diagnoses the run, if it is time for one. The
// history is the main run's, or nil while the findings are not on screen.
func (m *Model) Watch(now time.Time, h diagram.History) tea.Cmd {
	m.waits = false
	if h == nil || h.Back(0) == nil {
		m.forget()
		return nil
	}
	p := m.runs.Player()
	both, second := p.Log()
	present := moment{p, h.Back(0).Index, len(both) + len(second), h.Back(0).Notable()}
	switch {
	case p != m.asked.player:
		m.forget()
	case m.cancel != nil && (present.keys != m.asked.keys || present.frame < m.asked.frame):
		m.stop()
		m.asked.frame = -1
	}
	if m.cancel != nil || present == m.asked || p.Status().Seeking {
		return nil
	}
	// "Healthy" must not stand beside a hitch.
	belied := present.notable && m.answer != nil && len(m.found()) == 0 && !m.asked.notable
	if m.waits = now.Before(m.next) && !belied; m.waits {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), longest)
	m.asked, m.cancel, m.next = present, cancel, now.Add(every)
	msg := Msg{number: m.number, past: m.runs.SoFar(h)}
	return func() tea.Msg {
		span := diagnose.Span{For: msg.past.Length}
		if len(msg.past.Capture) > 0 {
			span = diagnose.Span{For: sim.Horizon, Whole: true}
		}
		msg.result, msg.err = diagnose.Diagnose(ctx, msg.past.Scenario, span)
		return msg
	}
}

// stop ends the diagnosis under way, whose answer is then ignored.
func (m *Model) stop() {
	if m.cancel != nil {
		m.cancel()
		m.cancel = nil
		m.number++
	}
}

// forget drops all that is known of a run which is no longer shown.
func (m *Model) forget() {
	if m.asked.player != nil {
		m.stop()
		m.asked, m.answer, m.next = moment{}, nil, time.Time{}
		m.Compose(m.area)
	}
}

// Due returns when Watch has work even if the picture stands still, or zero.
func (m *Model) Due() time.Time {
	if m.waits {
		return m.next
	}
	return time.Time{}
}

// Update takes an answer, unless it is stale.
func (m *Model) Update(msg Msg) {
	if m.cancel != nil && msg.number == m.number {
		m.stop()
		m.answer = &msg
	}
}

func (m *Model) found() []diagnose.Finding {
	if m.answer == nil || m.answer.err != nil {
		return nil
	}
	return m.answer.result.Findings
}

// remedy returns the first remedy of the worst finding that has one, or
// nil, and that finding's place.
func (m *Model) remedy() (*diagnose.Try, int) {
	found := m.found()
	if i := slices.IndexFunc(found, func(f diagnose.Finding) bool { return len(f.Tries) > 0 }); i >= 0 {
		return &found[i].Tries[0], i
	}
	return nil, 0
}

// Try compares the run with itself under the remedy on offer.
func (m *Model) Try() error {
	remedy, _ := m.remedy()
	switch {
	case m.area.H == 0:
		return errors.New("remedies are offered in the stats view, outside lessons: v goes there")
	case remedy == nil:
		return errors.New("there is no remedy to try")
	}
	if err := m.runs.Try(remedy.Changes); err != nil {
		return err
	}
	m.notices.Say("A is as it was, and B has " + remedy.Flags())
	return nil
}
