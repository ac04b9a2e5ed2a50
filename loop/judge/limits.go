package judge

import "time"

// The limits that measures are held to. docs/diagnosis.md has them in a table.
const (
	// settling is the start of a run, which speed and motion leave out.
	// A run of under two seconds leaves out only briefSettling.
	settling, briefSettling = time.Second, 100 * time.Millisecond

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

	// A frame rate may be rateSlack under its target. No recording should have under lowestRate.
	rateSlack, lowestRate = 0.05, 24
	// stretchFrames is how many long frames in a row make a slow stretch, or costly ones a spiral.
	stretchFrames = 10
	// longestLeap is a little over the longest clamp that an engine has by default, a third of a second.
	longestLeap = 350 * time.Millisecond
	// A loop that has not gained on the clock for this long has stopped catching up.
	givingUp = 500 * time.Millisecond

	// Where the pace is the loop's own, it must draw this many pictures a second, and never wait longer.
	fewestPictures, longestWait = 20, 100 * time.Millisecond

	// After trouble a loop may make up mostMadeUp. From recoveryTime on, it must
	// be within recoveredSlack of its earlier speed, and have recoveredRate of its earlier frame rate.
	// No untroubled second may be further off than that.
	mostMadeUp, recoveryTime      = time.Second, 2 * time.Second
	recoveredSlack, recoveredRate = 0.05, 0.5

	// Under load no picture may stand for longer, and the game must keep this much speed.
	longestPicture, leastSpeed = time.Second, 0.1

	// A press must jump within this time and stepsOfSlack.
	latestJump = 100 * time.Millisecond
	// riskedPresses is the share of presses at random times that must not go wrong.
	riskedPresses = 0.001
)

// LongFrom returns the length from which a player notices a frame beside a usual one.
func LongFrom(usual time.Duration) time.Duration { return usual + max(usual*2/5, 4*time.Millisecond) }

func isLong(gap, usual time.Duration) bool { return gap >= LongFrom(usual) }
