// Package cardview is the component that takes a learner through a lesson's
// cards, and draws the one that is up.
package cardview

import (
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
	"github.com/hitchlab/hitchlab/tui/internal/component/notice"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/field"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/focus"
)

// Runs is what a card needs of the runs that it asks about.
type Runs interface {
	LoadSimulated(*presets.Scenario, watched.Observer) error
	StopObserving()
	Summary() watched.Summary
	Readings() presets.Readings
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
	OnFinish func()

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

// New returns a model with no lesson in progress. Its three On functions must be set before one starts.
func New(runs Runs, stack *focus.Stack, c *controls.Model, notices *notice.Board) *Model {
	return &Model{watched: runs, focus: stack, controls: c, notices: notices}
}

// Active reports whether a card is up.
func (m *Model) Active() bool { return m.visit != nil }

// Visit returns the visit to the card that is up, or nil.
func (m *Model) Visit() *cardstate.Visit { return m.visit }

// Phase returns how far the card has got. It is the first outside a lesson.
func (m *Model) Phase() cardstate.Phase {
	if !m.Active() {
		return cardstate.Predict
	}
	return m.visit.Phase()
}

// Start puts a card up, and starts its run.
func (m *Model) Start(l *presets.Lesson, index int) error {
	m.visit, m.hinted, m.skipping, m.card.top = cardstate.New(l, index), false, false, 0
	m.entry = field.New("Your answer: ")
	m.focus.Push(m)
	m.controls.Reset(slices.Concat(m.visit.Card().Does, m.visit.Card().Solution))
	s := m.visit.Card().Scenario
	s.Name = l.Name
	if err := m.watched.LoadSimulated(&s, m.visit); err != nil {
		return err
	}
	m.opening = m.watched.Readings()
	m.OnCard(l, index)
	return nil
}

// Stop takes the card down. Its run goes on.
func (m *Model) Stop() {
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
	if !m.Active() || m.watched.Summary().PlayingOut {
		return
	}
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
	case v.Phase() == cardstate.Explain || m.skipping:
		return m.Skip()
	case v.Card().Kind == presets.GoalCard:
		return errors.New("enter types a value: first pick a setting with ↑ ↓. k skips this goal")
	}
	m.skipping = true
	return errors.New("this card is not done yet; enter again skips it")
}

// Skip goes on whether the card is done or not.
func (m *Model) Skip() error {
	if v := m.visit; v.Index+1 < len(v.Lesson.Cards) {
		return m.Start(v.Lesson, v.Index+1)
	}
	m.controls.Unpick()
	m.OnFinish()
	return nil
}

// Previous goes back a card.
func (m *Model) Previous() error {
	if m.visit.Index == 0 {
		return errors.New("this is the first card: L opens the lessons")
	}
	return m.Start(m.visit.Lesson, m.visit.Index-1)
}
