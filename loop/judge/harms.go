package judge

import (
	"fmt"

	"github.com/hitchlab/hitchlab/loop/words"
)

// measure says how bad a run is in one respect.
type measure struct {
	// harm is what a remedy must halve, unless it removes the finding. With
	// none, it must remove it.
	harm func(*Evidence) float64
	// figures are shown before and after a remedy.
	figures func(*Evidence) string
	// otherDisplays are the rates on which to show a gain that the run's own display hides.
	otherDisplays []float64
}

// improves reports that the second run is better, and that the figures show it.
func (m measure) improves(before, after *Evidence) bool {
	if m.figures(before) == m.figures(after) {
		return false
	}
	if m.harm == nil {
		return before.relief(after) > 0
	}
	return m.harm(after) < m.harm(before)
}

var (
	byPace           = measure{figures: paceFigures}
	bySlowness       = measure{harm: (*Evidence).lostTime, figures: paceFigures}
	byTimeStuck      = measure{harm: func(e *Evidence) float64 { return e.long.stuck.time.Seconds() }, figures: paceFigures}
	bySkippedDraws   = measure{harm: func(e *Evidence) float64 { return e.share(e.behind) }, figures: paceFigures}
	byEvenness       = measure{figures: evenFigures}
	byUnevenFrames   = measure{harm: (*Evidence).unevenCount, figures: evenFigures}
	byBadPictures    = measure{harm: func(e *Evidence) float64 { return e.share(e.unevenFrames) + e.missingRenders() }, figures: evenFigures}
	byMotion         = measure{harm: (*Evidence).MotionError, figures: motionFigures}
	byLostTime       = measure{harm: (*Evidence).lostTime, figures: lossFigures}
	byLostPresses    = measure{harm: func(e *Evidence) float64 { return float64(e.Presses.Lost) + e.losingShare() }, figures: pressFigures}
	byDoubledPresses = measure{harm: func(e *Evidence) float64 { return float64(e.Presses.Doubled) + e.doublingShare() }, figures: pressFigures}
	byLeap           = measure{harm: func(e *Evidence) float64 { return e.mostStepped.Seconds() }, figures: leapFigures}
	bySlips          = measure{harm: func(e *Evidence) float64 { return float64(e.slips()) * oneIf(e.showsSteps()) }, figures: slipFigures}
	bySpeedAndMotion = measure{figures: speedAndMotionFigures, otherDisplays: []float64{144, 30}}
	bySpeedAnywhere  = measure{(*Evidence).lostTime, paceFigures, []float64{144, 30}}
	byJumpAnywhere   = measure{func(e *Evidence) float64 { return oneIf(e.kind().Stretches) }, jumpFigures, []float64{30, 144}}
)

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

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

func speedAndMotionFigures(e *Evidence) string {
	return "game speed " + words.Percent(e.Speed()) + ", " + motionFigures(e)
}

func lossFigures(e *Evidence) string { return words.Length(e.Dropped+e.Clamped) + " lost" }

func leapFigures(e *Evidence) string {
	return "at most " + words.Length(e.mostStepped) + " of the game in one frame"
}

func slipFigures(e *Evidence) string {
	return words.Count(e.slips(), "step") + " out of rhythm, " + motionFigures(e)
}

func jumpFigures(e *Evidence) string {
	return fmt.Sprintf("the test jump peaks at %.1f cm", e.jump.Peak)
}

func pressFigures(e *Evidence) string {
	risk := words.Percent(e.losingShare()) + " of presses would be lost, and " + words.Percent(e.doublingShare()) + " doubled"
	if e.Presses.Count == 0 {
		return risk
	}
	return fmt.Sprintf("%d lost, %d doubled; %s", e.Presses.Lost, e.Presses.Doubled, risk)
}
