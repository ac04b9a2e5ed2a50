package tui

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

var hint = widget.Hinted

// footer is the row of keys.
type footer struct {
	*common
	widget.Pane
	// showsNotices has it give way to a notice, where there is no caption for one.
	showsNotices bool
}

func (f *footer) Compose(area canvas.Rect) {
	f.Area, f.Lines = area, []canvas.Line{widget.HintLine(area.W-2, f.focus.Top().Hints()...)}
}

// Draw paints the row. A long notice covers the row above it too.
func (f *footer) Draw(c *canvas.Canvas) {
	area, lines := f.Area, f.Lines
	if f.showsNotices && f.notices.Line() != nil {
		lines = canvas.WrapTo(f.notices.Line(), area.W-2, 2)
		area.Y, area.H = area.Bottom()-len(lines), len(lines)
	}
	c.Shade(area)
	c.Write(widget.Inset(area, 1), lines...)
}

// hints returns the keys that are most worth knowing while nothing has the focus.
func (m *model) hints() []widget.Hint {
	hints := widget.WithHelpAndQuit(m.viewHints()...)
	if m.showsCode() {
		return m.workbench.WithHints(hints)
	}
	return hints
}

func (m *model) viewHints() []widget.Hint {
	run, held := m.runs.Pending(), m.runs.Held()
	view, hitch, space := hint("v", "view", 3), hint("h", "hitch", 1), hint("space", "hold", 2)
	trouble, drawing, stride := hint("o", "overload", 5), hint("y", run.Settings.Drawn().String(), 2), hint("← →", "one move", 2)
	if run.Source.Editable() { // its code decides how it draws
		drawing = hint("E", "edit", 4)
	}
	if m.tab() == panel.Code {
		stride.Does = "one line"
	}
	if held {
		space = hint("space", "go on", 1)
	}
	worst, goTo := hint("W", "worst", 4), hint("G", "go to", 5)
	if run.Source.Followed() { // it is not kept whole
		goTo = hint("< >", "frame", 5)
	}
	switch {
	case m.tab() == panel.Frames:
		return []widget.Hint{hint("n N", "long frame", 1), hint("enter", "diagram", 2), view, worst, goTo}
	case run.Source.Recorded() && held:
		return []widget.Hint{stride, hint("n N", "event", 2), space, worst, goTo}
	case held:
		return []widget.Hint{stride, hint("< >", "frame", 4), hint("n N", "event", 5), space, view}
	case m.runs.Status().Ended:
		return []widget.Hint{hint("r", "start again", 1), hint("N", "last event", 4), view, hint("P", "presets", 2)}
	case m.runs.Playing:
		return []widget.Hint{hint("space", "jump", 1), hitch, drawing, hint("↑ ↓", "settings", 5), hint("esc", "hold", 4)}
	case m.tab() == panel.Game && !run.Source.Logged():
		return []widget.Hint{hint("j", "jump", 1), hitch, drawing, hint("V", "panel", 5), view}
	case run.Source.Recorded():
		return []widget.Hint{hint("n N", "event", 1), space, view, worst, goTo}
	case presets.CanRollBack(run):
		trouble = hint("b", "rollback", 2)
	case presets.CanSleep(run):
		trouble = hint("i", "input", 1)
	case m.runs.Scenario().Name == welcome: // the first screen keeps to a few words
		return []widget.Hint{hitch, space, view, hint("L", "lessons", 6)}
	}
	return []widget.Hint{hitch, trouble, space, view, hint("L", "lessons", 6)}
}
