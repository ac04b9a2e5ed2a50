package loop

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
