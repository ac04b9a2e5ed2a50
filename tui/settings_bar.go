package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// bar is the row of quick settings.
type bar struct {
	widget.Pane
	settings *settings
	zones    widget.Zones[*sim.Setting]
}

// barStyles are tried in order until one fits. The display is left out first, then the keys.
var barStyles = []struct {
	count, gap int
	keyed      bool
}{{4, 4, true}, {4, 2, true}, {3, 2, true}, {3, 1, false}}

func (b *bar) Update(msg tea.Msg) error {
	mouse, _ := msg.(tea.MouseMsg)
	return b.settings.point(b.zones, mouse)
}

func (b *bar) Compose(area canvas.Rect) {
	for _, style := range barStyles {
		line := canvas.Blank(1)
		b.zones = nil
		for _, q := range presets.QuickSettings[:style.count] {
			if area.H == 0 || b.settings.ignored(q.Setting) != nil {
				continue
			}
			text := canvas.Cat(quiet(q.Label()+" "), plain(b.settings.shownThen(q.Setting)))
			if style.keyed {
				text = canvas.Cat(strong(q.Down+"/"+q.Up+" "), text)
			}
			b.zones.Add(area.X+line.Width(), area.Y, text.Width(), q.Setting)
			line = canvas.Cat(line, text, canvas.Blank(style.gap))
		}
		b.Area, b.Lines = area, []canvas.Line{line[:len(line)-1]}
		if b.Lines[0].Width() < area.W {
			return
		}
	}
}

func (b *bar) Draw(c *canvas.Canvas) {
	c.Shade(b.Area)
	b.Pane.Draw(c)
}
