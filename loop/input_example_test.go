package loop_test

import (
	"fmt"
	"log"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// The press comes before a frame that runs no step, and is not lost.
func ExampleLatch() {
	var source loop.ManualSource
	var jump loop.Latch
	game, err := loop.NewGameLoop(&source, loop.DefaultGameLoopOptions(), loop.Callbacks{
		Frame: func(f loop.FrameSchedule) { fmt.Println("a frame of", f.Steps, "steps") },
		FixedUpdate: func(time.Duration, int) {
			if jump.Take() {
				fmt.Println("jump")
			}
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	game.Start()
	jump.Press() // safe from any goroutine
	source.Frame(0)
	source.Frame(35 * time.Millisecond)
	// Output:
	// a frame of 0 steps
	// a frame of 2 steps
	// jump
}

func ExampleExtrapolated() {
	type ball struct{ x, speed float64 }
	drawn := loop.NewExtrapolated(ball{}, func(b ball, by time.Duration) ball {
		b.x += b.speed * by.Seconds()
		return b
	})
	drawn.Push(ball{x: 20, speed: 100}, 100*time.Millisecond) // in FixedUpdate
	fmt.Println(drawn.At(0.25).x)                             // in Update, with its alpha
	// Output: 22.5
}
