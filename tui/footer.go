package tui

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/component/controls"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// footer is the bottom row. Where there is no caption, it gives way to a notice.
type footer struct {
	area   canvas.Rect
	line   canvas.Line
	notice []canvas.Line
}

// Compose fits the hints to the area.
func (k *footer) Compose(area canvas.Rect, hints []widget.Hint) {
	*k = footer{area: area, line: widget.HintLine(widget.Inset(area, 1).W, hints...)}
}

// Update takes the answer to a key that no caption can show, or nil.
func (k *footer) Update(answer canvas.Line) {
	k.notice = canvas.WrapTo(answer, widget.Inset(k.area, 1).W, 2)
}

// Draw paints the row. A long notice covers the row above it too.
func (k *footer) Draw(c *canvas.Canvas) {
	if len(k.notice) == 0 {
		c.Shade(k.area)
		c.Write(widget.Inset(k.area, 1), k.line)
		return
	}
	area := canvas.Rect{X: k.area.X, Y: k.area.Y + 1 - len(k.notice), W: k.area.W, H: len(k.notice)}
	c.Shade(area)
	c.Write(widget.Inset(area, 1), k.notice...)
}

// freeHints returns the keys that are most worth knowing while the runs are watched.
func freeHints(run playback.Summary, settings sim.Settings) []widget.Hint {
	hint := widget.Hinted
	trouble, view := hint("o", "overload", 5), hint("v", "view", 3)
	drawing := hint("y", settings.Drawn().String(), 2)
	if settings.Loop.Kind().UsersOwn { // its code decides how it draws
		drawing = hint("E", "edit", 4)
	}
	switch {
	case run.Browsing:
		return widget.WithHelpAndQuit(hint("n", "next long frame", 1), hint("W", "worst", 3), hint("G", "go to", 5), hint("enter", "diagram", 2), view)
	case run.View == panel.Frames && run.Held:
		return widget.WithHelpAndQuit(hint("n N", "long frame", 3), hint("W", "worst", 4), hint("enter", "diagram", 2), hint("space", "go on", 1), view)
	case run.View == panel.Frames:
		return widget.WithHelpAndQuit(hint("N", "last long frame", 2), hint("W", "worst", 4), hint("space", "hold", 1), view)
	case run.Held:
		stride := "one move"
		if panel.TabOf(run.View) == panel.Code {
			stride = "one line"
		}
		if run.Overview != nil {
			return widget.WithHelpAndQuit(hint("← →", stride, 4), hint("< >", "frame", 6), hint("n N", "event", 2), hint("G", "go to", 3), hint("W", "worst", 3), hint("space", "go on", 1), hint("v", "view", 5))
		}
		return widget.WithHelpAndQuit(hint("← →", stride, 2), hint("< >", "frame", 4), hint("n N", "event", 5), hint("space", "go on", 1), view)
	case run.Ended:
		return widget.WithHelpAndQuit(hint("r", "start again", 1), hint("N", "last event", 4), view, hint("P", "presets", 2))
	case run.Playing:
		return widget.WithHelpAndQuit(hint("space", "jump", 1), hint("h", "hitch", 3), drawing, hint("↑ ↓", "settings", 5), hint("esc", "hold", 4))
	case panel.TabOf(run.View) == panel.Game && !run.Measured:
		return widget.WithHelpAndQuit(hint("j", "jump", 1), hint("h", "hitch", 4), drawing, hint("V", "panel", 5), hint("space", "hold", 6), view)
	case run.Following:
		return widget.WithHelpAndQuit(hint("space", "hold", 1), hint("N", "last event", 2), hint("W", "worst", 4), view)
	case run.Replaying:
		return widget.WithHelpAndQuit(hint("n", "next event", 1), hint("W", "worst", 2), hint("G", "go to", 4), hint("space", "hold", 2), view)
	case controls.CanRollBack(settings):
		trouble = hint("b", "rollback", 2)
	case controls.CanSleep(settings):
		trouble = hint("i", "input", 1)
	}
	return widget.WithHelpAndQuit(hint("h", "hitch", 1), hint("H", "gap", 4), trouble, hint("space", "hold", 2), view, hint("L", "lessons", 6))
}
