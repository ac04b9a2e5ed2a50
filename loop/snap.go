package loop

import (
	"math"
	"time"
)

const (
	// lockRange is how far a period may be from fitting the step length and
	// still be taken as fitting: 59.94 Hz locks to 60 steps, 61 Hz does not.
	lockRange = 0.01
	// forgiveness is a margin on the lock's measured error, so that noise in
	// the measurement never adds up to a cell and breaks an even pattern.
	forgiveness = 1.25
	// commensurate is the float error allowed in a ratio that should be whole.
	commensurate = 1e-9
)

// snapper replaces jittery deltas with whole periods, and keeps account of the
// time that this moves, so that only a lock changes the speed of the game.
type snapper struct {
	rounder rounder
	period  float64 // in force for the last snapped delta
	locked  bool
	drift   float64 // game nanoseconds that snapping took from deltas
	debt    float64 // game nanoseconds that re-centring took from the leftover
}

// snap returns the delta to use, and whether it was snapped.
func (s *snapper) snap(delta, tolerance time.Duration, measured, step, scale float64) (time.Duration, bool) {
	if measured == 0 {
		return delta, false
	}
	s.period, s.locked = lock(measured, step)
	n, off := onGrid(float64(delta), s.period)
	if n < 1 || off > float64(tolerance) {
		return delta, false
	}
	s.drift += (float64(delta) - n*s.period) * scale
	forgiven := forgiveness * n * math.Abs(measured-s.period) * scale
	s.drift -= max(-forgiven, min(s.drift, forgiven))
	return s.rounder.round(n * s.period), true
}

// lock returns the multiple or divisor of the step that the period is near,
// or else the period itself.
func lock(period, step float64) (float64, bool) {
	exact := step * math.Round(period/step)
	if period < step {
		exact = step / math.Round(step/period)
	}
	if math.Abs(period-exact) <= lockRange*exact {
		return exact, true
	}
	return period, false
}

// shift returns the game nanoseconds to add to the leftover after a snapped
// frame: what centres it in its cell, and a whole cell of what is owed.
func (s *snapper) shift(leftover, step, scale float64) float64 {
	frame := s.period * scale
	cell := min(frame, step)
	var shift float64
	// Where cells don't tile the step, as at a time scale of 0.7, there is no
	// middle that lasts.
	if _, off := onGrid(max(frame, step), cell); s.locked && off < commensurate*step {
		shift = (math.Floor(max(leftover, 0)/cell)+0.5)*cell - leftover
	}
	switch owed := s.debt + s.drift - shift; {
	case owed >= cell:
		shift += cell
	case owed <= -cell && leftover+shift >= cell:
		shift -= cell
	}
	s.debt -= shift
	return shift
}
