package own

import "github.com/hitchlab/hitchlab/loop/sim"

// hitchlab sends its child a [Script], and then an answer to each report that
// waits for one. Both sides use gob, which needs the fields to be exported.

// callName says which call was made.
type callName int

const (
	callWait callName = iota
	callClock
	callPressed
	callUpdate
	callDraw
	callSleep
)

// call is one call of a loop's.
type call struct {
	Name callName
	// Line is a script's.
	Line int
	// Value is an update's dt, a sleep's time or a draw's position. Alpha is NaN for a draw that has none.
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
	// Time is the clock, which is also the timestamp as a frame begins.
	Time float64
	// Polls are the clock's next readings, if the script is polling it.
	Polls   []float64
	Presses int
	// Frame counts from 1.
	Frame int
}
