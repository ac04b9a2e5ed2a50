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
	// runnerPlace is how far across it the runner is, and markEvery how far apart
	// the marks on the ground are.
	runnerPlace, markEvery = 0.36, 100.0
	// leapMargin is the share of the width that is kept before a leap.
	leapMargin = 0.07
	// mostBlocks bounds the blocks drawn on each side of the runner.
	mostBlocks = 200
)

// runnerPicture makes the shapes. Its unit is a cm, with the runner at 0.
type runnerPicture struct {
	pen
	runner *sim.Runner
	leap   unseenLeap
	ground int
	// distance is how far the runner has come, and radius is its size in columns.
	distance, radius, rowsPerCm float64
}

// drawRunner draws the game as the last draw showed it.
func drawRunner(pen pen) {
	r, f := pen.Area, pen.lastDraw()
	distance, height := f.Game.Runner.Drawn(&f.Frame)
	p := runnerPicture{pen: pen, runner: &f.Game.Runner, leap: recentLeap(pen.run), ground: r.Bottom() - 1, distance: distance}
	if r.H >= 12 {
		p.ground-- // so that the runner can be seen to sink into it
	}
	width, across := float64(r.W), runnerPlace
	perCm := width / sceneWidth
	p.rowsPerCm = min(float64(p.ground-r.Y)/sceneHeight, 0.6*perCm)
	p.radius = max(1, min(math.Round(64*p.rowsPerCm)/2, 4))
	if behind := distance - p.leap.from; p.leap.hits > 0 && behind > (runnerPlace-leapMargin)*sceneWidth {
		// The picture draws back, to show the leap whole.
		across = min(behind/sceneWidth+leapMargin, 1-2*leapMargin)
		perCm = (across - leapMargin) * width / behind
	}
	p.layer(r, across*width, perCm)
	p.addGround()
	p.addBlocks()
	p.addDots(f)
	ceiling := float64(p.ground-r.Y) + 0.5 - p.radius/2
	p.as(scene.TheRing).ring(0, p.ground, min(p.lift(height), ceiling), p.radius, strong)
	if p.lift(height) > ceiling {
		p.labelFrom((p.radius+2)/perCm, r.Y+1, 0, strong.Line("↑ "+centimetres(height, 0)))
	}
	p.addScore()
	if p.leap.hits > 0 {
		p.addLeap()
	}
	p.addFault()
}

// lift returns how many rows above the ground's row the runner's middle is at a height.
func (p *runnerPicture) lift(height float64) float64 { return 0.5 + p.radius/2 + height*p.rowsPerCm }

func (p *runnerPicture) addGround() {
	const leastApart = 4 // columns between marks
	p.block(canvas.Brick, p.Left(), p.Right(), p.ground, 1, faint)
	p.block(canvas.Brick, p.Left(), p.Right(), p.ground+1, 1, canvas.Track)
	first := math.Ceil((p.distance+p.Left())/markEvery)*markEvery - p.distance
	for at := first; at < p.Right() && markEvery*p.PerUnit >= leastApart; at += markEvery {
		p.mark(canvas.Notch, at, p.ground, plain)
	}
}

// eachBlock yields the blocks that may be in the picture, with their ends and their top rows.
func (p *runnerPicture) eachBlock(do func(i int, from, to float64, top int)) {
	next := p.runner.Next
	first := max(0, next-2)
	for first > max(0, next-mostBlocks) && sim.BlockAt(first-1).To > p.distance+p.Left() {
		first--
	}
	for i := first; sim.BlockAt(i).From < p.distance+p.Right() && i < next+mostBlocks; i++ {
		block := sim.BlockAt(i)
		do(i, block.From-p.distance, block.To-p.distance, p.ground-max(1, int(math.Round(block.Height*p.rowsPerCm))))
	}
}

func (p *runnerPicture) addBlocks() {
	p.eachBlock(func(i int, from, to float64, top int) {
		ink, column := quiet, 1/p.PerUnit
		if p.runner.Hit == i+1 || p.leap.hit(i) {
			ink = red
		}
		to = max(to, from+column)
		p.block(canvas.Brick, from, to, top, p.ground-top, ink)
		p.block(canvas.Brick, to, to+column, top, p.ground-top, canvas.Paper)
	})
}

