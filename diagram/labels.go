package diagram

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

type waitingLabel struct {
	canvas.Label
	wordings []canvas.Line
}

// addLabels names things, the most important first, since a label that finds
// no room is left out.
func (p *picture) addLabels() {
	if p.compared {
		p.Label(canvas.Label{At: p.Left(), Row: p.top, Align: canvas.Start, Slide: canvas.Anywhere}, canvas.Line{canvas.Strong.Say(p.lane.Label)}, canvas.Line{Letter(p.lane)})
	}
	p.addChips()
	p.nameMarkers()
	if p.ring != p.ahead {
		p.Label(canvas.Label{At: p.ring, Row: p.track, Slide: canvas.Anywhere}, canvas.Line{canvas.Quiet.Say("//")})
	}
	if p.compared {
		p.addResults()
	} else {
		p.nameAhead()
		p.nameLeftover()
	}
	p.nameAlpha()
	p.markOnScreen()
	p.nameHitch()
	for _, l := range p.waiting {
		p.Label(l.Label, l.wordings...)
	}
	p.markFrame()
	p.nameRing()
	if p.lane.Hides(scene.AheadFigure) {
		return // the numbers count from the white bar, which such a lesson does not measure from
	}
	p.eachBar(p.barEvery(4), func(n int) {
		p.Label(canvas.Label{At: float64(n), Row: p.axis, Part: scene.StepBars}, canvas.Line{canvas.Quiet.Say(words.Signed(float64(n), 0))})
	})
}

// labelLater queues a label until the shapes that it must avoid are there.
func (p *picture) labelLater(at canvas.Label, wordings ...canvas.Line) {
	p.waiting = append(p.waiting, waitingLabel{at, wordings})
}

// addChips puts badges such as PANIC and PAUSED in the top corners.
func (p *picture) addChips() {
	l, f, beat := p.lane, p.frame, p.trail.Beat
	row := p.top
	if p.band-p.top >= 5 {
		row++
	}
	chip := func(on bool, ink canvas.Ink, name, note string, what canvas.Part) {
		if !on {
			return
		}
		at := canvas.Label{At: p.Left(), Row: row, Align: canvas.Start, Slide: canvas.Anywhere, Part: what}
		if what == scene.Panicked || what == scene.LostTime {
			at.At, at.Align = p.Right(), canvas.End
		}
		badge := ink.Say(" " + name + " ")
		wordings := []canvas.Line{{badge}}
		if ground, _ := ink.Chip(); note != "" && p.Area.W >= 70 && p.band-p.top >= 4 && !p.compared {
			wordings = []canvas.Line{{badge, ground.Say(" " + note)}, {badge}}
		}
		// The ring may be in the way, so lower rows are tried too.
		for placed := false; !placed && at.Row <= p.track; at.Row++ {
			placed = p.Label(at, wordings...)
		}
	}
	var limit, most string
	if f.Panicked {
		limit = "only " + strconv.Itoa(f.LoopSteps()) + " steps may run"
	}
	clamp := "■ CLAMP"
	switch cut := lastClamped(l); {
	case f.Clamped && f.CoolingDown():
		clamp, most = "■ COOL-DOWN", "a frame may count "+words.Length(keptByClamp(&f.Frame))
	case cut != nil && cut.CoolingDown():
		clamp = "■ COOL-DOWN"
	case f.Clamped && p.kind.CoolsDown:
		most = "a long frame is skipped"
	case f.Clamped:
		most = "a frame may count " + words.Length(f.UnscaledDelta)
	}
	if f.Own != nil {
		toCome := f.Notable() && f.LostTime() && beat.Before(scene.LossStage(&f.Frame))
		chip(l.PanicLit && !toCome, canvas.AlarmChip, "▲ LOST TIME", "", scene.LostTime)
	} else {
		lit := l.PanicLit && (!f.Panicked || !beat.Before(scene.Dropping) || l.Overloaded())
		chip(lit && !l.LimitAssumed, canvas.AlarmChip, "▲ PANIC", limit, scene.Panicked)
		chip(lit && l.LimitAssumed, canvas.Inverse, "PREDICTED", "if "+cmp.Or(limit, "steps are limited"), scene.Dropped)
	}
	chip(l.ClampLit && (!f.Clamped || !beat.Before(scene.Cutting)), canvas.ClampChip, clamp, most, scene.CutOff)
	chip(l.Frozen != "", canvas.AlarmChip, "FROZEN", "", 0)
	chip(l.Overloaded() && l.Frozen == "" && !l.Hides(scene.Panicked), canvas.Inverse, "OVERLOAD", "", 0)
	chip(l.Pending.Paused, canvas.Inverse, "PAUSED", "", 0)
	chip(l.Pending.Asleep && l.Now+l.Glimpse >= f.End(), canvas.Inverse, "ASLEEP", "", 0)
	chip(f.Halved, canvas.Inverse, "HALF RATE", "", 0)
	if f.Chores > 0 {
		chip(true, canvas.Inverse, strings.ToUpper(words.Count(f.Chores, "chore")), choresLeft(f), 0)
	}
}

