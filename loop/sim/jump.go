package sim

import "math"

const (
	jumpSpeed = 800.0  // cm/s
	gravity   = 3200.0 // cm/s²

	// IdealPeak is the height in cm that a [Jump] would reach with infinitely
	// short updates.
	IdealPeak = jumpSpeed * jumpSpeed / (2 * gravity)
)

// Jump is a toy game that the frames drive: a figure that jumps again and
// again, moved as most games do it, by "speed −= gravity × dt; height += speed
// × dt". How high it gets depends on dt, which is the case for fixed steps.
type Jump struct {
	// Height is in cm. Peak is the top of the last jump, or 0 before the first.
	Height, Peak float64
	lost         float64 // speed lost to gravity since take-off
}

// Add runs the frame's updates.
func (j *Jump) Add(f *Frame) {
	if f.Steps == 0 || f.Stepped == 0 {
		return
	}
	n := float64(f.Steps)
	dt := float64(f.Stepped) / (n * second)
	speed := jumpSpeed - j.lost
	// The sum of k updates, since a frame may run a million.
	after := func(k float64) float64 { return j.Height + k*dt*(speed-gravity/2*dt*(k+1)) }
	j.lost += n * gravity * dt
	if speed > 0 && j.lost >= jumpSpeed {
		j.Peak = after(math.Floor(speed / (gravity * dt)))
	}
	j.Height = after(n)
	if j.Height <= 0 {
		j.Height, j.lost = 0, 0
	}
}
