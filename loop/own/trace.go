package own

import (
	"fmt"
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

// tracer knows the line that is running, and what has been noted of this frame.
type tracer struct {
	line sim.TracedLine
	// known has each variable's value as it was last noted.
	known  map[string]string
	traced int
}

func (t *tracer) beginFrame() { *t = tracer{line: sim.TracedLine{Line: t.line.Line}} }

// reach is told each line as it begins, from a built-in that the line has
// called. It puts the line before in the report, if the script is being traced.
func (s *interpreter) reach(line int) {
	t := &s.tracer
	if line == t.line.Line {
		return
	}
	// The turns of a loop that polls the clock would crowd the rest out.
	polling := len(s.readings) > 1 && t.line.Role == sim.CodePlain
	if s.Traced && t.line.Line > 0 && !polling && (t.traced < mostTraced || t.line.Role == sim.CodeDraw && t.traced < 2*mostTraced) {
		t.line.Changed = t.changes(s.thread.DebugFrame(1))
		s.report.Trace = append(s.report.Trace, t.line)
		t.traced++
	}
	t.line = sim.TracedLine{Line: line, Steps: t.line.Steps}
}

// changes returns the variables whose values have not yet been noted.
func (t *tracer) changes(frame starlark.DebugFrame) (changed []sim.ScriptVariable) {
	function, ok := frame.Callable().(*starlark.Function)
	if !ok {
		return nil
	}
	values := function.Globals()
	for i := range frame.NumLocals() {
		if binding, local := frame.Local(i); local != nil {
			values[binding.Name] = local
		}
	}
	if t.known == nil {
		t.known = map[string]string{}
	}
	for _, name := range values.Keys() {
		v := values[name]
		old, known := t.known[name]
		if _, isFunction := v.(starlark.Callable); isFunction || v.Type() == "cell" || v.Type() == "module" || !known && len(t.known) == mostVariables {
			continue
		}
		if text := describe(v); text != old {
			t.known[name] = text
			changed = append(changed, sim.ScriptVariable{Name: name, Value: text})
		}
	}
	return changed
}

// describe writes a value briefly, and in a time that does not depend on its size.
func describe(v value) string {
	switch v := v.(type) {
	case starlark.Float:
		if v > -1e12 && v < 1e12 {
			if v < 1 {
				v = min(v, 0.9999) // an alpha must not read 1, which it never is
			}
			return strconv.FormatFloat(float64(v), 'f', 4, 64)
		}
		return fmt.Sprintf("%.5g", v)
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
