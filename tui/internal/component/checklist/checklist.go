// Package checklist is the component that checks a user's loop, away from the
// Update path, and shows which rules it holds.
package checklist

import (
	"context"
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/check"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
)

// Key picks the next broken rule.
const Key = "C"

// Msg is a check that has ended.
type Msg struct {
	// The checklist that asked, and the number of its check.
	from    *Model
	number  int
	results []check.Result
	err     error
}

// Runs is what the checklist needs of the runs whose loop it checks.
type Runs interface {
	Starts() int
	PlayOn(machine sim.Scenario) error
}

// Model is the checklist of one loop at a time.
type Model struct {
	watched Runs
	demands check.Demands

	// version names the code that the answer, or the check under way, is about.
	version string
	number  int
	cancel  context.CancelFunc // nil unless a check is under way
	answer  *Msg

	// picked is the rule whose machine the runs took at their start number pickedAt.
	picked   check.ID
	pickedAt int

	zones layout.Zones[check.ID]
}

// New returns a checklist of those demands.
func New(runs Runs, demands check.Demands) *Model { return &Model{watched: runs, demands: demands} }

// Watch returns the command that checks the code, unless this version of it
// has been checked. With nil for the code, it ends any check under way.
func (m *Model) Watch(code sim.OwnLoop, version string) tea.Cmd {
	if code == nil {
		m.Stop()
		return nil
	}
	if version == m.version && (m.answer != nil || m.cancel != nil) {
		return nil
	}
	m.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	m.version, m.answer, m.cancel = version, nil, cancel
	msg, demands := Msg{from: m, number: m.number}, m.demands
	return func() tea.Msg {
		report, err := demands.Run(ctx, code)
		msg.results, msg.err = report.Results, err
		return msg
	}
}

// Stop ends the check under way, whose answer is then ignored.
func (m *Model) Stop() {
	if m.cancel != nil {
		m.cancel()
		m.cancel = nil
		m.number++
	}
}

// Update takes an answer, unless it is stale.
func (m *Model) Update(msg Msg) {
	if m.cancel != nil && msg.from == m && msg.number == m.number {
		m.Stop()
		m.answer = &msg
	}
}

// Done reports whether the check has ended.
func (m *Model) Done() bool { return m.answer != nil }

// Err returns the error that stopped the check, if one did.
func (m *Model) Err() error {
	if m.answer == nil {
		return nil
	}
	return m.answer.err
}

// Results returns what was found of each rule, once the check has ended.
func (m *Model) Results() []check.Result {
	if m.answer == nil {
		return nil
	}
	return m.answer.results
}

// Holds reports whether the check has ended, and every rule passed.
func (m *Model) Holds() bool { return (&check.Report{Results: m.Results()}).Holds() }

// Broken returns the results of the rules that fail.
func (m *Model) Broken() []check.Result {
	return slices.DeleteFunc(slices.Clone(m.Results()), func(r check.Result) bool { return r.Verdict != check.Fail })
}

// Picked returns the broken rule whose machine is playing, or nil.
func (m *Model) Picked() *check.Result {
	for _, r := range m.Broken() {
		if r.ID == m.picked && m.pickedAt == m.watched.Starts() {
			return &r
		}
	}
	return nil
}

// Unpick puts the explanation away. Its machine plays on.
func (m *Model) Unpick() { m.picked = "" }

// PickNext plays the machine of the next broken rule.
func (m *Model) PickNext() error {
	broken := m.Broken()
	switch {
	case m.answer == nil:
		return errors.New("the check is not done yet")
	case m.answer.err != nil:
		return m.answer.err
	case len(broken) == 0:
		return errors.New("no rule is broken")
	}
	at := -1
	if picked := m.Picked(); picked != nil {
		at = slices.IndexFunc(broken, func(r check.Result) bool { return r.ID == picked.ID })
	}
	return m.pick(broken[(at+1)%len(broken)])
}

// Click picks the rule at a cell if it is broken, and otherwise returns what was found of it.
func (m *Model) Click(x, y int) (found string, err error) {
	id, onRule := m.zones.At(x, y)
	if !onRule || m.answer == nil {
		return "", nil
	}
	for _, r := range m.answer.results {
		switch {
		case r.ID != id:
		case r.Verdict == check.Fail:
			return "", m.pick(r)
		default:
			return r.Figure, nil
		}
	}
	return "", nil
}

func (m *Model) pick(r check.Result) error {
	if err := m.watched.PlayOn(r.Machine.Scenario(nil)); err != nil {
		return err
	}
	m.picked, m.pickedAt = r.ID, m.watched.Starts()
	return nil
}
