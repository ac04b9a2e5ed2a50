package scene

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// stageOfLine says which stage a line of code carries out, where its role alone tells.
var stageOfLine = map[sim.CodeRole]Stage{
	sim.CodeSmooth: Cutting, sim.CodeCount: Counting, sim.CodeStall: Working, sim.CodeDraw: Drawing, sim.CodeChores: DoingChores,
}

// Lines returns the beat at the end of each line of code that a frame ran, in
// the order in which it ran them. A script's frame with no trace gives its moves.
func Lines(f *sim.Frame) []Beat {
	if !f.Source.KnowsRules() {
		return tracedLines(f)
	}
	w := lineWalk{frame: f, code: f.Code(0), at: Beat{Stage: Arriving}}
	for line := WaitLine(w.code); line < len(w.code); line++ {
		if !w.code[line].Skipped {
			line = w.run(line)
		}
	}
	return w.beats
}

// lineWalk collects a frame's beats while going through a built-in loop's code.
type lineWalk struct {
	frame *sim.Frame
	code  []sim.CodeLine
	at    Beat
	beats []Beat
}

func (w *lineWalk) visit(line int) {
	w.at.Line = line + 1
	w.beats = append(w.beats, w.at)
}

// run walks a statement, and returns its last line.
func (w *lineWalk) run(line int) (last int) {
	f, role := w.frame, w.code[line].Role
	switch {
	case role == sim.CodeTest:
		return w.repeat(line)
	case role == sim.CodeClamp:
		w.at = Beat{Stage: Cutting}
		if Smoothing(f) != 0 {
			w.at.MovesLeft = 1 // the smoothing comes after the clamp
		}
	case role == sim.CodeStep:
		w.at = Beat{Stage: Hopping, Hop: f.LoopSteps()}
	case role == sim.CodeLimit:
		// An engine limits its steps before it runs them, but the ring drops the time afterwards.
		if w.at.Stage == Hopping || f.LoopSteps() == 0 && !f.Kind().Smooths {
			w.at = Beat{Stage: Dropping}
		}
	case stageOfLine[role] != Flowing:
		w.at = Beat{Stage: stageOfLine[role]}
	}
	w.visit(line)
	return line
}

// repeat walks a test and the lines under it, once for each step, and returns
// the last of them.
func (w *lineWalk) repeat(test int) (last int) {
	last = BlockEnd(w.code, test)
	for _, hop := range hopStops(w.frame) {
		if hop.Hop > 1 {
			w.at.Hop = hop.Hop - 1 // some may have been left out
		}
		for line := test; line <= last; line++ {
			if w.code[line].Role == sim.CodeStep {
				w.at = hop
			}
			w.visit(line)
		}
	}
	w.visit(test)
	return last
}

// WaitLine returns the line at which a frame begins. Those above it set the loop up.
func WaitLine(code []sim.CodeLine) int { return max(0, LineWithRole(code, sim.CodeWait)) }

// LineWithRole returns the index of the first line with a role, or −1.
func LineWithRole(code []sim.CodeLine, role sim.CodeRole) int {
	return slices.IndexFunc(code, func(line sim.CodeLine) bool { return line.Role == role })
}

// BlockEnd returns the last of the lines indented under one, or that line if there are none.
func BlockEnd(code []sim.CodeLine, head int) int {
	indent := func(line int) int { return len(code[line].Text) - len(strings.TrimLeft(code[line].Text, " ")) }
	end := head
	for end+1 < len(code) && indent(end+1) > indent(head) {
		end++
	}
	return end
}

// tracedLines walks the lines that a user's loop was seen to run.
func tracedLines(f *sim.Frame) []Beat {
	trace := TraceOf(f)
	if len(trace) == 0 {
		return Moves(f)
	}
	beats := make([]Beat, len(trace))
	at, waited := Beat{Stage: Arriving}, false
	for i, line := range trace {
		switch {
		// The ring draws after all its hops, wherever the code does.
		case at.Stage == Drawing, line.Role == sim.CodeDraw && line.Steps >= f.Steps:
			at = Beat{Stage: Drawing}
		case line.Steps > 0:
			at = Beat{Stage: Hopping, Hop: min(line.Steps, f.Steps)}
		case waited:
			at = Beat{Stage: Counting}
		}
		waited = waited || line.Role == sim.CodeWait
		at.Line, at.Traced = line.Line, i+1
		beats[i] = at
	}
	return beats
}

// TraceOf returns the lines that a user's loop ran. A program's are its calls.
func TraceOf(f *sim.Frame) []sim.TracedLine {
	if seen := f.Observed(); seen.Source != nil {
		return seen.Trace
	}
	var trace []sim.TracedLine
	steps, lastStep := 0, 0
	for i, call := range f.Code(0) {
		if call.Role == sim.CodeStep {
			steps, lastStep = steps+1, i
		}
		trace = append(trace, sim.TracedLine{Line: i + 1, Role: call.Role, Steps: steps})
	}
	// The last update that is listed stands for any that are not.
	for i := lastStep; i < len(trace); i++ {
		trace[i].Steps = f.Steps
	}
	return trace
}
