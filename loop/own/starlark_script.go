package own

import (
	"cmp"
	"fmt"
	"math"

	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	// mostSteps is how many instructions may run between two calls. That takes
	// a few hundredths of a second, and is far more than any loop needs.
	mostSteps = 2_000_000
	// A report is sent early once it has this much, so that the parent can stop a flood.
	mostCalls, mostPrinted = 1000, 100
	longestPrint           = 1000
)

var options = &syntax.FileOptions{While: true, TopLevelControl: true, GlobalReassign: true, Set: true}

// script is a running script, with its side of the five calls.
type script struct {
	parent *parent
	thread *starlark.Thread
	// tracer is nil unless the lines are wanted.
	tracer *tracer
	report Report
	answer Answer
	// clockKnown says that no work has been done since the answer.
	clockKnown bool
	position   float64
	frames     int
	// lastCall is the thread's count of instructions at the latest call.
	lastCall uint64
	line     int
}

// run returns the script's last report, which says why it stopped.
func run(job Job, p *parent) *Report {
	s := &script{parent: p}
	s.thread = &starlark.Thread{Print: s.print}
	s.thread.SetMaxExecutionSteps(mostSteps)
	if job.Trace {
		s.tracer = &tracer{report: &s.report}
	}
	err := s.execute(job.Source)
	s.report.Line = s.line
	switch {
	case s.thread.Steps-s.lastCall >= mostSteps:
		s.report.Failure = "your loop spins here, and calls nothing. Each turn needs wait_for_frame(), and an inner while needs a way to end"
	case err != nil:
		s.report.Line, s.report.Failure = explain(err, job.Source)
	default:
		s.report.Failure = fmt.Sprintf("your loop ended after %s. A game goes on until it is closed: put each frame's lines inside `while True:`", words.Count(s.frames, "frame"))
	}
	return &s.report
}

func (s *script) execute(source string) error {
	given := starlark.StringDict{
		"wait_for_frame": starlark.NewBuiltin("wait_for_frame", s.waitForFrame),
		"clock":          starlark.NewBuiltin("clock", s.clock),
		"pressed":        starlark.NewBuiltin("pressed", s.pressed),
		"update":         starlark.NewBuiltin("update", s.update),
		"draw":           starlark.NewBuiltin("draw", s.draw),
		"round":          starlark.NewBuiltin("round", round),
		"math":           starlarkmath.Module,
		markName:         starlark.NewBuiltin(markName, s.mark),
		operandName:      starlark.NewBuiltin(operandName, operand),
	}
	file, err := options.Parse("loop", source, 0)
	if err != nil {
		return err
	}
	if err := checkIndents(file, source); err != nil {
		return err
	}
	syntax.Walk(file, countBools)
	file.Stmts = marked(file.Stmts)
	// Starlark knows a variable only below the line that first sets it, and
	// Python in the whole file. So a first pass finds them all, and each starts
	// with no value, or as the built-in that it hides. Errors come again in the second.
	_ = resolve.File(file, given.Has, starlark.Universe.Has)
	for _, variable := range file.Module.(*resolve.Module).Globals {
		name := variable.First.Name
		given[name] = cmp.Or(given[name], starlark.Universe[name])
	}
	return starlark.ExecREPLChunk(file, s.thread, given)
}

func (s *script) mark(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	waitForMeasuring()
	line, err := starlark.AsInt32(args[0])
	s.reach(line)
	return starlark.None, err
}

func (s *script) reach(line int) {
	if line != s.line {
		s.line = line
		s.tracer.reach(s.thread, line)
	}
}

// call notes a call, which the parent makes when it gets the report.
func (s *script) call(c Call) {
	if len(s.report.Calls) == mostCalls {
		s.send()
	}
	// The line may have called a function of the script's first, whose mark came last.
	s.reach(int(s.thread.CallFrame(1).Pos.Line))
	c.Line, s.lastCall = s.line, s.thread.Steps
	s.thread.SetMaxExecutionSteps(s.lastCall + mostSteps)
	s.report.Calls = append(s.report.Calls, c)
}

