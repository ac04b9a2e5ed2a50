package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/presets/course"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

// SaveKey writes the learner's loop to a file.
const SaveKey = "w"

// Keys returns those of every card, and then those of a code card.
func (m *Model) Keys() (card, code widget.KeyGroup) {
	one, bind := widget.BindOne, widget.Bind
	card = widget.KeyGroup{Title: "In a lesson", Bindings: []widget.Binding{
		bind(strings.Split("123456789", ""), "1-9", "answer, or pick a machine", func(digit string) error { return m.answer(int(digit[0] - '1')) }),
		one("enter", "play the question; next card", m.next),
		one("a", "ask for a hint", m.showHint),
		one("r", "start the card again", m.again),
		one("k", "skip the card", m.Skip),
		bind([]string{"backspace", "ctrl+h"}, "backspace", "previous card", func(string) error { return m.previous() }),
		bind([]string{"L", "esc"}, "L", "leave for the list of lessons", m.leave),
	}}
	code = widget.KeyGroup{Title: "On a code card", Bindings: []widget.Binding{
		bind([]string{workbench.EditKey, "e"}, workbench.EditKey, "edit your loop", func(string) error { return m.bench.Edit() }),
		one(workbench.RuleKey, "play the next broken rule", m.playNext),
		one(workbench.BackKey, "back to your earlier code", m.bench.GoBack),
		one(SaveKey, "save your loop as a file", func() error {
			m.notices.Say(m.Save(m.watched.Script()))
			return nil
		}),
	}}
	return card, code
}

func (m *Model) awaitsKey() bool {
	return m.visit.Card().Type == presets.QuestionCard && m.visit.Phase() <= course.Press
}

// Update implements widget.Component.
func (m *Model) Update(msg tea.Msg) error {
	if key, isKey := msg.(tea.KeyMsg); isKey {
		return m.key(key)
	}
	if mouse, _ := msg.(tea.MouseMsg); m.card.area.Holds(mouse.X, mouse.Y) {
		return m.mouse(mouse)
	}
	return widget.ErrPass
}

// key takes the keys that depend on the card's phase.
func (m *Model) key(msg tea.KeyMsg) error {
	if m.Coding() && msg.String() != "a" {
		m.exercise.offered = false
	}
	if s := m.setting(); s != nil && m.card.hidden() == 0 {
		taken, err := m.arrowOnSetting(s, msg.Type)
		if taken {
			return err
		}
	}
	switch scrolls := m.typing() || m.card.hidden() > 0; {
	case msg.Type == tea.KeyUp && scrolls:
		m.card.top = max(0, m.card.top-1)
		return nil
	case msg.Type == tea.KeyDown && scrolls:
		m.card.top++
		return nil
	case m.typing() && msg.Type != tea.KeyEsc:
		return m.typeNumber(msg)
	case msg.Paste && m.Coding():
		return errors.New("to paste code, first open the editor with E")
	case msg.String() == m.visit.Card().Key && m.awaitsKey():
		return m.playQuestion()
	case msg.String() == m.visit.Card().Key && m.visit.Card().Type == presets.QuestionCard:
		return errors.New("that has been done: r starts this card again")
	case !slices.Contains(movePicture, msg.String()):
	case len(m.visit.Card().Walk) > 0:
		return errors.New("enter runs a line, and backspace goes back")
	case m.awaitsKey() && m.visit.Still() && m.watched.Held():
		return errors.New("the picture waits here for your answer")
	}
	return widget.ErrPass
}

// movePicture are the keys that would leave the moment that the card describes.
var movePicture = []string{" ", "<", ">", "n", "N", "left", "right"}

// Mode implements widget.Focused.
func (m *Model) Mode() widget.Mode { return widget.Mode{Typing: m.typing()} }

// playQuestion does to the run what the question is about.
func (m *Model) playQuestion() error {
	if card := m.visit.Card(); m.visit.Choice == course.NoChoice && len(card.Works) > 0 {
		return fmt.Errorf("your answer is what gets tried, so first pick one: 1 to %d", len(card.Choices))
	}
	actions, key := m.visit.KeyDoes()
	for _, action := range actions {
		if err := m.watched.Do(action, !action.ChangesSetting()); err != nil {
			return err
		}
	}
	if key != "" {
		if err := m.Control(key); err != nil {
			return err
		}
	}
	m.visit.Acted(true)
	m.notices.Clear()
	m.skipping = false
	return m.watched.Hold(false)
}

// answer takes a prediction, or on a blind card a machine. They count from 0.
func (m *Model) answer(choice int) error {
	switch card := m.visit.Card(); {
	case m.Coding() && card.Exercise.Blind:
		return m.playOffered(choice)
	case card.Type != presets.QuestionCard:
		return errors.New("this card has no question")
	case card.Number != nil, !m.awaitsKey():
		return errors.New("your answer is in: r starts this card again")
	case choice >= len(card.Choices):
		return fmt.Errorf("the answers are 1 to %d", len(card.Choices))
	}
	m.visit.Choice, m.skipping, m.hinted = choice, false, false
	m.card.showEnd()
	return nil
}

func (m *Model) again() error {
	if m.Coding() {
		return m.replace(m.exercise.start, "Started again")
	}
	m.notices.Say("Started again")
	return m.open(m.visit.Index)
}

func (m *Model) leave(pressed string) error {
	// Whoever closes the editor with esc will press it once too often.
	if pressed == "esc" && m.Coding() {
		return errors.New("press E to edit your loop, or L to leave the lesson")
	}
	return m.OnLeave()
}

func (m *Model) showHint() error {
	switch card := m.visit.Card(); {
	case m.Coding():
		return m.exerciseHint()
	case card.Hint == "":
		return errors.New("this card has no hint")
	case m.Phase() == course.Explain || m.Phase() == course.Watch && card.Type == presets.QuestionCard:
		return errors.New("the hint is for the question: r starts this card again")
	}
	m.hinted = true
	m.card.showEnd()
	return nil
}

// typing reports whether a number card's field has the keys.
func (m *Model) typing() bool {
	return m.focus.Top() == m && m.visit.Card().Number != nil && m.Phase() == course.Predict
}

func (m *Model) typeNumber(msg tea.KeyMsg) error {
	switch msg.Type {
	case tea.KeyEnter:
		return m.submit()
	case tea.KeyTab:
		return m.showHint()
	case tea.KeyShiftTab:
		return m.previous()
	}
	m.entry.Edit(msg)
	m.skipping = false
	m.card.showEnd()
	return nil
}

func (m *Model) submit() error {
	if strings.TrimSpace(m.entry.Value()) == "" {
		return m.next()
	}
	value, err := m.visit.Card().Number.Parse(m.entry.Value())
	if err != nil {
		return err // the text stays, to be mended
	}
	m.visit.Guess(value)
	m.hinted = false
	m.card.showEnd()
	return nil
}
