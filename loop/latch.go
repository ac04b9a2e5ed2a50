package loop

import "sync/atomic"

// Latch hands the presses of one button to the steps, one press a step.
//
// A "just pressed" flag that lasts one frame does not work with fixed steps:
// a frame that runs no step loses the press, and one that runs two doubles it.
// A latch keeps each press until a step takes it, through pauses too. It only
// counts, so any number may wait.
//
// The zero value is empty. It is safe for concurrent use.
type Latch struct{ waiting atomic.Int64 }

// Press records a press. Call it from wherever input arrives.
func (l *Latch) Press() { l.waiting.Add(1) }

// Take uses up one press, and reports whether there was one. Call it once in
// each FixedUpdate.
func (l *Latch) Take() bool {
	for {
		n := l.waiting.Load()
		taken := l.waiting.CompareAndSwap(n, max(0, n-1))
		if taken {
			return n > 0
		}
	}
}

// Clear forgets the presses that wait, such as those made in a pause menu.
func (l *Latch) Clear() { l.waiting.Store(0) }
