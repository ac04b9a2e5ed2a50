package own

import "github.com/hitchlab/hitchlab/loop/sim"

// hitchlab sends its child a [Script], and then an answer to each report that
// waits for one. Both sides use gob, which needs the fields to be exported.

// callName says which of the five calls was made.
type callName int

const (
	callWait callName = iota
	callClock
	callPressed
	callUpdate
	callDraw
)

// call is one call of a loop's.
type call struct {
	Name callName
	// Line is a script's.
	Line int
	// Value is an update's dt, or a draw's position. Alpha is NaN for a draw that has none.
	Value, Alpha float64
	Jump         bool
}

// report is what a script has done since the last report.
type report struct {
	Calls   []call
	Printed []string
	Trace   []sim.TracedLine
	// Waiting says that the last call needs an answer.
	Waiting bool
	// Failure, unless it is empty, says why the script has stopped, at Line if that is known.
	Failure string
	Line    int
}

// answer has all that a script can ask until it next works, so that an
// ordinary frame takes one exchange.
type answer struct {
	// Time is the timestamp for wait_for_frame, or else the clock.
	Time    float64
	Pressed bool
}
