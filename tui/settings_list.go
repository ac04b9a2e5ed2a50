package tui

import (
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const nameWidth, valueWidth = 19, 11

// Picking reports whether a setting is picked.
func (s *settings) Picking() bool { return s.focus.Has(s) }

// Entering reports whether its value is being typed.
func (s *settings) Entering() bool { return s.focus.Has(s.prompt) }

// Unpick closes the list.
func (s *settings) Unpick() {
	s.focus.Remove(s.prompt)
	s.focus.Remove(s)
}

// open opens the list, unless nothing can be changed: down at the step rate, and up at the loop.
func (s *settings) open(direction int) error {
	err := s.runs.Unchangeable()
	if err == nil {
		s.PickSetting(pickable[max(0, direction)])
	}
	return err
}

// PickSetting opens the list at a setting.
func (s *settings) PickSetting(setting *sim.Setting) {
	s.picked = max(0, slices.Index(pickable, setting))
	s.focus.Push(s)
}

// TypeSetting opens the list at a setting, and asks for its value.
func (s *settings) TypeSetting(setting *sim.Setting) {
	s.PickSetting(setting)
	s.prompt = s.focus.Ask("", s.submit, hint("enter", "set it", 1), hint("esc", "leave it", 0))
}

func (s *settings) submit(text string) error {
	setting := pickable[s.picked]
	change, err := setting.Parse(text)
	// Refusing to open the prompt instead would have the value's letters taken as keys.
	if ignored := s.ignored(setting); ignored != nil || err == nil {
		s.focus.Remove(s.prompt)
		err = ignored
	}
	if err != nil {
		return err
	}
	return s.change(change)
}

func (s *settings) Mode() widget.Mode { return widget.Mode{} }

func (s *settings) Hints() []widget.Hint {
	return widget.WithHelpAndQuit(hint("↑ ↓", "pick", 3), hint("← →", "change", 1), hint("enter", "type a value", 4), hint("esc", "done", 2))
}

func (s *settings) Update(msg tea.Msg) error {
	if mouse, isMouse := msg.(tea.MouseMsg); isMouse {
		err := s.point(s.zones, mouse)
		if !errors.Is(err, widget.ErrPass) || !s.Area.Holds(mouse.X, mouse.Y) {
			return err
		}
		// Elsewhere in the list, the wheel scrolls it.
		s.picked = max(0, min(s.picked-widget.Wheel(mouse), len(pickable)-1))
		return nil
	}
	switch key, _ := msg.(tea.KeyMsg); key.String() {
	case "up":
		s.picked = (s.picked + len(pickable) - 1) % len(pickable)
	case "down":
		s.picked = (s.picked + 1) % len(pickable)
	case "left":
		return s.nudge(pickable[s.picked], -1)
	case "right":
		return s.nudge(pickable[s.picked], 1)
	case "enter":
		s.TypeSetting(pickable[s.picked])
	case "esc":
		s.Unpick()
	case "<", ">", "n", "N", "G", "W": // after these, the arrows should walk
		s.Unpick()
		return widget.ErrPass
	default:
		return widget.ErrPass
	}
	return nil
}

// point takes the mouse. A click picks the setting under it, and the wheel moves it.
func (s *settings) point(zones widget.Zones[*sim.Setting], mouse tea.MouseMsg) error {
	switch setting, found := zones.At(mouse.X, mouse.Y); {
	case !found || !s.offered():
		return widget.ErrPass
	case widget.Wheel(mouse) != 0:
		return s.nudge(setting, widget.Wheel(mouse))
	default:
		s.PickSetting(setting)
		return nil
	}
}

// Compose sets the rows that are in view, over the picked setting's help.
func (s *settings) Compose(area canvas.Rect) {
	s.Area, s.Lines, s.zones = area, nil, nil
	if area.H == 0 {
		return
	}
	inner, helpRows, at, run := widget.Inset(area, 1), 0, 0, ""
	if s.runs.Comparing() {
		run = "B: "
	}
	var lines []canvas.Line
	onLine := map[int]*sim.Setting{}
	for i, setting := range pickable {
		// The same room for every setting's help, so that the list keeps still.
		helpRows = max(helpRows, len(s.help(setting, inner.W)))
		if i == 0 || setting.Group != pickable[i-1].Group {
			lines = append(lines, strong(run+setting.Group))
		}
		if i == s.picked {
			at = len(lines)
		}
		onLine[len(lines)], lines = setting, append(lines, s.row(setting))
	}
	rows := max(1, min(len(lines), area.H-helpRows))
	s.top = max(min(s.top, at-1, len(lines)-rows), at-rows+1) // the line above may be its heading
	for y := range rows {
		if setting := onLine[s.top+y]; setting != nil {
			s.zones.Add(inner.X, inner.Y+y, min(inner.W, nameWidth+valueWidth), setting)
		}
	}
	s.Lines = slices.Concat(lines[s.top:s.top+rows], s.help(pickable[s.picked], inner.W))
}

// row marks the picked setting with a glyph as well as an ink, and brackets
// the value of one that the run ignores.
func (s *settings) row(setting *sim.Setting) canvas.Line {
	name, value := quiet("  "+setting.Label()), plain(s.shownThen(setting))
	switch {
	case setting == pickable[s.picked]:
		name, value = strong("▸ "+setting.Label()), canvas.Inverse.Line(value.String())
		if s.Entering() {
			value = s.prompt.Line()
		}
	case s.ignored(setting) != nil:
		value = quiet("(" + value.String() + ")")
	}
	return canvas.Cat(canvas.Pad(name, nameWidth), value)
}

// help says what a setting does and takes, or why it does nothing.
func (s *settings) help(setting *sim.Setting, width int) []canvas.Line {
	if err := s.ignored(setting); err != nil {
		return canvas.Wrap(plain(err.Error()), width)
	}
	return canvas.Wrap(canvas.Cat(plain(setting.Help), quiet(" Takes "+setting.Allowed()+".")), width)
}

func (s *settings) Draw(c *canvas.Canvas) {
	c.Shade(s.Area)
	c.Write(widget.Inset(s.Area, 1), s.Lines...)
}
