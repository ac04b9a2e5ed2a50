package panel

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	timelineRows = 5
	// insideCell keeps a line that ends on a cell's edge out of the next cell.
	insideCell = 0.01
)

var timelineFigure = Figure{Draw: drawLane(drawTimeline).stacked, Rows: func(*scene.Scene, int) int { return timelineRows }}

// timeline makes the shapes. Its unit is a column, with the clock at 0.
type timeline struct {
	pen
	// The rows, from the top.
	counts, ticks, links, bricks, figures int
	perSecond                             float64
	// needsKey marks the kinds of move whose strokes are in view.
	needsKey [len(scene.StageOf)]bool
}

// drawCountedTimeline adds the counters, unless another panel has them.
func drawCountedTimeline(p pen) {
	if panics, clamps := diagram.Counters(p.Lane, p.shown); !p.narrow() && p.Lane.Label == "" && !p.HasPlayer {
		p.textRight(p.Area.Y, panics...)
		p.textRight(p.Area.Y+1, clamps...)
	}
	drawTimeline(p)
}

// drawTimeline draws real time on a true scale, up to the clock: a tick for each
// frame, joined to a brick for each step that it ran.
func drawTimeline(p pen) {
	r := p.Area
	ticks := r.Y + min(1, r.H/4) // a low panel has the counts in the ticks' places
	width := float64(diagram.ClockColumn(r) - r.X - nameWidth)
	t := timeline{pen: p, counts: r.Y, ticks: ticks, links: ticks + 1, bricks: ticks + 2, figures: ticks + 3, perSecond: timeScale(p.run, width)}
	t.name(t.ticks, "frames")
	t.name(t.bricks, "steps")
	r.X, r.W = r.X+nameWidth, r.W-nameWidth
	t.layer(r, width, 1)

	frames := t.framesInView()
	if f := frames[0]; !f.Source.KnowsRules() && diagram.RunsAhead(&f.Frame) {
		// Frames that are out of view stepped past the clock, into the time that is in view.
		t.as(scene.AStep).block(canvas.Brick, max(t.Left(), t.column(0)), min(t.column(f.Time-f.Carried-f.FrameDelta), t.Right()), t.bricks, 1, blue)
	}
	for _, f := range frames {
		t.addJumps(f)
	}
	t.addLeftover()
	t.Add(canvas.Shape{Form: canvas.Bar, Row: t.counts, Rows: t.bricks - t.counts, Size: canvas.Medium, Ink: amber, Part: scene.Clock})
	if t.Pending.Hitch > 0 {
		t.addGap(t.shown.Time, t.Now, "hitch")
	} else if t.Pending.Asleep {
		t.addGap(t.shown.End(), t.Now, "asleep")
	}
	t.addDelays(frames)
	for _, f := range frames {
		t.addTick(f)
	}
	ago := seconds(-t.Left() / t.perSecond).Round(time.Millisecond)
	t.labelFrom(t.Left(), t.figures, 0, quiet.Line(words.Length(ago)+" ago"))
	t.addKeys()
}

// timeScale returns the columns for a second. It changes only where it must,
// so that a longer step looks longer.
func timeScale(r run, width float64) float64 {
	const usualWindow, leastShown = 0.185, 4
	f := r.shown
	frame, step := cmp.Or(r.UsualGap().Seconds(), 1/f.Settings.Display), f.FixedDelta.Seconds()/cmp.Or(f.Settings.TimeScale, 1)
	if f.Kind().ScalesSteps {
		step = 1 / f.Settings.StepRate
	}
	if r.Overloaded() {
		frame = max(f.Gap, f.Work()).Seconds() / 2
	}
	perSecond, most := width/usualWindow, max(width, 1)/leastShown/max(frame, step)
	for perSecond > most {
		perSecond /= 2
	}
	for perSecond > 0 && min(frame, step)*perSecond < 2 && 2*perSecond <= most {
		perSecond *= 2
	}
	if step*perSecond >= 2 {
		return math.Round(step*perSecond) / step
	}
	return perSecond
}

