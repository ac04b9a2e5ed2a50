package diagram

import (
	"math"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// mostFramesBack bounds how many frames a panel looks back over.
	mostFramesBack = 500
	// lastCell keeps a line that ends on a cell's edge out of the next cell.
	lastCell = 0.01
)

// Timeline draws real time on a true scale, up to the clock: a tick for each
// frame, joined to a brick for each step that it ran.
func (c *Canvas) Timeline(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	t := newTimeline(r, l, &c.shapes, &c.trail)
	c.name(r.X, t.ticks, l, "frames")
	c.name(r.X, t.bricks, l, "steps")
	if panics, clamps := l.counters(f); r.W >= narrow && l.Label == "" && !l.HasPlayer {
		c.writeRight(r.right(), r.Y, panics...)
		c.writeRight(r.right(), r.Y+1, clamps...)
	}
	t.build(func(f *Record, x int) {
		c.regions = append(c.regions, region{cells.Rect{X: x, Y: r.Y, W: 1, H: t.ticks - r.Y + 1}, frameTick, f})
	})
	c.paint(t.Picture)
}

// timeline makes the shapes. Its unit is a column, with the clock at 0.
type timeline struct {
	*shape.Picture
	lane                                  *Lane
	trail                                 *trail
	counts, ticks, links, bricks, figures int
	perSecond                             float64
	// inView marks the kinds of move that are drawn, whose strokes need a key.
	inView [len(stageOf)]bool
}

func newTimeline(r Rect, l *Lane, shapes *shape.Picture, trail *trail) *timeline {
	t := &timeline{Picture: shapes, lane: l, trail: trail, counts: r.Y, ticks: r.Y}
	if r.H >= 4 {
		t.ticks++
	}
	t.links, t.bricks, t.figures = t.ticks+1, t.ticks+2, t.ticks+3
	shapes.Reset(cells.Rect{X: r.X + nameWidth, Y: r.Y, W: r.W - nameWidth, H: r.H}, float64(clockColumn(r)), 1)
	t.perSecond = timeScale(l, float64(clockColumn(r)-t.Area.X))
	return t
}

