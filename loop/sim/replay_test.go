package sim_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// numbers reads a list such as "10*3 25", in which 10 comes three times.
func numbers(t testing.TB, list string) (all []float64) {
	t.Helper()
	for _, word := range strings.Fields(list) {
		text, times, repeated := strings.Cut(word, "*")
		value, err := strconv.ParseFloat(text, 64)
		count := 1
		if err == nil && repeated {
			count, err = strconv.Atoi(times)
		}
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, slices.Repeat([]float64{value}, count)...)
	}
	return all
}

// recorded is a scenario on a capture, whose deltas are a list of ms.
func recorded(t testing.TB, words, deltas string) sim.Scenario {
	t.Helper()
	s := scenario(t, words)
	s.Recording = &sim.Recording{}
	for _, d := range numbers(t, deltas) {
		s.Recording.Append(sim.RecordedFrame{Gap: time.Duration(math.Round(d * 1e6))})
	}
	return s
}

func replay(t testing.TB, words, deltas string) []sim.Frame {
	t.Helper()
	return frames(begin(t, recorded(t, words, deltas)), sim.Never)
}

// columns holds lists of numbers by the names of CSV columns. Three more
// names give a frame's gap, and what it adds to the ledger.
type columns map[string]string

func valueOf(f *sim.Frame, name string) float64 {
	var alone sim.Totals
	alone.Add(f)
	if d, ok := map[string]time.Duration{"gap_ms": f.Gap, "shift_ms": alone.Shift, "snapped_ms": alone.Snapped, "clamped_ms": alone.Clamped}[name]; ok {
		return float64(d) / 1e6
	}
	figures := f.AppendColumns(nil)
	return figures[slices.IndexFunc(figures, func(f sim.Figure) bool { return f.Name == name })].Value
}

// endsWith checks the last frames, as many as each list is long, to three decimals.
func endsWith(t *testing.T, all []sim.Frame, want columns) {
	t.Helper()
	for name, list := range want {
		values := numbers(t, list)
		var got []float64
		for i := max(0, len(all)-len(values)); i < len(all); i++ {
			got = append(got, valueOf(&all[i], name))
		}
		if !slices.EqualFunc(got, values, func(a, b float64) bool { return math.Abs(a-b) < 0.0006 }) {
			t.Errorf("%s ends with %.6g, want %s", name, got, list)
		}
	}
}

// rule is a capture whose last frames would differ if one rule were broken.
type rule struct {
	name, words, deltas string
	want                columns
}

// checkRules runs at 100 steps a second unless a rule says otherwise, so that
// a step is 10 ms and the sums can be followed by eye. It draws stepped,
// as the engines do by default.
func checkRules(t *testing.T, loop string, rules []rule) {
	t.Helper()
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			endsWith(t, replay(t, "loop="+loop+" drawing=stepped step-rate=100 "+r.words, r.deltas), r.want)
		})
	}
}
