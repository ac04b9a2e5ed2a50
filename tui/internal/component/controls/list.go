package controls

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	nameWidth, valueWidth = 19, 11
	// titleFrom is the height from which the list has a title.
	titleFrom = 7
)

// settingList is every setting, which scrolls, over the picked one's help.
type settingList struct {
	area  canvas.Rect
	lines []canvas.Line
	top   int // the index of the first setting in view
}

func (m *Model) composeList(area canvas.Rect, beside bool, in *sim.Settings) {
	l, inner := &m.list, widget.Inset(area, 1)
	l.area, l.lines = area, nil
	if area.H == 0 {
		return
	}
	if area.H >= titleFrom {
		l.lines = append(l.lines, m.listTitle(inner.W))
	}
	// The same room for every setting's help, so that the list keeps still.
	helpRows := 0
	for _, s := range pickable {
		helpRows = max(helpRows, len(m.help(s, inner.W, beside)))
	}
	rows := max(1, min(len(pickable), area.H-len(l.lines)-helpRows))
	l.top = max(min(l.top, m.picked, len(pickable)-rows), m.picked-rows+1)
	for _, s := range pickable[l.top : l.top+rows] {
		m.zones.Add(inner.X, inner.Y+len(l.lines), min(inner.W, nameWidth+valueWidth), s)
		l.lines = append(l.lines, m.row(s, in, inner.W, beside))
	}
	l.lines = append(l.lines, m.help(pickable[m.picked], inner.W, beside)...)
}

func (m *Model) listTitle(width int) canvas.Line {
	title := "settings"
	if m.watched.Comparing() {
		title = "settings of B"
	}
	return canvas.Spread(canvas.Strong.Line(title), canvas.Quiet.Line(fmt.Sprintf("%d of %d", m.picked+1, len(pickable))), width)
}

// row marks the picked setting with a glyph as well as an ink, and brackets
// the value of one that the run ignores.
func (m *Model) row(s *sim.Setting, in *sim.Settings, width int, beside bool) canvas.Line {
	name, value := canvas.Pad(canvas.Quiet.Line("  "+Label(s)), nameWidth), m.shownValue(s, in)
	switch {
	case s != pickable[m.picked] && m.ignored(s) != nil:
		return canvas.Cat(name, canvas.Quiet.Line("("+value+")"))
	case s != pickable[m.picked]:
		return canvas.Cat(name, canvas.Plain.Line(value))
	}
	name, shown := canvas.Strong.Line("▸ "+Label(s)+" "), canvas.Inverse.Line(value)
	if m.Entering() {
		shown = m.prompt.Line()
	}
	line := canvas.Cat(canvas.Pad(name, nameWidth), shown)
	if beside {
		return line
	}
	allowed := canvas.Quiet.Line("  " + s.Allowed())
	return canvas.FirstThatFits(width, canvas.Cat(canvas.Pad(line, nameWidth+valueWidth), allowed), canvas.Cat(name, shown, allowed))
}

// help says what a setting does, or why it does nothing. Beside the picture
// there is no room for its range on its own row, so that comes here too.
func (m *Model) help(s *sim.Setting, width int, beside bool) []canvas.Line {
	text := s.Help()
	if err := m.ignored(s); err != nil {
		text = err.Error()
	}
	lines := canvas.Wrap(canvas.Plain.Line(text), width)
	if beside {
		return slices.Concat([]canvas.Line{nil}, lines, canvas.Wrap(canvas.Quiet.Line("Takes "+s.Allowed()+"."), width))
	}
	return lines
}

// Picking reports whether a setting is picked.
func (m *Model) Picking() bool { return m.focus.Has(m) }

// Entering reports whether its value is being typed.
func (m *Model) Entering() bool { return m.focus.Has(m.prompt) }

// Unpick leaves no setting picked.
func (m *Model) Unpick() {
	m.focus.Remove(m.prompt)
	m.focus.Remove(m)
}

// Pick opens the list of settings: down at the step rate, and up at the loop.
func (m *Model) Pick(direction int) error {
	m.pick(min(direction, 0) + 1)
	return nil
}

// PickSetting opens the list at a setting.
func (m *Model) PickSetting(s *sim.Setting) { m.pick(max(0, slices.Index(pickable, s))) }

// TypeSetting opens the list at a setting, and asks for its value.
func (m *Model) TypeSetting(s *sim.Setting) {
	m.PickSetting(s)
	m.askValue()
}

func (m *Model) askValue() {
	m.prompt = widget.Ask(m.focus, "", m.submit, widget.Hinted("enter", "set it", 1), widget.Hinted("esc", "leave it", 0))
}

func (m *Model) pick(index int) {
	m.picked = (index + len(pickable)) % len(pickable)
	m.focus.Push(m)
}

// Key implements focus.Component.
func (m *Model) Key(msg tea.KeyMsg, below widget.KeyHandler) error {
	switch msg.Type {
	case tea.KeyUp:
		m.pick(m.picked - 1)
	case tea.KeyDown:
		m.pick(m.picked + 1)
	case tea.KeyLeft:
		return m.Nudge(pickable[m.picked], -1)
	case tea.KeyRight:
		return m.Nudge(pickable[m.picked], 1)
	case tea.KeyEnter:
		m.askValue()
	case tea.KeyEsc:
		m.Unpick()
	default:
		return below(msg)
	}
	return nil
}

func (m *Model) submit(text string) error {
	// Refusing to open the prompt instead would have the value's letters taken as keys.
	if err := m.ignored(pickable[m.picked]); err != nil {
		m.focus.Remove(m.prompt)
		return err
	}
	change, err := pickable[m.picked].Parse(text)
	if err != nil {
		return err // the text stays, to be mended
	}
	m.focus.Remove(m.prompt)
	return m.change(change)
}

// Hints implements focus.Component.
func (m *Model) Hints() []widget.Hint {
	return widget.WithHelpAndQuit(widget.Hinted("↑ ↓", "pick", 3), widget.Hinted("← →", "change", 1), widget.Hinted("enter", "type a value", 4), widget.Hinted("esc", "done", 2))
}

// Mode implements focus.Component.
func (m *Model) Mode() widget.Mode { return widget.Mode{} }
