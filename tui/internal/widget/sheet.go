package widget

import (
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// sheetWidth leaves margins on a screen of 80 columns.
const sheetWidth = 68

// Paragraph is text that hangs beside its mark, if it has one.
type Paragraph struct{ Mark, Text canvas.Line }

// Offer is a key that does something, and leaves the sheet open.
type Offer struct {
	Key, Verb string
	// Do returns what to say of it, under the sheet's text.
	Do   func() []canvas.Line
	said []canvas.Line
}

// sheet is a page of text that scrolls.
type sheet struct {
	title canvas.Line
	text  func(width, rows int) []canvas.Line
	// footer returns the row of keys.
	footer    func(width int, scroll viewport.Model) canvas.Line
	closeKeys []string
	then      func() error
	offer     *Offer
	// scroll knows the place in the text, and the keys that move it.
	scroll viewport.Model
}

func (s *sheet) typing() bool { return false }

func (s *sheet) update(msg tea.Msg) (bool, func() error) {
	if pressed, ok := msg.(tea.KeyMsg); ok && slices.Contains(s.closeKeys, pressed.String()) {
		return true, s.then
	}
	if pressed, ok := msg.(tea.KeyMsg); ok && s.offer != nil && pressed.String() == s.offer.Key {
		s.offer.said = s.offer.Do()
		s.scroll.YOffset = math.MaxInt32 // to the end, where it is said
		return false, nil
	}
	s.scroll, _ = s.scroll.Update(msg)
	return false, nil
}

func (s *sheet) compose(width, height int) []canvas.Line {
	rows, text := height-2, s.text(width, height-2)
	s.scroll.Width, s.scroll.Height = width, rows
	s.scroll.SetContent(strings.Repeat("\n", max(0, len(text)-1)))
	s.scroll.SetYOffset(s.scroll.YOffset) // a larger window may have left it too far down
	title := canvas.Cat(canvas.Strong.Line("hitchlab  "), s.title)
	return slices.Concat([]canvas.Line{title}, filled(text[s.scroll.YOffset:], rows), []canvas.Line{s.footer(width, s.scroll)})
}

// Sheet returns a page to read. The offer may be nil, and the verb says what comes once it is closed.
func Sheet(title canvas.Line, paragraphs []Paragraph, offer *Offer, verb string, then func() error) Page {
	footer := func(width int, scroll viewport.Model) canvas.Line {
		hints := []Hint{Hinted("enter", verb, 0), Hinted("q", "quit", 2)}
		if offer != nil {
			hints = slices.Insert(hints, 1, Hinted(offer.Key, offer.Verb, 1))
		}
		if scroll.TotalLineCount() > scroll.Height {
			hints = slices.Insert(hints, 1, Hinted("↑ ↓", "more", 1))
		}
		return HintLine(width, hints...)
	}
	text := func(width, rows int) []canvas.Line {
		all := slices.Clone(paragraphs)
		if offer != nil {
			for _, line := range offer.said {
				all = append(all, Paragraph{canvas.Blank(2), line})
			}
		}
		return centred(all, width, rows)
	}
	return &sheet{title, text, footer, []string{"enter", "esc"}, then, offer, viewport.New(0, 0)}
}

func centred(paragraphs []Paragraph, width, rows int) []canvas.Line {
	margin := canvas.Blank((width - sheetWidth) / 2)
	var lines []canvas.Line
	for i, p := range paragraphs {
		if i > 0 {
			lines = append(lines, nil)
		}
		mark := p.Mark
		for _, line := range canvas.Wrap(p.Text, min(width, sheetWidth)-mark.Width()) {
			lines, mark = append(lines, canvas.Cat(margin, mark, line)), canvas.Blank(mark.Width())
		}
	}
	return slices.Concat(make([]canvas.Line, max(0, rows-len(lines)+1)/3), lines)
}

const (
	// helpColumn is the width of one group of keys.
	helpColumn = 39
	keyWidth   = 10
	// partWidth holds the name of a part of the picture.
	partWidth = 12
)

// pictureHelp names what is on the screen.
var pictureHelp = []struct{ name, meaning string }{
	{"frame", "The display's offer of a new picture: 60 a second at 60 Hz."},
	{"step", "One update of the game, always of the same length, drawn as a blue arc. A frame runs as many as its time pays for."},
	{"ring", "The game. Time passing pulls it left, and each step hops it one bar right."},
	{"step due", "The white bar. Once the ring is left of it, a step is owed. ahead is measured from here."},
	{"clock", "The amber bar: all the time that has come in. The ahead loop runs before the clock, so its clock is the white bar."},
	{"sweet spot", "The green step after the white bar, where no step is owed."},
	{"leftover", "The gap from the ring to the clock: time that no step has spent. Solid is what the last frame left, and shaded is the time since."},
	{"bricks", "A leftover of more than a step is cut into bricks, one for each step owed. Each hop spends one."},
	{"alpha", "The solid leftover's share of a step, from 0 to 1. It blends the last two steps for drawing."},
	{"PANIC", "A frame owed more steps than the limit, so the rest of its time was dropped. That time is red."},
	{"CLAMP", "A frame was so long that only part of it was counted. What was cut off is violet."},
	{"history", "A column a frame, the newest on the right: its length, and how many steps it ran."},
	{"watch", "How fast the simulation is shown. 1/40 is slow motion, and changes no result."},
	{"mouse", "A click picks a tab, a setting or an answer, and the wheel moves a setting. To select text, start with --mouse=false."},
}

// Help returns the page that lists the keys, and names the parts of the picture.
func Help(table KeyTable) Page {
	text := func(width, _ int) []canvas.Line { return helpText(table, width) }
	return &sheet{canvas.Quiet.Line("help"), text, helpFooter, []string{"enter", "esc", "?"}, nil, nil, viewport.New(0, 0)}
}

func helpFooter(width int, scroll viewport.Model) canvas.Line {
	var more canvas.Line
	if !scroll.AtBottom() {
		more = canvas.FirstThatFits(width/2, canvas.Quiet.Line("↓ more: what the picture means"), canvas.Quiet.Line("↓ more"))
	}
	hints := HintLine(width-more.Width()-1, Hinted("↑ ↓", "scroll", 2), Hinted("esc", "back", 0), Hinted("q", "quit", 1))
	return canvas.Spread(hints, more, width)
}

func helpText(table KeyTable, width int) []canvas.Line {
	var text []canvas.Line
	for groups := range slices.Chunk(table, max(1, width/helpColumn)) {
		var block []canvas.Line
		for column, g := range groups {
			lines := []canvas.Line{canvas.Quiet.Line(g.Title)}
			for _, b := range g.Bindings {
				lines = append(lines, helpEntry(b.Help().Key, b.Help().Desc, keyWidth, min(width, helpColumn-1))...)
			}
			block = filled(block, max(len(block), len(lines)))
			for row, line := range lines {
				block[row] = canvas.Cat(canvas.Pad(block[row], column*helpColumn), line)
			}
		}
		text = append(append(text, block...), nil)
	}
	text = append(text, canvas.Quiet.Line("What you see"))
	for _, part := range pictureHelp {
		text = append(text, helpEntry(part.name, part.meaning, partWidth, min(width, widestDetail))...)
	}
	return text
}

// helpEntry hangs the meaning beside the name.
func helpEntry(name, meaning string, nameWidth, width int) []canvas.Line {
	lines := canvas.Wrap(canvas.Plain.Line(meaning), width-nameWidth)
	for i := range lines {
		lines[i], name = canvas.Cat(canvas.Pad(canvas.Strong.Line(name), nameWidth), lines[i]), ""
	}
	return lines
}