func choresLeft(f *scene.Record) string {
	if f.ChoresLeft == 0 {
		return ""
	}
	return strconv.Itoa(f.ChoresLeft) + " to do"
}

// lastClamped returns the frame that the clamp's badge is lit for, in a loop
// whose badge may read CLAMP or COOL-DOWN. Otherwise it returns nil.
func lastClamped(l *scene.Lane) *scene.Record {
	if !l.ClampLit || !l.Pending.Settings.Loop.Kind().CoolsDown {
		return nil
	}
	for n := 0; n < scene.MostFramesBack && l.History.Back(n) != nil; n++ {
		if f := l.History.Back(n); f.Clamped {
			return f
		}
	}
	return nil
}

func (p *picture) nameMarkers() {
	name := canvas.Leftover.Say("clock")
	if scale := p.lane.Pending.Settings.TimeScale; scale != 1 {
		name.Text += " ×" + strconv.FormatFloat(scale, 'g', 4, 64)
	}
	row, due := p.axis, canvas.Strong.Say("step due")
	switch {
	case p.kind.Accumulates && row == None:
		p.Label(canvas.Label{At: 1 + 2/p.PerUnit, Row: p.track, Align: canvas.Start, Part: scene.Clock}, canvas.Line{name})
	case p.kind.Accumulates:
		p.Label(canvas.Label{At: 1 - 2/p.PerUnit, Row: row, Align: canvas.Start, Slide: 6, Part: scene.Clock}, canvas.Line{name})
		p.Label(canvas.Label{Row: row, Slide: 8, Part: scene.StepDue}, canvas.Line{due})
	case row == None:
		p.Label(canvas.Label{Row: p.band - 1, Slide: 6, Part: scene.Clock}, canvas.Line{name})
	case p.kind.CatchesUp && p.compared:
		p.Label(canvas.Label{Row: row, Slide: 8, Part: scene.StepDue}, canvas.Line{due})
		p.Label(canvas.Label{Row: p.band - 1, Slide: 6, Part: scene.Clock}, canvas.Line{name})
	case p.kind.CatchesUp:
		p.Label(canvas.Label{Row: row, Slide: 8, Part: scene.Clock}, canvas.Line{due, canvas.Quiet.Say(" = "), name})
	default:
		p.Label(canvas.Label{Row: row, Slide: 8, Part: scene.Clock}, canvas.Line{name})
	}
}

func (p *picture) aheadFigure() canvas.Span {
	ink := canvas.Plain
	if p.kind.CatchesUp && p.ahead > 0 && p.ahead <= 1 {
		ink = canvas.Good
	}
	return ink.Say("ahead " + words.Signed(p.ahead, 2))
}

func (p *picture) nameAhead() {
	at := canvas.Label{At: p.ring, Row: p.band + p.bandRows - 1, Slide: canvas.Anywhere, Part: scene.AheadFigure}
	figure := p.aheadFigure()
	placed := false
	if box, found := p.ringBox(); found && p.trail.Lift > 0 && box.Bottom() < at.Row {
		// In the air, the figure goes with the ring.
		p.Label(canvas.Label{At: p.ring, Row: box.Bottom(), Slide: canvas.Anywhere, Part: scene.AheadFigure}, canvas.Line{figure})
		return
	}
	if !p.ringFillsBand() {
		placed = p.Label(at, canvas.Line{figure})
	}
	if placed {
		p.addMeasure(p.Box(&p.Shapes[len(p.Shapes)-1]), figure.Ink)
	}
	for _, row := range [...]int{p.axis, p.band - 1, p.figures, p.top} {
		if !placed {
			at.Row = row
			placed = p.Label(at, canvas.Line{figure})
		}
	}
}

