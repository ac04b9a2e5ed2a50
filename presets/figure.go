package presets

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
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
	// of is nil for a fixed number.
	of    func(Reading) float64
	fixed float64
	// words name it in a sentence, and unit follows its value there.
	words, unit string
	decimals    int
	// setting, unless it is nil, writes the value in place of unit and decimals.
	setting *sim.Setting
	// ofRunA is for a comparison, whose figures are otherwise B's.
	ofRunA bool
}

// figureRoom lets sim's figures be listed with no allocation, as they are on every frame.
const figureRoom = 48

var figures = sync.OnceValue(func() map[string]figure {
	all := map[string]figure{
		"frame.refresh_ms":   {words: "this frame's refresh", unit: " ms", decimals: 1, of: func(r Reading) float64 { return words.Ms(r.Refresh) }},
		"total.jump_peak_cm": {words: "the height of the jump", unit: " cm", decimals: 1, of: func(r Reading) float64 { return r.Jump.Peak }},
	}
	defaults := sim.Defaults()
	for i, f := range (&sim.Frame{Settings: &defaults}).AppendFigures(nil) {
		all["frame."+f.Name] = figure{words: "this frame's " + f.Words, unit: f.Unit(), decimals: f.Decimals, of: func(r Reading) float64 {
			return r.Frame.AppendFigures(make([]sim.Figure, 0, figureRoom))[i].Value
		}}
	}
	for i, f := range new(sim.Totals).AppendFigures(nil) {
		all["total."+f.Name] = figure{words: "the " + f.Words, unit: f.Unit(), decimals: f.Decimals, of: func(r Reading) float64 {
			return r.Totals.AppendFigures(make([]sim.Figure, 0, figureRoom))[i].Value
		}}
	}
	for _, s := range sim.Table {
		all["setting."+s.Name] = figure{words: "the setting " + s.Name, setting: s, of: func(r Reading) float64 { return s.Value(r.Frame.Settings) }}
	}
	return all
})

// FigureNames returns the figures that a lesson can name. With "a." before it,
// a name means run A of a comparison, and without, run B.
func FigureNames() []string { return slices.Sorted(maps.Keys(figures())) }

func findFigure(name string) (f figure, known bool) {
	name, ofRunA := strings.CutPrefix(name, "a.")
	f, known = figures()[name]
	if ofRunA {
		f.ofRunA, f.words = true, f.words+" in run A"
	}
	return f, known
}

func parseFigure(name string) (figure, error) {
	if f, known := findFigure(name); known {
		return f, nil
	}
	return figure{}, sim.Unknown("figure", name, FigureNames())
}

func (f *figure) value(r Readings) float64 {
	switch {
	case f.of == nil:
		return f.fixed
	case f.ofRunA:
		return f.of(r[0])
	}
	return f.of(r[len(r)-1])
}

func (f *figure) text(r Readings) string {
	if f.setting != nil {
		return f.setting.Show(f.value(r))
	}
	return words.Fixed(f.value(r), f.decimals)
}
