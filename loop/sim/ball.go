package sim

import "time"

// The sizes of a [Ball] and its walls, in cm. An update under 35 ms always
// finds the ball touching a wall, and one of 120 ms carries it through from anywhere.
const (
	// BallRange is how far its middle moves from touching one wall to touching the other.
	BallRange     = 80.0
	BallRadius    = 14.0
	WallThickness = 7.0

	ballSpeed = 1000.0 // cm/s
)

// Ball is a toy game that the frames drive: a fast ball between two thin walls.
// As in most games, an update moves it and then looks for a hit, so a long
// update can carry it through a wall. The next one puts it back.
type Ball struct {
	// Place is in cm from where it touches the left wall.
	Place float32
	// Passed is how often it has gone through.
	Passed   int32
	Leftward bool
}

// Outside reports that the last update carried it through a wall.
func (b *Ball) Outside() bool { return b.Place < 0 || b.Place > BallRange }

// Run takes a frame's updates, as if all were equally long. each, unless it is
// nil, is called after every one, with its length.
func (b *Ball) Run(f *Frame, each func(time.Duration)) {
	for range f.Steps {
		length := f.Stepped / time.Duration(f.Steps)
		b.update(length.Seconds())
		if each != nil {
			each(length)
		}
	}
}

func (b *Ball) update(dt float64) {
	if b.Outside() {
		b.Place, b.Leftward = 0, false
	}
	travel := float32(ballSpeed * dt)
	toWall, atWall := BallRange-b.Place, float32(BallRange)
	moved := b.Place + travel
	if b.Leftward {
		toWall, atWall, moved = b.Place, 0, b.Place-travel
	}
	switch {
	case travel < toWall:
		b.Place = moved
	case travel < toWall+2*BallRadius+WallThickness:
		b.Place, b.Leftward = atWall, !b.Leftward
	default:
		b.Place = moved
		b.Passed++
	}
}
