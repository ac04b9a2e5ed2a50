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
	pinned   bool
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
	add("frame.sleeps", true, func(r Reading) float64 { return map[bool]float64{true: 1}[r.Frame.Sleeps] })
	add("total.skipped_draws", true, func(r Reading) float64 { return float64(r.Totals.Frames - r.Totals.Renders) })
	add("total.stepped_error_ms", false, func(r Reading) float64 { return r.Totals.Motion.Stepped() })
	add("total.interpolated_error_ms", false, func(r Reading) float64 { return r.Totals.Motion.Interpolated() })
	add("total.jump_peak_cm", false, func(r Reading) float64 { return r.Jump.Peak })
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
	name, pinned := strings.CutPrefix(name, "a.")
	f, known := figures()[name]
	if !known {
		return f, sim.Unknown("figure", name, FigureNames())
	}
	f.pinned = pinned
	return f, nil
}

func (f figure) value(r Readings) float64 {
	if f.pinned {
		return f.of(r[0])
	}
	return f.of(r[len(r)-1])
}

// Template is text with figures in braces, such as "{frame.steps} steps ran".
// {frame.alpha:3} asks for three decimals, and {{ is a brace.
type Template struct {
	texts   []string // one more than figures
	figures []figure
}

var placeholder = regexp.MustCompile(`\{\{|\{([\w.-]+)(?::(\d))?\}`)

func parseTemplate(text string) (Template, error) {
	text, err := prose(longestCardText)(text)
	t, done := Template{texts: []string{""}}, 0
	for _, at := range placeholder.FindAllStringSubmatchIndex(text, -1) {
		last := &t.texts[len(t.texts)-1]
		*last += text[done:at[0]]
		if done = at[1]; at[2] < 0 {
			*last += "{"
			continue
		}
		f, err := parseFigure(text[at[2]:at[3]])
		if err != nil {
			return t, err
		}
		if at[4] >= 0 {
			f.decimals, f.show = int(text[at[4]]-'0'), nil
		}
		t.texts, t.figures = append(t.texts, ""), append(t.figures, f)
	}
	t.texts[len(t.texts)-1] += text[done:]
	return t, err
}

// Fill returns the text with the figures of that moment.
func (t Template) Fill(r Readings) string {
	var b strings.Builder
	for i, text := range t.texts {
		b.WriteString(text)
		if i == len(t.figures) {
			break
		}
		if f := t.figures[i]; f.show != nil {
			b.WriteString(f.show(f.value(r)))
		} else {
			b.WriteString(strconv.FormatFloat(f.value(r), 'f', f.decimals, 64))
		}
	}
	return b.String()
}

// Conditions are comparisons such as "total.panics >= 1", which must all hold.
type Conditions []condition

type condition struct {
	left, right figure
	signs       string // those of left − right that satisfy it
}

// sameWithin is how near two figures must be to count as equal.
const sameWithin = 0.001

var (
	comparison = regexp.MustCompile(`^\s*([\w.-]+)\s*(<=|>=|==|!=|<|>)\s*(\S.*?)\s*$`)
	signsOf    = map[string]string{"<": "-", "<=": "-0", "==": "0", "!=": "-+", ">=": "0+", ">": "+"}
)

func parseCondition(text string) (c condition, err error) {
	m := comparison.FindStringSubmatch(text)
	if m == nil {
		return c, fmt.Errorf(`%.60q is not a figure, one of < <= == != >= >, and a value, as in "total.panics >= 1"`, text)
	}
	if c.left, err = parseFigure(m[1]); err != nil {
		return c, err
	}
	c.signs = signsOf[m[2]]
	value, notNumber := strconv.ParseFloat(m[3], 64)
	if _, name, isSetting := strings.Cut(m[1], "setting."); isSetting {
		// In the setting's own words, such as "2ms" or "off".
		var action sim.Action
		action, err = sim.ParseAction(name + "=" + m[3])
		value = action.Value()
	} else if notNumber != nil || math.IsNaN(value) {
		c.right, err = parseFigure(m[3])
		return c, err
	}
	c.right.of = func(Reading) float64 { return value }
	return c, err
}

// Hold reports whether every condition is met.
func (cs Conditions) Hold(r Readings) bool {
	for _, c := range cs {
		sign := '0'
		if d := c.left.value(r) - c.right.value(r); d > sameWithin {
			sign = '+'
		} else if d < -sameWithin {
			sign = '-'
		}
		if !strings.ContainsRune(c.signs, sign) {
			return false
		}
	}
	return true
}
