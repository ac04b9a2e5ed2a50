// Followed is a small game on package loop that prints its frame times and
// steps, so that hitchlab can draw them while it runs:
//
//	go run ./loop/examples/followed | hitchlab --capture - --follow
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

func main() {
	fps := flag.Float64("fps", 60, "frames a second")
	length := flag.Duration("for", time.Minute, "how long to run")
	flag.Parse()
	if err := play(*fps, *length); err != nil {
		log.Fatal(err)
	}
}

func play(fps float64, length time.Duration) error {
	source, err := loop.NewTickerSource(fps)
	if err != nil {
		return err
	}
	ctx, stop := context.WithTimeout(context.Background(), length)
	defer stop()

	options := loop.DefaultGameLoopOptions()
	fmt.Printf("# step-rate=%g\nframe_ms,steps\n", options.FixedFPS)

	var ball ball
	game, err := loop.NewGameLoop(source, options, loop.Callbacks{
		Frame: func(f loop.FrameSchedule) {
			// RawDelta is the time before any clamp. Stdout has no buffer to flush.
			if f.RawDelta == 0 {
				return
			}
			if _, err := fmt.Printf("%.3f,%d\n", f.RawDelta.Seconds()*1000, f.Steps); err != nil {
				stop() // hitchlab has quit, and on Windows no signal says so
			}
		},
		FixedUpdate: func(dt time.Duration, _ int) {
			if ball.fall(dt.Seconds()) {
				time.Sleep(120 * time.Millisecond) // as if it loaded the bounce's sound each time
			}
		},
	})
	if err != nil {
		return err
	}
	game.Start()
	_ = source.Run(ctx) // its error says only that ctx has ended
	return nil
}

// ball is the whole game. It bounces every three seconds.
type ball struct{ height, speed float64 }

func (b *ball) fall(seconds float64) (bounced bool) {
	const gravity, push = 10, 15
	b.speed -= gravity * seconds
	if b.height += b.speed * seconds; b.height > 0 {
		return false
	}
	b.height, b.speed = 0, push
	return true
}
