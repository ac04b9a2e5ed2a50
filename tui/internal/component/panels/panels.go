// Package panels is the table of what the screen can show of a run, and lays
// out the panels that the view calls for.
package panels

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// Mode is all that the choice and the sizes of the panels depend on.
type Mode struct {
	Area canvas.Rect
	// Height is the whole screen's.
	Height int
	// View is a name from presets.Views.
	View string

	Runs, CaptionRows, CodeLines              int
	InLesson, Playing, SkipsDraws, Overloaded bool
	// FrameLines are those of the CodeLines that a frame runs.
	FrameLines int
	// Workbench, unless it is zero, is the rows of the workbench, which takes the code's place.
	Workbench widget.Rows
	// WorkbenchFirst gives it its rows before the picture.
	WorkbenchFirst bool
	// A lesson's card may leave these out.
	NoPicture, NoHistory, NoCaption bool
	// WithPlayer says that the card asks for the player's lane.
	WithPlayer bool
	// RunnerOnly says that it asks for the game without the rows of presses.
	RunnerOnly bool
}

// Follow takes what the mode needs to know of the main run. latest may be nil.
func (m *Mode) Follow(s *sim.Settings, latest *scene.Record) {
	m.SkipsDraws = s.MaxFPS > 0 || s.HalfRate || !s.Loop.Kind().FollowsDisplay
	_, m.Overloaded = s.HeldSpeed()
	if latest != nil && TabOf(m.View) == Code {
		// A guard that was just turned on has its line before the next frame comes.
		frame := latest.Frame
		frame.Settings = s
		m.FrameLines, m.CodeLines = panel.CodeRows(&frame)
	}
}

// RowsUnderCode returns the fewest rows in which the view is worth watching under a code card.
func (m *Mode) RowsUnderCode() int {
	const oneView, playersLane = 6, 3
	switch {
	case TabOf(m.View) != Diagram || !m.WithPlayer:
		return oneView
	case m.NoPicture:
		return playerRows(*m).Wanted
	}
	return oneView + playersLane
}

// Model is the panels as they are laid out.
type Model struct {
	shown []*row
	areas []canvas.Rect
}

// Update lays the panels out.
func (m *Model) Update(mode Mode) {
	var needs []widget.Need
	m.shown = nil
	for i := range table {
		p := &table[i]
		if !p.shown(mode) {
			continue
		}
		need := widget.Need{Rows: p.rows(mode), Copies: 1, Rank: p.rank, Gap: p.gap, AtBottom: p.atBottom}
		if p.eachRun != nil {
			need.Copies = mode.Runs
		}
		m.shown, needs = append(m.shown, p), append(needs, need)
	}
	m.areas = widget.Stack(mode.Area, needs)
}

// Area returns where the named panel is. It has no height if it is not shown.
func (m *Model) Area(name string) canvas.Rect {
	if i := slices.IndexFunc(m.shown, func(p *row) bool { return p.name == name }); i >= 0 {
		return m.areas[i]
	}
	return canvas.Rect{}
}

// Draw paints the panels.
func (m *Model) Draw(c *canvas.Canvas, scene *scene.Scene) {
	for i, p := range m.shown {
		switch r, lanes := m.areas[i], scene.Lanes; {
		case r.H == 0:
		case p.scene != nil:
			p.scene(c, r, scene)
		case p.mainRun != nil:
			p.mainRun(c, r, &lanes[len(lanes)-1])
		case p.eachRun != nil:
			r.H /= len(lanes)
			for run := range lanes {
				p.eachRun(c, r, &lanes[run])
				r.Y += r.H
			}
		}
	}
}

// The views, each of which has a tab.
const (
	Frames   = "frames"
	Diagram  = "diagram"
	Timeline = "timeline"
	Code     = "code"
	Game     = "game"
	Stats    = "stats"
)

// Tabs are the views of any run, in order.
var Tabs = []string{Diagram, Timeline, Code, Game, Stats}

// These names open the game view on one of its panels.
const motionOnly, jumpOnly, wallOnly = "motion", "jump", "wall"

// historyOnly opens the diagram view with the history in the place of the player's lane.
const historyOnly = "history"

// TabOf returns the view that a name from presets.Views opens.
func TabOf(name string) string {
	switch name {
	case Frames, Timeline, Code, Game, Stats:
		return name
	case motionOnly, jumpOnly, wallOnly:
		return Game
	case "ledger":
		return Stats
	}
	return Diagram
}

// NextTab returns the tab after the one that the name opens.
func NextTab(tabs []string, name string) string {
	return tabs[(slices.Index(tabs, TabOf(name))+1)%len(tabs)]
}

// NextGamePanel returns the name that opens the game view on its next panel.
func NextGamePanel(name string) string {
	names := []string{Game, motionOnly, jumpOnly, wallOnly}
	return names[(slices.Index(names, name)+1)%len(names)]
}
