package overlay

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/spans"
)

const (
	// helpColumn is the width of one group of keys.
	helpColumn = 39
	keyWidth   = 10
)

// pictureHelp names what is on the screen.
var pictureHelp = []struct{ name, meaning string }{
	{"frame", "The display's offer of a new picture: 60 a second at 60 Hz."},
	{"step", "One update of the game, always of the same length. A frame runs as many as its time pays for."},
	{"watch", "How fast the simulation is shown. 1/20 is slow motion, and changes no result."},
	{"○", "The game's time. Bars are one step apart, and ║ is now. Time passing pulls the circle left. Once it is left of ║ a step is due, and hops it one bar right, into the sweet spot."},
	{"leftover", "Time that has come in but is too little for a step. Alpha is how full the last frame left the bar."},
	{"PANIC", "A frame owed more steps than the limit, so the rest of its time was dropped (»»»)."},
	{"CLAMP", "A frame was so long that only part of it was counted (›››)."},
	{"history", "A column a frame: its length, its steps (+ is ten or more), and • drawn or × skipped."},
	{"events", "P panic, C clamp, H hitch, R rollback, Z sleep, W wake, S single step, * a new setting, p paused, x chores, ½ half rate, ≈ snapped."},
}

type help struct {
	table keys.Table
	text  []diagram.Line
	// scroll knows the place in the text, and the keys that move it.
	scroll viewport.Model
}

// Help returns the page that lists the keys, and names the parts of the picture.
func Help(table keys.Table) Page { return &help{table: table, scroll: viewport.New(0, 0)} }

func (h *help) typing() bool { return false }

func (h *help) update(msg tea.KeyMsg) (bool, func() error) {
	h.scroll, _ = h.scroll.Update(msg)
	return msg.Type == tea.KeyEsc || msg.Type == tea.KeyEnter || msg.String() == "?", nil
}

func (h *help) compose(width, height int) []diagram.Line {
	if h.scroll.Width != width || h.scroll.Height != height-2 {
		h.scroll.Width, h.scroll.Height, h.text = width, height-2, helpText(h.table, width)
		h.scroll.SetContent(strings.Repeat("\n", len(h.text)-1))
	}
	var more diagram.Line
	if !h.scroll.AtBottom() {
		more = spans.FirstThatFits(width/2, accent("↓ more: what the picture means"), accent("↓ more"))
	}
	footer := keys.HintLine(width-more.Width()-1, keys.Hinted("↑↓", "scroll", 2), keys.Hinted("esc", "back", 0), keys.Hinted("q", "quit", 1))
	title := spans.Cat(spans.Strong("hitchlab"), spans.Quiet("  help"))
	return slices.Concat([]diagram.Line{title}, filled(h.text[h.scroll.YOffset:], height-2), []diagram.Line{spans.Spread(footer, more, width)})
}

func helpText(table keys.Table, width int) []diagram.Line {
	var text []diagram.Line
	for groups := range slices.Chunk(table, max(1, width/helpColumn)) {
		var block []diagram.Line
		for column, g := range groups {
			lines := []diagram.Line{accent(g.Title)}
			for _, b := range g.Bindings {
				lines = append(lines, helpEntry(b.Help().Key, b.Help().Desc, min(width, helpColumn-1))...)
			}
			block = filled(block, max(len(block), len(lines)))
			for row, line := range lines {
				block[row] = spans.Cat(spans.Pad(block[row], column*helpColumn), line)
			}
		}
		text = append(append(text, block...), nil)
	}
	text = append(text, accent("What you see"))
	for _, part := range pictureHelp {
		text = append(text, helpEntry(part.name, part.meaning, width)...)
	}
	return text
}

// helpEntry hangs the meaning beside the name.
func helpEntry(name, meaning string, width int) []diagram.Line {
	lines := spans.Wrap(spans.Plain(meaning), width-keyWidth)
	for i := range lines {
		lines[i], name = spans.Cat(spans.Pad(spans.Strong(name), keyWidth), lines[i]), ""
	}
	return lines
}
