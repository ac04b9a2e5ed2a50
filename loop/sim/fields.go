package sim

import (
	"slices"
	"time"
)

// Field is a named figure of a frame or of totals. Reports print them, and
// lessons ask about them. Times are in ms, and flags are 0 or 1.
type Field[T Frame | Totals] struct {
	Name string
	// Whole says that the figure never has decimals.
	Whole bool
	Of    func(*T) float64
}

func timeField[T Frame | Totals](name string, of func(*T) time.Duration) Field[T] {
	return Field[T]{name, false, func(v *T) float64 { return float64(of(v)) / millisecond }}
}

func countField[T Frame | Totals](name string, of func(*T) int) Field[T] {
	return Field[T]{name, true, func(v *T) float64 { return float64(of(v)) }}
}

func flagField(name string, of func(*Frame) bool) Field[Frame] {
	return Field[Frame]{name, true, func(f *Frame) float64 { return bit(of(f)) }}
}

var frameFields = []Field[Frame]{
	countField("frame", func(f *Frame) int { return f.Index }),
	timeField("time_ms", func(f *Frame) time.Duration { return f.Time }),
	timeField("raw_ms", func(f *Frame) time.Duration { return f.RawDelta }),
	timeField("unscaled_ms", func(f *Frame) time.Duration { return f.UnscaledDelta }),
	timeField("game_ms", func(f *Frame) time.Duration { return f.FrameDelta }),
	countField("owed", func(f *Frame) int { return f.Owed }),
	countField("steps", func(f *Frame) int { return f.Steps }),
	timeField("leftover_ms", func(f *Frame) time.Duration { return f.Leftover }),
	{"alpha", false, func(f *Frame) float64 { return f.alphaBelow(0.999999) }},
	timeField("ahead_ms", func(f *Frame) time.Duration { return f.Ahead }),
	flagField("render", func(f *Frame) bool { return f.Render }),
	timeField("render_delta_ms", func(f *Frame) time.Duration { return f.RenderDelta }),
	flagField("clamped", func(f *Frame) bool { return f.Clamped }),
	flagField("panicked", func(f *Frame) bool { return f.Panicked }),
	flagField("snapped", func(f *Frame) bool { return f.Snapped }),
	flagField("halved", func(f *Frame) bool { return f.Halved }),
	timeField("dropped_ms", func(f *Frame) time.Duration { return f.Dropped }),
	timeField("step_ms", func(f *Frame) time.Duration { return f.StepTime }),
	timeField("draw_ms", func(f *Frame) time.Duration { return f.DrawTime }),
	timeField("slept_ms", func(f *Frame) time.Duration { return f.Slept }),
	timeField("carried_ms", func(f *Frame) time.Duration { return f.Carried }),
	timeField("stepped_ms", func(f *Frame) time.Duration { return f.Stepped }),
	flagField("paused", func(f *Frame) bool { return f.Paused }),
	countField("chores", func(f *Frame) int { return f.Chores }),
	countField("chores_left", func(f *Frame) int { return f.ChoresLeft }),
	countField("presses", func(f *Frame) int { return f.Presses.Count }),
	countField("presses_lost", func(f *Frame) int { return f.Presses.Lost }),
	countField("presses_doubled", func(f *Frame) int { return f.Presses.Doubled }),
	timeField("stall_ms", func(f *Frame) time.Duration { return f.Stall }),
	timeField("limited_ms", func(f *Frame) time.Duration { return f.Limited }),
	timeField("overslept_ms", func(f *Frame) time.Duration { return f.Overslept }),
}

var totalFields = []Field[Totals]{
	countField("frames", func(t *Totals) int { return t.Frames }),
	countField("renders", func(t *Totals) int { return t.Renders }),
	countField("steps", func(t *Totals) int { return t.Steps }),
	timeField("real_ms", func(t *Totals) time.Duration { return t.Real }),
	timeField("stepped_ms", func(t *Totals) time.Duration { return t.Stepped }),
	timeField("leftover_ms", func(t *Totals) time.Duration { return t.Leftover }),
	timeField("dropped_ms", func(t *Totals) time.Duration { return t.Dropped }),
	timeField("clamped_ms", func(t *Totals) time.Duration { return t.Clamped }),
	countField("clamps", func(t *Totals) int { return t.Clamps }),
	countField("panics", func(t *Totals) int { return t.Panics }),
	{"game_speed", false, func(t *Totals) float64 { return t.GameSpeed() }},
	timeField("slept_ms", func(t *Totals) time.Duration { return t.Slept }),
	timeField("snapped_ms", func(t *Totals) time.Duration { return t.Snapped }),
	timeField("clock_error_ms", func(t *Totals) time.Duration { return t.ClockError }),
	timeField("passed_ms", func(t *Totals) time.Duration { return t.Passed }),
	timeField("paused_ms", func(t *Totals) time.Duration { return t.Paused }),
	timeField("game_ms", func(t *Totals) time.Duration { return t.Game }),
	timeField("start_leftover_ms", func(t *Totals) time.Duration { return t.StartLeftover }),
	timeField("shift_ms", func(t *Totals) time.Duration { return t.Shift }),
	timeField("lead_ms", func(t *Totals) time.Duration { return t.Lead }),
}

// FrameFields returns the figures of a frame, in the order of the CSV columns.
func FrameFields() []Field[Frame] { return slices.Clone(frameFields) }

// TotalFields returns the plain figures of totals.
func TotalFields() []Field[Totals] { return slices.Clone(totalFields) }
