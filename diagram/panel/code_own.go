package panel

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// callRows keeps a program's panel one size, though its frames differ in calls.
	callRows = 6
	// callValueColumn is where the answers to a program's calls begin.
	callValueColumn = 28
	// outputFrames is for how many frames a line of the loop's output stays up.
	outputFrames = 2000
)

// ownPlace is how far a user's loop has got through its frame.
type ownPlace struct {
	trace []sim.TracedLine
	// lit indexes the line that is running, or is −1. ran is how many have run.
	lit, ran int
}

func placeInOwn(l *scene.Lane, t *diagram.Trail) ownPlace {
	f := l.History.Back(0)
	trace := scene.TraceOf(&f.Frame)
	if at := t.Beat.Traced; at > 0 && at <= len(trace) {
		return ownPlace{trace, at - 1, at}
	}
	stage, followable := litStage(l, t)
	if !followable || len(trace) == 0 {
		return ownPlace{trace, -1, len(trace)}
	}
	lit := tracedAt(trace, stage, t.Beat.Hop)
	// While it waits for the next frame, all of this one has run.
	if lit < 0 || stage == scene.Arriving && t.Beat.Stage == scene.Flowing {
		return ownPlace{trace, lit, len(trace)}
	}
	return ownPlace{trace, lit, lit + 1}
}

// tracedAt returns the traced line that carries out a stage, or −1.
func tracedAt(trace []sim.TracedLine, stage scene.Stage, hop int) int {
	found := -1
	for i, line := range trace {
		switch stage {
		case scene.Cutting, scene.Counting:
			if line.Steps == 0 && line.Role != sim.CodeDraw && (found < 0 || trace[found].Role == sim.CodeWait || len(line.Changed) > 0) {
				found = i
			}
			if line.Role == sim.CodeDraw {
				return found
			}
		case scene.Hopping:
			if line.Role == sim.CodeStep && (found < 0 || line.Steps <= hop) {
				found = i
			}
		case scene.Dropping, scene.DoingChores:
			if line.Role == sim.CodeDraw {
				found = i
			}
		default:
			if line.Role == stageRoles[stage] {
				found = i
			}
		}
	}
	return found
}

// addOwnCode lists a script under its line numbers, or the calls that a program made.
func addOwnCode(l *scene.Lane, p *canvas.Picture, t *diagram.Trail) {
	f, area := l.History.Back(0), p.Area
	if output := latestOutput(l); output != "" && area.H > 2 {
		area.H--
		addCut(p, 0, area.Bottom(), canvas.Quiet.Say("printed: "+output))
	}
	lines, place, isScript := f.Code(0), placeInOwn(l, t), f.Own.Source != nil
	lit := -1
	if place.lit >= 0 {
		lit = place.trace[place.lit].Line - 1
	}
	top, bottom := len(lines), 0
	for _, line := range place.trace {
		top, bottom = min(top, line.Line-1), max(bottom, line.Line-1)
	}
	digits := len(strconv.Itoa(len(lines)))
	first := firstShown(len(lines), area.H, lit, min(top, bottom), bottom)
	for i := first; i < min(len(lines), first+area.H); i++ {
		row, ink, numberInk := area.Y+i-first, canvas.Plain, canvas.Faint
		if i == lit {
			ink, numberInk = canvas.Strong, canvas.Step
			lightRow(p, row)
		}
		if !isScript {
			addCut(p, codeIndent, row, ink.Say(lines[i].Text))
			if i < place.ran {
				addValue(p, callValueColumn, row, canvas.Quiet.Say(lines[i].Value))
			}
			continue
		}
		addCut(p, 1, row, numberInk.Say(fmt.Sprintf("%*d", digits, i+1)))
		addCut(p, digits+2, row, ink.Say(lines[i].Text))
		if i == lit && area.W > valueColumn+10 {
			addChanges(p, row, variablesAt(l, place))
		}
	}
}

