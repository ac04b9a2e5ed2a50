package tui

import (
	"cmp"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// Update takes a click on a column, and in the frames view the keys that go from
// frame to frame. In a capture those only move the cursor, so that nothing has
// to be replayed until a frame is opened.
func (g *graph) Update(msg tea.Msg) error {
	if x, _, clicked := widget.ClickIn(g.Area, msg); clicked && x >= scaleWidth && g.columns[x-scaleWidth].longest > 0 {
		return g.open(g.columns[x-scaleWidth].longest)
	}
	pressed, _ := msg.(tea.KeyMsg)
	key, direction, from := pressed.String(), 1, g.cursor
	if key == "left" || key == "<" || key == "N" {
		direction, from = -1, cmp.Or(from, g.frames.Last()+1)
	}
	switch isJump := key == "n" || key == "N"; {
	case g.tab() != panel.Frames:
	case key == "enter" && g.frames.Len() == 0:
		return errors.New("no frame has come yet")
	case key == "enter":
		return g.open(cmp.Or(g.cursor, g.frames.Worst()))
	case isJump && g.frames.NextLong(from, direction) > 0:
		return g.pick(g.frames.NextLong(from, direction))
	case g.runs.Browsing():
		return g.browse(key, direction, from)
	}
	return widget.ErrPass
}

// browse takes a key in a capture's graph.
func (g *graph) browse(key string, direction, from int) error {
	switch key {
	case "n", "N":
		return errors.New("no frame is long that way: W goes to the worst")
	case "left", "right":
		if g.cursor > 0 {
			return g.slide(direction)
		}
		fallthrough
	case "<", ">":
		return g.pick(from + direction)
	case "W":
		return g.pick(g.frames.Worst())
	case "esc":
		g.cursor = 0
		return nil
	case " ": // the diagram plays, unless a frame is picked
		if err := g.setView(panel.Diagram); err != nil || g.cursor > 0 {
			return err
		}
		return g.runs.Hold(false)
	}
	return widget.ErrPass
}

// slide moves the cursor to the longest frame of the next column that has another.
func (g *graph) slide(direction int) error {
	for x := g.cursorColumn() + direction; x >= 0 && x < len(g.columns); x += direction {
		if frame := g.columns[x].longest; frame != g.cursor {
			return g.pick(frame)
		}
	}
	return nil
}

// pick puts the cursor on a frame, or outside a capture's graph, the playhead.
func (g *graph) pick(frame int) error {
	if !g.runs.Browsing() {
		return g.runs.GoTo(frame)
	}
	err := g.frames.Check(frame)
	if err == nil {
		g.cursor = max(1, frame)
	}
	return err
}

// open shows the diagram of a frame.
func (g *graph) open(frame int) error {
	g.runs.View = panel.Diagram
	return g.runs.GoTo(frame)
}

// setView changes the view. The frame that is picked goes along, into a capture's graph or out of it.
func (g *graph) setView(view string) error {
	browsed, status := g.runs.Browsing(), g.runs.Status()
	g.runs.View = view
	switch browsing := g.runs.Browsing(); {
	case browsing && !browsed:
		g.cursor = 0
		if status.Held && !status.AtEnd && !status.Seeking {
			g.cursor = status.Frame
		}
	case browsed && !browsing && g.cursor > 0:
		return g.runs.GoTo(g.cursor)
	}
	return nil
}
