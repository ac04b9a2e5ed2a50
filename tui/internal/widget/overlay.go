package widget

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// Page is what an overlay shows.
type Page interface {
	// update reports whether the page is done, and what to do once it has closed.
	update(msg tea.Msg) (done bool, then func() error)
	compose(width, height int) []canvas.Line
	typing() bool
}

// overlay is an open page, as a focus.FullScreen.
type overlay struct {
	page  Page
	stack *Focus
	area  canvas.Rect
	lines []canvas.Line
}

// OpenPage covers the screen with a page, which takes the keys until it is done.
func OpenPage(stack *Focus, p Page) { stack.Push(&overlay{page: p, stack: stack}) }

func (o *overlay) Key(msg tea.KeyMsg, _ KeyHandler) error { return o.update(msg) }
func (o *overlay) Mouse(msg tea.MouseMsg) error           { return o.update(msg) }
func (o *overlay) Mode() Mode                             { return Mode{Typing: o.page.typing(), Modal: true} }
func (o *overlay) Hints() []Hint                          { return nil } // a page has its own row of keys

func (o *overlay) update(msg tea.Msg) error {
	done, then := o.page.update(msg)
	if done {
		o.stack.Remove(o)
	}
	if then != nil {
		return then()
	}
	return nil
}

func (o *overlay) Compose(width, height int) {
	o.area = canvas.Rect{X: 1, W: width - 2, H: height}
	if o.area.W > 0 && o.area.H > 2 {
		o.lines = o.page.compose(o.area.W, o.area.H)
	}
}

// Draw paints the open page, whose last row is its keys.
func (o *overlay) Draw(c *canvas.Canvas) {
	c.Shade(canvas.Rect{Y: o.area.H - 1, W: o.area.W + 2, H: 1})
	c.Write(o.area, o.lines...)
}

// filled returns exactly so many lines.
func filled(lines []canvas.Line, rows int) []canvas.Line {
	return slices.Concat(lines, make([]canvas.Line, rows))[:rows]
}
