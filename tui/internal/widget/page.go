package widget

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

var plain, quiet, strong = canvas.Plain.Line, canvas.Quiet.Line, canvas.Strong.Line

// WidestText keeps a paragraph easy to read on a wide screen.
const WidestText = 100

// page is what covers the screen: a title, a body and its own row of keys.
type page struct{ Pane }

func (p *page) set(title canvas.Line, body []canvas.Line, keys canvas.Line) {
	p.Lines = slices.Concat([]canvas.Line{title}, Filled(body, p.Area.H-2), []canvas.Line{keys})
}

// Hints implements Focused.
func (p *page) Hints() []Hint { return nil }

// Draw implements Component.
func (p *page) Draw(c *canvas.Canvas) {
	c.Shade(canvas.Rect{Y: p.Area.H - 1, W: p.Area.W + 2*p.Area.X, H: 1})
	p.Pane.Draw(c)
}

// Filled returns exactly so many lines.
func Filled(lines []canvas.Line, rows int) []canvas.Line {
	return slices.Concat(lines, make([]canvas.Line, rows))[:rows]
}

// Sheet is a page of text that scrolls. Push it on the focus to show it.
type Sheet struct {
	Title string
	Text  func(width, rows int) []canvas.Line
	// Footer returns the row of keys.
	Footer func(width int) canvas.Line
	// Keys are all that it has besides those that scroll. One must remove it from the focus.
	Keys map[string]func() error
	// Scroll knows the place in the text, and the keys that move it.
	Scroll viewport.Model

	page
}

// Mode implements Focused.
func (s *Sheet) Mode() Mode { return Mode{Modal: true, Page: s} }

// Update implements Component.
func (s *Sheet) Update(msg tea.Msg) error {
	if key, isKey := msg.(tea.KeyMsg); isKey && s.Keys[key.String()] != nil {
		return s.Keys[key.String()]()
	}
	s.Scroll, _ = s.Scroll.Update(msg)
	return nil
}

// Compose implements Component.
func (s *Sheet) Compose(area canvas.Rect) {
	s.Area, s.Scroll.Width, s.Scroll.Height = area, area.W, area.H-2
	text := s.Text(area.W, s.Scroll.Height)
	s.Scroll.SetContent(strings.Repeat("\n", len(text)-1))
	s.Scroll.SetYOffset(s.Scroll.YOffset) // a larger window may have left it too far down
	s.set(canvas.Cat(strong("hitchlab  "), quiet(s.Title)), text[s.Scroll.YOffset:], s.Footer(area.W))
}
