package figure

import (
	"github.com/hitchlab/hitchlab/diagram"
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

// watch returns the run's time per unit of real time at which footage is played.
func (v view) watch() float64 {
	return [...]float64{playerView: 1.0 / 18, gameView: 1.0 / 2, jumpView: 1.0 / 4, wallView: 1.0 / 10}[v]
}

// beats returns the places in a frame that get a panel.
func (v view) beats(f *sim.Frame) []scene.Beat {
	if v == codeView {
		return scene.Lines(f)
	}
	return scene.MoveBeats(f, mostPanelHops)
}

// rows returns a picture's height. A few can use whatever they are offered.
func (v view) rows(p *stripPanel, offered int) int {
	const timelineRows, leastGameRows = 5, 7
	switch runs := len(p.lanes); v {
	case playerView:
		return runs*panel.PlayerRows + (runs-1)*2 // each of two has a row for its name
	case gameView:
		return max(offered+pressRows, runs*leastGameRows)
	case wallView:
		return max(offered, runs*leastGameRows)
	case timelineView:
		return timelineRows
	case codeView:
		_, all := panel.CodeRows(&p.lanes[0].History.Back(0).Frame)
		return all
	default:
		return offered
	}
}

const pressRows = 2

// eachPicture makes the same shapes as the screen does.
func (v view) eachPicture(r canvas.Rect, s *scene.Scene, paint func(*canvas.Picture)) {
	p, l := new(canvas.Picture), &s.Lanes[0]
	switch v {
	case timelineView:
		t := panel.NewTimeline(r, l, p, new(scene.Trail))
		t.Build(func(*scene.Record, int) {})
		paint(p)
		p.Reset(canvas.Rect{X: r.X, Y: r.Y, W: min(panel.NameWidth, r.W), H: r.H}, float64(r.X), 1)
		p.Add(canvas.Shape{Form: canvas.Text, Row: t.Ticks, Text: canvas.Line{canvas.Quiet.Say("frames")}})
		p.Add(canvas.Shape{Form: canvas.Text, Row: t.Bricks, Text: canvas.Line{canvas.Quiet.Say("steps")}})
		paint(p)
	case codeView:
		panel.AddCode(r, l, p, new(scene.Trail))
		paint(p)
	case playerView:
		eachNamedPlayerPicture(s, r, p, paint)
	case gameView, jumpView, wallView:
		for i := range s.Lanes {
			v.eachGamePicture(v.laneArea(r, i, len(s.Lanes)), &s.Lanes[i], p, paint)
		}
	default:
		diagram.EachPicture(s, r, p, new(scene.Trail), paint)
	}
}

// eachNamedPlayerPicture also names the runs of a comparison, as the screen's diagram does.
func eachNamedPlayerPicture(s *scene.Scene, r canvas.Rect, p *canvas.Picture, paint func(*canvas.Picture)) {
	if len(s.Lanes) == 1 {
		panel.EachPlayerPicture(s, r, p, paint)
		return
	}
	panel.EachPlayerPicture(s, canvas.Rect{X: r.X, Y: r.Y + 1, W: r.W, H: r.H}, p, paint)
	p.Reset(r, float64(r.X), 1)
	for i := range s.Lanes {
		p.Add(canvas.Shape{Form: canvas.Text, Row: r.Y + i*r.H/len(s.Lanes), Text: canvas.Line{canvas.Strong.Say(s.Lanes[i].Label)}})
	}
	paint(p)
}

// laneArea stacks the runs, but sets jumps side by side, where their heights can be compared.
func (v view) laneArea(r canvas.Rect, run, runs int) canvas.Rect {
	const between = 4
	if v == jumpView {
		r.W = (r.W+between)/runs - between
		r.X += run * (r.W + between)
		return r
	}
	r.H /= runs
	r.Y += run * r.H
	return r
}

func (v view) eachGamePicture(r canvas.Rect, l *scene.Lane, p *canvas.Picture, paint func(*canvas.Picture)) {
	switch {
	case v == jumpView:
		panel.AddJump(r, l, p)
	case v == wallView:
		panel.AddWall(r, l, p)
	case l.Label != "": // two runners leave no room for their presses
		panel.AddRunner(r, l, p)
	default:
		r.H -= pressRows
		panel.AddRunner(r, l, p)
		paint(p)
		panel.AddPresses(canvas.Rect{X: r.X, Y: r.Bottom(), W: r.W, H: pressRows}, l, p)
	}
	paint(p)
}
