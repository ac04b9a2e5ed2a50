package tui

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
	"github.com/hitchlab/hitchlab/tui/internal/workbench"
)

// keyGroups drive dispatch and the help. A test checks that the docs name every key.
type keyGroups struct {
	trouble, change, code, watch, places, card, codeCard, always widget.KeyGroup
	suspends                                                     bool
}

// free returns the keys outside a lesson.
func (g *keyGroups) free() widget.KeyTable {
	return widget.KeyTable{g.trouble, g.change, g.watch, g.code, g.places, g.always}
}

// keysNow returns the keys that work. A card takes only its own, though goal cards also allow the settings keys.
func (m *model) keysNow() widget.KeyTable {
	switch g := &m.keys; {
	case !m.cards.Active():
		return g.free()
	case m.cards.Coding():
		return widget.KeyTable{g.card, g.codeCard, g.watch, g.always}
	case m.settings.offered():
		return widget.KeyTable{g.card, g.trouble, g.change, g.watch, g.always}
	default:
		return widget.KeyTable{g.card, g.watch, g.always}
	}
}

// keyGroups binds every key. Which of them are idle holds only for the moment.
func (m *model) keyGroups(suspends bool) keyGroups {
	g, one, pair := keyGroups{suspends: suspends}, widget.BindOne, widget.BindPair
	group := func(title string, bindings ...widget.Binding) widget.KeyGroup {
		return widget.KeyGroup{Title: title, Bindings: bindings}
	}
	run, changes := m.runs.Pending(), func(name string) bool { return m.settings.ignored(sim.Named(name)) == nil }
	source, inGame, mending := run.Source, m.runs.Playing || m.tab() == panel.Game, m.showsCode() && run.Source.Editable()
	// presets.Keyboard says what these do. Each names the setting or action that the loop must have.
	trouble := func(key, needs, help string) widget.Binding {
		keyboard := m.settings.keyboard // a copy, since the key is only tried
		_, refused := keyboard.Press(key, run)
		return one(key, help, func() error { return m.settings.applyTroubleKey(key, sim.Named(needs)) }).If(refused == nil && changes(needs))
	}
	g.trouble = group("Cause trouble",
		trouble("h", "hitch", "hitch: one long frame"),
		trouble("H", "hitch", "5 s gap, as in a hidden tab"),
		trouble("o", "step-cost", "overload; again to end it").If(source.KnowsCosts()),
		trouble("x", "chores", "a pile of 400 chores").If(run.Settings.Budget > 0),
		trouble("b", "rollback", "roll the ahead loop back"),
		trouble("i", "on-demand", "input, to wake the loop"),
		one("j", "press the game's button", m.settings.pressButton).If(inGame),
		trouble("p", "pause", "pause the game; frames go on"),
		trouble(".", "step", "one step while paused"),
	)
	var quick []widget.Binding
	for _, q := range presets.QuickSettings {
		nudge := func(direction int) error { return m.settings.nudge(q.Setting, direction) }
		quick = append(quick, pair(q.Down, q.Up, q.Down+" "+q.Up, q.Label()+" down, up", nudge).If(changes(q.Name)))
	}
	g.change = group("Change the loop", append(quick,
		one("y", "next way of drawing", m.settings.nextDrawing).If(changes("drawing")),
		pair("up", "down", "↑ ↓", "pick or type any setting", m.settings.open).If(!source.Logged()),
		one("tab", "next loop", m.settings.nextLoop).If(changes("loop")),
		one("c", "compare: pin this run as A", m.runs.ToggleCompare),
		one("v", "next view", func() error { return m.graph.setView(panel.NextTab(m.runs.Tabs(), m.runs.View)) }),
		one("V", "the game's next panel", func() error { return m.graph.setView(panel.NextGamePanel(m.runs.View)) }).If(inGame),
	)...)
	g.watch = group("Watch",
		widget.Bind([]string{" "}, "space", "hold or go on; in play, jump", func(string) error { return m.space() }),
		pair("left", "right", "← →", "walk moves; move a setting", m.walk).If(m.runs.Held() || m.tab() == panel.Frames || m.settings.Picking()),
		pair("<", ">", "< >", "one frame back, on", func(direction int) error { return m.runs.Walk(direction, playback.ByFrame) }),
		pair("N", "n", "n N", "next event, previous event", m.runs.Jump),
		widget.Bind([]string{"-", "+", "="}, "- +", "watch slower, faster", func(key string) error { return m.runs.NudgeWatch(key != "-") }).If(!source.Live() && !source.Followed()),
	)
	g.code = group("Mend a loop",
		one(remedyKey, "try the remedy in stats", m.findings.try).If(m.findings.curable() >= 0),
		one(workbench.EditKey, "edit the loop's code", m.inCodeView(m.workbench.Edit)).If(source.KnowsCode()),
		one(workbench.BackKey, "back to your earlier code", m.inCodeView(m.workbench.GoBack)).If(mending),
		one(workbench.RuleKey, "see why your loop fails", m.inCodeView(m.pickRule)).If(mending),
	)
	g.places = group("Go somewhere",
		one("G", "a capture's frame or time", func() error { return m.strip.ask(m.graph.pick) }).If(source.Clock == sim.RecordedClock),
		one("W", "a capture's worst frame", m.runs.GoToWorst).If(source.Recorded()),
		one("l", "live clock, or simulated", m.runs.ToggleLive).If(!source.Recorded()),
		one("P", "presets", m.library.presets),
		one("L", "lessons", m.library.lessons),
		one("e", "glossary", m.library.glossary),
		one("r", "reload the scenario", m.runs.Reload),
		one("w", "write what you did to a file", m.runs.Save),
		one("esc", "back; in play, hold", m.back).If(m.runs.Held() || m.runs.Playing),
		// The keys that suspend and quit are only listed here: model.press takes them first.
		widget.Binding{Shown: "ctrl+z", Help: "suspend"}.If(suspends),
	)
	g.always = group("Anywhere", one("?", "help", m.showHelp), widget.Binding{Shown: "q ctrl+c", Help: "quit"})
	g.card, g.codeCard = m.cards.Keys()
	return g
}

