package controls

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

func (m *Model) shownValue(s *sim.Setting, in *sim.Settings) string { return s.Show(m.valueIn(s, in)) }

// Compose sets the quick settings and the list in their regions, with the values of in.
func (m *Model) Compose(s widget.Screen, in *sim.Settings, now time.Time) {
	m.zones = nil
	m.composeBar(s.Bar, in, now)
	m.composeList(s.List, s.ListBeside, in)
}

// Draw paints them.
func (m *Model) Draw(c *canvas.Canvas) {
	c.Shade(m.bar.area)
	c.Write(m.bar.area, m.bar.line)
	c.Shade(m.list.area)
	c.Write(widget.Inset(m.list.area, 1), m.list.lines...)
}

// Mouse takes the mouse. A click picks a setting, and the wheel moves the one
// under it, or elsewhere in the list, scrolls.
func (m *Model) Mouse(msg tea.MouseMsg) error {
	s, onSetting := m.zones.At(msg.X, msg.Y)
	switch turn := widget.Wheel(msg); {
	case onSetting && turn != 0:
		return m.Nudge(s, turn)
	case onSetting:
		m.pick(slices.Index(pickable, s))
	case m.Picking() && widget.Contains(m.list.area, msg.X, msg.Y):
		m.picked = max(0, min(m.picked-turn, len(pickable)-1))
	}
	return nil
}

// highlightTime is how long a value stands out after it has changed.
const highlightTime = 1500 * time.Millisecond

// bar is the footer's row of quick settings.
type bar struct {
	area canvas.Rect
	line canvas.Line

	values        [len(QuickSettings)]string
	highlightEnds [len(QuickSettings)]time.Time
}

// barStyles are tried in order until one fits. The display is left out first, then the keys.
var barStyles = []struct {
	count, gap, margin int
	keyed              bool
}{
	{4, 4, 1, true}, {4, 3, 1, true}, {4, 2, 1, true}, {3, 3, 1, true}, {3, 2, 1, true},
	{3, 2, 1, false}, {3, 1, 1, false}, {3, 1, 0, false},
}

func (m *Model) composeBar(area canvas.Rect, in *sim.Settings, now time.Time) {
	b := &m.bar
	for i, q := range QuickSettings {
		value := m.shownValue(q.Setting, in)
		if b.values[i] != "" && b.values[i] != value {
			b.highlightEnds[i] = now.Add(highlightTime)
		} else if !now.Before(b.highlightEnds[i]) {
			b.highlightEnds[i] = time.Time{}
		}
		b.values[i] = value
	}
	b.area = area
	if area.H == 0 {
		return
	}
	var zones widget.Zones[*sim.Setting]
	for _, style := range barStyles {
		b.line, zones = nil, nil
		gap := style.margin
		for i, q := range QuickSettings[:style.count] {
			if m.ignored(q.Setting) == nil {
				words := b.words(i, style.keyed)
				zones.Add(area.X+b.line.Width()+gap, area.Y, words.Width(), q.Setting)
				b.line, gap = canvas.Cat(b.line, canvas.Blank(gap), words), style.gap
			}
		}
		if b.line.Width() <= area.W-style.margin {
			break
		}
	}
	m.zones = append(m.zones, zones...)
}

func (b *bar) words(i int, keyed bool) canvas.Line {
	q, ink := QuickSettings[i], canvas.Plain
	if !b.highlightEnds[i].IsZero() {
		ink = canvas.Inverse
	}
	words := canvas.Cat(canvas.Quiet.Line(Label(q.Setting)+" "), ink.Line(b.values[i]))
	if keyed {
		return canvas.Cat(canvas.Strong.Line(q.Down+"/"+q.Up+" "), words)
	}
	return words
}

// HighlightEnds returns when a value stops standing out, so that the controls
// must be composed again. It is zero if none does.
func (m *Model) HighlightEnds() time.Time { return playback.Earliest(m.bar.highlightEnds[:]...) }
