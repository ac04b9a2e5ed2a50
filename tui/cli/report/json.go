package report

import (
	"io"
	"math"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Totals is one run as JSON. Scripts rely on these names.
type Totals struct {
	Frames        int     `json:"frames"`
	Renders       int     `json:"renders"`
	Steps         int     `json:"steps"`
	Real          float64 `json:"real_ms"`
	Stepped       float64 `json:"stepped_ms"`
	Leftover      float64 `json:"leftover_ms"`
	Dropped       float64 `json:"dropped_ms"`
	Clamped       float64 `json:"clamped_ms"`
	Clamps        int     `json:"clamps"`
	Panics        int     `json:"panics"`
	GameSpeed     float64 `json:"game_speed"`
	Slept         float64 `json:"slept_ms"`
	Snapped       float64 `json:"snapped_ms"`
	ClockError    float64 `json:"clock_error_ms"`
	Passed        float64 `json:"passed_ms"`
	Paused        float64 `json:"paused_ms"`
	Game          float64 `json:"game_ms"`
	StartLeftover float64 `json:"start_leftover_ms"`
	Shift         float64 `json:"shift_ms"`
	Lead          float64 `json:"lead_ms"`

	StepsPerFrame  map[int]int `json:"steps_per_frame"`
	StepsPerRender map[int]int `json:"steps_per_render"`
	Refresh        *float64    `json:"refresh_ms"`
	MotionError    motionError `json:"motion_error_ms"`
	Frozen         bool        `json:"frozen"`
	Presses        presses     `json:"presses"`
	FrameTimes     percentiles `json:"frame_ms"`
	RenderGaps     percentiles `json:"render_gap_ms"`
	Findings       []finding   `json:"findings"`
	EndedEarly     string      `json:"ended_early,omitempty"`

	Recorded *recorded     `json:"recorded,omitempty"`
	Vs       *Totals       `json:"vs,omitempty"`
	Capture  *captureTaken `json:"capture,omitempty"`
}

// recorded is what a game that logged its steps really did.
type recorded struct {
	Steps     int     `json:"steps"`
	GameSpeed float64 `json:"game_speed"`
	MostSteps int     `json:"most_steps"`
}

type motionError struct {
	Stepped      float64 `json:"stepped"`
	Interpolated float64 `json:"interpolated"`
}

type presses struct {
	Count        int      `json:"count"`
	Lost         int      `json:"lost"`
	Doubled      int      `json:"doubled"`
	Latency      *float64 `json:"latency_ms"`
	WorstLatency *float64 `json:"worst_latency_ms"`
}

type percentiles struct {
	Median float64 `json:"median"`
	P99    float64 `json:"p99"`
	Max    float64 `json:"max"`
}

type finding struct {
	ID     string   `json:"id"`
	Text   string   `json:"text"`
	Try    []string `json:"try"`
	Count  int      `json:"count,omitempty"`
	Frames []int    `json:"frames,omitempty"`
	Every  float64  `json:"every_ms,omitempty"`
}

type captureTaken struct {
	Format  string `json:"format"`
	Column  string `json:"column"`
	Unit    string `json:"unit"`
	Process string `json:"process"`
}

// JSON writes one object of totals, with the second run's under "vs".
func (j *Job) JSON(w io.Writer, results []*judge.Result) error {
	for _, r := range results {
		j.notePrinted(r.Printed)
		j.noteEarlyEnd(r.EarlyEnd)
	}
	return words.WriteJSON(w, j.Object(results))
}

// Object returns what JSON writes.
func (j *Job) Object(results []*judge.Result) *Totals {
	all := totalsOf(results[0])
	if len(results) > 1 {
		all.Vs = totalsOf(results[1])
	}
	if j.Scenario.Recording != nil {
		c, safe := j.Scenario.Recording.Origin, words.Printable
		all.Capture = &captureTaken{safe(c.Format), safe(c.Column), safe(c.Unit), safe(c.Process)}
	}
	return all
}

func totalsOf(r *judge.Result) *Totals {
	t, ms := r.Totals, words.Ms
	all := &Totals{
		Frames: t.Frames, Renders: t.Renders, Steps: t.Steps, Clamps: t.Clamps, Panics: t.Panics,
		Real: ms(t.Real), Clamped: ms(t.Clamped), Slept: ms(t.Slept), Snapped: ms(t.Snapped),
		ClockError: ms(t.ClockError), Passed: ms(t.Passed), Paused: ms(t.Paused),
		Game: ms(t.Game), StartLeftover: ms(t.StartLeftover), Shift: ms(t.Shift), Lead: ms(t.Lead),
		Stepped: ms(t.Stepped), Leftover: ms(t.Leftover), Dropped: ms(t.Dropped),
		GameSpeed:      rounded(t.GameSpeed()),
		StepsPerFrame:  histogram(&t.StepsPerFrame),
		StepsPerRender: histogram(&t.StepsPerRender),
		MotionError:    motionError{rounded(t.Motion.Stepped()), rounded(t.Motion.Interpolated())},
		Frozen:         r.Frozen != "", EndedEarly: r.EarlyEnd,
		FrameTimes: percentilesOf(&r.FrameTimes), RenderGaps: percentilesOf(&r.RenderGaps),
		Findings: findingsOf(r),
	}
	if period := ms(r.Refresh); period > 0 {
		all.Refresh = &period
	}
	if g := r.Logged; g != nil {
		all.Recorded = &recorded{g.Steps, rounded(g.GameSpeed()), g.MostSteps()}
	}
	p := &t.Presses
	all.Presses = presses{Count: p.Count, Lost: p.Lost, Doubled: p.Doubled}
	if mean, worst := ms(p.Latency()), ms(p.WorstLatency); p.Shown > 0 {
		all.Presses.Latency, all.Presses.WorstLatency = &mean, &worst
	}
	return all
}

func percentilesOf(s *judge.Spread) percentiles {
	return percentiles{words.Ms(s.Median()), words.Ms(s.P99()), words.Ms(s.Max())}
}

// findingsOf gives empty lists, not nulls, so that scripts need no special case.
func findingsOf(r *judge.Result) []finding {
	all := []finding{}
	for _, f := range r.Findings {
		tries := []string{}
		for _, try := range f.Tries {
			tries = append(tries, try.Flags())
		}
		all = append(all, finding{f.ID, f.Text(), tries, f.Count, f.Frames, words.Ms(f.Every)})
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
