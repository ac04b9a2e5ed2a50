package cardview

import (
	"math"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/course/cardstate"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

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

// Compose sets the card in the roomiest style that fits the area.
func (m *Model) Compose(area diagram.Rect) {
	c := &m.card
	c.area, c.sheet = area, nil
	if area.H == 0 {
		return
	}
	for _, s := range styles {
		c.sheet = newSheet(s, area.W).set(m.page())
		if c.hidden() == 0 {
			break
		}
	}
	if c.hidden() > 0 && m.Phase() == cardstate.Watch {
		c.sheet.lines = spans.WrapTo(m.shortestText(), c.sheet.width, area.H)
	}
	c.top = max(0, min(c.top, c.hidden()))
	c.text = diagram.Rect{X: area.X + (area.W-c.sheet.width)/2, Y: area.Y, W: c.sheet.width, H: area.H}
}

// showEnd scrolls to where the prompt and the hint are.
func (c *card) showEnd() { c.top = math.MaxInt32 }

func (c *card) scroll(down bool) {
	if down {
		c.top++
	} else {
		c.top = max(0, c.top-1)
	}
}

// Draw paints the card.
func (m *Model) Draw(canvas *diagram.Canvas) {
	if c := &m.card; c.sheet != nil {
		canvas.Shade(c.area)
		canvas.Write(c.text, c.sheet.lines[c.top:]...)
	}
}

// Mouse takes the mouse. A click picks an answer, and the wheel scrolls.
func (m *Model) Mouse(msg tea.MouseMsg) error {
	c := &m.card
	if turn := keys.Wheel(msg); turn != 0 {
		c.top -= turn
	} else if choice, found := c.sheet.choices.At(msg.X-c.text.X, msg.Y-c.text.Y+c.top); found {
		return m.Answer(choice)
	}
	return nil
}
