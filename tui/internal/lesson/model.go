package lesson

import (
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

// Settings is the screen's list of settings, as far as a goal card uses it.
type Settings interface {
	// Reset closes the list. If one of the actions is a hitch, h repeats it.
	Reset([]sim.Action)
	// Shown returns a setting's value, and Turn moves it to its next stop.
	Shown(*sim.Setting) string
	Turn(s *sim.Setting, direction int) error
	// PickSetting opens the list at a setting, and TypeSetting asks for its value too.
	PickSetting(*sim.Setting)
	TypeSetting(*sim.Setting)
	Unpick()
	// Picking reports that the list is open, and Entering that a value is being typed.
	Picking() bool
	Entering() bool
}

// Model is the lesson in progress, if there is one. It is in the stack of focus meanwhile.
type Model struct {
	// OnFinish is called when the learner goes on from the last card, and OnLeave when they leave before that.
	OnFinish func(l course.Lesson) error
	OnLeave  func() error
	// Control does what a key does on the free screen, for a question that names that key.
	Control func(key string) error

	watched  *playback.Session
	bench    *workbench.Model
	focus    *widget.Focus
	controls Settings
	notices  *widget.Notices
	store    *course.Store

	lesson   course.Lesson
	visit    *course.Visit // nil outside a lesson
	exercise *exercise     // nil unless a code card is up
	hinted   bool
	// skipping is set by a first enter on a card that is not done.
	skipping bool
	// entry is the field of a number card.
	entry *widget.Field
	// walked counts the lines of code that a narration has stepped through.
	walked int
	card   card
	// savedIn is the file that the loop was last saved in.
	savedIn string
}

// New returns a model with no lesson in progress. Its functions must be set before one starts.
func New(runs *playback.Session, bench *workbench.Model, stack *widget.Focus, c Settings, notices *widget.Notices, store *course.Store) *Model {
	return &Model{watched: runs, bench: bench, focus: stack, controls: c, notices: notices, store: store}
}

// Active reports whether a card is up.
func (m *Model) Active() bool { return m.visit != nil }

// Visit returns the visit to the card that is up, or nil.
func (m *Model) Visit() *course.Visit { return m.visit }

// Phase returns how far the card has got. It is the first outside a lesson.
func (m *Model) Phase() course.Phase {
	switch {
	case m.Coding() && m.passed():
		return course.Explain
	case m.Coding(), !m.Active():
		return course.Predict
	}
	return m.visit.Phase()
}

// Start begins a lesson at a card, counted from 0.
func (m *Model) Start(l course.Lesson, index int) error {
	m.lesson = l
	return m.open(index)
}

// open puts a card up, and starts its run.
func (m *Model) open(index int) error {
	m.Stop()
	m.visit, m.hinted, m.skipping, m.walked, m.card.top = course.NewVisit(m.lesson.Lesson, index), false, false, 0, 0
	m.entry = widget.NewField("Your answer: ")
	m.focus.Push(m)
	m.controls.Reset(slices.Concat(m.visit.Card().Does, m.visit.Card().Solution))
	if err := m.load(); err != nil {
		return err
	}
	m.store.Visit(m.lesson, index)
	return nil
}

func (m *Model) load() error {
	if m.visit.Card().Type == presets.CodeCard {
		return m.openExercise()
	}
	s := m.visit.Card().Scenario
	s.Name = m.lesson.Name
	return m.watched.LoadSimulated(&s, m.visit)
}

// Stop takes the card down, if one is up.
func (m *Model) Stop() {
	m.bench.SetTask(nil)
	m.visit, m.exercise = nil, nil
	m.focus.Remove(m)
	m.watched.StopObserving()
}

// Settle shows the explanation, once the picture has caught up with the run or the code has been checked.
func (m *Model) Settle() {
	switch {
	case m.Coding():
		m.judgeExercise()
	case m.Active() && (!m.watched.Status().PlayingOut || m.visit.Card().Plain()):
		m.explain()
	}
}

// explain shows and records the verdict, if the card has just been judged.
func (m *Model) explain() {
	v := m.visit
	justDone := v.Settle()
	if !justDone {
		return
	}
	m.card.top = 0 // the explanation is read from its start
	if v.Card().Type == presets.GoalCard && !m.controls.Entering() {
		m.controls.Unpick() // or enter would type a value, and not go on
	}
	m.store.Answer(m.lesson, v.Index, v.Answer(), v.Right())
}

// next plays the question, goes to the next card, or finishes the lesson.
func (m *Model) next() error {
	switch v := m.visit; {
	case m.walked < len(v.Card().Walk):
		return m.walk(1)
	case v.Done() && m.Phase() == course.Watch: // only the picture is still playing
		m.notices.Clear()
		m.explain()
		return nil
	case m.Phase() == course.Explain || m.skipping:
		return m.Skip()
	case m.Phase() == course.Press:
		return m.playQuestion()
	case m.Coding():
		return errors.New("your loop has not passed yet: E edits it, and k skips this card")
	case m.setting() != nil:
		m.controls.TypeSetting(m.setting())
		return nil
	case v.Card().Type == presets.GoalCard:
		return errors.New("enter types a value: first pick a setting with ↑ ↓. k skips this goal")
	}
	m.skipping = true
	return errors.New("this card is not done yet; enter again skips it")
}

// Skip goes on whether the card is done or not. A right answer still counts.
func (m *Model) Skip() error {
	v := m.visit
	switch {
	case m.Phase() == course.Explain:
	case v.Done():
		m.explain()
	case v.Choice != course.NoChoice && v.Choice == v.Card().Answer:
		m.store.Answer(m.lesson, v.Index, v.Answer(), true)
	default:
		m.store.Skip(m.lesson, v.Index)
	}
	if v.Index+1 < len(v.Lesson.Cards) {
		return m.open(v.Index + 1)
	}
	m.controls.Unpick()
	return m.OnFinish(m.lesson)
}

// walk runs the next line of the code, or goes back by one. It begins with the next frame.
func (m *Model) walk(direction int) error {
	before, begins := m.watched.Status(), m.walked == 0
	if before.Seeking { // a frame is still on its way
		return nil
	}
	if m.walked += direction; m.walked == 0 {
		return m.open(m.visit.Index)
	}
	for {
		err := m.watched.Walk(direction, playback.ByLine)
		if now := m.watched.Status(); err != nil || !begins || now.Seeking || now.Frame != before.Frame {
			return err
		}
	}
}

func (m *Model) previous() error {
	if m.walked > 0 {
		return m.walk(-1)
	}
	if m.visit.Index == 0 {
		return errors.New("this is the first card: L opens the lessons")
	}
	return m.open(m.visit.Index - 1)
}
