package panel

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const timelineRows = 5

var timelineFigure = Figure{Draw: drawLane(drawTimeline).stacked, Rows: func(*scene.Scene, int) int { return timelineRows }}

// timeline makes the shapes. Its unit is a column, with the present at 0.
type timeline struct {
	pen
	// The rows under the counts, from the top.
	ticks, links, bricks, figures int
	perSecond                     float64
	// at is how far the moves have been added.
	at time.Duration
	// keyed marks the kinds of delay that are in view.
	keyed [len(scene.StageOf)]bool
}

// drawTimeline draws real time on a true scale, up to the present: a mark for each
// frame, joined to a brick for each step that it ran.
func drawTimeline(p pen) {
	r := p.Area
	if r.W >= diagram.Narrow && p.Lane.Label == "" && !p.HasPlayer { // or another panel has them
		p.counters(r.Y)
	}
	ticks := r.Y + min(1, r.H/4) // a low panel has the counts in the ticks' places
	width := float64(r.W - nameWidth - min(r.W/6, 2*countersWidth))
	t := timeline{pen: p, ticks: ticks, links: ticks + 1, bricks: ticks + 2, figures: ticks + 3, perSecond: timeScale(p.run, width)}
	t.name(t.ticks, "frames")
	t.name(t.bricks, "steps")
	r.X, r.W = r.X+nameWidth, r.W-nameWidth
	t.layer(r, width, 1)
	t.label(startingAt, t.Left(), t.figures, quiet.Say(words.Length(seconds(width/t.perSecond).Round(time.Millisecond))+" ago"))

	frames := t.framesInView()
	for _, f := range frames {
		t.addMoves(f)
	}
	t.addPresent()
	t.addKeys()
	for _, f := range frames {
		t.addTick(f)
	}
}

