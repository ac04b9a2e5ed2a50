package sim

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Observation is what was seen in one frame of a loop whose rules are not
// known, besides what every loop does.
type Observation struct {
	// ShortestStep and LongestStep are 0 if the frame ran no step.
	ShortestStep, LongestStep time.Duration
	// ReadButton says that it called pressed, and GaveAlpha that it drew with one.
	ReadButton, GaveAlpha bool
	// Printed is the loop's own output, as plain text.
	Printed []string
	// Source is a script's lines, and Trace those that ran, if it is being traced.
	Source []string
	Trace  []TracedLine

	// drawDelay is how far the position drawn is behind the newest step.
	drawDelay time.Duration
	// suddenLoss marks a loss of a step or more that is far above the loop's usual.
	suddenLoss bool
	noVSync    bool
	// calls are listed for a program, which has no source.
	calls []listedCall
}

// TracedLine is a line of a script, just after it ran.
type TracedLine struct {
	// Line counts from 1.
	Line int
	// Role is CodeWait, CodeStep or CodeDraw if the line made that call.
	Role CodeRole
	// Steps is how many of the frame's steps had run by then.
	Steps int
	// Changed are the variables that it changed. A frame's first line has them all.
	Changed []ScriptVariable
}

// ScriptVariable is a script's variable, with its value as text.
type ScriptVariable struct{ Name, Value string }

// Observed returns what was seen of a loop whose rules are not known. For any
// other loop it is empty.
func (f *Frame) Observed() Observation {
	if f.observed == nil {
		return Observation{}
	}
	return *f.observed
}

// TrimPrinted keeps only the last line that the frame printed, to bound a history.
func (f *Frame) TrimPrinted() {
	if printed := f.Observed().Printed; len(printed) > 1 {
		f.observed.Printed = []string{printed[len(printed)-1]}
	}
}

// DropTrace forgets which lines ran, to bound a history.
func (f *Frame) DropTrace() {
	if f.observed != nil {
		f.observed.Trace = nil
	}
}

// listedCall is a call that a program made.
type listedCall struct {
	name string
	// Its arguments and its answer are each absent where there is none.
	first, second, answer float64
	// more is how many later calls it stands for.
	more int
}

var absent = math.NaN()

// list notes a call for the code view, unless the loop has a source to show
// instead. Past a limit, it is counted with the last of its name.
func (c *Calls) list(call listedCall) {
	const mostListed = 16
	seen := c.frame.observed
	if seen.Source != nil || !c.frame.Source.KnowsCode() {
		return
	}
	// Nor is each reading of a clock that is polled listed.
	if len(seen.calls) >= mostListed || len(seen.calls) > 0 && call.name == "clock" && c.readings > 1 {
		for i, earlier := range slices.Backward(seen.calls) {
			if earlier.name == call.name {
				seen.calls[i].more++
				return
			}
		}
	}
	seen.calls = append(seen.calls, call)
}

var callRoles = map[string]CodeRole{"wait_for_frame": CodeWait, "sleep": CodeWait, "update": CodeStep, "draw": CodeDraw}

// ownCode is a script's lines, or the calls that a program made.
func ownCode(l *listing) {
	seen := l.Observed()
	for _, text := range seen.Source {
		l.add(CodePlain, text, "")
	}
	if seen.Source != nil {
		return
	}
	number := func(before string, v float64) string { return textIf(!math.IsNaN(v), before+words.Number(v, 4)) }
	for _, c := range seen.calls {
		value := either(c.more > 0, fmt.Sprintf("and %d more", c.more), number("gave ", c.answer))
		l.add(callRoles[c.name], c.name+number(" ", c.first)+number(" ", c.second), value)
	}
}
