package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// highlightTime is how long a value stands out after it has changed.
const highlightTime = 1500 * time.Millisecond

// bar is the row of quick settings.
type bar struct {
	widget.Pane
	settings *settings
	zones    widget.Zones[*sim.Setting]

	values   [len(presets.QuickSettings)]string
	litUntil [len(presets.QuickSettings)]time.Time
}

// barStyles are tried in order until one fits. The display is left out first, then the keys.
var barStyles = []struct {
	count, gap, margin int
	keyed              bool
}{
	{4, 4, 1, true}, {4, 3, 1, true}, {4, 2, 1, true}, {3, 3, 1, true}, {3, 2, 1, true},
	{3, 2, 1, false}, {3, 1, 1, false}, {3, 1, 0, false},
}

func (b *bar) Update(msg tea.Msg) error {
	mouse, _ := msg.(tea.MouseMsg)
	return b.settings.point(b.zones, mouse)
}

func (b *bar) Compose(area canvas.Rect) {
	for i, q := range presets.QuickSettings {
		value, now := b.settings.shownThen(q.Setting), b.settings.now()
		if b.values[i] != "" && b.values[i] != value {
			b.litUntil[i] = now.Add(highlightTime)
		} else if !now.Before(b.litUntil[i]) {
			b.litUntil[i] = time.Time{}
		}
		b.values[i] = value
	}
	for _, style := range barStyles {
		var line canvas.Line
		gap := style.margin
		b.zones = nil
		for i, q := range presets.QuickSettings[:style.count] {
			if area.H > 0 && b.settings.ignored(q.Setting) == nil {
				text := b.text(i, style.keyed)
				b.zones.Add(area.X+line.Width()+gap, area.Y, text.Width(), q.Setting)
				line, gap = canvas.Cat(line, canvas.Blank(gap), text), style.gap
			}
		}
		b.Area, b.Lines = area, []canvas.Line{line}
		if line.Width() <= area.W-style.margin {
			return
		}
	}
}

func (b *bar) text(i int, keyed bool) canvas.Line {
	q, ink := presets.QuickSettings[i], canvas.Plain
	if !b.litUntil[i].IsZero() {
		ink = canvas.Inverse
	}
	text := canvas.Cat(quiet(q.Label()+" "), ink.Line(b.values[i]))
	if keyed {
		return canvas.Cat(strong(q.Down+"/"+q.Up+" "), text)
	}
	return text
}

// highlightEnds returns when a value stops standing out, or zero if none does.
func (b *bar) highlightEnds() time.Time { return earliest(b.litUntil[:]...) }

func (b *bar) Draw(c *canvas.Canvas) {
	c.Shade(b.Area)
	b.Pane.Draw(c)
}
