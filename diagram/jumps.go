package diagram

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// jump is a move that takes no time, as far as it has been shown. The arcs, the
// track and the bricks each draw their part of it.
type jump struct {
	scene.Move
	// latest says that it is of the frame shown, and so is drawn brightly.
	latest bool
	// hops is how many have begun, and flown the share of the last that is done.
	hops  int
	flown float64
}

func (j jump) faded(ink canvas.Ink) canvas.Ink { return canvas.Faded(ink, j.latest) }

// pickJumps chooses those to draw: a notable frame's while it lingers, and otherwise the most recent.
func (p *picture) pickJumps() {
	l, moves := p.lane, p.recentMoves()
	if l.Lingering > 0 && l.Back(l.Lingering) != nil {
		moves = l.MovesBetween(l.Lingering, l.Lingering)
	}
	for _, m := range moves {
		drift := p.driftSince(m.Frame)
		m.From, m.To = m.From-drift, m.To-drift
		j := jump{m, m.Frame == p.frame, m.Frame.LoopSteps(), 1}
		if j.latest && p.Beat.Stage == scene.Hopping {
			j.hops, j.flown = p.Beat.Hop, 1-p.Beat.Left
		}
		if scene.IsJump(m.Move) {
			p.jumps = append(p.jumps, j)
		}
	}
}

// scrolls reports whether jumps drift left with the ring, as the frames' marks do.
// They stay put in rcade's own diagram, and where they would be gone before they were seen.
func (p *picture) scrolls() bool {
	l := p.lane
	return p.kind.FollowsDisplay && !l.Hides(scene.Leftover) && (l.Lingering == 0 || l.Watch <= Followable)
}

// driftSince returns how far a frame's jumps have scrolled.
func (p *picture) driftSince(made *scene.Record) float64 {
	if p.scrolls() {
		for f, at := range p.frames() {
			if f == made {
				return p.clock - at
			}
		}
	}
	return 0
}

// recentMoves returns the moves of the last frame that jumped, with those of any
// catching-up that led to it. It returns none where they would only distract.
func (p *picture) recentMoves() []scene.Move {
	last := p.LastJump()
	awaitsHitch := p.lane.Pending.Hitch > 0 && p.Beat.Stage == scene.Flowing
	driftsOverThem := !p.scrolls() && p.lane.Overloaded() && !p.Beat.Before(scene.Working)
	if last < 0 || awaitsHitch || driftsOverThem || p.frame.Notable() && p.Moves[last].Frame != p.frame {
		return nil
	}
	first := last
	for first > 0 && (p.Moves[first-1].Frame == p.Moves[last].Frame || p.Moves[first-1].Frame.Behind) {
		first--
	}
	return p.Moves[first : last+1]
}

// eachInView yields those of so many hops or bricks that are on the axis, counted from 1.
func (p *picture) eachInView(first, length float64, count int, do func(n int, from float64)) {
	for n := int(max(0, (p.Left()-first)/length)); n < count && first+float64(n)*length < p.Right(); n++ {
		do(n+1, first+float64(n)*length)
	}
}

// worthNaming reports whether a loss or a gain gets words. One that is inferred
// may come in any frame, and in passing its words would only flicker.
func (p *picture) worthNaming(j jump) bool {
	return j.Frame.Source.KnowsRules() || j.Frame.Notable() || p.lane.Past && j.latest
}

// Look is how a move is drawn. Each has a stroke and a name, so that colour is never the only sign.
type Look struct {
	Stroke canvas.Stroke
	Ink    canvas.Ink
	Part   canvas.Part
	Name   string
}

// Looks has the usual look of each kind of move that has one.
var Looks = map[sim.MoveType]Look{
	sim.MoveRollback:  {canvas.Backwards, canvas.Plain, scene.PassingTime, "rollback"},
	sim.MoveSleep:     {canvas.Dotted, canvas.Plain, scene.PassingTime, "sleep"},
	sim.MoveWork:      {canvas.Heavy, canvas.Step, scene.PassingTime, "steps running"},
	sim.MoveDraw:      {canvas.Heavy, canvas.Quiet, scene.PassingTime, "draw"},
	sim.MoveChores:    {canvas.Dashed, canvas.Quiet, scene.PassingTime, "chores"},
	sim.MoveStall:     {canvas.Blocked, canvas.Plain, scene.PassingTime, "stall"},
	sim.MoveLimit:     {canvas.Dotted, canvas.Plain, scene.PassingTime, "sleep"},
	sim.MoveOversleep: {canvas.Zs, canvas.Plain, scene.PassingTime, "oversleep"},
	sim.MoveRefresh:   {canvas.Broken, canvas.Plain, scene.PassingTime, "refresh wait"},
	sim.MoveClamp:     {canvas.Forward, canvas.Clamp, scene.CutOff, "cut off"},
	sim.MoveDrop:      {canvas.Leaping, canvas.Alarm, scene.Dropped, "dropped"},
	sim.MoveLose:      {canvas.Leaping, canvas.Alarm, scene.LostTime, "lost"},
	sim.MoveSmooth:    {canvas.Wavy, canvas.Leftover, scene.Smoothed, "held back"},
}

// LookOf returns a move's look. Where the loop's rules are not known, the name
// says what happened to the time, and not why.
func LookOf(m scene.Move) Look {
	look, known := Looks[m.Type], m.Frame.Source.KnowsRules()
	switch smooths := m.Type == sim.MoveSmooth; {
	case m.Type == sim.MoveDrop:
		return LossLook(m.Frame)
	case smooths && known && m.To < m.From:
		look.Name = "given back"
	case smooths && m.To < m.From:
		look.Part, look.Name = scene.GainedTime, "gained"
	case smooths && !known:
		look.Ink, look.Part, look.Name = canvas.Alarm, scene.LostTime, "lost again"
	}
	return look
}

// LossLook returns the look of the time that a frame loses.
func LossLook(f *scene.Record) Look {
	if f.Source.KnowsRules() {
		return Looks[sim.MoveDrop]
	}
	return Looks[sim.MoveLose]
}
