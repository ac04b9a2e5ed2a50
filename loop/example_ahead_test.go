package loop_test

import (
	"fmt"
	"log"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// manualClock moves only when told to, so that the output is always the same.
type manualClock struct{ now time.Duration }

func (c *manualClock) Now() time.Duration { return c.now }

// After a rollback the loop steps without drawing until it is ahead again. A
// game calls Run, which does this sleeping and cycling on the real clock.
func ExampleAheadLoop() {
	clock := &manualClock{}
	l, err := loop.NewAheadLoop(clock, loop.DefaultAheadOptions(), loop.AheadCallbacks{})
	if err != nil {
		log.Fatal(err)
	}
	l.Rollback(2)
	for range 3 {
		clock.now += l.Wait()
		c := l.Cycle()
		fmt.Println("ahead", c.Ahead.Round(time.Millisecond), "drawn", c.Render)
	}
	// Output:
	// ahead -8ms drawn false
	// ahead 8ms drawn true
	// ahead 17ms drawn true
}
