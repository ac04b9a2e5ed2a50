package panel

import (
	"math"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	// What a picture of the runner spans, in cm.
	sceneWidth, sceneHeight = 490.0, 150.0
	// runnerPlace is how far across it the runner is.
	runnerPlace = 0.36
	// mostBlocks bounds the blocks drawn behind the runner.
	mostBlocks = 200
)

// drawRunner draws the game as the last draw showed it. Its unit is a cm of the course.
func drawRunner(p pen) {
	r, f, leap := p.Area, p.lastDraw(), recentLeap(p.run)
	runner := &f.Game.Runner
	distance, height := runner.Drawn(&f.Frame)
	// The runner stands in the row over the ground.
	foot, left, span := r.Bottom()-2, distance-runnerPlace*sceneWidth, sceneWidth
	rowsPerCm := min(float64(r.H-1)/sceneHeight, 0.6*float64(r.W)/span)
	size := max(1, min(int(40*rowsPerCm), 4))
	if leap.hits > 0 { // the picture draws back, to show the leap whole
		left = min(left, leap.from-(distance-leap.from)/10)
		span = max(span, 1.15*(distance-left))
	}
	perCm := float64(r.W) / span
	p.layer(r, -left*perCm, perCm)
	p.block(canvas.Brick, p.Left(), p.Right(), foot+1, 1, faint)
	for i := max(0, runner.Next-2-min(leap.hits+8, mostBlocks)); sim.BlockAt(i).From < p.Right() && i < runner.Next+mostBlocks; i++ {
		block, ink := sim.BlockAt(i), quiet
		rows := max(1, int(math.Round(block.Height*rowsPerCm)))
		if runner.Hit == i+1 || i >= leap.end-leap.hits && i < leap.end {
			ink = red
			p.text((block.From+block.To)/2, foot-rows, red.Say("×"))
		}
		p.block(canvas.Brick, block.From, max(block.To, block.From+1/perCm), foot+1-rows, rows, ink)
	}
	for past := range p.BackFrom(f, scene.MostFramesBack) {
		was := &past.Game.Runner
		if was.Distance < left {
			break
		}
		if was.Height > 0 && past.Steps > 0 {
			p.Add(canvas.Shape{Form: canvas.Speck, From: was.Distance, Row: foot, Lift: was.Height * rowsPerCm, Size: 1, Ink: blue})
		}
	}
	// A guess may sink it into the ground, but nothing takes it out of the picture.
	p.square(canvas.Square, distance, foot, size, max(-1, min(height*rowsPerCm, float64(r.H-1-size))), strong)
	addScore(p, runner)
	if leap.hits > 0 {
		p.square(canvas.Outline, leap.from, foot, size, 0, quiet)
		row := max(r.Y+1, foot-size-3)
		p.arrow(leap.from, leap.to, row, red)
		p.label(centred, (leap.from+leap.to)/2, row, red.Say(" "+words.Count(leap.hits, "block")+" hit unseen "))
	}
}

func addScore(p pen, r *sim.Runner) {
	row := p.Area.Y
	p.title()
	if p.Lane.Hidden == 0 { // a lesson that chooses what to show has no use for these
		p.label(startingAt, p.Left(), row, named("streak", strong, strconv.Itoa(r.Streak))...)
		if r.Peak > 0 {
			p.atRight(row, named("jump height", plain, centimetres(r.Peak, 0))...)
		}
	}
	if r.Unseen > 0 {
		p.label(startingAt, p.Left(), row, diagram.Counter(" unseen hits ", int(r.Unseen), red))
	}
}

// unseenLeap is the stretch between two draws in which the runner hit blocks.
// The zero value is no leap.
type unseenLeap struct {
	// from and to are where the two draws showed it, in cm.
	from, to float64
	// It hit so many blocks, which end just before the block numbered end.
	hits, end int
}

// recentLeap returns the latest such leap, if it is still news.
func recentLeap(r run) unseenLeap {
	const shownFor = 1500 * time.Millisecond
	latest := r.lastDraw()
	for f, before := latest, r.drawBefore(latest); before != nil && f.Game.Runner.Unseen > 0 && latest.Time-f.Time <= shownFor; f, before = before, r.drawBefore(before) {
		if now, was := &f.Game.Runner, &before.Game.Runner; now.Unseen > was.Unseen {
			from, _ := was.Drawn(&before.Frame)
			to, _ := now.Drawn(&f.Frame)
			return unseenLeap{from, to, int(now.Unseen - was.Unseen), min(now.Hit, now.Next)}
		}
	}
	return unseenLeap{}
}

// How long it takes the runner to meet the block that it jumps for, and to land again.
const toBlock, toLanding = 240 * time.Millisecond, 450 * time.Millisecond

var runnerHighlights = []Highlight{
	{func(f, before *scene.Record) bool { return f.Game.Runner.Unseen > before.Game.Runner.Unseen }, beforeAndAfter},
	{func(f, _ *scene.Record) bool { return f.Game.LastFault == f.Index }, []time.Duration{0, toBlock}},
	troubleShown,
	{func(f, _ *scene.Record) bool { return f.Game.Runner.Height > 0 }, []time.Duration{toLanding}},
}

func describeRunner(l *scene.Lane) string {
	r := runOf(l)
	switch fault, hits := r.FrameNumbered(r.shown.Game.LastFault), recentLeap(r).hits; {
	case hits > 0:
		return "The runner hit " + words.Count(hits, "block") + " in steps that no draw showed."
	case fault != nil && l.Now-fault.Time < time.Second:
		return diagram.FaultCaption(fault)
	case l.CaptionFrame != nil:
		return "A frame of " + words.Length(l.CaptionFrame.Gap) + " moved the game on by " + words.Length(l.CaptionFrame.Stepped) + ". No hit went unseen."
	}
	return "The runner jumps the blocks. Each dot is where a frame's updates put it."
}
