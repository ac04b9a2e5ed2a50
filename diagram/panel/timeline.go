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
	// lastCell keeps a line that ends on a cell's edge out of the next cell.
	lastCell = 0.01
)

// drawTimeline draws real time on a true scale, up to the clock: a tick for each
// frame, joined to a brick for each step that it ran.
func drawTimeline(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	f := begin(c, r, l)
	if f == nil {
		return
	}
	t := NewTimeline(r, l, &c.Scratch, new(diagram.Trail))
	writeName(c, r.X, t.Ticks, l, "frames")
	writeName(c, r.X, t.Bricks, l, "steps")
	if panics, clamps := diagram.Counters(l, f); r.W >= diagram.Narrow && l.Label == "" && !l.HasPlayer {
		c.PutRight(r.Right(), r.Y, panics...)
		c.PutRight(r.Right(), r.Y+1, clamps...)
	}
	t.Build(func(f *scene.Record, x int) {
		c.Mark(canvas.Rect{X: x, Y: r.Y, W: 1, H: t.Ticks - r.Y + 1}, scene.FrameTick, &f.Frame)
	})
	c.Paint(t.Picture)
}

// timeline makes the shapes. Its unit is a column, with the clock at 0.
type timeline struct {
	*canvas.Picture
	lane                                  *scene.Lane
	trail                                 *diagram.Trail
	counts, Ticks, links, Bricks, figures int
	perSecond                             float64
	// inView marks the kinds of move that are drawn, whose strokes need a key.
	inView [len(scene.StageOf)]bool
}

func NewTimeline(r canvas.Rect, l *scene.Lane, shapes *canvas.Picture, trail *diagram.Trail) *timeline {
	t := &timeline{Picture: shapes, lane: l, trail: trail, counts: r.Y, Ticks: r.Y}
	if r.H >= 4 {
		t.Ticks++
	}
	t.links, t.Bricks, t.figures = t.Ticks+1, t.Ticks+2, t.Ticks+3
	shapes.Reset(canvas.Rect{X: r.X + NameWidth, Y: r.Y, W: r.W - NameWidth, H: r.H}, float64(diagram.ClockColumn(r)), 1)
	t.perSecond = timeScale(l, float64(diagram.ClockColumn(r)-t.Area.X))
	return t
}

