package tui

import (
	"errors"

	"github.com/hitchlab/hitchlab/tui/internal/component/chrome"
	"github.com/hitchlab/hitchlab/tui/internal/component/overlay"
	"github.com/hitchlab/hitchlab/tui/internal/component/panels"
	"github.com/hitchlab/hitchlab/tui/internal/playback/playhead"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
)

// These are the keys that concern more than one component.

func (m *model) enter() error {
	switch {
	case m.controls.Picking():
		m.controls.BeginEntry()
		return nil
	case !m.lesson.Active():
		return errors.New("enter types a value: first pick a setting with ↑ ↓")
	}
	if over, err := m.lesson.Next(); !over {
		return err
	}
	m.library.Course.Finish()
	return nil
}

// back undoes the innermost thing that the user is in.
func (m *model) back() error {
	switch {
	case m.controls.Picking():
		m.controls.Unpick()
	case m.lesson.Active():
		return m.lesson.Leave()
	case m.runs.Held(), m.runs.Playing:
		return m.runs.ToggleHold()
	default:
		m.notices.Say("Nothing to go back from: q quits")
	}
	return nil
}

// sideways moves the picked setting, or with none picked, walks.
func (m *model) sideways(direction int) error {
	switch {
	case m.controls.Picking():
		return m.controls.NudgePicked(direction)
	case !m.runs.Held():
		return errors.New("← → walk once space holds the picture, or move a setting picked with ↑ ↓")
	case panels.TabOf(m.runs.View) == panels.Code:
		return m.runs.Player().Walk(direction, playhead.ByLine)
	}
	return m.runs.Player().Walk(direction, playhead.ByMove)
}

func (m *model) walkFrame(direction int) error {
	m.controls.Unpick()
	return m.runs.Player().Walk(direction, playhead.ByFrame)
}

// space jumps for a player. Otherwise it holds, and puts the settings away so
// that the arrows walk.
func (m *model) space() error {
	if m.runs.Playing && !m.runs.Held() {
		return m.controls.Press(m.now())
	}
	m.controls.Unpick()
	return m.runs.ToggleHold()
}

func (m *model) jump(direction int) error {
	m.controls.Unpick()
	return m.runs.Jump(direction)
}

func (m *model) askPlace() error {
	m.controls.Unpick()
	return m.strip.Ask(m.runs)
}

func (m *model) goToWorst() error {
	m.controls.Unpick()
	return m.runs.GoToWorst()
}

func (m *model) nextView() error {
	m.runs.View = panels.NextTab(m.runs.View)
	return nil
}

func (m *model) nextGamePanel() error {
	m.runs.View = panels.NextGamePanel(m.runs.View)
	return nil
}

func (m *model) showHelp() error {
	m.overlay.Open(overlay.Help(m.keys))
	return nil
}

// hints returns the keys of the innermost thing that the user is in.
func (m *model) hints() []keys.Hint {
	switch {
	case m.strip.Entering():
		return m.strip.Hints()
	case m.controls.Picking():
		return m.controls.Hints()
	case m.lesson.Active():
		return m.lesson.Hints()
	}
	return chrome.Hints(m.runs)
}
