package controls

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/ticker"
)

// highlightTime is how long a value stands out after it has changed.
const highlightTime = 1500 * time.Millisecond

// bar is the footer's row of quick settings.
type bar struct {
	area diagram.Rect
	line diagram.Line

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

func (m *Model) composeBar(area diagram.Rect, in *sim.Settings, now time.Time) {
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
	var zones layout.Zones[*sim.Setting]
	for _, style := range barStyles {
		b.line, zones = nil, nil
		gap := style.margin
		for i, q := range QuickSettings[:style.count] {
			if m.ignored(q.Setting) == nil {
				words := b.words(i, style.keyed)
				zones.Add(area.X+b.line.Width()+gap, area.Y, words.Width(), q.Setting)
				b.line, gap = spans.Cat(b.line, spans.Blank(gap), words), style.gap
			}
		}
		if b.line.Width() <= area.W-style.margin {
			break
		}
	}
	m.zones = append(m.zones, zones...)
}

func (b *bar) words(i int, keyed bool) diagram.Line {
	q, ink := QuickSettings[i], diagram.Plain
	if !b.highlightEnds[i].IsZero() {
		ink = diagram.Inverse
	}
	words := spans.Cat(spans.Quiet(Label(q.Setting)+" "), spans.In(ink, b.values[i]))
	if keyed {
		return spans.Cat(spans.Strong(q.Down+"/"+q.Up+" "), words)
	}
	return words
}

// HighlightEnds returns when a value stops standing out, so that the controls
// must be composed again. It is zero if none does.
func (m *Model) HighlightEnds() time.Time { return ticker.Earliest(m.bar.highlightEnds[:]...) }
