package tui

import (
	"strings"

	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
)

// helpColumn is the width of one group of keys.
const helpColumn = 39

// pictureHelp names what is on the screen.
var pictureHelp = []hint{
	{key: "frame", does: "The display's offer of a new picture: 60 a second at 60 Hz."},
	{key: "step", does: "One update of the game, always of the same length. A frame runs as many as its time pays for."},
	{key: "watch", does: "How fast the simulation is shown. 1/20 is slow motion, and changes no result."},
	{key: "○", does: "The game's time. Bars are one step apart, and ║ is now. Time passing pulls the circle left. Once it is left of ║ a step is due, and hops it one bar right, into the sweet spot."},
	{key: "leftover", does: "Time that has come in but is too little for a step. Alpha is how full the last frame left the bar."},
	{key: "PANIC", does: "A frame owed more steps than the limit, so the rest of its time was dropped (»»»)."},
	{key: "CLAMP", does: "A frame was so long that only part of it was counted (›››)."},
	{key: "history", does: "A column a frame: its length, its steps (+ is ten or more), and • drawn or × skipped."},
	{key: "events", does: "P panic, C clamp, H hitch, R rollback, Z sleep, W wake, S single step, * a new setting, p paused, x chores, ½ half rate, ≈ snapped."},
}

type helpPage struct{ viewport viewport.Model }

func (m *model) showHelp() error {
	m.overlay = &helpPage{viewport.New(0, 0)}
	return nil
}

func (h *helpPage) typing() bool { return false }

func (h *helpPage) press(m *model, msg tea.KeyMsg) error {
	if msg.Type == tea.KeyEsc || msg.Type == tea.KeyEnter || msg.String() == "?" {
		m.overlay = nil
	} else {
		h.viewport, _ = h.viewport.Update(msg)
	}
	return nil
}

func (h *helpPage) view(m *model, width, height int) string {
	if h.viewport.Width != width || h.viewport.Height != height-2 {
		h.viewport.Width, h.viewport.Height = width, height-2
		h.viewport.SetContent(helpText(m.keys, width))
	}
	more := ""
	if !h.viewport.AtBottom() {
		more = accent.Render(firstThatFits(width/2, "↓ more: what the picture means", "↓ more"))
	}
	footer := hintLine(width-lipgloss.Width(more)-1, hint{"↑↓", "scroll", 2}, hint{"esc", "back", 0}, hint{"q", "quit", 1})
	return bold.Render("hitchlab") + "  help\n" + h.viewport.View() + "\n" + spread(footer, more, width)
}

func helpText(groups []group, width int) string {
	const keyWidth = 10
	entry := func(key, does string, width int) string {
		return lipgloss.JoinHorizontal(lipgloss.Top, bold.Render(padded(key, keyWidth)), wrap(does, width-keyWidth))
	}
	var rows, columns []string
	across := max(1, width/helpColumn)
	for i, g := range groups {
		lines := []string{padded(accent.Render(g.title), min(width, helpColumn))}
		for _, b := range g.bindings {
			lines = append(lines, entry(b.Help().Key, b.Help().Desc, min(width, helpColumn-1)))
		}
		if columns = append(columns, strings.Join(lines, "\n")); len(columns) == across || i == len(groups)-1 {
			rows, columns = append(rows, lipgloss.JoinHorizontal(lipgloss.Top, columns...), ""), nil
		}
	}
	rows = append(rows, accent.Render("What you see"))
	for _, h := range pictureHelp {
		rows = append(rows, entry(h.key, h.does, width))
	}
	return strings.Join(rows, "\n")
}
