package diagram

import (
	"cmp"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// codeWidth holds the longest line and its value, which begins at valueColumn.
	codeWidth, valueColumn = 82, 56
	// valueRoom holds all but the longest values, which slide left.
	valueRoom  = 21
	codeIndent = 2
)

// stageRoles say which line carries out each stage.
var stageRoles = map[Stage]sim.CodeRole{
	Arriving: sim.CodeWait, Cutting: sim.CodeClamp, Counting: sim.CodeCount, Hopping: sim.CodeStep, Dropping: sim.CodeLimit,
	Resting: sim.CodeDraw, Working: sim.CodeStep, Drawing: sim.CodeDraw, DoingChores: sim.CodeChores,
}

// Code draws the running loop's code, with the frame's values beside it. The
// line that the ring is carrying out is lit, and kept in view. For a user's
// program, which has no source, it draws the calls that it made.
func (c *Canvas) Code(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f != nil {
		addCode(r, l, &c.shapes, &c.trail)
		c.paint(&c.shapes)
	}
}

// CodeRows returns the rows in which [Canvas.Code] shows the lines that a frame
// runs, and the rows for all of them.
func CodeRows(f *sim.Frame) (frame, all int) {
	lines := f.Code(0)
	switch {
	case f.Own == nil:
		return len(lines) - waitLine(lines), len(lines)
	case f.Own.Source == nil:
		return callRows, callRows + 1
	default:
		return len(lines), len(lines) + 1 // the last is for its output
	}
}

func addCode(r Rect, l *Lane, p *shape.Picture, t *trail) {
	f := l.History.Back(0)
	t.follow(l)
	width := min(r.W, codeWidth)
	p.Reset(cells.Rect{X: r.X + (r.W-width)/2, Y: r.Y, W: width, H: r.H}, float64(r.X+(r.W-width)/2), 1)
	if f.Own != nil {
		addOwnCode(l, p, t)
		return
	}
	lines := f.Code(0)
	lit, wait, step := litLine(lines, l, t), waitLine(lines), lineWithRole(lines, sim.CodeStep)
	// The lines under a step's call belong to the same step.
	test := lineWithRole(lines, sim.CodeTest)
	stepping := lit == step || test >= 0 && lit > step && lit <= blockEnd(lines, test)
	turn := stepsRunAt(t.beat, f, stepping)
	lines = f.Code(turn)

	if lit == wait && t.beat.Stage == Flowing && f.kind().FollowsDisplay {
		lines[wait].Value = "the last frame had:"
	}
	first := firstShown(len(lines), r.H, lit, wait, len(lines)-1)
	// The indent of a script's frame is no use once its head is out of view.
	const frameIndent = "    "
	indent, column := "", min(valueColumn+len(frameIndent), width-valueRoom)
	if wait > 0 && first >= wait {
		indent, column = frameIndent, valueColumn
	}
	for i := first; i < min(len(lines), first+r.H); i++ {
		line, row, ink := lines[i], r.Y+i-first, Plain
		switch {
		case i == lit:
			ink = Strong
			lightRow(p, row)
		case i < wait:
			ink = Quiet
		}
		addCut(p, codeIndent, row, ink.Say(strings.TrimPrefix(line.Text, indent)))
		// A line that the frame has yet to reach has no value.
		repeated := turn > 0 && (line.Role == sim.CodeTest || line.Role == sim.CodeLimit && i < step)
		if t.beat.Stage == Flowing || i <= lit || repeated {
			addValue(p, float64(column), row, valueInk(line, f).Say(line.Value))
		}
	}
}

// firstShown scrolls as little as it can: not at all while the frame's lines,
// from top to bottom, fit in the rows, and otherwise with the lit line.
func firstShown(lines, rows, lit, top, bottom int) int {
	lowest := max(0, min(bottom+1, lines)-rows)
	return max(0, min(max(lit-rows/2, top), lowest))
}

func lightRow(p *shape.Picture, row int) {
	p.Add(shape.Shape{Kind: shape.Zone, To: float64(p.Area.W), Row: row, Rows: 1, Ink: cells.Lit})
	p.Add(shape.Shape{Kind: shape.Text, Row: row, Text: Line{Step.Say("▶")}, Solid: true})
}

func addValue(p *shape.Picture, column float64, row int, value Span) {
	if value.Text != "" {
		p.Label(shape.Label{At: column, Row: row, Align: shape.Start, Slide: shape.Anywhere}, Line{value})
	}
}

// litStage returns the stage whose line is lit, unless frames go by too fast to follow.
func litStage(l *Lane, t *trail) (stage Stage, followable bool) {
	const framesToRead = 4 // in the time that a caption takes to read
	if t.beat.Stage == Flowing && framesToRead*l.usualGap() < l.Glimpse {
		return Arriving, l.Pending.Hitch > 0
	}
	return t.stage(), true
}

// litLine returns the index of the line being carried out, or −1.
func litLine(lines []sim.CodeLine, l *Lane, t *trail) int {
	if t.beat.Line > 0 {
		return min(t.beat.Line, len(lines)) - 1
	}
	stage, followable := litStage(l, t)
	switch {
	case !followable:
		return -1
	case stage == Working && t.isMaking(sim.MoveStall):
		return lineWithRole(lines, sim.CodeStall)
	case stage == Cutting && t.isMaking(sim.MoveSmooth):
		// An engine with no line for it smooths as it counts.
		return cmp.Or(max(0, lineWithRole(lines, sim.CodeSmooth)), lineWithRole(lines, sim.CodeCount))
	}
	return lineWithRole(lines, stageRoles[stage])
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
