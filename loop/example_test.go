package loop_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// A game in real time, which ends itself after five steps.
func ExampleGameLoop() {
	source, err := loop.NewTickerSource(144)
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()

	steps := 0
	game, err := loop.NewGameLoop(source, loop.DefaultGameLoopOptions(), loop.Callbacks{
		FixedUpdate: func(dt time.Duration, _ int) {
			if steps++; steps == 5 {
				fmt.Println("five steps of", dt)
				stop()
			}
		},
	})
	if err != nil {
		log.Print(err)
		return
	}
	game.Start()
	fmt.Println(source.Run(ctx))
	// Output:
	// five steps of 16.666667ms
	// context canceled
}

// Inside an engine that already calls you once a frame.
func ExampleFrameScheduler() {
	s, err := loop.NewFrameScheduler(loop.DefaultOptions())
	if err != nil {
		log.Fatal(err)
	}
	for _, now := range []time.Duration{0, 7, 14, 134} {
		f := s.Advance(now * time.Millisecond)
		fmt.Printf("%5v in: %d owed, %d run, alpha %.2f, panic %v\n", f.RawDelta, f.Owed, f.Steps, f.Alpha, f.Panicked)
	}
	// Output:
	//    0s in: 0 owed, 0 run, alpha 0.50, panic false
	//   7ms in: 0 owed, 0 run, alpha 0.92, panic false
	//   7ms in: 1 owed, 1 run, alpha 0.34, panic false
	// 120ms in: 7 owed, 5 run, alpha 0.50, panic true
}

// An editor that draws only when something has changed.
func ExampleGameLoop_Invalidate() {
	var source loop.ManualSource
	o := loop.DefaultGameLoopOptions()
	o.KeepAlive, o.TrailingRenders = func() bool { return false }, 0
	editor, err := loop.NewGameLoop(&source, o, loop.Callbacks{
		Update: func(delta time.Duration, _ float64) { fmt.Println("draw after", delta) },
		Sleep:  func() { fmt.Println("sleep") },
	})
	if err != nil {
		log.Fatal(err)
	}
	editor.Start()
	source.Frame(0)
	source.Frame(time.Second) // asleep, so nothing happens
	editor.Invalidate()       // safe from any goroutine
	source.Frame(time.Minute)
	// Output:
	// draw after 0s
	// sleep
	// draw after 0s
	// sleep
}

func ExampleInterpolated() {
	x := loop.NewInterpolated(0.0, loop.Lerp)
	x.Push(10) // in FixedUpdate
	x.Push(20)
	fmt.Println(x.At(0.25)) // in Update, with its alpha
	// Output: 12.5
}
