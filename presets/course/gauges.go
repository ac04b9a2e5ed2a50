package course

import (
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// gauges take the figures of one run, or of the two of a comparison.
type gauges struct {
	readings presets.Readings
	games    []sim.Game
}

func newGauges(runs int) (g gauges) {
	defaults := sim.Defaults() // for a run that gives no frame
	for range runs {
		g.readings = append(g.readings, presets.Reading{Frame: &sim.Frame{Settings: &defaults}, Totals: &sim.Totals{}})
		g.games = append(g.games, sim.SelfPlayingGame())
	}
	return g
}

// take reads a run's next frame, and adds it to the totals if it counts.
func (g *gauges) take(run int, f *sim.Frame, refresh time.Duration, counts bool) {
	r, game := &g.readings[run], &g.games[run]
	*r.Frame, r.Refresh = *f, refresh
	r.Jump.Add(f)
	passed, unseen := game.Ball.Passed, game.Runner.Unseen
	game.Add(f)
	if counts {
		r.Totals.Add(f)
		r.Totals.WallsPassed += int(game.Ball.Passed - passed)
		r.Totals.UnseenHits += int(game.Runner.Unseen - unseen)
	}
}

func (g *gauges) countAfresh() {
	for _, r := range g.readings {
		*r.Totals = sim.Totals{}
	}
}

// all reports whether the totals of every run pass a test.
func (g *gauges) all(test func(*sim.Totals) bool) bool {
	return !slices.ContainsFunc(g.readings, func(r presets.Reading) bool { return !test(r.Totals) })
}
