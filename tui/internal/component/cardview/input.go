package cardview

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/focus"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
)

func (m *Model) awaitsKey() bool {
	return m.visit.Card().Kind.Asks() && m.visit.Phase() <= cardstate.Press
}

// Key implements focus.Component.
func (m *Model) Key(msg tea.KeyMsg, below focus.Handler) error {
	if s := m.setting(); s != nil && m.card.hidden() == 0 {
		taken, err := m.arrowOnSetting(s, msg.Type)
		if taken {
			return err
		}
	}
	switch scrolls := m.typing() || m.card.hidden() > 0; {
	case msg.Type == tea.KeyEsc:
		return m.leave()
	case m.Code != nil && msg.Type != tea.KeyEnter:
		return m.Code.CardKey(msg, below)
	case msg.Type == tea.KeyUp && scrolls:
		m.card.top = max(0, m.card.top-1)
		return nil
	case msg.Type == tea.KeyDown && scrolls:
		m.card.top++
		return nil
	case m.typing():
		return m.typeNumber(msg)
	case msg.Type == tea.KeyEnter:
		return m.next()
	case msg.String() == "r":
		m.notices.Say("Started again")
		return m.Start(m.visit.Lesson, m.visit.Index)
	case m.awaitsKey() && msg.String() == m.visit.Card().Key:
		return m.pressCardKey(msg, below)
	case m.awaitsKey() && m.visit.Still() && m.watched.Summary().Held && slices.Contains(movePicture, msg.String()):
		if m.visit.Card().Plain() {
			return errors.New("this question has no run to watch")
		}
		return errors.New("the picture waits here until you answer and press " + m.visit.Card().Key)
	}
	return below(msg)
}

// movePicture are the keys that would leave the moment that the question describes.
var movePicture = []string{" ", "<", ">", "n", "N", "left", "right"}

// Mode implements focus.Component.
func (m *Model) Mode() focus.Mode { return focus.Mode{Typing: m.typing()} }

func (m *Model) pressCardKey(msg tea.KeyMsg, below focus.Handler) error {
	card, choice := m.visit.Card(), m.visit.Choice
	if choice != cardstate.NoChoice {
		if err := m.do(card.Choices[choice].Does); err != nil {
			return err
		}
	} else if len(card.Works) > 0 {
		return fmt.Errorf("%s tries your answer, so first pick one: 1 to %d", card.Key, len(card.Choices))
	}
	if err := m.do(card.Does); err != nil {
		return err
	}
	// g has no meaning of its own.
	if len(card.Does) == 0 && card.Key != "g" {
		if err := below(msg); err != nil {
			return err
		}
	}
	m.visit.Acted(true)
	m.notices.Clear()
	m.skipping = false
	return m.watched.Hold(false)
}

func (m *Model) do(actions []sim.Action) error {
	for _, action := range actions {
		if err := m.watched.Do(action, !action.ChangesSetting()); err != nil {
			return err
		}
	}
	return nil
}

// LessonOnly makes a binding say why it does nothing outside a lesson.
func (m *Model) LessonOnly(b keys.Binding) keys.Binding {
	do := b.Do
	b.Do = func(pressed string) error {
		if !m.Active() {
			return fmt.Errorf("%s is a key of the lessons: L opens them", pressed)
		}
		return do(pressed)
	}
	return b
}

// Answer takes a prediction, counted from 0.
func (m *Model) Answer(choice int) error {
	switch choices := len(m.visit.Card().Choices); {
	case !m.visit.Card().Kind.Asks():
		return errors.New("this card has no question")
	case m.visit.Card().Kind == presets.NumberCard, m.visit.Card().Plain() && !m.awaitsKey():
		return errors.New("your answer is in: r starts this card again")
	case !m.awaitsKey():
		return errors.New("the prediction comes before the key: r starts this card again")
	case choice >= choices:
		return fmt.Errorf("the answers are 1 to %d", choices)
	}
	m.visit.Choice, m.skipping, m.hinted = choice, false, false
	m.card.showEnd()
	return nil
}

// WrongKey answers a g that the card did not ask for.
func (m *Model) WrongKey() error {
	if m.visit.Card().Key == "" {
		return errors.New("this card has no key of its own")
	}
	if m.awaitsKey() {
		return errors.New("this card's key is " + m.visit.Card().Key)
	}
	return errors.New("that has been done: r starts this card again")
}

// Hint shows the card's hint.
func (m *Model) Hint() error {
	if m.visit.Card().Hint == "" {
		return errors.New("this card has no hint")
	}
	if m.Phase() == cardstate.Explain || m.Phase() == cardstate.Watch && m.visit.Card().Kind.Asks() {
		return errors.New("the hint is for the question: r starts this card again")
	}
	m.hinted = true
	m.card.showEnd()
	return nil
}

// typing reports whether a number card's field has the keys.
func (m *Model) typing() bool {
	return m.focus.Top() == m && m.visit.Card().Kind == presets.NumberCard && m.Phase() == cardstate.Predict
}

func (m *Model) typeNumber(msg tea.KeyMsg) error {
	switch msg.Type {
	case tea.KeyEnter:
		return m.submit()
	case tea.KeyTab:
		return m.Hint()
	case tea.KeyShiftTab:
		return m.Previous()
	}
	m.entry.Update(msg)
	m.skipping = false
	m.card.showEnd()
	return nil
}

func (m *Model) submit() error {
	if strings.TrimSpace(m.entry.Value()) == "" {
		if m.skipping {
			return m.Skip()
		}
		m.skipping = true
		return errors.New("type a number first; enter again skips this card")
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
