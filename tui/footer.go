package tui

import (
	"slices"
	"strconv"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// hint is a key with a word or two. The higher its rank, the sooner it is left out.
type hint struct {
	key, does string
	rank      int
}

var wayOut = []hint{{"?", "help", 0}, {"q", "quit", 0}}

// hintLine leaves out the least important hints until the rest fit. Cutting
// the line short instead would lose the way out, which comes last.
func hintLine(width int, hints ...hint) string {
	view := help.Model{ShortSeparator: "  ", Styles: help.Styles{ShortKey: bold, ShortDesc: unstyled, ShortSeparator: unstyled}}
	for hints = slices.Clone(hints); ; {
		var bindings []key.Binding
		least := 0
		for i, h := range hints {
			bindings = append(bindings, key.NewBinding(key.WithKeys(h.key), key.WithHelp(h.key, h.does)))
			if h.rank > hints[least].rank {
				least = i
			}
		}
		if line := view.ShortHelpView(bindings); ansi.StringWidth(line) <= width || len(hints) == 1 {
			return line
		}
		hints = slices.Delete(hints, least, least+1)
	}
}

func (m *model) footerLine() string {
	if m.overlay != nil {
		return hintLine(m.width-2, hint{"enter", "set it", 1}, hint{"esc", "leave it", 0})
	}
	return hintLine(m.width-2, append(m.footerHints(), wayOut...)...)
}

func (m *model) footerHints() []hint {
	status, pending := m.player.Status(), m.player.Pending()
	switch {
	case m.controls.picked != unpicked:
		return []hint{{"↑↓", "pick", 3}, {"←→", "change", 1}, {"enter", "type a value", 4}, {"esc", "done", 2}}
	case m.tutor != nil && m.tutor.Phase() == tutor.Explain:
		return []hint{{"enter", "next", 1}, {"backspace", "back", 4}, {"r", "again", 3}, {"space", "hold/go", 5}, {"esc", "leave", 2}}
	case m.tutor != nil && m.tutor.Phase() == tutor.Watch:
		return []hint{{"r", "again", 1}, {"space", "hold/go", 3}, {"-/+", "watch speed", 4}, {"esc", "leave", 2}}
	case m.tutor != nil:
		answers := "1-" + strconv.Itoa(len(m.tutor.Card().Choices))
		return []hint{{answers, "answer", 1}, {"a", "hint", 2}, {"backspace", "back", 4}, {"L", "lessons", 5}, {"esc", "leave", 3}}
	case status.Held:
		return []hint{{"←→", "frame", 2}, {"N/n", "previous/next event", 3}, {"space", "go on", 1}, {"r", "restart", 4}}
	case status.Ended:
		return []hint{{"r", "start again", 1}, {"N", "last event", 3}, {"P", "presets", 2}}
	}
	trouble := hint{"o", "overload", 4}
	switch {
	case m.replaying():
		trouble = hint{"n", "next panic", 1}
	case pending.Settings.Loop == sim.Ahead:
		trouble = hint{"b", "rollback", 2}
	case pending.Settings.OnDemand:
		trouble = hint{"i", "input", 1}
	}
	return []hint{
		{"h", "hitch", 1}, {"H", "5 s gap", 3}, trouble, {"space", "hold", 2}, {"p", "pause", 7},
		{"↑↓", "settings", 6}, {"L", "lessons", 5}, {"P", "presets", 8},
	}
}