// column returns where a time is. Both ends are rounded by themselves, so that
// the picture scrolls as one piece.
func (t *timeline) column(at time.Duration) float64 {
	return math.Round(at.Seconds()*t.perSecond+0.01) - math.Round(t.Now.Seconds()*t.perSecond+0.01)
}

// placeOf converts steps ahead, at the time when a frame came, to a column.
func (t *timeline) placeOf(f *scene.Record, ahead float64) float64 {
	return t.column(f.Time + seconds((ahead-f.Kind().Clock())/f.Drift()))
}

// framesInView returns them with the oldest first, which is just beyond the left edge.
func (t *timeline) framesInView() (frames []*scene.Record) {
	for f := range t.backFrom(t.shown, scene.MostFramesBack) {
		if frames = append(frames, f); t.column(f.Time) <= t.Left() {
			break
		}
	}
	slices.Reverse(frames)
	return frames
}

// addJumps adds the time that a frame's steps covered, and what it lost, as far as the ring has got.
func (t *timeline) addJumps(f *scene.Record) {
	var beat scene.Beat
	if f == t.shown {
		beat = t.Beat
	}
	for m := range scene.MovesOf(f) {
		if f.Drift() == 0 || !scene.IsJump(m.Move) || beat.Before(scene.StageOf[m.Type]) {
			continue
		}
		switch m.Type {
		case sim.MoveClamp, sim.MoveDrop, sim.MoveLose:
			t.addLost(m)
		case sim.MoveSmooth:
			if beat.Stage != scene.Cutting || beat.MovesLeft == 0 {
				t.addSmoothing(m)
			}
		default:
			t.addBricks(m, cmp.Or(beat.Hop, f.LoopSteps()))
		}
	}
}

func (t *timeline) addLost(m scene.Move) {
	look := diagram.LookOf(m)
	from, to := t.placeOf(m.Frame, m.From), t.placeOf(m.Frame, m.To)
	t.as(look.Part).block(canvas.Brick, from, to, t.bricks, 1, look.Ink)
	t.mark(canvas.Notch, from, t.bricks, plain)
	canvas.WriteIn(t.Picture, from, to, t.bricks, canvas.Paper.Line(look.Name))
}

// addSmoothing draws in the row of links, since time given back lies over earlier bricks.
func (t *timeline) addSmoothing(m scene.Move) {
	look := diagram.LookOf(m)
	if from, to := max(t.placeOf(m.Frame, min(m.From, m.To)), t.Left()), min(t.placeOf(m.Frame, max(m.From, m.To)), 0); from < to {
		t.as(look.Part).rule(from, to-insideCell, t.links, canvas.Wavy, canvas.Faded(look.Ink, false))
		t.needsKey[m.Type] = t.needsKey[m.Type] || look.Part != scene.LostTime
	}
}

// addBricks adds a frame's first so many steps, each linked to its tick.
func (t *timeline) addBricks(m scene.Move, hops int) {
	f := m.Frame
	edge := func(n int) float64 { return t.placeOf(f, m.From+float64(n)*m.HopLength()) }
	t.as(scene.AStep).block(canvas.Brick, edge(0), edge(hops), t.bricks, 1, blue)
	if edge(0) > t.Right() {
		return // links to steps that are out of view would run together
	}
	link := canvas.Shape{Form: canvas.Link, From: t.column(f.Time) - 1, To: max(edge(0), t.Left()), Row: t.links, Ink: blue}
	if edge(hops)-edge(0) < 2*float64(hops) {
		t.Add(link) // the steps are too narrow to tell apart
		return
	}
	for n := hops - 1; n >= 0 && edge(n+1) >= t.Left(); n-- {
		t.mark(canvas.Notch, edge(n), t.bricks, plain)
		// A link may not reach back past the frame before, whose own link is there.
		link.To = min(max(math.Floor((edge(n)+edge(n+1))/2), t.column(f.Time-f.Gap)), edge(n+1)-1)
		link.Share = min(float64(n), 1)
		t.Add(link)
	}
}

