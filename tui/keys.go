package tui

import (
	"github.com/charmbracelet/bubbles/key"
)

// binding is a key, its help and what it does. An error says why it didn't apply.
type binding struct {
	key.Binding
	do func(m *model, pressed string) error
}

type group struct {
	title    string
	bindings []binding
}

func bind(keys []string, shown, help string, do func(*model, string) error) binding {
	return binding{key.NewBinding(key.WithKeys(keys...), key.WithHelp(shown, help)), do}
}

func one(name, help string, do func(*model) error) binding {
	return bind([]string{name}, name, help, func(m *model, _ string) error { return do(m) })
}

// pair binds two keys that go opposite ways.
func pair(down, up, shown, help string, do func(m *model, up bool) error) binding {
	return bind([]string{down, up}, shown, help, func(m *model, pressed string) error { return do(m, pressed == up) })
}

// quickSettings have keys of their own: the small letter down, the capital up.
var quickSettings = []struct{ down, up, name string }{
	{"s", "S", "step-rate"}, {"t", "T", "time-scale"}, {"m", "M", "max-fps"}, {"d", "D", "display"},
}

func sign(positive bool) int {
	if positive {
		return 1
	}
	return -1
}

// keyTable drives dispatch, the help and the keys in docs/screen.md.
func keyTable() []group {
	var settings []binding
	for _, q := range quickSettings {
		s := setting(q.name)
		settings = append(settings, pair(q.down, q.up, q.down+" "+q.up, label(s)+" down, up", func(m *model, up bool) error { return m.nudge(s, up) }))
	}
	return []group{
		{"Cause trouble", []binding{
			one("h", "hitch: one long frame", (*model).hitch),
			one("H", "5 s gap, as in a hidden tab", func(m *model) error { return m.act("hitch=5s", "A hidden tab: no frames for 5 s") }),
			one("o", "overload; again to end it", (*model).toggleOverload),
			one("x", "a pile of 400 chores", (*model).chores),
			one("b", "roll the ahead loop back", (*model).rollback),
			one("i", "input, to wake the loop", (*model).input),
			one("p", "pause the game; frames go on", (*model).togglePause),
			one(".", "one step while paused", (*model).singleStep),
		}},
		{"Change the loop", append(settings,
			pair("up", "down", "↑ ↓", "pick any setting", func(m *model, down bool) error { return m.pick(sign(down)) }),
			one("enter", "type the picked one's value", (*model).enter),
			one("tab", "next loop", (*model).nextLoop),
			one("c", "compare: pin this run as A", (*model).toggleCompare),
		)},
		{"Watch", []binding{
			bind([]string{" "}, "space", "hold the picture, or go on", func(m *model, _ string) error { return m.toggleHold() }),
			pair("left", "right", "← →", "walk frames; move a setting", (*model).sideways),
			pair("N", "n", "n N", "next event, previous event", func(m *model, next bool) error { return m.jump(sign(next)) }),
			bind([]string{"-", "+", "="}, "- +", "watch slower, faster", func(m *model, pressed string) error { return m.nudgeWatch(pressed != "-") }),
			one("l", "live clock, or simulated", (*model).toggleLive),
			one("v", "next view", (*model).nextView),
		}},
		{"Go somewhere", []binding{
			one("P", "presets", (*model).pickPreset),
			one("L", "lessons", (*model).pickLesson),
			one("e", "glossary", (*model).pickTerm),
			one("r", "reload the scenario", (*model).reload),
			one("w", "write what you did to a file", (*model).save),
			one("?", "help", (*model).showHelp),
			one("esc", "back", (*model).back),
			{Binding: quitKey},
			{Binding: suspendKey},
		}},
		{"In a lesson", []binding{
			bind([]string{"1", "2", "3", "4", "5"}, "1-5", "answer", inLesson((*model).answer)),
			bind([]string{"g"}, "g", "go, where a card says so", inLesson(func(m *model, _ string) error { return m.wrongKey() })),
			bind([]string{"a"}, "a", "ask for a hint", inLesson(func(m *model, _ string) error { return m.hint() })),
			{Binding: key.NewBinding(key.WithHelp("enter", "next card"))},
			bind([]string{"backspace", "ctrl+h"}, "backspace", "previous card", inLesson(func(m *model, _ string) error { return m.previousCard() })),
		}},
	}
}

var (
	quitKey    = key.NewBinding(key.WithKeys("q", "ctrl+c"), key.WithHelp("q ctrl+c", "quit"))
	suspendKey = key.NewBinding(key.WithKeys("ctrl+z"), key.WithHelp("ctrl+z", "suspend"))
)