// addCut adds text that ends in an ellipsis where the panel does.
func addCut(p *canvas.Picture, column, row int, text canvas.Span) {
	text.Text = canvas.Truncate(text.Text, max(0, p.Area.W-column), "…")
	p.Add(canvas.Shape{Form: canvas.Text, From: float64(column), Row: row, Text: canvas.Line{text}, Solid: true})
}

// addChanges puts what a line changed beside it, if there is room.
func addChanges(p *canvas.Picture, row int, variables []variable) {
	changes, between := "", ""
	for _, v := range variables {
		if v.changed {
			changes, between = changes+between+v.name+" "+v.value, ", "
		}
	}
	addValue(p, valueColumn, row, canvas.Leftover.Say(changes))
}

func latestOutput(l *scene.Lane) string {
	for n := range outputFrames {
		f := l.History.Back(n)
		if f == nil || f.Own == nil {
			break
		}
		if printed := f.Own.Printed; len(printed) > 0 {
			return printed[len(printed)-1]
		}
	}
	return ""
}

// variable is one of a script's. It has no value until the script gives it one.
type variable struct {
	name, value string
	changed     bool
}

// variablesAt returns all the variables of the frame by name, as they were at one place in it.
func variablesAt(l *scene.Lane, place ownPlace) []variable {
	// A frame's first line reports every variable, so only the frame before tells what it changed.
	values := map[string]string{}
	if before := l.History.Back(1); before != nil && before.Own != nil && place.ran == 1 {
		for _, line := range before.Own.Trace {
			for _, v := range line.Changed {
				values[v.Name] = v.Value
			}
		}
	}
	all := map[string]variable{}
	for i, line := range place.trace {
		for _, v := range line.Changed {
			if i < place.ran {
				old, known := values[v.Name]
				isNew := i > 0 || known && old != v.Value
				all[v.Name] = variable{v.Name, v.Value, isNew && i == place.lit && i+1 == place.ran}
			} else if _, listed := all[v.Name]; !listed {
				all[v.Name] = variable{name: v.Name}
			}
		}
	}
	var variables []variable
	for _, name := range slices.Sorted(maps.Keys(all)) {
		variables = append(variables, all[name])
	}
	return variables
}

// DrawVariables draws a script's variables as they are after the line that
// [Canvas.Code] lights. Those that the line changed stand out. It draws nothing
// for a frame with no trace.
func DrawVariables(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	// A value has a fixed room, so that a longer one moves no other.
	const valueWidth, between, longestName = 8, 2, 14
	f := begin(c, r, l)
	if f == nil || f.Own == nil {
		return
	}
	var t diagram.Trail
	t.Follow(l)
	variables := variablesAt(l, placeInOwn(l, &t))
	names := 0
	for _, v := range variables {
		names = max(names, min(longestName, canvas.Line{{Text: v.name}}.Width()))
	}
	width := names + 1 + valueWidth + between
	columns := max(1, min((r.W+between)/width, (len(variables)+r.H-1)/r.H))
	// Where they do not all fit, the last place goes to one that has just changed.
	if room := columns * r.H; len(variables) > room {
		if i := slices.IndexFunc(variables[room:], func(v variable) bool { return v.changed }); i >= 0 {
			variables[room-1] = variables[room+i]
		}
		variables = variables[:room]
	}
	for i, v := range variables {
		nameInk, valueInk := canvas.Quiet, canvas.Plain
		if v.changed {
			nameInk, valueInk = canvas.Leftover, canvas.Leftover
		}
		x, y := r.X+i/r.H*width, r.Y+i%r.H
		if i/r.H < columns-1 {
			v.value = canvas.Truncate(v.value, valueWidth+1, "…")
		}
		c.Put(x, y, nameInk.Say(canvas.Truncate(v.name, names, "…")))
		c.Put(x+names+1, y, valueInk.Say(v.value))
	}
}
