package judge

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// These say how much harm a run has, and give the figures beside a remedy.

func sumOf(these ...fault) func(*Evidence) float64 {
	return func(e *Evidence) (sum float64) {
		all := e.faults()
		for _, f := range these {
			sum += all[f]
		}
		return sum
	}
}

// timeOff returns the nanoseconds that were lost or gained. What guards took is part of a wrong speed.
func (e *Evidence) timeOff() float64 {
	all := e.faults()
	return max(all[offSpeed], all[guarded]) + all[lostTime]
}

func badPictures(e *Evidence) float64 {
	return float64(e.uneven)/float64(e.Frames) + e.missingPictures()
}

func shownSlips(e *Evidence) float64 { return sizeIf(e.drewStepped, e.rhythm.late+e.rhythm.early) }

func paceFigures(e *Evidence) string {
	return say("game speed %v, %v frames/s", words.Percent(e.Speed()), e.FrameRate()) + sayIf(e.Frozen != "", ", then frozen")
}

func evenFigures(e *Evidence) string {
	return say("%v, %v frames/s", words.Count(e.uneven+e.held, "uneven frame"), e.FrameRate())
}

func motionFigures(e *Evidence) string { return fmt.Sprintf("motion error %.2f ms", e.MotionError()) }

func speedAndMotionFigures(e *Evidence) string {
	return "game speed " + words.Percent(e.Speed()) + ", " + motionFigures(e)
}

func lossFigures(e *Evidence) string { return say("%v lost", time.Duration(e.timeOff())) }

func leapFigures(e *Evidence) string {
	return say("at most %v of the game made up at once", max(e.Measures.Leap, e.Measures.MadeUp))
}

func slipFigures(e *Evidence) string {
	return words.Count(e.rhythm.late+e.rhythm.early, "step") + " out of rhythm, " + motionFigures(e)
}

func jumpFigures(e *Evidence) string { return say("the test jump peaks at %v cm", e.jump.Peak) }

func pressFigures(e *Evidence) string {
	return sayIf(e.Presses.Count > 0, "%v lost, %v doubled; ", e.Presses.Lost, e.Presses.Doubled) +
		words.Percent(e.share(e.losing)) + " of presses would be lost, and " + words.Percent(e.share(e.doubling)) + " doubled"
}