// addDots marks where each step of a jump put the runner. The history keeps only
// a frame's last step, so the others are run again.
func (p *runnerPicture) addDots(latest *scene.Record) {
	steps := 0
	for f := range p.backFrom(latest, scene.MostFramesBack) {
		steps += f.Steps
		if p.previous(f) == nil || f.Game.Runner.Distance < p.distance+p.Left() || steps > mostReplayed {
			return
		}
		again, dot := p.previous(f).Game.Runner, canvas.Dot
		if f.Settings.StepRate > 20 || f.Kind().Stretches && f.Settings.Display > 20 {
			dot = canvas.Speck // larger ones would run together
		}
		again.Run(&f.Frame, &f.Game.Presses, func() {
			if again.Height > 0 {
				p.Add(canvas.Shape{Form: dot, From: again.Distance - p.distance, Row: p.ground, Lift: p.lift(again.Height), Ink: blue})
			}
		})
	}
}

func (p *runnerPicture) addScore() {
	r, score := p.runner, named("streak", strong, strconv.Itoa(p.runner.Streak))
	if p.Lane.Label != "" {
		score = canvas.Cat(strong.Line(p.Lane.Label+"   "), score)
	}
	if r.Best > r.Streak {
		score = append(score, quiet.Say("  best "+strconv.Itoa(r.Best)))
	}
	if r.Unseen > 0 {
		score = append(score, plain.Say("  "), diagram.Counter("unseen hits ", int(r.Unseen), red))
	}
	p.labelFrom(p.Left(), p.Area.Y, canvas.Anywhere, score)
	if peak := named("jump height", plain, centimetres(r.Peak, 0)); r.Peak > 0 {
		p.labelTo(p.Right(), p.Area.Y, 0, peak, peak[1:])
	}
}

// addFault marks where the runner was when a press was last lost or doubled.
func (p *runnerPicture) addFault() {
	if f, text := p.lastFault(), "press lost ▼"; f != nil {
		if f.Game.Presses.Doubled > 0 {
			text = "press doubled ▼"
		}
		p.labelTo(f.Game.Runner.Distance-p.distance, max(p.Area.Y+1, p.ground-int(math.Ceil(p.radius))-1), 0, red.Line(text))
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

func (l unseenLeap) hit(block int) bool { return block >= l.end-l.hits && block < l.end }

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

// addLeap shows where the runner was last seen, and a cross on each block that it hit since.
func (p *runnerPicture) addLeap() {
	from, to, row := p.leap.from-p.distance, p.leap.to-p.distance, p.ground-int(p.radius)
	p.ring(from, p.ground, p.lift(0), p.radius, quiet)
	p.eachBlock(func(i int, from, to float64, top int) {
		if p.leap.hit(i) {
			p.text((from+to)/2, top-1, red.Say("×"))
			row = min(row, top-1)
		}
	})
	row = max(p.Area.Y+1, row-2)
	p.arrow(from, to, row, canvas.Solid, red)
	if text := red.Line(" " + words.Count(p.leap.hits, "block") + " hit unseen "); (to-from)*p.PerUnit < float64(text.Width()+4) {
		p.labelFrom(to+1/p.PerUnit, row, canvas.Anywhere, text)
	} else {
		p.labelAt((max(from, p.Left())+to)/2, row, canvas.Anywhere, text)
	}
}

// How long it takes the runner to meet the block that it jumps for, and to land again.
const toBlock, toLanding = 240 * time.Millisecond, 450 * time.Millisecond

var runnerStory = Story{Calm: time.Second, Highlights: []Highlight{
	{func(f, before *scene.Record) bool { return f.Game.Runner.Unseen > before.Game.Runner.Unseen }, beforeAndAfter},
	{func(f, _ *scene.Record) bool { return f.Game.LastFault == f.Index }, []time.Duration{0, toBlock}},
	troubleShown,
	{func(f, _ *scene.Record) bool { return f.Game.Runner.Height > 0 }, []time.Duration{toLanding}},
}}

func describeRunner(l *scene.Lane) string {
	r := runOf(l)
	runner, fault, hits := &r.lastDraw().Game.Runner, r.lastFault(), recentLeap(r).hits
	recent := fault != nil && l.Now-fault.Time < time.Second
	switch {
	case hits > 0:
		return "The runner hit " + words.Count(hits, "block") + " in steps that no draw showed."
	case recent && fault.Game.Presses.Lost > 0 && runner.Hit > fault.Game.Runner.Hit:
		return "The press was lost, so the runner did not jump, and hit the block."
	case recent:
		return diagram.FaultCaption(fault)
	case l.CaptionFrame != nil:
		return "A frame of " + words.Length(l.CaptionFrame.Gap) + " moved the game on by " + words.Length(l.CaptionFrame.Stepped) + ". No hit went unseen."
	case runner.Height > 0 || runner.Peak > 0:
		return "The runner jumps, and each dot is where one update put it."
	}
	return "The runner must jump the blocks."
}
