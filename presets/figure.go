package presets

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Reading is a moment of one run.
type Reading struct {
	Frame   *sim.Frame
	Totals  *sim.Totals
	Refresh time.Duration
	Jump    sim.Jump
}

// Readings are a moment of the runs on screen: one, or A and then B.
type Readings []Reading

// figure is a number that a lesson or the glossary takes from a run.
type figure struct {
	of       func(Reading) float64
	decimals int
	show     func(float64) string // in place of decimals
	ofRunA   bool                 // in a comparison, whose figures are otherwise B's
}

var figures = sync.OnceValue(func() map[string]figure {
	all := map[string]figure{}
	add := func(name string, whole bool, of func(Reading) float64) {
		f := figure{of: of, decimals: 1}
		if whole {
			f.decimals = 0
		} else if strings.HasSuffix(name, "alpha") || strings.HasSuffix(name, "speed") {
			f.decimals = 2
		}
		all[name] = f
	}
	for _, f := range sim.FrameFields() {
		add("frame."+f.Name, f.Whole, func(r Reading) float64 { return f.Of(r.Frame) })
	}
	for _, f := range sim.TotalFields() {
		add("total."+f.Name, f.Whole, func(r Reading) float64 { return f.Of(r.Totals) })
	}
	for _, s := range sim.Table() {
		all["setting."+s.Name()] = figure{show: s.Show, of: func(r Reading) float64 { return s.Value(r.Frame.Settings) }}
	}
	ms := func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	add("frame.step_length_ms", false, func(r Reading) float64 { return ms(r.Frame.FixedDelta) })
	add("frame.draw_delay_ms", false, func(r Reading) float64 { return ms(r.Frame.DrawDelay() + r.Frame.Leftover) })
	add("frame.refresh_ms", false, func(r Reading) float64 { return ms(r.Refresh) })
	add("frame.retry_in_ms", false, func(r Reading) float64 { return ms(r.Frame.RetryIn) })
	add("frame.sleeps", true, func(r Reading) float64 {
		if r.Frame.Sleeps {
			return 1
		}
		return 0
	})
	add("total.skipped_draws", true, func(r Reading) float64 { return float64(r.Totals.Frames - r.Totals.Renders) })
	add("total.stepped_error_ms", false, func(r Reading) float64 { return r.Totals.Motion.Stepped() })
	add("total.interpolated_error_ms", false, func(r Reading) float64 { return r.Totals.Motion.Interpolated() })
	add("total.jump_peak_cm", false, func(r Reading) float64 { return r.Jump.Peak })
	add("total.walls_passed", true, func(r Reading) float64 { return float64(r.Totals.WallsPassed) })
	add("total.unseen_hits", true, func(r Reading) float64 { return float64(r.Totals.UnseenHits) })
	add("total.presses", true, func(r Reading) float64 { return float64(r.Totals.Presses.Count) })
	add("total.presses_lost", true, func(r Reading) float64 { return float64(r.Totals.Presses.Lost) })
	add("total.presses_doubled", true, func(r Reading) float64 { return float64(r.Totals.Presses.Doubled) })
	add("total.latency_ms", false, func(r Reading) float64 { return ms(r.Totals.Presses.Latency()) })
	add("total.worst_latency_ms", false, func(r Reading) float64 { return ms(r.Totals.Presses.WorstLatency) })
	for steps, word := range []string{"no", "one", "two"} {
		add("total."+word+"_step_frames", true, func(r Reading) float64 { return float64(r.Totals.StepsPerFrame.Count(steps)) })
		add("total."+word+"_step_renders", true, func(r Reading) float64 { return float64(r.Totals.StepsPerRender.Count(steps)) })
	}
	for _, name := range []string{"total.frames", "total.steps", "total.renders"} {
		count := all[name].of
		add(name+"_per_second", true, func(r Reading) float64 { return count(r) / max(r.Totals.Real, 1).Seconds() })
	}
	return all
})

// FigureNames returns the figures that a lesson can name. With "a." before it,
// a name means run A of a comparison, and without, run B.
func FigureNames() []string { return slices.Sorted(maps.Keys(figures())) }

func parseFigure(name string) (figure, error) {
	name, ofRunA := strings.CutPrefix(name, "a.")
	f, known := figures()[name]
	if !known {
		return f, unknownFigure(name)
	}
	f.ofRunA = ofRunA
	return f, nil
}

func (f figure) value(r Readings) float64 {
	if len(r) == 0 { // a fixed answer is read with no run
		settings := sim.Defaults()
		r = Readings{{Frame: &sim.Frame{Settings: &settings}, Totals: &sim.Totals{}}}
	}
	if f.ofRunA {
		return f.of(r[0])
	}
	return f.of(r[len(r)-1])
}
