// Package cardview is the component that takes a learner through a lesson's
// cards, and draws the one that is up.
package cardview

import (
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
	"github.com/hitchlab/hitchlab/tui/internal/component/notice"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/field"
)

// Model is the lesson in progress, if there is one.
type Model struct {
	// OnCard, unless it is nil, is called when a card opens. Cards count from 0.
	OnCard func(l *presets.Lesson, card int)
	// OnAnswer, unless it is nil, is called when a choice or a number is judged,
	// or a goal is met. The answer is the choice's text or the number, and is
	// empty for a goal and for a learner who gave none.
	OnAnswer func(l *presets.Lesson, card int, answer string, right bool)

	runs     *watched.Model
	controls *controls.Model
	notices  *notice.Board

	tutor  *cardstate.Tutor // nil outside a lesson
	hinted bool
	// skipping is set by a first enter on a card that is not done, since many
	// will press enter after the digit of their answer.
	skipping bool
	// entry is the field of a number card.
	entry *field.Model
	// opening fills the card's texts ahead of time, to learn how long they will be.
	opening presets.Readings
	card    card
}

// New returns a model with no lesson in progress.
func New(r *watched.Model, c *controls.Model, notices *notice.Board) *Model {
	return &Model{runs: r, controls: c, notices: notices}
}

// Active reports whether a card is up.
func (m *Model) Active() bool { return m.tutor != nil }

// Tutor returns the visit to the card that is up, or nil.
func (m *Model) Tutor() *cardstate.Tutor { return m.tutor }

// Phase returns how far the card has got. It is the first outside a lesson.
func (m *Model) Phase() cardstate.Phase {
	if !m.Active() {
		return cardstate.Predict
	}
	return m.tutor.Phase()
}

// Start puts a card up, and starts its run.
func (m *Model) Start(l *presets.Lesson, index int) error {
	m.tutor, m.hinted, m.skipping, m.card.top = cardstate.New(l, index), false, false, 0
	m.runs.Witness, m.entry = m.tutor, field.New("Your answer: ")
	m.controls.Reset(slices.Concat(m.tutor.Card().Does, m.tutor.Card().Solution))
	s := m.tutor.Card().Scenario
	s.Name = l.Name
	if err := m.runs.LoadSimulated(&s); err != nil {
		return err
	}
	m.opening = m.openingReadings()
	if m.OnCard != nil {
		m.OnCard(l, index)
	}
	return nil
}

// Stop takes the card down. Its run goes on.
func (m *Model) Stop() {
	m.tutor = nil
	m.runs.Dismiss()
}

// Leave stops the lesson, and says so. A picture that its card held goes on.
func (m *Model) Leave() error {
	heldByCard := m.tutor.Still() || m.Phase() == cardstate.Explain && m.tutor.Card().Hold
	m.Stop()
	m.notices.Say("You have left the lesson, and its run goes on. L opens the lessons")
	if heldByCard {
		return m.runs.Player().Hold(false)
	}
	return nil
}

// Settle lets the explanation come, once the picture has caught up with the run.
func (m *Model) Settle() {
	if !m.Active() || m.runs.Player().Status().PlayingOut {
		return
	}
	t := m.tutor
	if !t.Settle() {
		return
	}
	m.card.top = 0 // the explanation is read from its start
	if t.Card().Kind == presets.GoalCard && !m.controls.Entering() {
		m.controls.Unpick() // or enter would type a value, and not go on
	}
	if m.OnAnswer != nil {
		m.OnAnswer(t.Lesson, t.Index, t.Answer(), t.Right())
	}
}

// Next goes to the next card, and reports whether the lesson is over instead.
func (m *Model) Next() (over bool, err error) {
	t := m.tutor
	if t.Phase() != cardstate.Explain && !m.skipping {
		if t.Card().Kind == presets.GoalCard {
			return false, errors.New("enter types a value: first pick a setting with ↑ ↓. k skips this goal")
		}
		m.skipping = true
		return false, errors.New("this card is not done yet; enter again skips it")
	}
	if t.Index+1 < len(t.Lesson.Cards) {
		return false, m.Start(t.Lesson, t.Index+1)
	}
	return true, nil
}

// Skip goes on whether the card is done or not. next is what enter does.
func (m *Model) Skip(next func() error) error {
	m.controls.Unpick()
	m.skipping = true
	err := next()
	m.skipping = false
	return err
}

// Previous goes back a card.
func (m *Model) Previous() error {
	if m.tutor.Index == 0 {
		return errors.New("this is the first card: L opens the lessons")
	}
	return m.Start(m.tutor.Lesson, m.tutor.Index-1)
}
