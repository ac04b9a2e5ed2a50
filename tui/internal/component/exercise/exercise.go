// Package exercise is the component for a lesson's code card: the learner's
// loop, the rules that it must hold, the hints and the solution.
package exercise

import (
	"cmp"
	"errors"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/checklist"
	"github.com/hitchlab/hitchlab/tui/internal/component/editor"
	"github.com/hitchlab/hitchlab/tui/internal/component/notice"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/ownloop/launch"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/focus"
)

// Runs is what a code card needs of the runs that play its loop.
type Runs interface {
	checklist.Runs
	LoadSimulated(*presets.Scenario, watched.Observer) error
	Summary() watched.Summary
	Pending() sim.Pending
	OwnLoop() sim.OwnLoop
	Newest() *diagram.Record
	Readings() presets.Readings
}

// Work is the learner's code on one card, and where it is kept.
type Work struct {
	// Start is the code that the card begins with, and Draft the learner's edits of it, if any.
	Start, Draft string
	// Keep is given the code after each edit, and Pass each version that holds the rules.
	Keep, Pass func(code string)
	// TakeHint and TakeSolution are called when the learner asks for help.
	TakeHint, TakeSolution func()
}

// Model is one visit to a code card. It is in the stack of focus while its editor is open.
type Model struct {
	watched Runs
	focus   *focus.Stack
	notices *notice.Board
	files   *Files

	card      *presets.Card
	scenario  presets.Scenario
	work      Work
	checklist *checklist.Model

	code string
	// setAside is the learner's code, once the start or the solution has replaced it.
	setAside string
	// editor outlives each edit, so that its cursor and undos do too. It is nil before the first.
	editor *editor.Model

	// hints counts those shown, and offered says that the next a takes the solution.
	hints                 int
	offered, tookSolution bool
	// judged says that the check of this code has ended, and been acted on.
	judged  bool
	playing playing

	view view
}

// Open starts the card's run on the learner's code. name is the lesson's.
func Open(runs Runs, stack *focus.Stack, notices *notice.Board, files *Files, card *presets.Card, name string, work Work) (*Model, error) {
	m := &Model{watched: runs, focus: stack, notices: notices, files: files, card: card, scenario: card.Scenario, work: work}
	m.scenario.Name = name
	m.checklist = checklist.New(runs, cardstate.Demands(card))
	return m, m.run(cmp.Or(work.Draft, work.Start))
}

// Close ends the check, and keeps what is in the editor.
func (m *Model) Close() {
	m.StopCheck()
	if m.Editing() && m.editor.Changed() && strings.TrimSpace(m.editor.Text()) != "" {
		m.work.Keep(m.editor.Text())
	}
	m.focus.Remove(m)
}

// run makes the code the card's, and plays it.
func (m *Model) run(code string) error {
	if err := m.scenario.SetScript(code); err != nil {
		return err
	}
	if code != m.code {
		m.code, m.judged = code, false
	}
	if m.card.Exercise.Blind {
		return m.play(m.playing.machine, "")
	}
	return m.play(nil, "")
}

// Check returns the command that checks the code, unless that has been done.
func (m *Model) Check() tea.Cmd { return m.checklist.Watch(launch.Script{Source: m.code}, m.code) }

// StopCheck ends the check under way.
func (m *Model) StopCheck() { m.checklist.Stop() }

// Update takes the end of a check.
func (m *Model) Update(msg checklist.Msg) {
	m.checklist.Update(msg)
	if m.judged || !m.checklist.Done() {
		return
	}
	m.judged = true
	broken := m.checklist.Broken()
	switch {
	case m.Passed():
		m.work.Pass(m.code)
		if m.setAside != "" && !m.isLearners() {
			m.work.Keep(m.setAside) // the pass has taken the draft's place
		}
	case len(broken) == 0, m.card.Exercise.Blind:
	case m.code == m.work.Start && m.hasOwnMachine(): // its writer chose it to show this code's fault
	default:
		m.notices.Refuse(m.playRule(broken[0]))
	}
}

// Passed reports whether the code holds every rule of the card.
func (m *Model) Passed() bool { return m.judged && m.checklist.Holds() }

// Editing reports whether the editor is open.
func (m *Model) Editing() bool { return m.focus.Has(m) }

func (m *Model) edit() (err error) {
	if m.editor == nil {
		m.editor, err = editor.New(m.code, editor.FirstLine(m.code))
		if err != nil {
			return err
		}
	}
	m.editor.Reopen(launch.FaultyLine(m.failure()))
	m.focus.Push(m)
	return nil
}

// endEdit leaves the editor, and runs its text.
func (m *Model) endEdit() error {
	m.focus.Remove(m)
	text := m.editor.Text()
	switch {
	case !m.editor.Changed():
		return nil
	case strings.TrimSpace(text) == "":
		m.editor = nil
		return errors.New("there was no code left, so the loop is as it was")
	}
	m.work.Keep(text)
	return m.run(text)
}

// failure returns the error that stopped the loop, as it played or as it was checked.
func (m *Model) failure() error {
	if m.Passed() {
		return nil
	}
	return cmp.Or(m.watched.Summary().Failure, m.checklist.Err())
}

func (m *Model) isLearners() bool {
	return m.code != m.work.Start && m.code != m.card.Exercise.Solution
}

// replace runs code that the learner did not write. Their draft stays saved until they edit again.
func (m *Model) replace(code, said string) error {
	if m.isLearners() {
		m.setAside = m.code
	}
	if m.setAside != "" {
		said += ". u brings your code back"
	}
	m.notices.Say(said)
	m.editor, m.offered = nil, false
	return m.run(code)
}

func (m *Model) bringBack() error {
	if m.setAside == "" {
		return errors.New("no code of yours has been replaced: in the editor, ctrl+z undoes")
	}
	code := m.setAside
	m.setAside = ""
	m.work.Keep(code)
	return m.replace(code, "Here is your earlier code")
}

// hint shows the next hint. After the last it offers the solution, and then takes it.
func (m *Model) hint() error {
	switch {
	case m.Passed():
		return errors.New("your loop is mended: enter goes on")
	case m.hints < len(m.card.Exercise.Hints):
		m.hints++
		m.work.TakeHint()
	case !m.offered:
		m.offered = true
	default:
		m.tookSolution = true
		m.work.TakeSolution()
		return m.replace(m.card.Exercise.Solution, "This is the solution")
	}
	return nil
}
