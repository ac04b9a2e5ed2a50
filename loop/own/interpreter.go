package own

import (
	"cmp"
	"encoding/gob"
	"os"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	// mostInstructions may run between two calls. That takes a few hundredths
	// of a second, and is far more than any loop needs.
	mostInstructions = 2_000_000
	// A report is sent early once it has this much, so that the parent can stop a flood.
	mostCalls, mostPrinted = 1000, 100
	longestPrint           = 1000
)

var options = &syntax.FileOptions{While: true, TopLevelControl: true, GlobalReassign: true, Set: true}

// interpreter runs a script in the child, and reports its calls to the parent.
type interpreter struct {
	Script
	from   *gob.Decoder
	to     *gob.Encoder
	thread starlark.Thread
	tracer tracer
	report report
	answer answer
	// readings are what the next calls of clock give, unless it works first.
	readings []float64
	position float64
	// synced says that it has called wait_for_frame. Until then, a draw or a sleep may end a frame.
	synced bool
	// lastCall is the thread's count of instructions at the latest call.
	lastCall uint64
}

// interpret runs the script that comes on stdin, and reports why it stopped.
func interpret() {
	s := &interpreter{from: gob.NewDecoder(os.Stdin), to: gob.NewEncoder(os.Stdout)}
	exitIfGone(s.from.Decode(&s.Script))
	s.thread.Print = s.print
	s.thread.SetMaxExecutionSteps(mostInstructions)
	err := s.execute()
	s.report.Line = s.tracer.line.Line
	switch {
	case s.thread.Steps-s.lastCall >= mostInstructions:
		s.report.Failure = "your loop spins here, and calls nothing. Each turn needs wait_for_frame() or sleep(seconds), and an inner while needs a way to end"
	case err != nil:
		s.report.Line, s.report.Failure = explain(err, s.Source)
	default:
		s.report.Failure = "your loop ended after " + words.Count(s.answer.Frame, "frame") + ". A game goes on until it is closed: put each frame's lines inside `while True:`"
	}
	s.send()
}

func (s *interpreter) execute() error {
	file, err := options.Parse("loop", s.Source, 0)
	if err == nil {
		err = rewrite(file, s.Source)
	}
	if err != nil {
		return err
	}
	// Starlark knows a variable only below the line that first sets it, and
	// Python in the whole file. So a first pass finds them all, and each starts
	// with no value, or as the built-in that it hides. Errors come again in the second.
	given := s.builtins()
	_ = resolve.File(file, given.Has, starlark.Universe.Has)
	for _, variable := range file.Module.(*resolve.Module).Globals {
		name := variable.First.Name
		given[name] = cmp.Or(given[name], starlark.Universe[name])
	}
	return starlark.ExecREPLChunk(file, &s.thread, given)
}

// mark is called as each line begins.
func (s *interpreter) mark(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (value, error) {
	pass(&measuring)
	line, err := starlark.AsInt32(args[0])
	s.reach(line)
	return starlark.None, err
}

// note puts a call in the report. The parent makes it when it gets that.
func (s *interpreter) note(c call) {
	if len(s.report.Calls) == mostCalls {
		s.send()
	}
	// The line may have called a function of the script's first, whose mark came last.
	c.Line, s.lastCall = int(s.thread.CallFrame(1).Pos.Line), s.thread.Steps
	s.reach(c.Line)
	s.thread.SetMaxExecutionSteps(s.lastCall + mostInstructions)
	s.report.Calls = append(s.report.Calls, c)
}

func (s *interpreter) print(_ *starlark.Thread, text string) {
	s.report.Printed = append(s.report.Printed, text[:min(len(text), longestPrint)])
	if len(s.report.Printed) == mostPrinted {
		s.send()
	}
}

func (s *interpreter) send() {
	exitIfGone(s.to.Encode(&s.report))
	s.report = report{Calls: s.report.Calls[:0]}
}

// ask waits for the answer to the last call.
func (s *interpreter) ask() {
	s.report.Waiting = true
	s.send()
	frame := s.answer.Frame
	s.answer = answer{} // gob leaves out what is zero
	idle.Lock()
	defer idle.Unlock()
	exitIfGone(s.from.Decode(&s.answer))
	s.readings = []float64{s.answer.Time}
	if frame > 0 && s.answer.Frame > frame {
		s.tracer.beginFrame()
	}
}

// exitIfGone ends this process when there is no one left to report to.
func exitIfGone(err error) {
	if err != nil {
		os.Exit(0)
	}
}
