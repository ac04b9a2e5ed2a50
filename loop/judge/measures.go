package judge

import (
	"cmp"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Sums add up what a player got from some frames, without pauses and sleeps.
// Those of a stretch are the difference between its ends.
type Sums struct {
	// Real is the time that passed, and Due the game time that it should have given.
	Real, Due time.Duration
	// Game is the game time that it gave. Steps that ran again after a rollback count once.
	Game     time.Duration
	Pictures int
	// Moved is how far the drawn position went, in the loop's own unit. It did so
	// in the game time movedIn, which runs from one picture to another.
	Moved   float64
	movedIn time.Duration

	// These sum products of each picture's move and its real time, from which
	// the motion error follows in any unit.
	moves, moveSquares, moveTimes, timeSquares float64
}

// Since returns the sums of the frames after earlier ones.
func (s Sums) Since(earlier Sums) Sums {
	return Sums{
		s.Real - earlier.Real, s.Due - earlier.Due, s.Game - earlier.Game, s.Pictures - earlier.Pictures, s.Moved - earlier.Moved, s.movedIn - earlier.movedIn,
		s.moves - earlier.moves, s.moveSquares - earlier.moveSquares, s.moveTimes - earlier.moveTimes, s.timeSquares - earlier.timeSquares,
	}
}

func (s Sums) plus(more Sums) Sums { return s.Since(Sums{}.Since(more)) }

// behind returns the game time that was lost. It is negative for a gain.
func (s Sums) behind() time.Duration { return s.Due - s.Game }

// Speed returns the game time that passed over that which should have.
func (s Sums) Speed() float64 { return ratio(s.Game.Seconds(), s.Due.Seconds()) }

// FrameRate returns the pictures a second.
func (s Sums) FrameRate() float64 { return ratio(float64(s.Pictures), s.Real.Seconds()) }

// Unit returns how far the drawn position moves in a second of game time, or 0 if it stands still.
func (s Sums) Unit() float64 {
	unit := ratio(s.Moved, s.movedIn.Seconds()*s.Speed())
	// Most loops draw game time itself, and the estimate is only good to a step.
	if math.Abs(unit-1) < speedSlack {
		return 1
	}
	return unit
}

// AsDrawn returns the sums with the game time that the pictures showed.
func (s Sums) AsDrawn(unit float64) Sums {
	if unit != 0 {
		s.Game, s.Due = seconds(s.Moved/unit), s.movedIn
	}
	return s
}

// MotionError returns, in ms, the RMS of how far each picture moved less how far it should have.
func (s Sums) MotionError(unit float64) float64 {
	perUnit := ratio(1, unit)
	squares := s.moveSquares*perUnit*perUnit - 2*s.moveTimes*perUnit + s.timeSquares
	return 1000 * math.Sqrt(max(0, ratio(squares, s.moves)))
}

// RunsAt reports whether the speed is that one, to within a share of it and two steps.
func (s Sums) RunsAt(speed, share float64, step time.Duration) bool {
	due := speed * s.Due.Seconds()
	return math.Abs(s.Game.Seconds()-due) <= share*math.Abs(due)+stepsOfSlack*step.Seconds()
}

// KeepsTime reports whether game time keeps up with real time.
func (s Sums) KeepsTime(step time.Duration) bool { return s.RunsAt(1, speedSlack, step) }

// Measures are the plain figures of a run, in a fixed amount of memory. They are
// the same for a built-in loop, a user's loop and a recording. The zero value has no frames.
type Measures struct {
	// Whole has every frame but the first, which comes after no time.
	Whole Sums
	// LongestPicture is the longest time for which nothing new was drawn, and
	// Leap the most game time that passed between two pictures.
	LongestPicture, Leap time.Duration
	// MadeUp is the most that the game gained on the clock after falling behind.
	// Like Leap, it is divided by a time scale over 1.
	MadeUp time.Duration
	// These are a user's loop's, and 0 until it has run a step.
	ShortestStep, LongestStep time.Duration

	unsettled, aside [len(starts)]Sums
	// furthestBehind is the furthest that a picture has been behind the clock.
	furthestBehind time.Duration
	// stepped is the sum of all steps, and position is what the latest picture showed.
	stepped  time.Duration
	position float64
	// lastMove is when the latest move ended, if moving says that no pause has come since.
	lastMove      time.Duration
	moving        bool
	lastPicture   struct{ at, game, due time.Duration }
	hasStepped    bool
	hasDrawn      bool
	drewFractions bool
}

// Settled returns the sums without the first second.
func (m *Measures) Settled() Sums { return m.Whole.Since(m.unsettled[m.start()]) }

// starts are how much of a run is left out: of a brief one, and of any other.
var starts = [...]time.Duration{briefSettling, settling}

// start returns the index of this run's.
func (m *Measures) start() int { return int(min(1, m.Whole.Real/(2*settling))) }

// setAside leaves the frames after earlier ones out of [Measures.ordinary].
func (m *Measures) setAside(earlier Sums) {
	for i, from := range m.unsettled {
		if earlier.Real > from.Real {
			from = earlier
		}
		m.aside[i] = m.aside[i].plus(m.Whole.Since(from))
	}
}

// ordinary returns the settled sums, without the trouble that has findings of its own.
func (m *Measures) ordinary() Sums { return m.Settled().Since(m.aside[m.start()]) }

// Below this time scale, a nanosecond of rounding would swamp every measure.
const slowestScale = 1e-6

// isActive reports a frame in which game time should pass.
func isActive(f *sim.Frame) bool { return f.Index > 0 && !f.Woke && f.Scale() >= slowestScale }

// Add takes the next frame.
func (m *Measures) Add(f *sim.Frame) {
	stepped := f.Stepped - time.Duration(f.Rollback)*f.FixedDelta
	m.stepped += stepped
	if isActive(f) {
		m.Whole.Real += f.Gap
		m.Whole.Due += time.Duration(float64(f.Gap) * f.Scale())
		m.Whole.Game += stepped - time.Duration(f.SingleSteps)*f.FixedDelta
	} else {
		m.moving, m.lastPicture.at = false, f.Time
	}
	m.addSteps(f)
	m.addPicture(f)
	for i := len(starts) - 1; i >= 0 && f.Time <= starts[i]; i-- {
		m.unsettled[i] = m.Whole
	}
}

func (m *Measures) addSteps(f *sim.Frame) {
	if f.Steps == 0 || f.Source.KnowsRules() {
		return
	}
	shortest, longest := f.Observed().ShortestStep, f.Observed().LongestStep
	if !m.hasStepped {
		m.hasStepped, m.ShortestStep = true, shortest
	}
	m.ShortestStep, m.LongestStep = min(m.ShortestStep, shortest), max(m.LongestStep, longest)
}

func (m *Measures) addPicture(f *sim.Frame) {
	shown := f.End() - f.ChoreTime
	m.LongestPicture = max(m.LongestPicture, shown-m.lastPicture.at)
	// For a loop that never draws, such as a server's, each frame counts.
	if f.Render || !m.hasDrawn {
		m.addLeap(f.Scale())
		m.lastPicture.at, m.lastPicture.game = shown, m.Whole.Game
	}
	before := m.position
	switch {
	case f.Render && f.Settings.Drawn() == sim.Stepped:
		m.position = inSeconds(m.stepped)
	case f.Render:
		m.position = inSeconds(m.stepped - f.DrawDelay())
	case !f.Source.Editable() || !m.hasDrawn:
		return // a user's frame that draws nothing shows the last picture again
	}
	if m.moving {
		s, move := &m.Whole, m.position-before
		s.Moved += move
		move, took := move/f.Scale(), inSeconds(s.Real-m.lastMove)
		s.moves, s.moveSquares, s.moveTimes, s.timeSquares = s.moves+1, s.moveSquares+move*move, s.moveTimes+move*took, s.timeSquares+took*took
		if f.Render {
			s.Pictures++
			s.movedIn += s.Due - m.lastPicture.due
		}
	}
	if f.Render {
		m.lastPicture.due = m.Whole.Due
	}
	m.drewFractions = m.drewFractions || m.hasDrawn && math.Abs(math.Remainder(m.position-before, 1)) > 1e-6
	m.lastMove, m.moving, m.hasDrawn = m.Whole.Real, true, true
}

func (m *Measures) addLeap(scale float64) {
	m.furthestBehind = max(m.furthestBehind, m.Whole.Due-m.lastPicture.game)
	leap, madeUp := m.Whole.Game-m.lastPicture.game, m.furthestBehind-max(0, m.Whole.behind())
	if scale > 1 {
		leap, madeUp = time.Duration(float64(leap)/scale), time.Duration(float64(madeUp)/scale)
	}
	m.Leap, m.MadeUp = max(m.Leap, leap), max(m.MadeUp, madeUp)
}

// MotionLimit returns the motion error that a player would see, in ms.
func (m *Measures) MotionLimit(unit float64) float64 {
	if m.drewFractions || math.Abs(unit) < fewestUnits {
		return visibleMotionError
	}
	return max(visibleMotionError, 1000*roundingError/math.Abs(unit))
}

// StepsVary reports whether the steps were of different lengths.
func (m *Measures) StepsVary() bool { return m.LongestStep-m.ShortestStep > sameStep }

func ratio(a, b float64) float64 { return a / cmp.Or(b, math.Inf(1)) }

// inSeconds runs for every frame, and is quicker than [time.Duration.Seconds].
func inSeconds(d time.Duration) float64 { return float64(d) * 1e-9 }
