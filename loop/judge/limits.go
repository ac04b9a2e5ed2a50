package judge

import "time"

// The limits that measures are held to. docs/diagnosis.md has them in a table.
const (
	// settling is the start of a run, which speed and motion leave out.
	settling = time.Second

	// Game time may be off by this share of real time, and by so many steps,
	// since it comes in whole steps.
	speedSlack, stepsOfSlack = 0.01, 2
	// sameStep is how near two steps must be to count as equal.
	sameStep = time.Microsecond

	// visibleMotionError is in ms.
	visibleMotionError = 1.0
	// Rounding alone gives whole-numbered positions this much error, in their
	// own unit, when the true ones sit on the boundary between two.
	roundingError = 0.85
	// Positions that change less often than this, a second, are no pixels.
	fewestUnits = 24

	// After trouble a loop may make up mostMadeUp. From recoveryTime on, it must
	// be within recoveredSlack of its earlier speed, and have recoveredRate of its earlier frame rate.
	mostMadeUp, recoveryTime      = time.Second, 2 * time.Second
	recoveredSlack, recoveredRate = 0.05, 0.5

	// Under load no picture may stand for longer, and the game must keep this much speed.
	longestPicture, leastSpeed = time.Second, 0.1

	// A press must jump within this time and stepsOfSlack.
	latestJump = 100 * time.Millisecond
)
