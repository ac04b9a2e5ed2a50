package controls

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/spans"
)

func accent(text string) diagram.Line { return spans.In(diagram.Leftover, text) }

func (m *Model) shownValue(s *sim.Setting, in *sim.Settings) string { return s.Show(m.valueIn(s, in)) }

// Bar shows the quick settings, or the picked one where no list does.
func (m *Model) Bar(in *sim.Settings, width int, listed bool) diagram.Line {
	if m.Entering() {
		return spans.FirstThatFits(width, spans.Cat(spans.Pad(m.entry.Line(), 28), spans.Plain(pickable[m.picked].Allowed())), m.entry.Line())
	}
	if m.Picking() && !listed {
		s := pickable[m.picked]
		line := spans.Cat(accent("▸ "), spans.Strong(Label(s)+" "), spans.Chip(m.shownValue(s, in)))
		return spans.FirstThatFits(width, spans.Cat(line, spans.Plain("  "+s.Allowed())), line)
	}
	var keyed, bare []diagram.Line
	for _, q := range QuickSettings {
		if m.ignored(q.Setting) == nil {
			words := spans.Cat(spans.Quiet(Label(q.Setting)+" "), accent(m.shownValue(q.Setting, in)))
			keyed, bare = append(keyed, spans.Cat(spans.Strong(q.Down+"/"+q.Up+" "), words)), append(bare, words)
		}
	}
	return spans.FirstThatFits(width,
		spans.Join(keyed, "   "), spans.Join(keyed, "  "), spans.Join(keyed[:3], "  "), spans.Join(bare[:3], "  "), spans.Join(bare[:3], " "))
}

// PickedHelp says what the picked setting does, or why it does nothing.
func (m *Model) PickedHelp() diagram.Line {
	s := pickable[m.picked]
	if err := m.ignored(s); err != nil {
		return spans.In(diagram.Clamp, err.Error())
	}
	return spans.Plain(s.Help())
}

var sideKeys = [][2]string{
	{"L", "lessons"}, {"P", "presets"}, {"e", "glossary"}, {"c", "compare two runs"},
	{"tab", "next loop"}, {"l", "live clock"}, {"v", "next view"}, {"w", "write to a file"},
}

// List shows every setting, with a few lines on the picked one.
func (m *Model) List(in *sim.Settings, r diagram.Rect) []diagram.Line {
	width, title := r.W-2, "settings"
	if m.runs.Comparing() {
		title = "settings of B"
	}
	lines := []diagram.Line{spans.Spread(spans.Strong(title), spans.Plain("↑ ↓ pick"), width)}
	for i, s := range pickable {
		name, value := spans.Plain("  "+Label(s)), accent(m.shownValue(s, in))
		switch {
		case i == m.picked:
			name, value = spans.Cat(accent("▸ "), spans.Strong(Label(s))), spans.In(diagram.Inverse, m.shownValue(s, in))
		case m.ignored(s) != nil:
			name, value = spans.In(diagram.Faint, "  "+Label(s)), spans.In(diagram.Faint, "("+m.shownValue(s, in)+")")
		}
		lines = append(lines, spans.Spread(name, value, width))
	}
	lines = append(lines, nil)
	if m.Picking() {
		lines = slices.Concat(lines, spans.Wrap(m.PickedHelp(), width), []diagram.Line{nil}, spans.Wrap(spans.Plain("Takes "+pickable[m.picked].Allowed()+"."), width))
	} else {
		for _, k := range sideKeys {
			lines = append(lines, spans.Cat(spans.Pad(spans.Strong(k[0]), 4), spans.Plain(k[1])))
		}
	}
	lines = append(lines, make([]diagram.Line, max(0, r.H-len(lines)))...)
	for i := range lines {
		lines[i] = spans.Cat(spans.In(diagram.Faint, "│ "), lines[i])
	}
	return lines
}
