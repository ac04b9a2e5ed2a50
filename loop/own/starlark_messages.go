package own

import "github.com/hitchlab/hitchlab/loop/sim"

// Job is the script to run.
type Job struct {
	Source string
	// Trace asks for each line that runs, with the variables that it changes.
	Trace bool
}

// CallKind says which of the five calls was made.
type CallKind int

// The calls.
const (
	WaitForFrame CallKind = iota
	Clock
	Pressed
	Update
	Draw
)

// Call is one call of the script's.
type Call struct {
	Kind CallKind
	Line int
	// Value is an update's dt, or a draw's position.
	Value float64
	// Alpha is NaN for a draw that has none.
	Alpha float64
	Jump  bool
}

// Report is what the script has done since the last report.
type Report struct {
	Calls   []Call
	Printed []string
	Trace   []sim.TracedLine
	// Waiting says that the last call needs an answer.
	Waiting bool
	// Failure, unless it is empty, says why the script has stopped, at Line if that is known.
	Failure string
	Line    int
}

// Answer has all that a script can ask until it next works, so that an
// ordinary frame takes one exchange.
type Answer struct {
	// Time is the timestamp for wait_for_frame, or else the clock.
	Time    float64
	Pressed bool
}