func (s *script) send() {
	s.parent.send(&s.report)
	s.report = Report{Calls: s.report.Calls[:0]}
}

// ask waits for the answer to the last call.
func (s *script) ask() {
	s.report.Waiting = true
	s.send()
	s.answer, s.clockKnown = s.parent.receive(), true
}

func (s *script) print(_ *starlark.Thread, text string) {
	s.report.Printed = append(s.report.Printed, text[:min(len(text), longestPrint)])
	if len(s.report.Printed) == mostPrinted {
		s.send()
	}
}

func (s *script) waitForFrame(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	if err := starlark.UnpackArgs(b.Name(), args, named); err != nil {
		return nil, err
	}
	s.call(Call{Kind: WaitForFrame})
	s.ask()
	// What ran before the first one belongs to frame 0.
	s.tracer.called(sim.CodeWait, s.frames > 0)
	s.frames++
	return starlark.Float(s.answer.Time), nil
}

func (s *script) clock(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	if err := starlark.UnpackArgs(b.Name(), args, named); err != nil {
		return nil, err
	}
	s.call(Call{Kind: Clock})
	if !s.clockKnown {
		s.ask()
	}
	return starlark.Float(s.answer.Time), nil
}

func (s *script) pressed(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	if err := starlark.UnpackArgs(b.Name(), args, named); err != nil {
		return nil, err
	}
	s.call(Call{Kind: Pressed})
	return starlark.Bool(s.answer.Pressed), nil
}

func (s *script) update(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var given starlark.Value
	var jump starlark.Value = starlark.False
	if err := starlark.UnpackArgs(b.Name(), args, named, "dt", &given, "jump?", &jump); err != nil {
		return nil, err
	}
	dt, err := starlarkNumber(given, "update", "a dt")
	if err != nil {
		return nil, err
	}
	if _, isFunction := jump.(starlark.Callable); isFunction {
		return nil, fmt.Errorf("update was given a function as its jump. To call it, write its brackets, as in pressed()")
	}
	s.call(Call{Kind: Update, Value: dt, Jump: bool(jump.Truth())})
	s.tracer.called(sim.CodeStep, false)
	s.position += dt
	s.clockKnown = false
	return starlark.Float(s.position), nil
}

func (s *script) draw(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var given starlark.Value
	var givenAlpha starlark.Value = starlark.None
	if err := starlark.UnpackArgs(b.Name(), args, named, "position", &given, "alpha?", &givenAlpha); err != nil {
		return nil, err
	}
	position, err := starlarkNumber(given, "draw", "a position")
	if err != nil {
		return nil, err
	}
	alpha := math.NaN()
	if givenAlpha != starlark.None {
		alpha, err = starlarkNumber(givenAlpha, "draw", "an alpha")
	}
	if err != nil {
		return nil, err
	}
	s.call(Call{Kind: Draw, Value: position, Alpha: alpha})
	s.tracer.called(sim.CodeDraw, false)
	s.clockKnown = false
	return starlark.None, nil
}

func starlarkNumber(v starlark.Value, call, what string) (float64, error) {
	f, ok := starlark.AsFloat(v)
	if !ok {
		return 0, fmt.Errorf("%s was given %s of %s, which is not a number", call, what, describe(v))
	}
	return f, nil
}

// round is Python's, which Starlark leaves out.
func round(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var given starlark.Value
	var digits int
	if err := starlark.UnpackPositionalArgs(b.Name(), args, named, 1, &given, &digits); err != nil {
		return nil, err
	}
	v, err := starlarkNumber(given, "round", "a value")
	if err != nil {
		return nil, err
	}
	rounded := starlark.Float(math.RoundToEven(v*math.Pow10(digits)) / math.Pow10(digits))
	if len(args) == 1 {
		return starlark.NumberToInt(rounded)
	}
	return rounded, nil
}