// addMeasure joins the figure to the white bar, which is what the game is ahead of.
func (p *picture) addMeasure(figure canvas.Rect, ink canvas.Ink) {
	if from, to := 1/p.PerUnit, p.Place(float64(figure.X-2)); ink == canvas.Good && from <= to && to < 1 {
		p.Add(canvas.Shape{Form: canvas.Rule, From: from, To: to, Row: figure.Y, Stroke: canvas.Solid, Ink: ink, Solid: true, Part: scene.AheadFigure})
	}
}

// ringBox returns the cells of the ring, unless it is hidden.
func (p *picture) ringBox() (canvas.Rect, bool) {
	i := slices.IndexFunc(p.Shapes, func(s canvas.Shape) bool { return s.Form == canvas.Ring })
	if i < 0 {
		return canvas.Rect{}, false
	}
	return p.Box(&p.Shapes[i]), true
}

func (p *picture) nameRing() {
	name := canvas.Strong.Say("the game")
	if p.undrawn() {
		name = canvas.Quiet.Say("not drawn")
	} else if p.bandRows < 5 || p.PerUnit < 12 && slices.ContainsFunc(p.Shapes, func(s canvas.Shape) bool { return s.Form == canvas.Arc }) {
		return // among narrow arcs it would hide one
	}
	box, found := p.ringBox()
	if !found {
		return
	}
	at := canvas.Label{At: p.ring, Row: box.Y - 1, Slide: 7, Part: scene.TheRing}
	if at.Row < p.top {
		at.At, at.Row, at.Align = p.Place(float64(box.Right()+1)), box.Y+box.H/2, canvas.Start
	}
	p.Label(at, canvas.Line{name})
}

func (p *picture) nameHitch() {
	gap := p.lane.Pending.Hitch
	if beat := p.trail.Beat; beat.Before(scene.Hopping) {
		gap = p.frame.Hitch
	} else if beat.Stage != scene.Flowing {
		return
	}
	if gap > 0 {
		middle := p.Place(float64(p.Area.X + p.Area.W/2))
		name := canvas.Strong.Say("hitch: ")
		if p.lane.Hides(scene.Panicked) {
			name.Text = "" // a lesson that has not come to the guards has not named it either
		}
		p.Label(canvas.Label{At: middle, Row: max(p.top, p.band-2), Slide: canvas.Anywhere, Part: scene.PassingTime},
			canvas.Line{name, canvas.Plain.Say("no frame for " + words.Length(gap))}, canvas.Line{canvas.Strong.Say("hitch")})
	}
}

// markOnScreen points at the game time that the player is looking at.
func (p *picture) markOnScreen() {
	if !p.lane.OnScreen {
		return
	}
	behind, shown := p.behindTheRing()
	if !shown {
		return
	}
	at := max(p.Left(), p.trail.At-behind)
	label := canvas.Label{At: at - 0.5/p.PerUnit, Row: p.band - 1, Align: canvas.Start, Slide: 1, Part: scene.OnScreen}
	p.Label(label, canvas.Line{canvas.Strong.Say("▼ "), canvas.Plain.Say("on screen")}, canvas.Line{canvas.Strong.Say("▼")})
}

// behindTheRing returns how many steps the last render is behind the newest
// step. Steps move the ring on and leave the screen where it is.
func (p *picture) behindTheRing() (steps float64, shown bool) {
	f, beat, back := p.frame, p.trail.Beat, 0
	if beat.Before(scene.Resting) {
		back = 1
		if i := p.trail.LastJump(); beat.Stage == scene.Hopping && i >= 0 {
			steps = p.trail.At - p.trail.Moves[i].From
		} else if !beat.Before(scene.Dropping) {
			steps = f.InSteps(f.Stepped)
		}
	}
	for ; back < scene.LongestTrail && p.lane.History.Back(back) != nil; back++ {
		f = p.lane.History.Back(back)
		if f.Render && f.Own != nil {
			return steps + f.InSteps(f.DrawDelay()), true
		}
		if f.Render {
			return steps + [...]float64{sim.Interpolated: 1 - f.Alpha, sim.Stepped: 0, sim.Extrapolated: -f.Alpha}[f.Settings.Drawn()], true
		}
		steps += f.InSteps(f.Stepped)
	}
	return 0, false
}

func Letter(l *scene.Lane) canvas.Span {
	if l.Label == "" {
		return canvas.Span{}
	}
	return canvas.Strong.Say(l.Label[:1] + " ")
}
