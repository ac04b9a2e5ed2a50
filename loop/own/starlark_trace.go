package own

import (
	"maps"
	"slices"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// Past mostTraced lines of a frame, only those that draw are noted.
	mostTraced    = 200
	mostVariables = 40
	longestValue  = 24
)

// tracer notes each line once it has run.
type tracer struct {
	report *Report
	// line is the one that is running.
	line sim.TracedLine
	// known has each variable's value as it was last noted in this frame.
	known  map[string]string
	traced int
}

// called says which call the running line has made. A nil tracer takes no notice.
func (t *tracer) called(role sim.CodeRole, newFrame bool) {
	if t == nil {
		return
	}
	if newFrame {
		t.line, t.known, t.traced = sim.TracedLine{Line: t.line.Line}, nil, 0
	}
	if role == sim.CodeStep {
		t.line.Steps++
	}
	t.line.Role = role
}

// reach is told each line as it begins, from a built-in that the line has called.
func (t *tracer) reach(thread *starlark.Thread, line int) {
	if t == nil {
		return
	}
	if t.line.Line > 0 && (t.traced < mostTraced || t.line.Role == sim.CodeDraw && t.traced < 2*mostTraced) {
		t.line.Changed = t.changes(thread.DebugFrame(1))
		t.report.Trace = append(t.report.Trace, t.line)
		t.traced++
	}
	t.line = sim.TracedLine{Line: line, Steps: t.line.Steps}
}

func (t *tracer) changes(frame starlark.DebugFrame) (changed []sim.ScriptVariable) {
	function, ok := frame.Callable().(*starlark.Function)
	if !ok {
		return nil
	}
	values := function.Globals()
	for i := range frame.NumLocals() {
		if binding, value := frame.Local(i); value != nil {
			values[binding.Name] = value
		}
	}
	if t.known == nil {
		t.known = map[string]string{}
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := values[name]
		old, known := t.known[name]
		if _, isFunction := value.(starlark.Callable); isFunction || value.Type() == "cell" || value.Type() == "module" || !known && len(t.known) == mostVariables {
			continue
		}
		if text := describe(value); text != old {
			t.known[name] = text
			changed = append(changed, sim.ScriptVariable{Name: name, Value: text})
		}
	}
	return changed
}

// describe writes a value briefly, and in a time that does not depend on its size.
func describe(v starlark.Value) string {
	switch v := v.(type) {
	case starlark.Float:
		if float64(v) > -1e12 && float64(v) < 1e12 {
			return strconv.FormatFloat(float64(v), 'f', 4, 64)
		}
		return strconv.FormatFloat(float64(v), 'g', 5, 64)
	case starlark.Int:
		if _, fits := v.Int64(); !fits {
			return describe(v.Float())
		}
		return v.String()
	case starlark.String:
		return strconv.Quote(string(v[:min(len(v), longestValue)]))
	case starlark.Bool, starlark.NoneType:
		return v.String()
	case starlark.Callable:
		return "the function " + v.Name()
	case starlark.Sequence:
		return v.Type() + " of " + strconv.Itoa(v.Len())
	default:
		return v.Type()
	}
}
