package panel

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// place is how far a loop has got through its code, at the moment shown.
type place struct {
	run
	// trace is the lines that the frame runs, of which so many have run.
	trace []sim.TracedLine
	ran   int
	// line is the index of the lit line of code, or −1. Unless the loop is waiting
	// for the next frame, it is the last that ran.
	line    int
	waiting bool
}

// stageRoles say which line carries out each stage.
var stageRoles = map[scene.Stage]sim.CodeRole{
	scene.Arriving: sim.CodeWait, scene.Cutting: sim.CodeClamp, scene.Counting: sim.CodeCount,
	scene.Hopping: sim.CodeStep, scene.Dropping: sim.CodeLimit, scene.Resting: sim.CodeDraw,
	scene.Working: sim.CodeStep, scene.Drawing: sim.CodeDraw, scene.DoingChores: sim.CodeChores,
}

func placeIn(r run) place {
	at := place{run: r, trace: scene.TraceOf(&r.shown.Frame), ran: r.Beat.Traced, line: r.Beat.Line - 1}
	if r.Beat.Line > 0 {
		at.ran = min(at.ran, len(at.trace))
		return at
	}
	ring := diagram.TrailOf(r.Lane)
	const framesToRead = 4 // in the time that a caption takes to read
	flowing := r.Beat.Stage == scene.Flowing
	tooFast := flowing && framesToRead*r.UsualGap() < r.MinCaptionTime
	role := stageRoles[ring.Stage()]
	switch {
	case tooFast:
		role = sim.CodeWait
	case ring.IsMaking(sim.MoveStall):
		role = sim.CodeStall
	case ring.IsMaking(sim.MoveSmooth):
		role = sim.CodeSmooth
	}
	if i := at.find(role); i >= 0 && (!tooFast || r.Pending.Hitch > 0) {
		at.ran, at.line = i+1, at.trace[i].Line-1
	}
	if at.waiting = at.line < 0 || flowing && role == sim.CodeWait; at.waiting {
		at.ran = len(at.trace)
	}
	return at
}

// find returns the traced line that has a role, or that stands in for it, or −1.
func (at place) find(role sim.CodeRole) int {
	found := -1
	for i, line := range at.trace {
		laterStep := role == sim.CodeStep && (line.Steps <= at.Beat.Hop || at.Beat.Stage != scene.Hopping)
		if line.Role == role && (found < 0 || laterStep) {
			found = i
		}
	}
	if found >= 0 {
		return found
	}
	switch role {
	case sim.CodeClamp, sim.CodeSmooth:
		return at.find(sim.CodeCount)
	case sim.CodeLimit, sim.CodeChores, sim.CodeStep: // as in draw(update(dt))
		return at.find(sim.CodeDraw)
	case sim.CodeCount:
		return at.find(sim.CodeWait)
	}
	return found
}

// stepsRun returns how many steps had run when the lit line began.
func (at place) stepsRun(lines []sim.CodeLine) int {
	// The lines under a step's call belong to the same step.
	step, test := scene.LineWithRole(lines, sim.CodeStep), scene.LineWithRole(lines, sim.CodeTest)
	switch {
	case at.Beat.Before(scene.Hopping):
		return 0
	case at.Beat.Stage != scene.Hopping:
		return at.shown.LoopSteps()
	case at.line == step, test >= 0 && at.line > step && at.line <= scene.BlockEnd(lines, test):
		return max(0, at.Beat.Hop-1)
	}
	return at.Beat.Hop
}

// variable is one of a script's, and says whether the lit line changed it.
type variable struct {
	sim.ScriptVariable
	changed bool
}

// variables returns a script's variables by name. A frame's first line reports
// them all, so it takes the frame before to tell which that line changed.
func (at place) variables() []variable {
	trace := at.trace[:at.ran]
	if before := at.Previous(at.shown); before != nil {
		trace = slices.Concat(before.Observed().Trace, trace)
	}
	all := map[string]variable{}
	for i, line := range trace {
		for _, v := range line.Changed {
			all[v.Name] = variable{v, i == len(trace)-1 && !at.waiting && v != all[v.Name].ScriptVariable}
		}
	}
	return slices.SortedFunc(maps.Values(all), func(a, b variable) int { return cmp.Compare(a.Name, b.Name) })
}
