package lesson

import (
	"math"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// mostUsualRows is as tall as a card grows just because there is room.
const mostUsualRows = 11

// card is the shaded block at the bottom of the screen.
type card struct {
	area, text diagram.Rect
	sheet      *sheet
	// top is the first line in view, of a card that is too long for the screen.
	top int
}

// hidden returns how many lines don't fit.
func (c *card) hidden() int {
	if c.sheet == nil {
		return 0
	}
	return max(0, len(c.sheet.lines)-c.area.H)
}

// Rows returns the height to give the card on a screen of that size, or 0
// outside a lesson. It is enough for every phase, so that the picture keeps its size.
func (m *Model) Rows(width, height int) int {
	if !m.Active() {
		return 0
	}
	c := m.tutor.Card()
	rows := min(height*3/8, mostUsualRows)
	for _, s := range []*sheet{
		m.set(tightest, width),
		newSheet(tightest, width).question(c, tutor.NoChoice, m.prompt(tutor.Press), c.Hint != ""),
		newSheet(tightest, width).explanation(m.verdict((c.Answer+1)%len(c.Choices), c.Answer), m.drafted),
	} {
		rows = max(rows, len(s.lines))
	}
	return rows
}

// set returns the card's present phase in a style.
func (m *Model) set(s style, width int) *sheet {
	t := m.tutor
	if t.Phase() == tutor.Explain {
		return newSheet(s, width).explanation(m.verdict(t.Choice, t.Truth), t.Explanation)
	}
	return newSheet(s, width).question(t.Card(), t.Choice, m.prompt(t.Phase()), m.hinted)
}

// Compose sets the card in the roomiest style that fits the area.
func (m *Model) Compose(area diagram.Rect) {
	c := &m.card
	if c.area, c.sheet = area, nil; area.H == 0 {
		return
	}
	for _, s := range styles {
		if c.sheet = m.set(s, area.W); c.hidden() == 0 {
			break
		}
	}
	if c.hidden() > 0 && m.Phase() == tutor.Watch {
		c.sheet.lines, c.sheet.choices = []diagram.Line{m.prompt(tutor.Watch)}, nil
	}
	if m.Phase() == tutor.Watch {
		c.top = 0 // the explanation is read from its start
	}
	c.top = max(0, min(c.top, c.hidden()))
	c.text = diagram.Rect{X: area.X + (area.W-c.sheet.width)/2, Y: area.Y, W: c.sheet.width, H: area.H}
}

// showEnd scrolls to where the prompt and the hint are.
func (c *card) showEnd() { c.top = math.MaxInt32 }

// Draw paints the card.
func (m *Model) Draw(canvas *diagram.Canvas) {
	if c := &m.card; c.sheet != nil {
		canvas.Shade(c.area)
		canvas.Write(c.text, c.sheet.lines[c.top:]...)
	}
}

// Point takes the mouse. A click picks an answer, and the wheel scrolls.
func (m *Model) Point(msg tea.MouseMsg) error {
	c := &m.card
	if turn := keys.Wheel(msg); turn != 0 {
		c.top -= turn
	} else if choice, found := c.sheet.choices.At(msg.X-c.text.X, msg.Y-c.text.Y+c.top); found {
		return m.Answer(choice)
	}
	return nil
}