func (t *timeline) addLeftover() {
	f := t.shown
	if !f.Kind().Accumulates || f.Drift() == 0 || t.Pending.Asleep {
		return
	}
	from := t.placeOf(f, 1-diagram.LeftoverSteps(f))
	if t.Beat.Before(scene.Resting) {
		var ring diagram.Trail
		ring.Follow(t.Lane)
		from = t.placeOf(f, ring.At)
	}
	if from > 0 && !f.Source.KnowsRules() {
		t.labelTo(t.Right(), t.figures, 0, quiet.Line("steps past the clock →"))
		return
	}
	t.as(scene.Leftover).block(canvas.Brick, from, 0, t.bricks, 1, amber)
	if from < 0 {
		t.mark(canvas.Notch, from, t.bricks, plain)
	}
	t.as(scene.Leftover).labelTo(0, t.figures, 0, amber.Line("leftover"))
}

// addDelays marks the stalls, limiter sleeps and refresh waits, up to the frame that has yet to come.
func (t *timeline) addDelays(frames []*scene.Record) {
	var at time.Duration
	add := func(kind sim.MoveType, lasts time.Duration) {
		if from, to := max(t.column(at), t.Left()), min(t.column(at+lasts), 0); from < to && scene.IsMachineDelay(sim.Move{Type: kind}) {
			t.as(scene.PassingTime).rule(from, to-insideCell, t.ticks, diagram.Looks[kind].Stroke, quiet)
			t.needsKey[kind] = true
		}
		at += lasts
	}
	for _, f := range frames {
		at = f.Time - f.Waited - f.Slept
		for m := range scene.MovesOf(f) {
			add(m.Type, m.Lasts)
		}
	}
	if at = t.shown.End(); t.Beat.Stage == scene.Flowing && !t.Pending.Asleep {
		diagram.EachWait(t.Lane, t.shown, t.Now-at, add)
	}
}

// addKeys names the strokes in view, which are too short to hold their names.
func (t *timeline) addKeys() {
	key := func(kind sim.MoveType, name string, stroke canvas.Stroke, ink canvas.Ink) {
		// The sample is a line in the label's margin, so that an SVG draws it as it does the others.
		if t.needsKey[kind] && t.labelFrom(t.Left(), t.figures, canvas.Anywhere, ink.Line("    "+name)) {
			at := t.Shapes[len(t.Shapes)-1].From
			t.rule(at+1, at+3-insideCell, t.figures, stroke, ink)
		}
	}
	for _, kind := range [...]sim.MoveType{sim.MoveStall, sim.MoveLimit, sim.MoveOversleep, sim.MoveRefresh} {
		key(kind, diagram.Looks[kind].Name, diagram.Looks[kind].Stroke, quiet)
	}
	name := "gained"
	if t.shown.Source.KnowsRules() {
		name = sim.MoveSmooth.String()
	}
	key(sim.MoveSmooth, name, canvas.Wavy, canvas.LeftoverFaded)
}

var drawnTick, skippedTick = plain.Line("│"), quiet.Line("×")

// addTick marks a frame in the cell that ends at its time, so that a new one is not on the clock.
func (t *timeline) addTick(f *scene.Record) {
	if f.Hitch > 0 {
		t.addGap(f.Time-f.Gap, f.Time, "hitch "+words.Length(f.Gap))
	} else if f.Woke {
		t.addGap(f.Time-f.Gap, f.Time, "asleep "+words.Length(f.Gap))
	}
	at, tick := t.column(f.Time)-1, drawnTick
	if !f.Render {
		tick = skippedTick
	}
	t.text(at, t.ticks, tick...)
	if f.Steps > 0 && f.Index <= t.LastRevealed(t.shown).Index {
		count := stepsMark(f.Steps, math.MaxInt, f.LostTime())
		t.text(at+1-float64(len(count.Text)), t.counts, count)
	}
	t.cells.Mark(canvas.Rect{X: int(t.X(at)), Y: t.counts, W: 1, H: t.links - t.counts}, scene.FrameTick, &f.Frame)
}

func (t *timeline) addGap(began, ended time.Duration, name string) {
	if from, to := max(t.column(began), t.Left()), t.column(ended)-2; from < to {
		t.rule(from, to, t.ticks, canvas.Solid, faint)
		if label := plain.Line(" " + name + " "); to-from > float64(label.Width()) {
			t.labelAt((from+to+1)/2, t.ticks, 0, label)
		}
	}
}
