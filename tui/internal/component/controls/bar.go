package controls

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/ticker"
)

// litTime is how long a value stands out after it has changed.
const litTime = 1500 * time.Millisecond

// bar is the footer's row of quick settings.
type bar struct {
	area diagram.Rect
	line diagram.Line

	values   [len(QuickSettings)]string
	litUntil [len(QuickSettings)]time.Time
}

// barStyles are tried in order until one fits. The display goes first, then the keys.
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
			b.litUntil[i] = now.Add(litTime)
		} else if !now.Before(b.litUntil[i]) {
			b.litUntil[i] = time.Time{}
		}
		b.values[i] = value
	}
	if b.area = area; area.H == 0 {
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
	if !b.litUntil[i].IsZero() {
		ink = diagram.Inverse
	}
	words := spans.Cat(spans.Quiet(Label(q.Setting)+" "), spans.In(ink, b.values[i]))
	if keyed {
		return spans.Cat(spans.Strong(q.Down+"/"+q.Up+" "), words)
	}
	return words
}

// FreshUntil returns when a value stops standing out, so that the controls
// must be composed again. It is zero if none does.
func (m *Model) FreshUntil() time.Time { return ticker.Earliest(m.bar.litUntil[:]...) }
