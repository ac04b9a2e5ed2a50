package diagnose

import (
	"fmt"

	"github.com/hitchlab/hitchlab/tui/internal/verdict/words"
)

// measure says how bad a run is in one respect.
type measure struct {
	// harm is what a remedy must halve, unless it removes the finding. With
	// none, it must remove it.
	harm func(*Evidence) float64
	// figures are shown before and after a remedy.
	figures func(*Evidence) string
}

var (
	byPace         = measure{figures: paceFigures}
	bySlowness     = measure{(*Evidence).lostTime, paceFigures}
	byTimeStuck    = measure{func(e *Evidence) float64 { return e.long.stuck.time.Seconds() }, paceFigures}
	bySkippedDraws = measure{func(e *Evidence) float64 { return e.share(e.behind) }, paceFigures}
	byEvenness     = measure{figures: evenFigures}
	byUnevenFrames = measure{func(e *Evidence) float64 { return float64(e.unevenFrames) }, evenFigures}
	byMotion       = measure{(*Evidence).MotionError, motionFigures}
	byLostTime     = measure{(*Evidence).lostTime, func(e *Evidence) string { return words.Length(e.Dropped+e.Clamped) + " lost" }}

	byLostPresses    = measure{func(e *Evidence) float64 { return float64(e.Presses.Lost) }, pressFigures}
	byDoubledPresses = measure{func(e *Evidence) float64 { return float64(e.Presses.Doubled) }, pressFigures}

	bySpeedAndMotion = measure{figures: func(e *Evidence) string { return "game speed " + words.Percent(e.Speed()) + ", " + motionFigures(e) }}
	byJump           = measure{figures: func(e *Evidence) string { return fmt.Sprintf("the test jump peaks at %.1f cm", e.jump.Peak) }}

	byLeap = measure{
		func(e *Evidence) float64 { return e.mostStepped.Seconds() },
		func(e *Evidence) string {
			return "at most " + words.Length(e.mostStepped) + " of the game in one frame"
		},
	}
	bySlips = measure{
		func(e *Evidence) float64 { return float64(e.slips()) },
		func(e *Evidence) string {
			return words.Count(e.slips(), "step") + " out of rhythm, " + motionFigures(e)
		},
	}
)

func paceFigures(e *Evidence) string {
	text := "game speed " + words.Percent(e.Speed()) + ", " + words.Number(e.FrameRate(), 1) + " frames/s"
	if e.Frozen != "" {
		text += ", then frozen"
	}
	return text
}

func evenFigures(e *Evidence) string {
	return words.Count(e.unevenFrames, "uneven frame") + ", " + words.Number(e.FrameRate(), 1) + " frames/s"
}

func motionFigures(e *Evidence) string { return fmt.Sprintf("motion error %.2f ms", e.MotionError()) }

func pressFigures(e *Evidence) string {
	return fmt.Sprintf("%d lost, %d doubled", e.Presses.Lost, e.Presses.Doubled)
}