// timeScale returns the columns for a second. It changes only where it must,
// so that a longer step looks longer.
func timeScale(r run, width float64) float64 {
	const usualWindow, leastShown = 0.185, 4
	f := r.shown
	frame, step := cmp.Or(r.UsualGap().Seconds(), 1/f.Settings.Display), f.FixedDelta.Seconds()/cmp.Or(f.Settings.TimeScale, 1)
	perSecond := max(width, 1) / usualWindow
	for perSecond*max(frame, step)*leastShown > max(width, 1) {
		perSecond /= 2
	}
	if step*perSecond >= 2 { // whole columns make even steps look even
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
	for f := range t.BackFrom(t.shown, scene.MostFramesBack) {
		if frames = append(frames, f); t.column(f.Time) <= t.Left() {
			break
		}
	}
	slices.Reverse(frames)
	return frames
}

// addMoves adds a frame's delays and, as far as the ring has got, the time that it stepped or lost.
func (t *timeline) addMoves(f *scene.Record) {
	var beat scene.Beat
	if f == t.shown {
		beat = t.Beat
	}
	t.at = f.Time - f.Waited - f.Slept
	for m := range scene.MovesOf(f) {
		t.addDelay(m.Type, m.Lasts)
		if f.Drift() == 0 || !scene.IsJump(m.Move) || beat.Before(scene.StageOf[m.Type]) {
			continue
		}
		switch look := diagram.LookOf(m); m.Type {
		case sim.MoveClamp, sim.MoveDrop, sim.MoveLose:
			from, to := t.placeOf(f, m.From), t.placeOf(f, m.To)
			t.as(look.Part).block(canvas.Brick, from, to, t.bricks, 1, look.Ink)
			t.WriteIn(from, to, t.bricks, canvas.Paper.Line(look.Name))
		case sim.MoveSmooth: // it shows as a gap between bricks, or as an overlap
		default:
			t.addBricks(m, cmp.Or(beat.Hop, f.LoopSteps()))
		}
	}
}

// addBricks adds a frame's first so many steps, and links them to its mark.
func (t *timeline) addBricks(m scene.Move, hops int) {
	f := m.Frame
	edge := func(n int) float64 { return t.placeOf(f, m.From+float64(n)*m.HopLength()) }
	t.as(scene.AStep).block(canvas.Brick, edge(0), edge(hops), t.bricks, 1, blue)
	// Steps under two columns wide could not be told apart.
	for n := hops - 1; n >= 0 && edge(n+1) >= t.Left() && edge(hops)-edge(0) >= 2*float64(hops); n-- {
		t.mark(canvas.Notch, edge(n), t.bricks, plain)
	}
	// A link may not reach back past the frame before, whose own link is there.
	mark, brick := t.column(f.Time)-1, max(math.Floor((edge(0)+edge(1))/2), t.column(f.Time-f.Gap), t.Left()-1)
	link := "│"
	switch line := strings.Repeat("─", int(max(0, min(math.Abs(mark-brick)-1, float64(t.Area.W))))); {
	case brick > t.Right():
		return // links to steps that are out of view would run together
	case brick < mark:
		link = "╭" + line + "╯"
	case brick > mark:
		link = "╰" + line + "╮"
	}
	t.text(min(mark, brick), t.links, blue.Say(link))
}

// addPresent adds what has happened since the last frame, and the line of real time.
func (t *timeline) addPresent() {
	f := t.shown
	if t.at = f.End(); t.Pending.Asleep {
		t.addGap(t.at, t.Now, "asleep")
	} else if t.Pending.Hitch > 0 {
		t.addGap(f.Time, t.Now, "hitch")
	} else if t.Beat.Stage == scene.Flowing {
		diagram.EachWait(t.Lane, t.Now-t.at, t.addDelay)
	}
	if f.Kind().Accumulates && f.Drift() != 0 && !t.Pending.Asleep {
		from := t.placeOf(f, 1-diagram.LeftoverSteps(f))
		if t.Beat.Before(scene.Resting) {
			from = t.placeOf(f, diagram.TrailOf(t.Lane).At)
		}
		counted := t.column(f.Time)
		t.as(scene.Leftover).block(canvas.Brick, from, counted, t.bricks, 1, amber)
		t.as(scene.TimeSince).block(canvas.Brick, counted, 0, t.bricks, 1, canvas.Since)
		t.as(scene.Leftover).label(endingAt, counted, t.figures, amber.Say("leftover"))
	}
	t.Add(canvas.Shape{Form: canvas.Bar, Row: t.Area.Y, Rows: t.bricks - t.Area.Y, Size: canvas.Medium, Ink: amber, Part: scene.Clock})
}

// addDelay lets time pass, and marks it if it is a stall, a limiter's sleep or a
// wait for a refresh.
func (t *timeline) addDelay(kind sim.MoveType, lasts time.Duration) {
	from, to, look := max(t.column(t.at), t.Left()), min(t.column(t.at+lasts), 0), diagram.Looks[kind]
	if t.at += lasts; from >= to || !scene.IsMachineDelay(sim.Move{Type: kind}) {
		return
	}
	t.as(scene.PassingTime).text(from, t.ticks, quiet.Say(strings.Repeat(string(look.Stroke), int(to-from))))
	t.keyed[kind] = true
}

// addKeys names the strokes in view.
func (t *timeline) addKeys() {
	for kind, inView := range t.keyed {
		if look := diagram.Looks[sim.MoveType(kind)]; inView {
			t.label(startingAt, t.Left(), t.figures, quiet.Say(" "+strings.Repeat(string(look.Stroke), 2)+" "+look.Name))
		}
	}
}

// addTick marks a frame in the cell that ends at its time, so that a new one is not on the line.
func (t *timeline) addTick(f *scene.Record) {
	if f.Hitch > 0 {
		t.addGap(f.Time-f.Gap, f.Time, "hitch "+words.Length(f.Gap))
	} else if f.Woke {
		t.addGap(f.Time-f.Gap, f.Time, "asleep "+words.Length(f.Gap))
	}
	at := t.column(f.Time) - 1
	t.Add(canvas.Shape{Form: canvas.Text, From: at, Row: t.ticks, Text: canvas.Blank(1), Solid: true}) // clears a delay from behind the mark
	t.Add(diagram.FrameMark(f, at+0.5, t.ticks, quiet))
	if f.Steps > 0 && f.Index <= t.LastRevealed().Index {
		count := stepsMark(f.Steps, math.MaxInt, f.LostTime())
		t.text(at+1-float64(len(count.Text)), t.Area.Y, count)
	}
	t.frameAt(at, f)
}

func (t *timeline) addGap(began, ended time.Duration, name string) {
	if from, to := max(t.column(began), t.Left()), t.column(ended)-2; from < to {
		t.rule(from, to, t.ticks, canvas.Solid, faint)
		if to-from > float64(len(name)+2) {
			t.label(centred, (from+to)/2, t.ticks, plain.Say(" "+name+" "))
		}
	}
}