// rootKeys is the bottom of the focus, and so gets the keys that nothing above has a use for.
type rootKeys struct{ m *model }

func (r rootKeys) Mode() widget.Mode    { return widget.Mode{} }
func (r rootKeys) Hints() []widget.Hint { return r.m.hints() }

func (r rootKeys) Update(msg tea.Msg) error {
	key, _ := msg.(tea.KeyMsg)
	if key.Paste {
		return errors.New("pasted text is not taken as keys: pick a setting and press enter to type")
	}
	if err := r.m.graph.Update(key); !errors.Is(err, widget.ErrPass) {
		return err
	}
	return r.m.keysNow().Press(key.String())
}

// inCodeView makes a key that is about the code bring up the code view.
func (m *model) inCodeView(do func() error) func() error {
	return func() error {
		if !m.runs.Source().KnowsCode() {
			return errors.New("a recording holds the game's steps, and not its code")
		}
		if err := do(); err != nil {
			return err
		}
		m.settings.Unpick()
		m.runs.View = panel.Code
		return nil
	}
}

func (m *model) pickRule() error {
	switch {
	case m.runs.OwnLoop() == nil:
		return errors.New("the checklist is for a loop of your own: E makes one from this")
	case m.runs.Failure() != nil:
		return errors.New("your loop has stopped: mend it first")
	case !m.showsCode(): // it has yet to be checked
		return nil
	}
	return m.workbench.Checklist.PickNext()
}

func (m *model) back() error {
	switch {
	case m.showsCode() && m.workbench.Checklist.Picked() != nil:
		m.workbench.Checklist.Unpick()
	case m.runs.Held() || m.runs.Playing:
		return m.runs.Hold(!m.runs.Held())
	default:
		m.notices.Say("Nothing to go back from: q quits")
	}
	return nil
}

func (m *model) walk(direction int) error {
	switch {
	case m.runs.View == panel.Frames:
		return m.runs.Walk(direction, playback.ByFrame)
	case !m.runs.Held():
		return errors.New("← → walk once space holds the picture, or move a setting picked with ↑ ↓")
	case m.showsCode():
		return m.runs.Walk(direction, playback.ByLine)
	}
	return m.runs.Walk(direction, playback.ByMove)
}

// space is the game's button while it is played. Otherwise it holds the picture, or lets it go on.
func (m *model) space() error {
	if m.runs.Playing && !m.runs.Held() {
		return m.settings.pressButton()
	}
	m.settings.Unpick()
	return m.runs.Hold(!m.runs.Held())
}
