package scene

import (
	"slices"
	"strings"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Lines returns the beat at the end of each line of code that a frame ran, in
// the order in which it ran them. A script's frame with no trace gives its moves.
func Lines(f *sim.Frame) []Beat {
	if f.Own != nil {
		return ownLines(f)
	}
	w := lineWalk{frame: f, code: f.Code(0), at: Beat{Stage: Arriving}}
	for line := WaitLine(w.code); line < len(w.code); line++ {
		switch w.code[line].Role {
		case sim.CodeTest:
			line = w.repeat(line)
		case sim.CodeClamp:
			w.visit(line, ClampBeat(f))
		case sim.CodeSmooth:
			w.visit(line, Beat{Stage: Cutting})
		case sim.CodeStall:
			w.visit(line, Beat{Stage: Working})
		case sim.CodeCount:
			w.visit(line, Beat{Stage: Counting})
		case sim.CodeStep:
			w.visit(line, Beat{Stage: Hopping, Hop: f.LoopSteps()})
		case sim.CodeLimit:
			w.visit(line, w.afterLimit())
		case sim.CodeDraw:
			w.visit(line, Beat{Stage: Drawing})
		case sim.CodeChores:
			w.visit(line, Beat{Stage: DoingChores})
		default:
			w.visit(line, w.at)
			if f.LoopSteps() == 0 {
				line = BlockEnd(w.code, line) // an if that found no step to run
			}
		}
	}
	return w.beats
}

// WaitLine returns the line at which a frame begins. Those above it set the loop up.
func WaitLine(code []sim.CodeLine) int { return max(0, LineWithRole(code, sim.CodeWait)) }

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

// lineWalk collects a frame's beats while going through its code.
type lineWalk struct {
	frame *sim.Frame
	code  []sim.CodeLine
	at    Beat
	beats []Beat
}

func (w *lineWalk) visit(line int, reached Beat) {
	w.at, w.at.Line = reached, line+1
	w.beats = append(w.beats, w.at)
}

// afterLimit returns the beat at a line that limits the steps from outside their
// loop. Such a line drops time only once the steps have run.
func (w *lineWalk) afterLimit() Beat {
	if w.at.Stage == Hopping || w.frame.LoopSteps() == 0 && w.frame.Settings.Loop.Kind().Engine == nil {
		return Beat{Stage: Dropping}
	}
	return w.at
}

// repeat walks a test and the lines under it, once for each step, and returns
// the last of them.
func (w *lineWalk) repeat(test int) int {
	end := BlockEnd(w.code, test)
	for _, hop := range hopStops(w.frame.LoopSteps(), mostHopStops) {
		if hop > 1 {
			w.at = Beat{Stage: Hopping, Hop: hop - 1}
		}
		for line := test; line <= end; line++ {
			if w.code[line].Role == sim.CodeStep {
				w.at = Beat{Stage: Hopping, Hop: hop}
			}
			w.visit(line, w.at)
		}
	}
	w.visit(test, w.at)
	if w.frame.Panicked && w.code[test+1].Role == sim.CodeLimit {
		w.visit(test+1, Beat{Stage: Dropping})
	}
	return end
}

// ownLines walks the lines that a user's loop was seen to run.
func ownLines(f *sim.Frame) []Beat {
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
	if f.Own.Source != nil {
		return f.Own.Trace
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
