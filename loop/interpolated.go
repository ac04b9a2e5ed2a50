package loop

import "time"

// Interpolated keeps a value's last two stepped states, so that it can be
// drawn between them. What it gives is exactly one step behind stepped time
// plus leftover: that delay is the price of even motion. Make one with
// [NewInterpolated].
type Interpolated[T any] struct {
	previous, current T
	lerp              func(from, to T, alpha float64) T
}

// NewInterpolated starts at rest at value. lerp blends two states: see [Lerp].
func NewInterpolated[T any](value T, lerp func(from, to T, alpha float64) T) *Interpolated[T] {
	return &Interpolated[T]{previous: value, current: value, lerp: lerp}
}

// Push records the state after a step. Call it on every step, even at rest.
func (v *Interpolated[T]) Push(value T) { v.previous, v.current = v.current, value }

// Reset jumps to value, so that a teleport is not drawn as a slide.
func (v *Interpolated[T]) Reset(value T) { v.previous, v.current = value, value }

// At returns the state to draw for a frame's alpha.
func (v *Interpolated[T]) At(alpha float64) T {
	if v.lerp == nil {
		panic("loop: this Interpolated has no lerp function; give one to NewInterpolated")
	}
	return v.lerp(v.previous, v.current, alpha)
}

// Lerp blends two numbers in a straight line.
func Lerp[T ~float32 | ~float64](from, to T, alpha float64) T { return from + (to-from)*T(alpha) }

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
