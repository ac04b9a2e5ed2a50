package loop_test

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// choreClock moves only when told to, so that the output is always the same.
type choreClock struct{ now time.Duration }

func (c *choreClock) Now() time.Duration { return c.now }

func ExampleFrameBudget() {
	clock := &choreClock{} // a game passes nil, for the real one
	budget, done := loop.NewFrameBudget(clock), 0
	for budget.Start(4 * time.Millisecond); !budget.Expired(); done++ {
		clock.now += 500 * time.Microsecond // one chore
	}
	fmt.Println(done, "chores this frame")
	// Output: 8 chores this frame
}
