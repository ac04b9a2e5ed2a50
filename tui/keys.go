package tui

import (
	"errors"

	"github.com/charmbracelet/bubbles/key"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

var (
	quitKey    = key.NewBinding(key.WithKeys("q", "ctrl+c"), key.WithHelp("q ctrl+c", "quit"))
	suspendKey = key.NewBinding(key.WithKeys("ctrl+z"), key.WithHelp("ctrl+z", "suspend"))
	// wordKeys move and delete by words in the editor.
	wordKeys = key.NewBinding(key.WithKeys("alt+left", "alt+right", "alt+b", "alt+f", "alt+backspace"))
)

// keyGroups drive dispatch, the help and the keys in docs/screen.md.
type keyGroups struct{ trouble, change, code, watch, places, card, codeCard, always widget.KeyGroup }

// free returns the keys outside a lesson.
func (g keyGroups) free() widget.KeyTable {
	return widget.KeyTable{g.trouble, g.change, g.watch, g.code, g.places, g.always}
}

// keysNow returns the keys that work. A card takes only its own, though a goal keeps the controls.
func (m *model) keysNow() widget.KeyTable {
	g := m.keys
	switch {
	case !m.cards.Active():
		return g.free()
	case m.cards.Coding():
		return widget.KeyTable{g.card, g.codeCard, g.watch, g.always}
	case m.hasControls():
		return widget.KeyTable{g.card, g.trouble, g.change, g.watch, g.always}
	}
	return widget.KeyTable{g.card, g.watch, g.always}
}

func (m *model) hasControls() bool {
	return !m.cards.Active() || m.cards.Visit().Card().Type == presets.GoalCard
}

func (m *model) keyGroups() (g keyGroups) {
	one, pair, bind := widget.BindOne, widget.BindPair, widget.Bind
	var quick []widget.Binding
	for _, q := range controls.QuickSettings {
		nudge := func(direction int) error { return m.controls.Nudge(q.Setting, direction) }
		quick = append(quick, pair(q.Down, q.Up, q.Down+" "+q.Up, q.Setting.Label()+" down, up", nudge))
	}
	g.trouble = widget.KeyGroup{Title: "Cause trouble", Bindings: []widget.Binding{
		one("h", "hitch: one long frame", m.controls.Hitch),
		one("H", "5 s gap, as in a hidden tab", m.controls.Gap),
		one("o", "overload; again to end it", m.watched.ToggleOverload),
		one("x", "a pile of 400 chores", m.controls.Chores),
		one("b", "roll the ahead loop back", m.controls.Rollback),
		one("i", "input, to wake the loop", m.controls.Input),
		one("j", "press the game's button", func() error { return m.controls.Press(m.now()) }),
		one("p", "pause the game; frames go on", m.controls.TogglePause),
		one(".", "one step while paused", m.controls.SingleStep),
	}}
	g.change = widget.KeyGroup{Title: "Change the loop", Bindings: append(quick,
		one("y", "next way of drawing", m.controls.NextDrawing),
		pair("up", "down", "↑ ↓", "pick any setting", m.pick),
		one("enter", "type the picked one's value", m.enter),
		one("tab", "next loop", m.controls.NextLoop),
		one("c", "compare: pin this run as A", m.watched.ToggleCompare),
		one("v", "next view", m.changeView(m.nextTab)),
		one("V", "the game's next panel", m.changeView(panel.NextGamePanel)),
	)}
	g.watch = widget.KeyGroup{Title: "Watch", Bindings: []widget.Binding{
		bind([]string{" "}, "space", "hold or go on; in play, jump", func(string) error { return m.space() }),
		pair("left", "right", "← →", "walk moves; move a setting", m.walk),
		m.closingList(pair("<", ">", "< >", "one frame back, on", m.walkFrame)),
		m.closingList(pair("N", "n", "n N", "next event, previous event", m.jump)),
		bind([]string{"-", "+", "="}, "- +", "watch slower, faster", func(pressed string) error { return m.watched.NudgeWatch(pressed != "-") }),
	}}
	g.code = widget.KeyGroup{Title: "Mend a loop", Bindings: []widget.Binding{
		one(remedyKey, "try the remedy in stats", m.findings.Try),
		one(workbench.EditKey, "edit the loop's code", m.inCodeView(m.workbench.Edit)),
		one(workbench.BackKey, "back to your earlier code", m.inCodeView(m.workbench.GoBack)),
		one(workbench.RuleKey, "see why your loop fails", m.pickRule),
	}}
	g.places = widget.KeyGroup{Title: "Go somewhere", Bindings: []widget.Binding{
		m.closingList(one("G", "a capture's frame or time", m.askPlace)),
		m.closingList(one("W", "a capture's worst frame", m.goToWorst)),
		one("l", "live clock, or simulated", m.watched.ToggleLive),
		one("P", "presets", m.library.Presets),
		one("L", "lessons", m.library.Lessons),
		one("e", "glossary", m.library.Glossary),
		one("r", "reload the scenario", m.watched.Reload),
		one("w", "write what you did to a file", m.watched.Save),
		one("esc", "back; in play, hold", m.back),
	}}
	if m.suspends {
		g.places.Bindings = append(g.places.Bindings, widget.Binding{Binding: suspendKey})
	}
	g.always = widget.KeyGroup{Title: "Anywhere", Bindings: []widget.Binding{one("?", "help", m.showHelp), {Binding: quitKey}}}
	g.card, g.codeCard = m.cards.Keys()
	return g
}

// These are the keys that concern more than one component. The list of
// settings and a lesson's card take enter, esc and the arrows before they get here.

func (m *model) enter() error {
	if m.watched.View == panel.Frames {
		return m.openPicked()
	}
	return errors.New("enter types a value: first pick a setting with ↑ ↓")
}

var errNoCode = errors.New("a recording holds the game's steps, and not its code")

// inCodeView makes a change to the code bring up the code view.
func (m *model) inCodeView(change func() error) func() error {
	return func() error {
		if m.watched.Measured() {
			return errNoCode
		}
		if err := change(); err != nil {
			return err
		}
		m.controls.Unpick()
		m.watched.View = panel.Code
		return nil
	}
}

func (m *model) pickRule() error {
	switch {
	case m.watched.Measured():
		return errNoCode
	case m.watched.OwnLoop() == nil:
		return errors.New("the checklist is for a loop of your own: E makes one from this")
	case m.watched.Failure() != nil:
		return errors.New("your loop has stopped: mend it first")
	case !m.showsCode():
		m.watched.View = panel.Code
		return nil
	}
	return m.workbench.Checklist.PickNext()
}

func (m *model) back() error {
	if m.watched.Browsing() {
		m.graph.Cursor = 0
		return nil
	}
	if m.showsCode() && m.workbench.Checklist.Picked() != nil {
		m.workbench.Checklist.Unpick()
		return nil
	}
	if m.watched.Held() || m.watched.Playing {
		return m.watched.ToggleHold()
	}
	m.notices.Say("Nothing to go back from: q quits")
	return nil
}

func (m *model) walk(direction int) error {
	switch {
	case m.watched.Browsing():
		return m.graph.Slide(direction)
	case m.watched.View == panel.Frames:
		return m.walkFrame(direction)
	case !m.watched.Held():
		return errors.New("← → walk once space holds the picture, or move a setting picked with ↑ ↓")
	case panel.TabOf(m.watched.View) == panel.Code, m.cards.Coding():
		return m.watched.Walk(direction, playback.ByLine)
	}
	return m.watched.Walk(direction, playback.ByMove)
}

func (m *model) walkFrame(direction int) error {
	if m.watched.Browsing() {
		return m.graph.Step(direction)
	}
	return m.watched.Walk(direction, playback.ByFrame)
}

// space is the game's button while it is played. Otherwise it holds the picture, or lets it go on.
func (m *model) space() error {
	if m.watched.Playing && !m.watched.Held() {
		return m.controls.Press(m.now())
	}
	m.controls.Unpick()
	if m.watched.Browsing() {
		return m.play()
	}
	return m.watched.ToggleHold()
}

// closingList makes a binding put the list of settings away first, so that the arrows then walk.
func (m *model) closingList(b widget.Binding) widget.Binding {
	return widget.Binding{Binding: b.Binding, Do: func(pressed string) error {
		m.controls.Unpick()
		return b.Do(pressed)
	}}
}

func (m *model) askPlace() error { return m.strip.Ask(m.watched.Summary(), &m.focus, m.goTo) }

// changeView returns what a key does that goes to the next of some views.
func (m *model) changeView(next func(view string) string) func() error {
	return func() error {
		return m.setView(next(m.watched.View))
	}
}

func (m *model) nextTab(view string) string { return panel.NextTab(m.watched.Summary().Tabs(), view) }

// pick opens the list of settings, unless none of them can be changed.
func (m *model) pick(direction int) error {
	if err := m.watched.Unchangeable(); err != nil {
		return err
	}
	return m.controls.Pick(direction)
}

func (m *model) showHelp() error {
	widget.OpenPage(&m.focus, widget.Help(m.keysNow()))
	return nil
}
