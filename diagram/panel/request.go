package panel

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/presets"
)

// Request asks for a view of a scene, in an area of the screen.
type Request struct {
	View  string
	Scene *scene.Scene
	Area  canvas.Rect
	// ScreenHeight chooses the panels, so that they stay put when the area changes.
	ScreenHeight int
	Showing
	// CaptionRows is the caption's height, or 0 for none.
	CaptionRows int
	// Workbench, unless it is zero, is the rows of the workbench, which takes the
	// code's place. While Editing, it gets them before the picture does.
	Workbench Rows
	Editing   bool
}

func (r *Request) runs() int { return len(r.Scene.Lanes) }

// mainRun returns the run that edits change.
func mainRun(s *scene.Scene) *scene.Lane { return &s.Lanes[len(s.Lanes)-1] }

// Showing is what a lesson's card asks of the rest of the screen. The zero value asks nothing.
type Showing struct {
	InLesson             bool
	Hidden, Pointed      scene.Parts
	NoHistory, NoCaption bool
	// Player asks for the player's lane.
	Player bool
	// RunnerOnly leaves the rows of presses out of the game view.
	RunnerOnly bool
	// Still asks for a picture that does not follow the clock.
	Still bool
	// Bar keeps the bar of settings, whose place a card otherwise takes.
	Bar bool
}

// ShowingOf returns what a card asks for by its own keys.
func ShowingOf(card *presets.Card) Showing {
	if card.Plain() && card.Show == nil {
		return Showing{InLesson: true, Hidden: scene.AllParts, NoHistory: true, NoCaption: true}
	}
	s := Showing{
		InLesson:   true,
		Pointed:    scene.PartsNamed(card.Point),
		Player:     slices.Contains(card.Show, "player") || card.Point == "player",
		RunnerOnly: slices.Contains(card.Show, "runner"),
		Still:      card.Still,
		NoHistory:  !card.Shows("history"),
		NoCaption:  !card.Shows("caption"),
		Bar:        card.Type == presets.GoalCard && card.Show == nil || slices.Contains(card.Show, "settings"),
	}
	if card.Show != nil {
		s.Hidden = scene.AllParts &^ scene.PartsNamed(card.Show...)
	}
	return s
}

// NoPicture reports whether every part of the picture is hidden, but for an alpha that the player's lane shows.
func (s Showing) NoPicture() bool {
	return s.Hidden == scene.AllParts || s.Player && s.Hidden|scene.PartsNamed("alpha") == scene.AllParts
}
