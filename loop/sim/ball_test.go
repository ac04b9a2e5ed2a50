package sim_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// played returns what happens to the games in the first seconds of a run.
func played(t *testing.T, words string) sim.Game {
	game := sim.SelfPlayingGame()
	for _, f := range frames(begin(t, scenario(t, words)), 8*time.Second) {
		game.Add(&f)
	}
	return game
}

func TestOnlyALongUpdateCarriesTheBallThroughWheneverItComes(t *testing.T) {
	for words, want := range map[string]int{
		"loop=variable": 1, "loop=variable display=144": 1, "loop=variable display=30": 1,
		"": 0, "display=10 max-steps=off": 0, "step-rate=30": 0, "loop=ahead": 0,
	} {
		for at := 500; at < 700; at += 7 {
			if got := played(t, fmt.Sprintf("%s %dms:hitch=120ms", words, at)).Ball.Passed; int(got) != want {
				t.Errorf("%s, with a hitch at %d ms: through the wall %d times, want %d", words, at, got, want)
			}
		}
	}
}

func TestAHitIsUnseenOnlyIfNoDrawShowedTheRunnerAtTheBlock(t *testing.T) {
	for words, want := range map[string]int{
		"max-frame-delta=off max-steps=off 1s:hitch=5s": 4, // the blocks at 1.8, 3, 4.4 and 5.3 s
		"max-steps=off 1s:hitch=5s":                     0,
		"100ms:press":                                   0, // it hits every block, in plain view
		"display=30 100ms:press":                        0,
	} {
		if got := played(t, words).Runner.Unseen; int(got) != want {
			t.Errorf("%s: %d unseen hits, want %d", words, got, want)
		}
	}
}
