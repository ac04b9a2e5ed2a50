// Package cardview is the component that takes a learner through a lesson's
// cards, and draws the one that is up.
package cardview

import (
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
	"github.com/hitchlab/hitchlab/tui/internal/component/exercise"
	"github.com/hitchlab/hitchlab/tui/internal/component/notice"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/field"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/focus"
)

// Runs is what a card needs of the runs that it asks about.
type Runs interface {
	exercise.Runs
	StopObserving()
	Do(a sim.Action, everyRun bool) error
	Hold(on bool) error
}

// Model is the lesson in progress, if there is one. It is in the stack of focus meanwhile.
type Model struct {
	// OnCard is called when a card opens. Cards count from 0.
	OnCard func(l *presets.Lesson, card int)
	// OnAnswer is called when a choice or a number is judged,
	// or a goal is met. The answer is the choice's text or the number, and is
	// empty for a goal and for a learner who gave none.
	OnAnswer func(l *presets.Lesson, card int, answer string, right bool)
	// OnFinish is called when the learner goes on from the last card.
	OnFinish func() error
	// OnSkip is called when the learner goes on from a card that is not done.
	OnSkip func(l *presets.Lesson, card int)
	// Work returns the learner's code on a code card.
	Work func(l *presets.Lesson, card int) exercise.Work

	// Code is the code card that is up, or nil.
	Code *exercise.Model
	// Files are those that the learner's loop has been saved in.
	Files exercise.Files

	watched  Runs
	focus    *focus.Stack
	controls *controls.Model
	notices  *notice.Board

	visit  *cardstate.Visit // nil outside a lesson
	hinted bool
	// skipping is set by a first enter on a card that is not done, since many
	// will press enter after the digit of their answer.
	skipping bool
	// entry is the field of a number card.
	entry *field.Model
	// opening is the run's figures as the card opens, for estimating how long its texts will be.
	opening presets.Readings
	card    card
}

// New returns a model with no lesson in progress. Its functions must be set before one starts.
func New(runs Runs, stack *focus.Stack, c *controls.Model, notices *notice.Board) *Model {
	return &Model{watched: runs, focus: stack, controls: c, notices: notices}
}

// Active reports whether a card is up.
func (m *Model) Active() bool { return m.visit != nil }

// Visit returns the visit to the card that is up, or nil.
func (m *Model) Visit() *cardstate.Visit { return m.visit }

// Phase returns how far the card has got. It is the first outside a lesson.
func (m *Model) Phase() cardstate.Phase {
	switch {
	case m.Code != nil && m.Code.Passed():
		return cardstate.Explain
	case m.Code != nil, !m.Active():
		return cardstate.Predict
	}
	return m.visit.Phase()
}

// Start puts a card up, and starts its run.
func (m *Model) Start(l *presets.Lesson, index int) error {
	m.CloseCode()
	m.visit, m.hinted, m.skipping, m.card.top = cardstate.New(l, index), false, false, 0
	m.entry = field.New("Your answer: ")
	m.focus.Push(m)
	m.controls.Reset(slices.Concat(m.visit.Card().Does, m.visit.Card().Solution))
	if err := m.load(); err != nil {
		return err
	}
	m.opening = m.watched.Readings()
	m.OnCard(l, index)
	return nil
}

func (m *Model) load() (err error) {
	v := m.visit
	if v.Card().Kind == presets.CodeCard {
		m.Code, err = exercise.Open(m.watched, m.focus, m.notices, &m.Files, v.Card(), v.Lesson.Name, m.Work(v.Lesson, v.Index))
		return err
	}
	s := v.Card().Scenario
	s.Name = v.Lesson.Name
	return m.watched.LoadSimulated(&s, v)
}

// CloseCode ends the work on a code card, if one is up, and keeps its edits.
func (m *Model) CloseCode() {
	if m.Code != nil {
		m.Code.Close()
		m.Code = nil
	}
}

// Stop takes the card down. Its run goes on.
func (m *Model) Stop() {
	m.CloseCode()
	m.visit = nil
	m.focus.Remove(m)
	m.watched.StopObserving()
}

// leave stops the lesson, and says so. A picture that its card held goes on.
func (m *Model) leave() error {
	heldByCard := m.visit.Still() || m.Phase() == cardstate.Explain && m.visit.Card().Hold
	m.Stop()
	m.notices.Say("You have left the lesson, and its run goes on. L opens the lessons")
	if heldByCard {
		return m.watched.Hold(false)
	}
	return nil
}

// Settle shows the explanation, once the picture has caught up with the run.
func (m *Model) Settle() {
	if !m.Active() || m.Code != nil {
		return
	}
	v, run := m.visit, m.watched.Summary()
	if run.PlayingOut && !v.Card().Plain() {
		return
	}
	v.FramesStopped(run.Ended || m.watched.Pending().Due == sim.Never)
	m.explain()
}

// explain shows and records the verdict, if the card has just been judged.
func (m *Model) explain() {
	v := m.visit
	justDone := v.Settle()
	if !justDone {
		return
	}
	m.card.top = 0 // the explanation is read from its start
	if v.Card().Kind == presets.GoalCard && !m.controls.Entering() {
		m.controls.Unpick() // or enter would type a value, and not go on
	}
	m.OnAnswer(v.Lesson, v.Index, v.Answer(), v.Right())
}

// next goes to the next card, or finishes the lesson.
func (m *Model) next() error {
	switch v := m.visit; {
	case v.Done() && m.Phase() == cardstate.Watch: // only the picture is still playing
		m.notices.Clear()
		m.explain()
		return nil
	case m.Phase() == cardstate.Explain || m.skipping || v.Overdue():
		return m.Skip()
	case m.Code != nil:
		return m.Code.WhyNotDone()
	case m.setting() != nil:
		m.controls.TypeSetting(m.setting())
		return nil
	case v.Card().Kind == presets.GoalCard:
		return errors.New("enter types a value: first pick a setting with ↑ ↓. k skips this goal")
	}
	m.skipping = true
	return errors.New("this card is not done yet; enter again skips it")
}

// Skip goes on whether the card is done or not. A right answer still counts.
func (m *Model) Skip() error {
	v := m.visit
	switch {
	case m.Phase() == cardstate.Explain:
	case v.Done():
		m.explain()
	case v.Choice != cardstate.NoChoice && v.Choice == v.Card().Answer:
		m.OnAnswer(v.Lesson, v.Index, v.Answer(), true)
	default:
		m.OnSkip(v.Lesson, v.Index)
	}
	if v.Index+1 < len(v.Lesson.Cards) {
		return m.Start(v.Lesson, v.Index+1)
	}
	m.controls.Unpick()
	return m.OnFinish()
}

// Previous goes back a card.
func (m *Model) Previous() error {
	if m.visit.Index == 0 {
		return errors.New("this is the first card: L opens the lessons")
	}
	return m.Start(m.visit.Lesson, m.visit.Index-1)
}
