package panel

import (
	"cmp"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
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
var stageRoles = map[scene.Stage]sim.CodeRole{
	scene.Arriving: sim.CodeWait, scene.Cutting: sim.CodeClamp, scene.Counting: sim.CodeCount, scene.Hopping: sim.CodeStep, scene.Dropping: sim.CodeLimit,
	scene.Resting: sim.CodeDraw, scene.Working: sim.CodeStep, scene.Drawing: sim.CodeDraw, scene.DoingChores: sim.CodeChores,
}

// DrawCode draws the running loop's code, with the frame's values beside it. The
// line that the ring is carrying out is lit, and kept in view. For a user's
// program, which has no source, it draws the calls that it made.
func DrawCode(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	f := begin(c, r, l)
	if f != nil {
		AddCode(r, l, &c.Scratch, new(diagram.Trail))
		c.Paint(&c.Scratch)
	}
}

// codeLineCounts returns the rows in which [Canvas.Code] shows the lines that a frame
// runs, and the rows for all of them.
func codeLineCounts(f *sim.Frame) (frame, all int) {
	lines := f.Code(0)
	switch {
	case f.Own == nil:
		return len(lines) - scene.WaitLine(lines), len(lines)
	case f.Own.Source == nil:
		return callRows, callRows + 1
	default:
		return len(lines), len(lines) + 1 // the last is for its output
	}
}

func AddCode(r canvas.Rect, l *scene.Lane, p *canvas.Picture, t *diagram.Trail) {
	f := l.History.Back(0)
	t.Follow(l)
	width := min(r.W, codeWidth)
	p.Reset(canvas.Rect{X: r.X + (r.W-width)/2, Y: r.Y, W: width, H: r.H}, float64(r.X+(r.W-width)/2), 1)
	if f.Own != nil {
		addOwnCode(l, p, t)
		return
	}
	lines := f.Code(0)
	lit, wait, step := litLine(lines, l, t), scene.WaitLine(lines), scene.LineWithRole(lines, sim.CodeStep)
	// The lines under a step's call belong to the same step.
	test := scene.LineWithRole(lines, sim.CodeTest)
	stepping := lit == step || test >= 0 && lit > step && lit <= scene.BlockEnd(lines, test)
	turn := stepsRunAt(t.Beat, f, stepping)
	lines = f.Code(turn)

	if lit == wait && t.Beat.Stage == scene.Flowing && f.Kind().FollowsDisplay {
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
		line, row, ink := lines[i], r.Y+i-first, canvas.Plain
		switch {
		case i == lit:
			ink = canvas.Strong
			lightRow(p, row)
		case i < wait:
			ink = canvas.Quiet
		}
		addCut(p, codeIndent, row, ink.Say(strings.TrimPrefix(line.Text, indent)))
		// A line that the frame has yet to reach has no value.
		repeated := turn > 0 && (line.Role == sim.CodeTest || line.Role == sim.CodeLimit && i < step)
		if t.Beat.Stage == scene.Flowing || i <= lit || repeated {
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

func lightRow(p *canvas.Picture, row int) {
	p.Add(canvas.Shape{Form: canvas.Zone, To: float64(p.Area.W), Row: row, Rows: 1, Ink: canvas.Lit})
	p.Add(canvas.Shape{Form: canvas.Text, Row: row, Text: canvas.Line{canvas.Step.Say("▶")}, Solid: true})
}

func addValue(p *canvas.Picture, column float64, row int, value canvas.Span) {
	if value.Text != "" {
		p.Label(canvas.Label{At: column, Row: row, Align: canvas.Start, Slide: canvas.Anywhere}, canvas.Line{value})
	}
}

// litStage returns the stage whose line is lit, unless frames go by too fast to follow.
func litStage(l *scene.Lane, t *diagram.Trail) (stage scene.Stage, followable bool) {
	const framesToRead = 4 // in the time that a caption takes to read
	if t.Beat.Stage == scene.Flowing && framesToRead*l.UsualGap() < l.MinCaptionTime {
		return scene.Arriving, l.Pending.Hitch > 0
	}
	return t.Stage(), true
}

// litLine returns the index of the line being carried out, or −1.
func litLine(lines []sim.CodeLine, l *scene.Lane, t *diagram.Trail) int {
	if t.Beat.Line > 0 {
		return min(t.Beat.Line, len(lines)) - 1
	}
	stage, followable := litStage(l, t)
	switch {
	case !followable:
		return -1
	case stage == scene.Working && t.IsMaking(sim.MoveStall):
		return scene.LineWithRole(lines, sim.CodeStall)
	case stage == scene.Cutting && t.IsMaking(sim.MoveSmooth):
		// An engine with no line for it smooths as it counts.
		return cmp.Or(max(0, scene.LineWithRole(lines, sim.CodeSmooth)), scene.LineWithRole(lines, sim.CodeCount))
	}
	return scene.LineWithRole(lines, stageRoles[stage])
}

// stepsRunAt returns how many steps had run when the lit line began.
func stepsRunAt(beat scene.Beat, f *scene.Record, stepping bool) int {
	switch {
	case beat.Before(scene.Hopping):
		return 0
	case beat.Stage == scene.Hopping && stepping:
		return max(0, beat.Hop-1)
	case beat.Stage == scene.Hopping:
		return beat.Hop
	default:
		return f.LoopSteps()
	}
}

func valueInk(line sim.CodeLine, f *scene.Record) canvas.Ink {
	switch role := line.Role; {
	case role == sim.CodeCount, role == sim.CodeTest:
		return canvas.Leftover
	case role == sim.CodeStep:
		return canvas.Step
	case role == sim.CodeLimit && f.Panicked:
		return canvas.Alarm
	case role == sim.CodeClamp && f.Clamped:
		return canvas.Clamp
	}
	return canvas.Quiet
}

func drawMainCode(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) { DrawCode(c, r, mainRun(s)) }

func codeRows(l *scene.Lane) Rows {
	rows := Rows{Least: 3}
	if f := l.History.Back(0); f != nil {
		// A guard that was just turned on has its line before the next frame comes.
		frame := f.Frame
		frame.Settings = &l.Pending.Settings
		rows.Wanted, rows.Most = codeLineCounts(&frame)
	}
	return rows
}

var codeFigure = Figure{
	Draw: drawMainCode, Beats: scene.Lines,
	Rows: func(s *scene.Scene, _ int) int { return codeRows(mainRun(s)).Most },
}
