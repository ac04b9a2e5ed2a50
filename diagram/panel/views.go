// Package panel has the table of views, and draws every part of them but the
// timing diagram. A panel is a function from a scene to shapes, in a file that no
// other panel refers to. A view is a list of panels, and a row of the table.
package panel

import (
	"cmp"
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// The views that other packages open by name.
const (
	Frames   = "frames"
	Diagram  = "diagram"
	Timeline = "timeline"
	Code     = "code"
	Player   = "player"
	Game     = "game"
	Stats    = "stats"
)

// View is one way to look at a scene.
type View struct {
	Name string
	// parentTab is the tab that it belongs to, if it has none of its own.
	parentTab string
	// panels lists what it shows, from the top down.
	panels func(*Request) []slot
	// needs, unless it is nil, says which runs have the view.
	needs func(sim.Source) bool
	// screenOnly keeps it out of the draw command.
	screenOnly bool
	// figure holds only what differs from the defaults of [View.Figure].
	figure Figure
}

// views is the one list of views. The tabs, the --view flags with their help and
// completions, and the view key of scenario and lesson files all come from it.
var views = []View{
	{Name: Frames, panels: framesView, needs: sim.Source.Recorded, screenOnly: true},
	{Name: Diagram, panels: diagramView, figure: Figure{Draw: diagram.Timing}},
	{Name: "history", parentTab: Diagram, panels: historyView, screenOnly: true},
	{Name: Timeline, panels: timelineView, figure: timelineFigure},
	{Name: Code, panels: codeView, needs: sim.Source.KnowsCode, figure: codeFigure},
	{Name: Player, parentTab: Diagram, panels: playerView, figure: playerFigure},
	{Name: "clocks", parentTab: Diagram, panels: singlePanelView("clocks", drawClocks, Rows{2, 5, 0}), screenOnly: true},
	{Name: Game, panels: gameView, figure: gameFigure},
	{Name: "motion", parentTab: Game, panels: singlePanelView("motion", drawMotion, Rows{4, 8, 16}), screenOnly: true},
	{Name: "jump", parentTab: Game, panels: singlePanelView("jump", drawJump, Rows{4, 12, 0}), figure: jumpFigure},
	{Name: "wall", parentTab: Game, panels: singlePanelView("wall", drawWall, Rows{4, 10, 14}), figure: wallFigure},
	{Name: Stats, panels: statsView, screenOnly: true},
	{Name: "ledger", parentTab: Stats, panels: statsView, screenOnly: true},
}

func init() { presets.RegisterViews(Names()) }

// Named returns a view. An empty or unknown name gives the diagram.
func Named(name string) *View {
	if i := slices.IndexFunc(views, func(v View) bool { return v.Name == name }); i >= 0 {
		return &views[i]
	}
	return Named(Diagram)
}

func namesOf(wanted func(View) bool) (names []string) {
	for _, v := range views {
		if wanted(v) {
			names = append(names, v.Name)
		}
	}
	return names
}

// Names returns every view's name.
func Names() []string { return namesOf(func(View) bool { return true }) }

// FigureNames returns the views that can be drawn as figures.
func FigureNames() []string { return namesOf(func(v View) bool { return !v.screenOnly }) }

// Tabs returns the tabs of a run from that source.
func Tabs(source sim.Source) []string {
	return namesOf(func(v View) bool { return v.parentTab == "" && (v.needs == nil || v.needs(source)) })
}

// TabOf returns the tab that a view belongs to.
func TabOf(name string) string { return cmp.Or(Named(name).parentTab, Named(name).Name) }

// PictureOf names a view's main picture. Views that have the whole timing diagram share its name.
func PictureOf(name string) string {
	if tab := TabOf(name); tab == Game || tab == Stats || tab == Code {
		return tab
	}
	return Diagram
}

// NextTab returns the tab after the one that the view belongs to.
func NextTab(tabs []string, name string) string { return next(tabs, TabOf(name)) }

// NextGamePanel returns the next of the views under the game's tab.
func NextGamePanel(name string) string {
	return next(namesOf(func(v View) bool { return TabOf(v.Name) == Game }), name)
}

func next(names []string, name string) string { return names[(slices.Index(names, name)+1)%len(names)] }
