package panel

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// codeWidth holds the longest line and its value, which begins at valueColumn.
	codeWidth, valueColumn = 82, 60
	// valueRoom holds all but the longest values, which slide left.
	valueRoom = 22
	// callRows keeps a program's panel one size, though its frames differ in
	// calls. Their answers begin at answerColumn.
	callRows, answerColumn = 6, 28
	// outputFrames is for how many frames a line of the loop's output stays up.
	outputFrames = 2000
)

var codeFigure = Figure{
	Draw: drawMainCode, Traced: true,
	Rows: func(s *scene.Scene, _ int) int { return codeRows(mainRun(s)).Most },
}

// codeRows wants rows for the lines that a frame runs, and at most for all of them.
func codeRows(l *scene.Lane) Rows {
	if l.Shown() == nil {
		return Rows{Least: 3}
	}
	// A guard that was just turned on has its line before the next frame comes.
	f := l.Shown().Frame
	f.Settings = &l.Pending.Settings
	lines := f.Code(0)
	switch {
	case f.Source.KnowsRules():
		return Rows{3, len(lines) - scene.WaitLine(lines), len(lines)}
	case f.Observed().Source == nil:
		return Rows{3, callRows, callRows + 1}
	}
	return Rows{3, len(lines), len(lines) + 1} // the last is for its output
}

// DrawCode draws the running loop's code, with the frame's values beside it. The
// line that the ring is carrying out is lit. For a user's
// program, which has no source, it draws the calls that it made.
func DrawCode(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) { drawLane(drawCode).in(c, r, l) }

func drawMainCode(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) { DrawCode(c, r, mainRun(s)) }

func drawCode(p pen) {
	r, f := p.Area, p.shown
	r.W = min(r.W, codeWidth)
	r.X += (p.Area.W - r.W) / 2
	p.layer(r, 0, 1)
	if output := latestOutput(p.run); output != "" && r.H > 2 {
		r.H--
		addCodeText(p, 0, r.Bottom(), quiet, "printed: "+output)
	}
	lines, at := f.Code(f.LoopSteps()), placeIn(p.run)
	at.line = min(at.line, len(lines)-1)
	top, digits := scene.WaitLine(lines), 0 // top is where a frame begins
	if f.Observed().Source != nil {
		digits = len(strconv.Itoa(len(lines)))
		if wait := at.find(sim.CodeWait); wait >= 0 {
			top = at.trace[wait].Line - 1
		}
	}
	// Code that does not fit loses its set-up first. Only a walk scrolls it, so that it keeps still to be read.
	first := max(0, min(top, len(lines)-r.H))
	if p.Past && at.line >= 0 {
		first = min(max(first, at.line+1-r.H), at.line)
	}

	column := min(valueColumn, r.W-valueRoom)
	if digits == 0 && !f.Source.KnowsRules() {
		column = answerColumn
	}
	values := at.values(lines)
	for i := first; i < min(len(lines), first+r.H); i++ {
		row, ink := r.Y+i-first, plain
		if i == at.line {
			ink = strong
			p.block(canvas.Zone, 0, p.Right(), row, 1, canvas.Lit)
			addCodeText(p, 0, row, blue, "▶")
		}
		if digits > 0 {
			addCodeText(p, 1, row, quiet, fmt.Sprintf("%*d", digits, i+1))
		}
		addCodeText(p, digits+2, row, ink, lines[i].Text)
		if values[i].Text != "" {
			p.label(startingAt, float64(column), row, values[i])
		}
	}
}

// addCodeText adds text that values keep off, and that ends in an ellipsis where the panel does.
func addCodeText(p pen, column, row int, ink canvas.Ink, text string) {
	line := ink.Line(canvas.Truncate(text, max(0, p.Area.W-column), "…"))
	p.Add(canvas.Shape{Form: canvas.Text, From: float64(column), Row: row, Text: line, Solid: true})
}

func latestOutput(r run) string {
	if r.shown.Source.Editable() {
		for f := range r.BackFrom(r.shown, outputFrames) {
			if printed := f.Observed().Printed; len(printed) > 0 {
				return printed[len(printed)-1]
			}
		}
	}
	return ""
}

// values returns what stands beside each line. One that the frame has yet to
// reach has nothing. A script's lit line has what it changed.
func (at place) values(lines []sim.CodeLine) []canvas.Span {
	f, flowing, values := at.shown, at.Beat.Stage == scene.Flowing, make([]canvas.Span, len(lines))
	turn := at.stepsRun(lines)
	for i, line := range f.Code(turn) {
		repeated := turn > 0 && line.Role == sim.CodeTest
		if flowing || i <= at.line || repeated {
			values[i] = valueInk(line.Role, f).Say(line.Value)
		}
	}
	switch {
	case at.line < 0:
	case f.Source.KnowsRules() && flowing && at.line == scene.WaitLine(lines) && f.Kind().FollowsDisplay:
		values[at.line].Text = "the last frame had:"
	case f.Observed().Source != nil:
		var changes []string
		for _, v := range at.variables() {
			if v.changed {
				changes = append(changes, v.Name+" "+v.Value)
			}
		}
		values[at.line] = amber.Say(strings.Join(changes, ", "))
	}
	return values
}

func valueInk(role sim.CodeRole, f *scene.Record) canvas.Ink {
	switch {
	case f.Clamped && (role == sim.CodeClamp || role == sim.CodeCount):
		return violet
	case role == sim.CodeCount, role == sim.CodeTest:
		return amber
	case role == sim.CodeStep:
		return blue
	case role == sim.CodeLimit && f.Panicked:
		return red
	}
	return quiet
}

// DrawVariables draws a script's variables as they are after the line that
// [DrawCode] lights. Those that the line changed stand out.
func DrawVariables(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	drawLane(drawVariables).in(c, r, l)
}

func drawVariables(p pen) {
	// Each has a fixed room, so that a longer value moves no other.
	const width = 18
	variables, room := placeIn(p.run).variables(), p.Area.H*max(1, p.Area.W/width)
	for i, v := range variables[:min(room, len(variables))] {
		ink := plain
		if v.changed {
			ink = amber
		}
		p.text(float64(p.Area.X+i/p.Area.H*width), p.Area.Y+i%p.Area.H, canvas.Cut(named(v.Name, ink, v.Value), width-1)...)
	}
}
