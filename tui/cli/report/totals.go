package report

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Totals returns a diagnosed job as JSON shows it, with the second run under "vs".
func (j *Job) Totals() Record {
	all := totalsOf(j.Results[0])
	if j.Scenario.Vs == nil && j.Scenario.Recording.HasSteps() {
		all = append(all, field{"recorded", j.recorded()})
	}
	for _, second := range j.Results[1:] {
		all = append(all, field{"vs", totalsOf(second)})
	}
	if j.Scenario.Source().Recorded() {
		c, safe := j.Scenario.Recording.Origin, words.Printable
		all = append(all, field{"capture", Record{{"format", safe(c.Format)}, {"column", safe(c.Column)}, {"unit", safe(c.Unit)}, {"process", safe(c.Process)}}})
	}
	return all
}

// recorded sums up the steps that the game logged in the frames that were run.
func (j *Job) recorded() Record {
	r, game := j.Results[0], j.Scenario.AsRecorded()
	steps, most := 0, 0
	for i, at := 0, time.Duration(0); i < game.Recording.Len() && at+game.Recording.Gaps[i] <= r.Real; i++ {
		at, steps, most = at+game.Recording.Gaps[i], steps+int(game.Recording.Steps[i]), max(most, int(game.Recording.Steps[i]))
	}
	speed := float64(steps) / game.Settings.StepRate / max(r.Real, 1).Seconds()
	return Record{{"steps", steps}, {"game_speed", rounded(speed)}, {"most_steps", most}}
}

func totalsOf(r *judge.Result) (all Record) {
	for _, total := range r.AppendColumns(nil) {
		all = append(all, field{total.Name, rounded(total.Value)})
	}
	p, interpolated := &r.Presses, r.Motion.Interpolated()
	if r.Source.Editable() {
		interpolated = r.MotionError() // in whatever unit it draws
	}
	all = append(all, Record{
		{"steps_per_frame", histogram(&r.StepsPerFrame)},
		{"steps_per_render", histogram(&r.StepsPerRender)},
		{"refresh_ms", msOrNull(r.Refresh, r.Refresh > 0)},
		{"motion_error_ms", Record{{"stepped", rounded(r.Motion.Stepped())}, {"interpolated", rounded(interpolated)}}},
		{"frozen", r.Frozen != ""},
		{"presses", Record{
			{"count", p.Count}, {"lost", p.Lost}, {"doubled", p.Doubled},
			{"latency_ms", msOrNull(p.Latency(), p.Shown > 0)}, {"worst_latency_ms", msOrNull(p.WorstLatency, p.Shown > 0)},
		}},
		{"frame_ms", percentiles(&r.FrameTimes)},
		{"render_gap_ms", percentiles(&r.RenderGaps)},
		{"findings", findings(r)},
	}...)
	all.add(r.EarlyEnd != "", "ended_early", r.EarlyEnd)
	return all
}

func msOrNull(d time.Duration, known bool) *float64 {
	if ms := words.Ms(d); known {
		return &ms
	}
	return nil
}

func percentiles(s *judge.Spread) Record {
	return Record{{"median", words.Ms(s.Median())}, {"p99", words.Ms(s.P99())}, {"max", words.Ms(s.Max())}}
}

// findings gives empty lists, not nulls, so that scripts need no special case.
func findings(r *judge.Result) []Record {
	all := []Record{}
	for _, f := range r.Findings {
		tries := []string{}
		for _, try := range f.Tries {
			tries = append(tries, try.Flags)
		}
		one := Record{{"id", f.ID}, {"text", f.Text()}, {"try", tries}}
		one.add(f.Count > 0, "count", f.Count)
		one.add(len(f.Frames) > 0, "frames", f.Frames)
		one.add(f.Every > 0, "every_ms", words.Ms(f.Every))
		all = append(all, one)
	}
	return all
}

func histogram(h *sim.Histogram) map[int]int {
	counts := map[int]int{}
	for _, steps := range h.Values() {
		counts[steps] = h.Count(steps)
	}
	return counts
}

// rounded keeps six decimals, which in ms is every nanosecond.
func rounded(v float64) float64 { return math.Round(v*1e6) / 1e6 }