// timeScale returns the columns for a second. It changes only where it must,
// so that a longer step looks longer.
func timeScale(l *Lane, width float64) float64 {
	const usualWindow, leastShown = 0.185, 4
	f := l.History.Back(0)
	frame, step := l.usualGap().Seconds(), f.FixedDelta.Seconds()
	if scale := f.Settings.TimeScale; f.kind().ScalesSteps {
		step = 1 / f.Settings.StepRate
	} else if scale > 0 {
		step /= scale
	}
	if l.overloaded() {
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
func (t *timeline) placeOf(f *Record, ahead float64) float64 {
	return t.column(f.Time.Seconds() + (ahead-f.kind().Clock())/f.Drift())
}

// tickAt returns the cell that ends at a time, so that a new frame is not on the clock.
func (t *timeline) tickAt(at time.Duration) float64 { return t.column(at.Seconds()) - 1 }

func (t *timeline) build(tick func(f *Record, x int)) {
	l := t.lane
	t.trail.follow(l)
	oldest := 0
	for oldest < mostFramesBack && l.History.Back(oldest+1) != nil && t.column(l.History.Back(oldest).Time.Seconds()) > t.Left() {
		oldest++
	}
	t.addEarlierSteps(l.History.Back(oldest))
	for n := oldest; n >= 0; n-- {
		t.addSteps(l.History.Back(n), n == 0)
	}
	t.addLeftover()
	t.Add(shape.Shape{Kind: shape.Bar, Row: t.counts, Rows: t.links - t.counts + 1, Size: shape.Medium, Ink: Leftover, Part: int(clock)})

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
		t.addTick(f, l.lastRevealed(l.History.Back(0)).Index >= f.Index)
		tick(f, int(t.X(t.tickAt(f.Time))))
	}
	ago := time.Duration(-t.Left() / t.perSecond * float64(time.Second))
	t.Label(shape.Label{At: t.Left(), Row: t.figures, Align: shape.Start}, Line{Quiet.Say(length(ago.Round(time.Millisecond)) + " ago")})
	t.addKeys()
}

// addEarlierSteps fills in the time that frames now out of view stepped
// through, as a user's loop does when it is past the clock.
func (t *timeline) addEarlierSteps(oldest *Record) {
	if oldest.Own != nil && runsAhead(&oldest.Frame) {
		from, to := max(t.Left(), t.column(0)), t.column((oldest.Time - oldest.Carried - oldest.FrameDelta).Seconds())
		t.Add(shape.Shape{Kind: shape.Brick, From: from, To: min(to, t.Right()), Row: t.bricks, Ink: Step, Part: int(aStep)})
	}
}

// addDelays marks the stalls, limiter sleeps and refresh waits around a frame's tick.
func (t *timeline) addDelays(f *Record) {
	at := f.Time - f.Waited - f.Slept
	for m := range movesOf(f) {
		t.addStretch(m.Kind, at, min(at+m.Lasts, t.lane.Now))
		at += m.Lasts
	}
}

// addPending marks the wait for the frame that has yet to come.
func (t *timeline) addPending() {
	l, f := t.lane, t.lane.History.Back(0)
	if at := f.End(); t.trail.beat.Stage == Flowing && !l.Pending.Asleep {
		l.eachWait(f, l.Now-at, func(kind sim.MoveKind, lasts time.Duration) {
			t.addStretch(kind, at, at+lasts)
			at += lasts
		})
	}
}

func (t *timeline) addStretch(kind sim.MoveKind, from, to time.Duration) {
	look := drifts[kind]
	start, end := max(t.column(from.Seconds()), t.Left()), t.column(to.Seconds())
	if look.machine && start < end {
		t.Add(shape.Shape{Kind: shape.Line, From: start, To: end - lastCell, Row: t.ticks, Stroke: look.stroke, Ink: Quiet, Part: int(passingTime)})
		t.inView[kind] = true
	}
}

// addSmoothing draws in the row of links, since time given back lies over earlier bricks.
func (t *timeline) addSmoothing(m move, from, to float64) {
	ink, what, _ := shiftLook(m)
	if start, end := max(min(from, to), t.Left()), min(max(from, to), 0); start < end {
		t.Add(shape.Shape{Kind: shape.Line, From: start, To: end - lastCell, Row: t.links, Stroke: shape.Wavy, Ink: fadedInks[ink], Part: int(what)})
		t.inView[sim.MoveSmooth] = t.inView[sim.MoveSmooth] || what != lostTime
	}
}

// addKeys names the strokes in view, which are too short to hold their names.
func (t *timeline) addKeys() {
	for _, kind := range [...]sim.MoveKind{sim.MoveStall, sim.MoveLimit, sim.MoveOversleep, sim.MoveRefresh, sim.MoveSmooth} {
		if !t.inView[kind] {
			continue
		}
		look := drifts[kind]
		look.ink = Quiet
		if kind == sim.MoveSmooth {
			look.stroke, look.ink, look.name = shape.Wavy, cells.LeftoverFaded, kind.String()
			if t.lane.History.Back(0).Own != nil {
				look.name = "gained"
			}
		}
		// The sample is a line in the label's margin, so that an SVG draws it as it does the others.
		placed := t.Label(shape.Label{At: t.Left(), Row: t.figures, Align: shape.Start, Slide: shape.Anywhere}, Line{look.ink.Say("    " + look.name)})
		if placed {
			at := t.Shapes[len(t.Shapes)-1].From
			t.Add(shape.Shape{Kind: shape.Line, From: at + 1, To: at + 3 - lastCell, Row: t.figures, Stroke: look.stroke, Ink: look.ink})
		}
	}
}

var drawnTick, skippedTick = Line{Plain.Say("│")}, Line{Quiet.Say("×")}

func (t *timeline) addTick(f *Record, revealed bool) {
	at, mark := t.tickAt(f.Time), drawnTick
	if !f.Render {
		mark = skippedTick
	}
	t.Add(shape.Shape{Kind: shape.Text, From: at, Row: t.ticks, Text: mark})
	if f.Steps > 0 && revealed {
		ink, digits := Step, strconv.Itoa(f.Steps)
		if f.LostTime() {
			ink = Alarm
		}
		t.Add(shape.Shape{Kind: shape.Text, From: at + 1 - float64(len(digits)), Row: t.counts, Text: Line{ink.Say(digits)}})
	}
}

func (t *timeline) nameGap(f *Record) {
	switch {
	case f.Hitch > 0:
		t.addGap(f.Time-f.Gap, f.Time, "hitch "+length(f.Gap))
	case f.Woke:
		t.addGap(f.Time-f.Gap, f.Time, "asleep "+length(f.Gap))
	}
}

func (t *timeline) addGap(from, to time.Duration, name string) {
	start, end := max(t.tickAt(from)+1, t.Left()), t.tickAt(to)-1
	if end <= start {
		return
	}
	t.Add(shape.Shape{Kind: shape.Line, From: start, To: end, Row: t.ticks, Stroke: shape.Solid, Ink: Faint})
	if label := (Line{Plain.Say(" " + name + " ")}); end-start > float64(label.Width()) {
		t.Label(shape.Label{At: (start + end + 1) / 2, Row: t.ticks}, label)
	}
}

// addSteps adds the time that a frame's steps covered, and what it lost.
func (t *timeline) addSteps(f *Record, newest bool) {
	if f.Drift() == 0 {
		return
	}
	for m := range movesOf(f) {
		beat := t.trail.beat
		if !isJump(m.Move) || newest && beat.before(stageOf[m.Kind]) {
			continue
		}
		from, to := t.placeOf(f, m.From), t.placeOf(f, m.To)
		switch {
		case m.Kind == sim.MoveClamp:
			t.addLost(from, to, Clamp, cutOff, "cut off")
		case m.Kind == sim.MoveSmooth:
			if !newest || beat.Stage != Cutting || beat.MovesLeft == 0 {
				t.addSmoothing(m, from, to)
			}
		case m.Kind == sim.MoveDrop, m.Kind == sim.MoveLose:
			what, name := loss(&f.Frame)
			t.addLost(from, to, Alarm, what, name)
		case newest && beat.Stage == Hopping:
			t.addBricks(m, beat.Hop)
		default:
			t.addBricks(m, f.LoopSteps())
		}
	}
}

func (t *timeline) addLost(from, to float64, ink Ink, what part, name string) {
	t.Add(shape.Shape{Kind: shape.Brick, From: from, To: to, Row: t.bricks, Ink: ink, Part: int(what)})
	t.Add(shape.Shape{Kind: shape.Cut, From: from, Row: t.bricks})
	writeIn(t.Picture, from, to, t.bricks, Line{cells.Paper.Say(name)})
}

func (t *timeline) addBricks(m move, hops int) {
	edge := func(n int) float64 { return t.placeOf(m.frame, m.From+float64(n)*m.hopLength()) }
	t.Add(shape.Shape{Kind: shape.Brick, From: edge(0), To: edge(hops), Row: t.bricks, Ink: Step, Part: int(aStep)})
	if edge(0) > t.Right() {
		return // links to steps that are out of view would run together
	}
	link := shape.Shape{Kind: shape.Link, From: t.tickAt(m.frame.Time), Row: t.links, Ink: Step}
	if width := edge(hops) - edge(0); width < 2*float64(hops) {
		link.To = max(edge(0), t.Left()) // too narrow to tell apart
		t.Add(link)
		return
	}
	// A link may not reach back past the frame before, whose own link is there.
	earliest := t.tickAt(m.frame.Time-m.frame.Gap) + 1
	for n := hops - 1; n >= 0 && edge(n+1) >= t.Left(); n-- {
		t.Add(shape.Shape{Kind: shape.Cut, From: edge(n), Row: t.bricks})
		link.To = min(max(math.Floor((edge(n)+edge(n+1))/2), earliest), edge(n+1)-1)
		link.Share = min(float64(n), 1)
		t.Add(link)
	}
}

func (t *timeline) addLeftover() {
	f := t.lane.History.Back(0)
	if !f.kind().Accumulates || f.Drift() == 0 || t.lane.Pending.Asleep {
		return
	}
	from := t.placeOf(f, 1-leftoverSteps(f))
	if t.trail.beat.before(Resting) {
		from = t.placeOf(f, t.trail.at)
	}
	if from > 0 && f.Own != nil {
		t.Label(shape.Label{At: t.Right(), Row: t.figures, Align: shape.End}, Line{Quiet.Say("steps past the clock →")})
		return
	}
	t.Add(shape.Shape{Kind: shape.Brick, From: from, To: 0, Row: t.bricks, Ink: Leftover, Part: int(leftover)})
	if from < 0 {
		t.Add(shape.Shape{Kind: shape.Cut, From: from, Row: t.bricks})
	}
	t.Label(shape.Label{Row: t.figures, Align: shape.End, Part: int(leftover)}, Line{Leftover.Say("leftover")})
}
