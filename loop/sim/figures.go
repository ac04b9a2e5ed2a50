package sim

import (
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Figure is a named number of a frame or of totals. Reports print figures, and
// lessons ask about them. Scripts and lesson files rely on the names.
type Figure struct {
	Name string
	// Words name it in a sentence, after "the" or "this frame's".
	Words string
	// Value is in ms for a time, and 0 or 1 for a flag.
	Value float64
	// Decimals is how many to show to people: 0 for a count or a flag.
	Decimals int
}

// Unit returns what follows the value in a sentence.
func (f Figure) Unit() string {
	return textIf(strings.HasSuffix(f.Name, "_ms"), " ms")
}

func timed(name, said string, d time.Duration) Figure {
	return Figure{name, said, words.Ms(d), 1}
}

func counted(name, said string, n int) Figure { return Figure{name, said, float64(n), 0} }

func flagged(name, said string, on bool) Figure { return Figure{name, said, bit(on), 0} }

// AppendColumns appends the figures that are the CSV's columns, in their order.
func (f *Frame) AppendColumns(to []Figure) []Figure {
	return append(to,
		counted("frame", "number", f.Index),
		timed("time_ms", "time", f.Time),
		timed("raw_ms", "length", f.RawDelta),
		timed("unscaled_ms", "unscaled time", f.UnscaledDelta),
		timed("game_ms", "game time", f.FrameDelta),
		counted("owed", "number of steps owed", f.Owed),
		counted("steps", "number of steps", f.Steps),
		timed("leftover_ms", "leftover", f.Leftover),
		Figure{"alpha", "alpha", f.alphaBelow(0.999999), 2},
		timed("ahead_ms", "time ahead", f.Ahead),
		flagged("render", "render", f.Render),
		timed("render_delta_ms", "time between draws", f.RenderDelta),
		flagged("clamped", "clamped", f.Clamped),
		flagged("panicked", "panicked", f.Panicked),
		flagged("snapped", "snapped", f.Snapped),
		flagged("halved", "halved", f.Halved),
		timed("dropped_ms", "time dropped", f.Dropped),
		timed("step_ms", "step time", f.StepTime),
		timed("draw_ms", "draw time", f.DrawTime),
		timed("slept_ms", "time slept", f.Slept),
		timed("carried_ms", "time carried in", f.Carried),
		timed("stepped_ms", "time stepped", f.Stepped),
		flagged("paused", "paused", f.Paused),
		counted("chores", "number of chores", f.Chores),
		counted("chores_left", "number of chores left", f.ChoresLeft),
		counted("presses", "number of presses", f.Presses.Count),
		counted("presses_lost", "number of lost presses", f.Presses.Lost),
		counted("presses_doubled", "number of doubled presses", f.Presses.Doubled),
		timed("stall_ms", "stall", f.Stall),
		timed("limited_ms", "limiter's sleep", f.Limited),
		timed("overslept_ms", "time overslept", f.Overslept),
	)
}

// AppendFigures appends the columns, and then the figures that only lessons use.
func (f *Frame) AppendFigures(to []Figure) []Figure {
	return append(f.AppendColumns(to),
		timed("step_length_ms", "step length", f.FixedDelta),
		timed("draw_delay_ms", "draw delay", f.DrawDelay()+f.Leftover),
		timed("retry_in_ms", "time until the retry", f.RetryIn),
		flagged("sleeps", "number of sleeps", f.Sleeps),
	)
}

// AppendColumns appends the figures that begin a run's JSON, in their order.
func (t *Totals) AppendColumns(to []Figure) []Figure {
	return append(to,
		counted("frames", "number of frames", t.Frames),
		counted("renders", "number of draws", t.Renders),
		counted("steps", "number of steps", t.Steps),
		timed("real_ms", "time watched", t.Real),
		timed("stepped_ms", "time stepped", t.Stepped),
		timed("leftover_ms", "leftover", t.Leftover),
		timed("dropped_ms", "time dropped", t.Dropped),
		timed("clamped_ms", "time lost to the clamp", t.Clamped),
		counted("clamps", "number of clamps", t.Clamps),
		counted("panics", "number of panics", t.Panics),
		Figure{"game_speed", "game speed", t.GameSpeed(), 2},
		timed("slept_ms", "time slept", t.Slept),
		timed("snapped_ms", "time snapped", t.Snapped),
		timed("clock_error_ms", "clock error", t.ClockError),
		timed("passed_ms", "time passed", t.Passed),
		timed("paused_ms", "time paused", t.Paused),
		timed("game_ms", "game time", t.Game),
		timed("start_leftover_ms", "start leftover", t.StartLeftover),
		timed("shift_ms", "shift", t.Shift),
		timed("lead_ms", "lead", t.Lead),
	)
}

// AppendFigures appends the columns, and then the figures that only lessons use.
func (t *Totals) AppendFigures(to []Figure) []Figure {
	seconds := max(t.Real, 1).Seconds()
	return append(t.AppendColumns(to),
		Figure{"frames_per_second", "frame rate", float64(t.Frames) / seconds, 0},
		Figure{"steps_per_second", "step rate", float64(t.Steps) / seconds, 0},
		Figure{"renders_per_second", "draw rate", float64(t.Renders) / seconds, 0},
		Figure{"stepped_error_ms", "judder without a blend", t.Motion.Stepped(), 1},
		Figure{"interpolated_error_ms", "judder with a blend", t.Motion.Interpolated(), 1},
		counted("skipped_draws", "number of skipped draws", t.Frames-t.Renders),
		counted("walls_passed", "number of walls passed through", t.WallsPassed),
		counted("unseen_hits", "number of unseen hits", t.UnseenHits),
		counted("presses", "number of presses", t.Presses.Count),
		counted("presses_lost", "number of lost presses", t.Presses.Lost),
		counted("presses_doubled", "number of doubled presses", t.Presses.Doubled),
		timed("latency_ms", "latency", t.Presses.Latency()),
		timed("worst_latency_ms", "worst latency", t.Presses.WorstLatency),
		counted("no_step_frames", "number of frames with no step", t.StepsPerFrame.Count(0)),
		counted("one_step_frames", "number of frames with one step", t.StepsPerFrame.Count(1)),
		counted("two_step_frames", "number of frames with two steps", t.StepsPerFrame.Count(2)),
		counted("no_step_renders", "number of draws with no step", t.StepsPerRender.Count(0)),
		counted("one_step_renders", "number of draws with one step", t.StepsPerRender.Count(1)),
		counted("two_step_renders", "number of draws with two steps", t.StepsPerRender.Count(2)),
	)
}
