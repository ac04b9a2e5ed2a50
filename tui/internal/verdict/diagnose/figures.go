package diagnose

import (
	"fmt"
	"strings"

	"github.com/hitchlab/hitchlab/tui/internal/verdict/words"
)

// These are the measures of harm that findings share, and their figures.

func lostTime(e *Evidence) float64 { return e.lostTime() }

func unevenFrames(e *Evidence) float64 { return float64(e.unevenFrames) }

func motionError(e *Evidence) float64 { return e.MotionError() }

// allOrNothing is the harm of a finding that must go altogether.
func allOrNothing(*Evidence) float64 { return 0 }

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

func lossFigures(e *Evidence) string { return words.Length(e.Dropped+e.Clamped) + " lost" }

func motionFigures(e *Evidence) string { return fmt.Sprintf("motion error %.2f ms", e.MotionError()) }

// losses says what the guards did in some frames.
func (g *group) losses() string {
	var parts []string
	if g.clamps > 0 {
		parts = append(parts, "the clamp cut off "+words.Length(g.clamped))
	}
	if g.panics > 0 {
		parts = append(parts, "the step limit dropped "+words.Length(g.dropped))
	}
	return strings.Join(parts, ", and ")
}

// worst describes some frames by the longest of them.
func (g *group) worst() string {
	when := words.Length(g.longest) + ", at " + words.Length(g.at)
	if g.frames == 1 {
		return "one frame took " + when
	}
	return fmt.Sprintf("%d frames were long, and the worst took %s", g.frames, when)
}
