package figure

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// view is which of the screen's pictures a filmstrip is made of.
type view int

// The views from playerView on are made from [Footage].
const (
	diagramView view = iota
	timelineView
	codeView
	playerView
	gameView
	jumpView
	wallView
)

var viewNames = []string{"diagram", "timeline", "code", "player", "game", "jump", "wall"}

func (v view) figure() panel.Figure { return panel.Named(viewNames[v]).Figure() }

func (v view) watch() float64 { return v.figure().Watch }

func (v view) beats(f *sim.Frame) []scene.Beat { return v.figure().Beats(f) }

func (v view) rows(p *stripPanel, offered int) int {
	return v.figure().Rows(&scene.Scene{Lanes: p.lanes}, offered)
}

// eachPicture makes the same shapes as the screen does.
func (v view) eachPicture(r canvas.Rect, s *scene.Scene, paint func(*canvas.Picture)) {
	v.figure().Draw(&canvas.Canvas{OnPaint: paint}, r, s)
}
