package diagram

import (
	"cmp"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// codeWidth holds the longest line and its value, which begins at valueColumn.
	codeWidth, valueColumn = 78, 54
	codeIndent             = 2
)

// stageRoles say which line carries out each stage.
var stageRoles = map[Stage]sim.CodeRole{
	Arriving: sim.CodeWait, Cutting: sim.CodeClamp, Counting: sim.CodeCount, Hopping: sim.CodeStep, Dropping: sim.CodeLimit,
	Resting: sim.CodeDraw, Working: sim.CodeStep, Drawing: sim.CodeDraw, DoingChores: sim.CodeChores,
}

// Code draws the running loop as pseudo-code, with the frame's values beside
// it. The line that the ring is carrying out is lit, and kept in view.
func (c *Canvas) Code(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f != nil {
		addCode(r, l, &c.shapes, &c.trail)
		c.paint(&c.shapes)
	}
}

func addCode(r Rect, l *Lane, p *shape.Picture, t *trail) {
	f := l.History.Back(0)
	t.follow(l)
	lines := f.Code(0)
	lit := litLine(lines, l, t)
	turn := stepsRunAt(t.beat, f, lit >= 0 && lines[lit].Role == sim.CodeStep)
	lines = f.Code(turn)

	if lit == 0 && t.beat.Stage == Flowing && f.kind().FollowsDisplay {
		lines[0].Value = "the last frame had:"
	}
	width := min(r.W, codeWidth)
	p.Reset(cells.Rect{X: r.X + (r.W-width)/2, Y: r.Y, W: width, H: r.H}, float64(r.X+(r.W-width)/2), 1)
	first := max(0, min(lit-r.H/2, len(lines)-r.H))
	for i := first; i < min(len(lines), first+r.H); i++ {
		line, row, ink := lines[i], r.Y+i-first, Plain
		if i == lit {
			ink = Strong
			p.Add(shape.Shape{Kind: shape.Zone, To: float64(width), Row: row, Rows: 1, Ink: cells.Lit})
			p.Add(shape.Shape{Kind: shape.Text, Row: row, Text: Line{Step.Say("▶")}})
		}
		p.Add(shape.Shape{Kind: shape.Text, From: codeIndent, Row: row, Text: Line{ink.Say(line.Text)}, Solid: true})
		// A line that the frame has yet to reach has no value.
		repeated := turn > 0 && line.Role >= sim.CodeTest && line.Role <= sim.CodeStep
		if t.beat.Stage == Flowing || i <= lit || repeated && line.Role != sim.CodeStep {
			p.Label(shape.Label{At: valueColumn, Row: row, Align: shape.Start, Slide: shape.Anywhere}, Line{valueInk(line, f).Say(line.Value)})
		}
	}
}

// litLine returns the index of the line being carried out, or −1 where frames
// go by too fast to follow.
func litLine(lines []sim.CodeLine, l *Lane, t *trail) int {
	const followable = 4 // frames in the time that a caption takes to read
	if t.beat.Line > 0 {
		return min(t.beat.Line, len(lines)) - 1
	}
	stage := t.stage()
	if t.beat.Stage == Flowing && followable*l.usualGap() < l.Glimpse {
		if l.Pending.Hitch == 0 {
			return -1
		}
		stage = Arriving
	}
	withRole := func(role sim.CodeRole) int {
		return slices.IndexFunc(lines, func(line sim.CodeLine) bool { return line.Role == role })
	}
	switch {
	case stage == Working && t.isMaking(sim.MoveStall):
		return withRole(sim.CodeStall)
	case stage == Cutting && t.isMaking(sim.MoveSmooth):
		// An engine with no line for it smooths as it counts.
		return cmp.Or(max(0, withRole(sim.CodeSmooth)), withRole(sim.CodeCount))
	}
	return withRole(stageRoles[stage])
}

// stepsRunAt returns how many steps had run when the lit line began.
func stepsRunAt(beat Beat, f *Record, stepping bool) int {
	switch {
	case beat.before(Hopping):
		return 0
	case beat.Stage == Hopping && stepping:
		return max(0, beat.Hop-1)
	case beat.Stage == Hopping:
		return beat.Hop
	default:
		return f.LoopSteps()
	}
}

func valueInk(line sim.CodeLine, f *Record) Ink {
	switch role := line.Role; {
	case role == sim.CodeCount, role == sim.CodeTest:
		return Leftover
	case role == sim.CodeStep:
		return Step
	case role == sim.CodeLimit && f.Panicked:
		return Alarm
	case role == sim.CodeClamp && f.Clamped:
		return Clamp
	}
	return Quiet
}
