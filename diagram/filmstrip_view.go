package diagram

import (
	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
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
func (v view) beats(f *sim.Frame) []Beat {
	if v == codeView {
		return Lines(f)
	}
	return moveBeats(f, mostPanelHops)
}

// rows returns a picture's height. A few can use whatever they are offered.
func (v view) rows(p *panel, offered int) int {
	const timelineRows, leastGameRows = 5, 7
	switch runs := len(p.lanes); v {
	case playerView:
		return runs*playerRows + (runs-1)*2 // each of two has a row for its name
	case gameView:
		return max(offered+pressRows, runs*leastGameRows)
	case wallView:
		return max(offered, runs*leastGameRows)
	case timelineView:
		return timelineRows
	case codeView:
		_, all := CodeRows(&p.lanes[0].History.Back(0).Frame)
		return all
	default:
		return offered
	}
}

const pressRows = 2

// eachPicture makes the same shapes as the screen does.
func (v view) eachPicture(r Rect, s *Scene, paint func(*shape.Picture)) {
	p, l := new(shape.Picture), &s.Lanes[0]
	switch v {
	case timelineView:
		t := newTimeline(r, l, p, new(trail))
		t.build(func(*Record, int) {})
		paint(p)
		p.Reset(cells.Rect{X: r.X, Y: r.Y, W: min(nameWidth, r.W), H: r.H}, float64(r.X), 1)
		p.Add(shape.Shape{Kind: shape.Text, Row: t.ticks, Text: Line{Quiet.Say("frames")}})
		p.Add(shape.Shape{Kind: shape.Text, Row: t.bricks, Text: Line{Quiet.Say("steps")}})
		paint(p)
	case codeView:
		addCode(r, l, p, new(trail))
		paint(p)
	case playerView:
		s.eachNamedPlayerPicture(r, p, paint)
	case gameView, jumpView, wallView:
		for i := range s.Lanes {
			v.eachGamePicture(v.laneArea(r, i, len(s.Lanes)), &s.Lanes[i], p, paint)
		}
	default:
		s.eachPicture(r, p, new(trail), paint)
	}
}

// eachNamedPlayerPicture also names the runs of a comparison, as the screen's diagram does.
func (s *Scene) eachNamedPlayerPicture(r Rect, p *shape.Picture, paint func(*shape.Picture)) {
	if len(s.Lanes) == 1 {
		s.eachPlayerPicture(r, p, paint)
		return
	}
	s.eachPlayerPicture(Rect{r.X, r.Y + 1, r.W, r.H}, p, paint)
	p.Reset(cells.Rect(r), float64(r.X), 1)
	for i := range s.Lanes {
		p.Add(shape.Shape{Kind: shape.Text, Row: r.Y + i*r.H/len(s.Lanes), Text: Line{Strong.Say(s.Lanes[i].Label)}})
	}
	paint(p)
}

// laneArea stacks the runs, but sets jumps side by side, where their heights can be compared.
func (v view) laneArea(r Rect, run, runs int) Rect {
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

func (v view) eachGamePicture(r Rect, l *Lane, p *shape.Picture, paint func(*shape.Picture)) {
	switch {
	case v == jumpView:
		addJump(r, l, p)
	case v == wallView:
		addWall(r, l, p)
	case l.Label != "": // two runners leave no room for their presses
		addRunner(r, l, p)
	default:
		r.H -= pressRows
		addRunner(r, l, p)
		paint(p)
		addPresses(Rect{r.X, r.bottom(), r.W, pressRows}, l, p)
	}
	paint(p)
}
