package presets

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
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
		return f, sim.Unknown("figure", name, FigureNames())
	}
	f.ofRunA = ofRunA
	return f, nil
}

func (f figure) value(r Readings) float64 {
	if f.ofRunA {
		return f.of(r[0])
	}
	return f.of(r[len(r)-1])
}

// Conditions are comparisons such as "total.panics >= 1", which must all hold.
type Conditions []condition

type condition struct {
	left, right figure
	// holds tests the left figure minus the right.
	holds func(difference float64) bool
}

// sameWithin is how near two figures must be to count as equal.
const sameWithin = 0.001

func below(difference float64) bool { return difference < -sameWithin }
func above(difference float64) bool { return difference > sameWithin }

var operators = map[string]func(difference float64) bool{
	"<":  below,
	">":  above,
	"<=": func(d float64) bool { return !above(d) },
	">=": func(d float64) bool { return !below(d) },
	"==": func(d float64) bool { return !below(d) && !above(d) },
	"!=": func(d float64) bool { return below(d) || above(d) },
}

var comparison = regexp.MustCompile(`^\s*([\w.-]+)\s*(<=|>=|==|!=|<|>)\s*(\S.*?)\s*$`)

func parseCondition(text string) (condition, error) {
	match := comparison.FindStringSubmatch(text)
	if match == nil {
		return condition{}, fmt.Errorf(`%.60q is not a figure, one of < <= == != >= >, and a value, as in "total.panics >= 1"`, text)
	}
	name, operator, value := match[1], match[2], match[3]
	left, err := parseFigure(name)
	if err != nil {
		return condition{}, err
	}
	right, err := parseComparand(name, value)
	return condition{left: left, right: right, holds: operators[operator]}, err
}

// parseComparand reads what the named figure is compared with: a number,
// another figure, or for a setting its own words, such as "2ms" or "off".
func parseComparand(name, value string) (figure, error) {
	if _, setting, isSetting := strings.Cut(name, "setting."); isSetting {
		action, err := sim.ParseAction(setting + "=" + value)
		return constant(action.Value()), err
	}
	number, err := strconv.ParseFloat(value, 64)
	if err != nil || math.IsNaN(number) {
		return parseFigure(value)
	}
	return constant(number), nil
}

func constant(value float64) figure {
	return figure{of: func(Reading) float64 { return value }}
}

// Hold reports whether every condition is met.
func (cs Conditions) Hold(r Readings) bool {
	for _, c := range cs {
		if !c.holds(c.left.value(r) - c.right.value(r)) {
			return false
		}
	}
	return true
}
