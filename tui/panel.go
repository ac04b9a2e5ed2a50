package tui

import (
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func (m *model) shownValue(s *sim.Setting, in *sim.Settings) string {
	if s == hitchLength {
		return s.Show(m.controls.hitch)
	}
	return s.Show(s.Value(in))
}

// controlsLine shows the settings that have keys, or the one that is picked
// where no side panel does.
func (m *model) controlsLine(in *sim.Settings) string {
	if m.overlay != nil {
		return m.overlay.view(m, m.width-2, 1)
	}
	if m.controls.picked != unpicked && !m.hasSide() {
		s := pickable[m.controls.picked]
		line := accent.Render("▸ ") + bold.Render(label(s)) + " " + inverse.Render(" "+m.shownValue(s, in)+" ")
		return firstThatFits(m.width-2, line+"  "+s.Allowed(), line)
	}
	var keyed, bare []string
	for _, q := range quickSettings {
		s := setting(q.name)
		if m.ignored(s) != nil {
			continue
		}
		words := label(s) + " " + accent.Render(m.shownValue(s, in))
		keyed, bare = append(keyed, bold.Render(q.down+"/"+q.up)+" "+words), append(bare, words)
	}
	return firstThatFits(m.width-2,
		strings.Join(keyed, "   "), strings.Join(keyed, "  "), strings.Join(keyed[:3], "  "),
		strings.Join(bare[:3], "  "), strings.Join(bare[:3], " "))
}

func (m *model) pickedHelp() string {
	s := pickable[m.controls.picked]
	if err := m.ignored(s); err != nil {
		return warn.Render(err.Error())
	}
	return s.Help()
}

// sidePanel lists every setting, with a few lines on the picked one.
func (m *model) sidePanel(in *sim.Settings) string {
	const width = sideWidth - 2
	title := "settings"
	if m.comparing() {
		title = "settings of B"
	}
	lines := []string{spread(bold.Render(title), "↑ ↓ pick", width)}
	for i, s := range pickable {
		name, value := "  "+label(s), accent.Render(m.shownValue(s, in))
		switch {
		case i == m.controls.picked:
			name, value = accent.Render("▸ ")+bold.Render(label(s)), inverse.Render(m.shownValue(s, in))
		case m.ignored(s) != nil:
			name, value = dim.Render(name), dim.Render("("+m.shownValue(s, in)+")")
		}
		lines = append(lines, spread(name, value, width))
	}
	lines = append(lines, "")
	if m.controls.picked != unpicked {
		lines = append(lines, wrap(m.pickedHelp(), width), "", wrap("Takes "+pickable[m.controls.picked].Allowed()+".", width))
	} else {
		for _, k := range sideKeys {
			lines = append(lines, bold.Render(padded(k.key, 4))+k.does)
		}
	}
	text := strings.Join(lines, "\n")
	text += strings.Repeat("\n", max(0, m.height-5-lineCount(text)))
	edge := dim.Render("│") + " "
	return edge + strings.ReplaceAll(text, "\n", "\n"+edge)
}

var sideKeys = []hint{
	{key: "L", does: "lessons"}, {key: "P", does: "presets"}, {key: "e", does: "glossary"}, {key: "c", does: "compare two runs"},
	{key: "tab", does: "next loop"}, {key: "l", does: "live clock"}, {key: "v", does: "next view"}, {key: "w", does: "write to a file"},
}
