package panels

import "slices"

// The views, each of which has a tab.
const (
	Diagram  = "diagram"
	Timeline = "timeline"
	Code     = "code"
	Game     = "game"
	Stats    = "stats"
)

// Tabs are the views in order.
var Tabs = []string{Diagram, Timeline, Code, Game, Stats}

// These older names open the game view on one of its panels.
const motionOnly, jumpOnly = "motion", "jump"

// TabOf returns the view that a name from presets.Views opens.
func TabOf(name string) string {
	switch name {
	case Timeline, Code, Game, Stats:
		return name
	case motionOnly, jumpOnly:
		return Game
	case "ledger":
		return Stats
	}
	return Diagram
}

// NextTab returns the view after the one that the name opens.
func NextTab(name string) string { return Tabs[(slices.Index(Tabs, TabOf(name))+1)%len(Tabs)] }

// NextGamePanel returns the name that opens the game view on its next panel.
func NextGamePanel(name string) string {
	names := []string{Game, motionOnly, jumpOnly}
	return names[(slices.Index(names, name)+1)%len(names)]
}