// timeScale returns the columns for a second. It changes only where it must,
// so that a longer step looks longer.
func timeScale(l *scene.Lane, width float64) float64 {
	const usualWindow, leastShown = 0.185, 4
	f := l.History.Back(0)
	frame, step := l.UsualGap().Seconds(), f.FixedDelta.Seconds()
	if scale := f.Settings.TimeScale; f.Kind().ScalesSteps {
		step = 1 / f.Settings.StepRate
	} else if scale > 0 {
		step /= scale
	}
	if l.Overloaded() {
		frame = max(f.Gap, f.Work()).Seconds() / 2
	} else if frame == 0 {
		frame = 1 / f.Settings.Display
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
func (t *timeline) column(seconds float64) float64 {
	return math.Round(seconds*t.perSecond+0.01) - math.Round(t.lane.Now.Seconds()*t.perSecond+0.01)
}

// placeOf converts steps ahead, at the time when a frame came, to a column.
func (t *timeline) placeOf(f *scene.Record, ahead float64) float64 {
	return t.column(f.Time.Seconds() + (ahead-f.Kind().Clock())/f.Drift())
}

// tickAt returns the cell that ends at a time, so that a new frame is not on the clock.
func (t *timeline) tickAt(at time.Duration) float64 { return t.column(at.Seconds()) - 1 }

func (t *timeline) Build(tick func(f *scene.Record, x int)) {
	l := t.lane
	t.trail.Follow(l)
	oldest := 0
	for oldest < scene.MostFramesBack && l.History.Back(oldest+1) != nil && t.column(l.History.Back(oldest).Time.Seconds()) > t.Left() {
		oldest++
	}
	t.addEarlierSteps(l.History.Back(oldest))
	for n := oldest; n >= 0; n-- {
		t.addSteps(l.History.Back(n), n == 0)
	}
	t.addLeftover()
	t.Add(canvas.Shape{Form: canvas.Bar, Row: t.counts, Rows: t.links - t.counts + 1, Size: canvas.Medium, Ink: canvas.Leftover, Part: scene.Clock})

	if l.Pending.Hitch > 0 {
		t.addGap(l.History.Back(0).Time, l.Now, "hitch")
	} else if l.Pending.Asleep {
		t.addGap(l.History.Back(0).End(), l.Now, "asleep")
	}
	for n := oldest; n >= 0; n-- {
		t.addDelays(l.History.Back(n))
	}
	t.addPending()
	for n := oldest; n >= 0; n-- {
		f := l.History.Back(n)
		t.nameGap(f)
		t.addTick(f, l.LastRevealed(l.History.Back(0)).Index >= f.Index)
		tick(f, int(t.X(t.tickAt(f.Time))))
	}
	ago := time.Duration(-t.Left() / t.perSecond * float64(time.Second))
	t.Label(canvas.Label{At: t.Left(), Row: t.figures, Align: canvas.Start}, canvas.Line{canvas.Quiet.Say(words.Length(ago.Round(time.Millisecond)) + " ago")})
	t.addKeys()
}

// addEarlierSteps fills in the time that frames now out of view stepped
// through, as a user's loop does when it is past the clock.
func (t *timeline) addEarlierSteps(oldest *scene.Record) {
	if oldest.Own != nil && diagram.RunsAhead(&oldest.Frame) {
		from, to := max(t.Left(), t.column(0)), t.column((oldest.Time - oldest.Carried - oldest.FrameDelta).Seconds())
		t.Add(canvas.Shape{Form: canvas.Brick, From: from, To: min(to, t.Right()), Row: t.Bricks, Ink: canvas.Step, Part: scene.AStep})
	}
}

// addDelays marks the stalls, limiter sleeps and refresh waits around a frame's tick.
func (t *timeline) addDelays(f *scene.Record) {
	at := f.Time - f.Waited - f.Slept
	for m := range scene.MovesOf(f) {
		t.addStretch(m.Kind, at, min(at+m.Lasts, t.lane.Now))
		at += m.Lasts
	}
}

// addPending marks the wait for the frame that has yet to come.
func (t *timeline) addPending() {
	l, f := t.lane, t.lane.History.Back(0)
	if at := f.End(); t.trail.Beat.Stage == scene.Flowing && !l.Pending.Asleep {
		diagram.EachWait(l, f, l.Now-at, func(kind sim.MoveKind, lasts time.Duration) {
			t.addStretch(kind, at, at+lasts)
			at += lasts
		})
	}
}

func (t *timeline) addStretch(kind sim.MoveKind, from, to time.Duration) {
	look := diagram.Looks[kind]
	start, end := max(t.column(from.Seconds()), t.Left()), t.column(to.Seconds())
	if scene.IsMachineDelay(sim.Move{Kind: kind}) && start < end {
		t.Add(canvas.Shape{Form: canvas.Rule, From: start, To: end - lastCell, Row: t.Ticks, Stroke: look.Stroke, Ink: canvas.Quiet, Part: scene.PassingTime})
		t.inView[kind] = true
	}
}

// addSmoothing draws in the row of links, since time given back lies over earlier bricks.
func (t *timeline) addSmoothing(m scene.Move, from, to float64) {
	look := diagram.LookOf(m)
	ink, what := look.Ink, look.Part
	if start, end := max(min(from, to), t.Left()), min(max(from, to), 0); start < end {
		t.Add(canvas.Shape{Form: canvas.Rule, From: start, To: end - lastCell, Row: t.links, Stroke: canvas.Wavy, Ink: canvas.Faded(ink, false), Part: what})
		t.inView[sim.MoveSmooth] = t.inView[sim.MoveSmooth] || what != scene.LostTime
	}
}

// addKeys names the strokes in view, which are too short to hold their names.
func (t *timeline) addKeys() {
	for _, kind := range [...]sim.MoveKind{sim.MoveStall, sim.MoveLimit, sim.MoveOversleep, sim.MoveRefresh, sim.MoveSmooth} {
		if !t.inView[kind] {
			continue
		}
		look := diagram.Looks[kind]
		look.Ink = canvas.Quiet
		if kind == sim.MoveSmooth {
			look.Stroke, look.Ink, look.Name = canvas.Wavy, canvas.LeftoverFaded, kind.String()
			if t.lane.History.Back(0).Own != nil {
				look.Name = "gained"
			}
		}
		// The sample is a line in the label's margin, so that an SVG draws it as it does the others.
		placed := t.Label(canvas.Label{At: t.Left(), Row: t.figures, Align: canvas.Start, Slide: canvas.Anywhere}, canvas.Line{look.Ink.Say("    " + look.Name)})
		if placed {
			at := t.Shapes[len(t.Shapes)-1].From
			t.Add(canvas.Shape{Form: canvas.Rule, From: at + 1, To: at + 3 - lastCell, Row: t.figures, Stroke: look.Stroke, Ink: look.Ink})
		}
	}
}

var drawnTick, skippedTick = canvas.Line{canvas.Plain.Say("│")}, canvas.Line{canvas.Quiet.Say("×")}

func (t *timeline) addTick(f *scene.Record, revealed bool) {
	at, mark := t.tickAt(f.Time), drawnTick
	if !f.Render {
		mark = skippedTick
	}
	t.Add(canvas.Shape{Form: canvas.Text, From: at, Row: t.Ticks, Text: mark})
	if f.Steps > 0 && revealed {
		ink, digits := canvas.Step, strconv.Itoa(f.Steps)
		if f.LostTime() {
			ink = canvas.Alarm
		}
		t.Add(canvas.Shape{Form: canvas.Text, From: at + 1 - float64(len(digits)), Row: t.counts, Text: canvas.Line{ink.Say(digits)}})
	}
}

func (t *timeline) nameGap(f *scene.Record) {
	switch {
	case f.Hitch > 0:
		t.addGap(f.Time-f.Gap, f.Time, "hitch "+words.Length(f.Gap))
	case f.Woke:
		t.addGap(f.Time-f.Gap, f.Time, "asleep "+words.Length(f.Gap))
	}
}

func (t *timeline) addGap(from, to time.Duration, name string) {
	start, end := max(t.tickAt(from)+1, t.Left()), t.tickAt(to)-1
	if end <= start {
		return
	}
	t.Add(canvas.Shape{Form: canvas.Rule, From: start, To: end, Row: t.Ticks, Stroke: canvas.Solid, Ink: canvas.Faint})
	if label := (canvas.Line{canvas.Plain.Say(" " + name + " ")}); end-start > float64(label.Width()) {
		t.Label(canvas.Label{At: (start + end + 1) / 2, Row: t.Ticks}, label)
	}
}

// addSteps adds the time that a frame's steps covered, and what it lost.
func (t *timeline) addSteps(f *scene.Record, newest bool) {
	if f.Drift() == 0 {
		return
	}
	for m := range scene.MovesOf(f) {
		beat := t.trail.Beat
		if !scene.IsJump(m.Move) || newest && beat.Before(scene.StageOf[m.Kind]) {
			continue
		}
		from, to := t.placeOf(f, m.From), t.placeOf(f, m.To)
		switch {
		case m.Kind == sim.MoveClamp:
			t.addLost(from, to, canvas.Clamp, scene.CutOff, "cut off")
		case m.Kind == sim.MoveSmooth:
			if !newest || beat.Stage != scene.Cutting || beat.MovesLeft == 0 {
				t.addSmoothing(m, from, to)
			}
		case m.Kind == sim.MoveDrop, m.Kind == sim.MoveLose:
			look := diagram.LookOf(m)
			t.addLost(from, to, canvas.Alarm, look.Part, look.Name)
		case newest && beat.Stage == scene.Hopping:
			t.addBricks(m, beat.Hop)
		default:
			t.addBricks(m, f.LoopSteps())
		}
	}
}

func (t *timeline) addLost(from, to float64, ink canvas.Ink, what canvas.Part, name string) {
	t.Add(canvas.Shape{Form: canvas.Brick, From: from, To: to, Row: t.Bricks, Ink: ink, Part: what})
	t.Add(canvas.Shape{Form: canvas.Notch, From: from, Row: t.Bricks})
	canvas.WriteIn(t.Picture, from, to, t.Bricks, canvas.Line{canvas.Paper.Say(name)})
}

func (t *timeline) addBricks(m scene.Move, hops int) {
	edge := func(n int) float64 { return t.placeOf(m.Frame, m.From+float64(n)*m.HopLength()) }
	t.Add(canvas.Shape{Form: canvas.Brick, From: edge(0), To: edge(hops), Row: t.Bricks, Ink: canvas.Step, Part: scene.AStep})
	if edge(0) > t.Right() {
		return // links to steps that are out of view would run together
	}
	link := canvas.Shape{Form: canvas.Link, From: t.tickAt(m.Frame.Time), Row: t.links, Ink: canvas.Step}
	if width := edge(hops) - edge(0); width < 2*float64(hops) {
		link.To = max(edge(0), t.Left()) // too narrow to tell apart
		t.Add(link)
		return
	}
	// A link may not reach back past the frame before, whose own link is there.
	earliest := t.tickAt(m.Frame.Time-m.Frame.Gap) + 1
	for n := hops - 1; n >= 0 && edge(n+1) >= t.Left(); n-- {
		t.Add(canvas.Shape{Form: canvas.Notch, From: edge(n), Row: t.Bricks})
		link.To = min(max(math.Floor((edge(n)+edge(n+1))/2), earliest), edge(n+1)-1)
		link.Share = min(float64(n), 1)
		t.Add(link)
	}
}

func (t *timeline) addLeftover() {
	f := t.lane.History.Back(0)
	if !f.Kind().Accumulates || f.Drift() == 0 || t.lane.Pending.Asleep {
		return
	}
	from := t.placeOf(f, 1-diagram.LeftoverSteps(f))
	if t.trail.Beat.Before(scene.Resting) {
		from = t.placeOf(f, t.trail.At)
	}
	if from > 0 && f.Own != nil {
		t.Label(canvas.Label{At: t.Right(), Row: t.figures, Align: canvas.End}, canvas.Line{canvas.Quiet.Say("steps past the clock →")})
		return
	}
	t.Add(canvas.Shape{Form: canvas.Brick, From: from, To: 0, Row: t.Bricks, Ink: canvas.Leftover, Part: scene.Leftover})
	if from < 0 {
		t.Add(canvas.Shape{Form: canvas.Notch, From: from, Row: t.Bricks})
	}
	t.Label(canvas.Label{Row: t.figures, Align: canvas.End, Part: scene.Leftover}, canvas.Line{canvas.Leftover.Say("leftover")})
}

const timelineRows = 5

var timelineFigure = Figure{
	Rows: func(*scene.Scene, int) int { return timelineRows },
	Draw: stacked(func(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
		p := &c.Scratch
		t := NewTimeline(r, l, p, new(diagram.Trail))
		t.Build(func(*scene.Record, int) {})
		c.Paint(p)
		p.Reset(canvas.Rect{X: r.X, Y: r.Y, W: min(NameWidth, r.W), H: r.H}, float64(r.X), 1)
		p.Add(canvas.Shape{Form: canvas.Text, Row: t.Ticks, Text: canvas.Line{canvas.Quiet.Say("frames")}})
		p.Add(canvas.Shape{Form: canvas.Text, Row: t.Bricks, Text: canvas.Line{canvas.Quiet.Say("steps")}})
		c.Paint(p)
	}),
}
