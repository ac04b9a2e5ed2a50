package judge_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/own"
	"github.com/hitchlab/hitchlab/loop/sim"
)

func frames(n int, ms float64) []time.Duration {
	return slices.Repeat([]time.Duration{time.Duration(ms * 1e6)}, n)
}

func taped(aim float64, gaps ...[]time.Duration) sim.Scenario {
	return sim.Scenario{Settings: sim.Defaults(), Recording: &sim.Recording{Gaps: slices.Concat(gaps...), Aim: aim}}
}

// logged is a game of 50 frames and 500 steps a second, whose speed depends on the time.
func logged(seconds int, speed func(at float64) float64) sim.Scenario {
	s, game := taped(0, frames(50*seconds, 20)), 0.5
	s.Recording.StepRate = 500
	for i := range s.Recording.Gaps {
		game += 10 * speed(float64(i)/50)
		s.Recording.Steps, game = append(s.Recording.Steps, int32(game)), game-float64(int(game))
	}
	return s
}

// during is a speed of 1, but for some seconds.
func during(from, to, speed float64) func(float64) float64 {
	return func(at float64) float64 {
		if at >= from && at < to {
			return speed
		}
		return 1
	}
}

// scripted is a loop with one update a frame, which begins with so many more and keeps a press for so many frames.
func scripted(t *testing.T, headStart, wait float64) sim.Scenario {
	return scenario(t, "1s:press").WithOwn(own.Script{Source: fmt.Sprintf(`
for _ in range(%v):
    update(1 / 60)
wait_for_frame()
waited = -1000
while True:
    wait_for_frame()
    waited = 0 if pressed() else waited + 1
    draw(update(1 / 60, waited == %v))
`, headStart, wait)})
}

func TestEachLimitFromEitherSide(t *testing.T) {
	simulated := func(format string) func(float64) sim.Scenario {
		return func(v float64) sim.Scenario { return scenario(t, fmt.Sprintf(format, v)) }
	}
	for name, c := range map[string]struct {
		id           string
		within, past float64
		with         func(float64) sim.Scenario
	}{
		"slow":             {"wrong-speed", 0.991, 0.989, func(v float64) sim.Scenario { return logged(10, during(0, 10, v)) }},
		"fast":             {"wrong-speed", 1.009, 1.011, func(v float64) sim.Scenario { return logged(10, during(0, 10, v)) }},
		"the worst second": {"wrong-speed", 0.955, 0.94, func(v float64) sim.Scenario { return logged(30, during(3, 6, v)) }},
		"the first second": {"wrong-speed", 1, 1.2, func(v float64) sim.Scenario { return logged(10, during(0, v, 0)) }},
		"a race": {"long-gap", 0.3, 0.4, func(v float64) sim.Scenario {
			return logged(10, func(at float64) float64 { return during(2, 3, 1-v)(at) * during(3, 4, 1+v)(at) })
		}},
		"a long frame":       {"stutter", 22.3, 22.5, func(v float64) sim.Scenario { return taped(0, frames(99, 16), frames(1, v)) }},
		"a short long frame": {"stutter", 8.9, 9.1, func(v float64) sim.Scenario { return taped(0, frames(99, 5), frames(1, v)) }},
		"the spread":         {"stutter", 14.4, 14.2, func(v float64) sim.Scenario { return taped(0, frames(30, v), frames(70, 20)) }},
		"the spread's share": {"stutter", 9, 11, func(v float64) sim.Scenario { return taped(0, frames(int(v), 10), frames(100-int(v), 20)) }},
		"a stretch":          {"slow-stretch", 9, 10, func(v float64) sim.Scenario { return taped(0, frames(99, 16), frames(int(v), 40)) }},
		"the target":         {"low-frame-rate", 57.1, 56.9, func(v float64) sim.Scenario { return taped(60, frames(99, 1000/v)) }},
		"the lowest rate":    {"low-frame-rate", 24, 23.9, func(v float64) sim.Scenario { return taped(0, frames(99, 1000/v)) }},
		"costly steps": {"spiral", 19.9, 20.1, func(v float64) sim.Scenario {
			s := logged(2, during(0, 0, 1))
			s.Recording.StepTimes = frames(100, v)
			return s
		}},
		"the longest picture": {"low-frame-rate", 990, 1010, simulated("loop=variable vsync=false max-frame-delta=off draw-cost=%vms")},
		"a leap":              {"long-gap", 360, 370, simulated("loop=variable vsync=false max-frame-delta=off 2s:hitch=%vms")},
		"motion":              {"judder", 510, 450, simulated("drawing=stepped step-cost=0 max-steps=off step-rate=%v")},
		"risked presses":      {"lost-presses", 600.3, 601, simulated("read-input=per-frame step-cost=0 draw-cost=0 step-rate=600 display=%v")},
		"a head start":        {"long-gap", 2, 3, func(v float64) sim.Scenario { return scripted(t, v, 0) }},
		"a late press":        {"lost-presses", 6, 9, func(v float64) sim.Scenario { return scripted(t, 0, v) }},
	} {
		for value, want := range map[float64]bool{c.within: false, c.past: true} {
			s, span := c.with(value), sim.Span{For: 10 * time.Second}
			if s.Recording != nil {
				span.For = time.Minute
			}
			if r, err := judge.Examine(t.Context(), s, span); err != nil || r.Has(c.id) != want {
				t.Errorf("%s at %v: found %q, with error %v", name, value, summary(r), err)
			}
		}
	}
}
