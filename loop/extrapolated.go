package loop

import "time"

// Extrapolated keeps a value's newest stepped state, so that it can be drawn
// carried on by the leftover. Unlike [Interpolated] it is not a step late, but
// it is a guess: it overshoots whenever the motion changes.
type Extrapolated[T any] struct {
	state T
	step  time.Duration
	carry func(state T, by time.Duration) T
}

// NewExtrapolated starts at state. carry moves a state on at its own velocity.
func NewExtrapolated[T any](state T, carry func(state T, by time.Duration) T) *Extrapolated[T] {
	return &Extrapolated[T]{state: state, carry: carry}
}

// Push records the state after a step of that length.
func (v *Extrapolated[T]) Push(state T, fixedDelta time.Duration) {
	v.state, v.step = state, fixedDelta
}

// At returns the state to draw for a frame's alpha.
func (v *Extrapolated[T]) At(alpha float64) T {
	if v.carry == nil {
		panic("loop: make an Extrapolated with NewExtrapolated, and give it a carry function")
	}
	return v.carry(v.state, toDuration(alpha*float64(v.step)))
}
