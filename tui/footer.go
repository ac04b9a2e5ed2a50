package tui

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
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
	if m.showsCode() {
		return m.workbench.WithHints(m.viewHints())
	}
	return m.viewHints()
}

func (m *model) viewHints() []widget.Hint {
	run, held := m.runs.Pending(), m.runs.Held()
	view, goOn, worst := hint("v", "view", 3), hint("space", "go on", 1), hint("W", "worst", 4)
	trouble, drawing, stride := hint("o", "overload", 5), hint("y", run.Settings.Drawn().String(), 2), "one move"
	if run.Source.Editable() { // its code decides how it draws
		drawing = hint("E", "edit", 4)
	}
	if m.tab() == panel.Code {
		stride = "one line"
	}
	switch {
	case m.runs.Browsing():
		return widget.WithHelpAndQuit(hint("n", "next long frame", 1), hint("W", "worst", 3), hint("G", "go to", 5), hint("enter", "diagram", 2), view)
	case m.tab() == panel.Frames && held:
		return widget.WithHelpAndQuit(hint("n N", "long frame", 3), worst, hint("enter", "diagram", 2), goOn, view)
	case m.tab() == panel.Frames:
		return widget.WithHelpAndQuit(hint("N", "last long frame", 2), worst, hint("space", "hold", 1), view)
	case held && run.Source.Clock == sim.RecordedClock:
		return widget.WithHelpAndQuit(hint("← →", stride, 4), hint("< >", "frame", 6), hint("n N", "event", 2), hint("G", "go to", 3), hint("W", "worst", 3), goOn, hint("v", "view", 5))
	case held:
		return widget.WithHelpAndQuit(hint("← →", stride, 2), hint("< >", "frame", 4), hint("n N", "event", 5), goOn, view)
	case m.runs.Status().Ended:
		return widget.WithHelpAndQuit(hint("r", "start again", 1), hint("N", "last event", 4), view, hint("P", "presets", 2))
	case m.runs.Playing:
		return widget.WithHelpAndQuit(hint("space", "jump", 1), hint("h", "hitch", 3), drawing, hint("↑ ↓", "settings", 5), hint("esc", "hold", 4))
	case m.tab() == panel.Game && !run.Source.Logged():
		return widget.WithHelpAndQuit(hint("j", "jump", 1), hint("h", "hitch", 4), drawing, hint("V", "panel", 5), hint("space", "hold", 6), view)
	case run.Source.Followed():
		return widget.WithHelpAndQuit(hint("space", "hold", 1), hint("N", "last event", 2), worst, view)
	case run.Source.Recorded():
		return widget.WithHelpAndQuit(hint("n", "next event", 1), hint("W", "worst", 2), hint("G", "go to", 4), hint("space", "hold", 2), view)
	case presets.CanRollBack(run):
		trouble = hint("b", "rollback", 2)
	case presets.CanSleep(run):
		trouble = hint("i", "input", 1)
	}
	return widget.WithHelpAndQuit(hint("h", "hitch", 1), hint("H", "gap", 4), trouble, hint("space", "hold", 2), view, hint("L", "lessons", 6))
}
