package sim_test

import (
	"fmt"
	"testing"
	"time"
)

func TestMistakesReallyRun(t *testing.T) {
	for words, want := range map[string]string{
		"display=30":                      "speed 1.00, alpha 0.5, motion error 0",
		"display=30 mistake=if-for-while": "speed 0.50, alpha 30.5, motion error 0",
		"display=30 mistake=if-for-while 500ms:mistake=none": "speed 1.00, alpha 0.5, motion error 0",
		"display=50 mistake=clear-leftover":                  "speed 0.83, alpha 0.0, motion error 3",
		"display=144 mistake=clear-leftover":                 "speed 0.00, alpha 0.0, motion error 7",
		"step-rate=10 mistake=early-alpha":                   "speed 1.00, alpha 0.5, motion error 58",
	} {
		run := begin(t, scenario(t, words))
		all, totals := frames(run, time.Second), run.Totals()
		if got := fmt.Sprintf("speed %.2f, alpha %.1f, motion error %.0f", totals.GameSpeed(), all[len(all)-1].Alpha, totals.Motion.Interpolated()); got != want {
			t.Errorf("%s: %s, want %s", words, got, want)
		}
	}
}
