package sim_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const ms = time.Millisecond

// scenario reads words such as "display=144 1s:hitch=120ms".
func scenario(t testing.TB, words string) sim.Scenario {
	t.Helper()
	s := sim.Scenario{Settings: sim.Defaults()}
	for _, word := range strings.Fields(words) {
		if !strings.Contains(word, ":") {
			action, err := sim.ParseAction(word)
			if err != nil {
				t.Fatal(err)
			}
			s.Settings.Apply(action)
			continue
		}
		entry, err := sim.ParseEntry(word)
		if err != nil {
			t.Fatal(err)
		}
		s.Entries = append(s.Entries, entry)
	}
	return s
}

func begin(t testing.TB, s sim.Scenario) *sim.Run {
	t.Helper()
	run, err := sim.NewRun(s)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func frames(run *sim.Run, until time.Duration) (all []sim.Frame) {
	for f := run.Next(until); f != nil; f = run.Next(until) {
		all = append(all, *f)
	}
	return all
}

// column writes one CSV column, to a tenth.
func column(all []sim.Frame, name string) string {
	var cells []string
	for i := range all {
		cells = append(cells, fmt.Sprint(math.Round(10*valueOf(&all[i], name))/10))
	}
	return strings.Join(cells, " ")
}

func TestTimelines(t *testing.T) {
	for _, c := range []struct {
		name, words  string
		capture      []time.Duration
		repeat       time.Duration
		column, want string
	}{
		{name: "the last frame may be at the end", words: "display=50", column: "time_ms", want: "0 20 40 60 80 100"},
		{name: "refreshes count on from a hitch", words: "display=50 25ms:hitch=35ms", column: "time_ms", want: "0 20 55 75 95"},
		{name: "a hitch during a hitch adds", words: "display=50 25ms:hitch=35ms 50ms:hitch=30ms", column: "time_ms", want: "0 20 85"},
		{name: "a short hitch changes nothing", words: "display=50 25ms:hitch=5ms", column: "time_ms", want: "0 20 40 60 80 100"},
		{name: "a hitch at 0 delays frame 1", words: "display=50 0:hitch=70ms", column: "time_ms", want: "0 70 90"},
		{name: "slow work misses a refresh", words: "display=50 draw-cost=21ms", column: "time_ms", want: "0 40 80"},
		{name: "work that just fits does not", words: "display=50 draw-cost=20ms step-cost=0", column: "time_ms", want: "0 20 40 60 80 100"},
		{name: "without vsync work sets the pace", words: "vsync=false draw-cost=30ms step-cost=0", column: "time_ms", want: "0 30 60 90"},
		{name: "a new display counts from its frame", words: "display=50 30ms:display=40", column: "time_ms", want: "0 20 40 65 90"},
		{name: "a coarse clock", words: "clock-resolution=10ms", column: "raw_ms", want: "0 10 20 20 10 20 20"},
		{name: "entries at one time keep their order", words: "display=50 30ms:resume 30ms:pause 70ms:pause 70ms:resume", column: "game_ms", want: "0 20 0 0 20 20"},
		{name: "entries repeat", words: "display=50 step-rate=50 20ms:step=2", repeat: 40 * ms, column: "steps", want: "0 3 1 3 1 3"},
		{name: "input wakes at the next refresh", words: "display=100 on-demand 75ms:input", column: "slept_ms", want: "0 0 0 60 0 0"},
		{name: "leaving on-demand wakes", words: "display=100 on-demand 90ms:on-demand=false", column: "time_ms", want: "0 10 20 90 100"},
		{name: "chores on a budget", words: "display=50 budget=4ms 30ms:chores=20", column: "chores", want: "0 0 8 8 4 0"},
		{name: "chores with none", words: "display=50 30ms:chores=100", column: "time_ms", want: "0 20 40 100"},
		{name: "variable", words: "loop=variable display=40 60ms:pause", column: "stepped_ms", want: "0 25 25 0 0"},
		{name: "lockstep", words: "loop=lockstep display=40 step-rate=100 60ms:pause", column: "stepped_ms", want: "0 10 10 0 0"},
		{name: "ahead, through a hitch", words: "loop=ahead step-rate=50 step-cost=1ms 20ms:hitch=70ms", column: "time_ms", want: "10 30 82.5 83.5 90"},
		{
			name: "a capture ignores display, costs and jitter", words: "display=1 draw-cost=1s jitter=5ms",
			capture: []time.Duration{10 * ms, 0, 30 * ms}, column: "raw_ms", want: "0 10 0 30",
		},
		{name: "a hitch delays a capture", words: "15ms:hitch=50ms", capture: []time.Duration{10 * ms, 10 * ms, 10 * ms}, column: "time_ms", want: "0 10 60 70"},
	} {
		s := scenario(t, c.words)
		s.Repeat = c.repeat
		if c.capture != nil {
			s.Recording = &sim.Recording{Gaps: c.capture}
		}
		for i := range s.Entries {
			s.Entries[i].Once = false
		}
		if got := column(frames(begin(t, s), 100*ms), c.column); got != c.want {
			t.Errorf("%s: %s is %s, want %s", c.name, c.column, got, c.want)
		}
	}
}

func TestTheSpiralFollowsFromTheCosts(t *testing.T) {
	unguarded := begin(t, scenario(t, "step-cost=30ms max-steps=off max-frame-delta=off"))
	all := frames(unguarded, sim.Horizon)
	if !strings.Contains(unguarded.Frozen(), "would work for") || !slices.IsSortedFunc(all, func(a, b sim.Frame) int { return a.Steps - b.Steps }) {
		t.Errorf("frozen %q after steps %s", unguarded.Frozen(), column(all, "steps"))
	}
	guarded := begin(t, scenario(t, "step-cost=30ms"))
	if frames(guarded, time.Minute); guarded.Frozen() != "" || math.Abs(guarded.Totals().GameSpeed()-0.5) > 0.01 {
		t.Errorf("with guards: speed %v, frozen %q", guarded.Totals().GameSpeed(), guarded.Frozen())
	}
}

func TestRunsThatWouldNeverEndDo(t *testing.T) {
	for words, frozen := range map[string]bool{"1ms:hitch=2s": true, "on-demand 1ms:chores=1": false, "loop=ahead step-cost=0 0:step=1000000 0:step=5": true} {
		s := scenario(t, words)
		s.Repeat, s.Entries[0].Once = time.Second, false
		run := begin(t, s)
		if frames(run, sim.Never); (run.Frozen() != "") != frozen || run.Pending().Due != sim.Never {
			t.Errorf("%s: frozen %q, next frame at %v", words, run.Frozen(), run.Pending().Due)
		}
	}
}

func TestLiveRunTakesGivenTimestampsAndWithholdsForHitches(t *testing.T) {
	run, err := sim.NewLiveRun(scenario(t, "20ms:hitch=50ms 75ms:draw-cost=30ms"))
	if err != nil {
		t.Fatal(err)
	}
	var all []sim.Frame
	for _, tick := range []time.Duration{0, 17, 33, 50, 68, 84, 100, 117} {
		all = append(all, frames(run, tick*ms)...)
	}
	if got := column(all, "time_ms"); got != "0 17 68 84 117" {
		t.Errorf("frames came at %s", got)
	}
}

func TestMotionError(t *testing.T) {
	for words, want := range map[string][2]float64{
		"":                            {0, 0},
		"display=120":                 {8.333, 0},
		"display=120 time-scale=2":    {0, 0},
		"time-scale=0.5":              {16.667, 0},
		"1s:pause 2s:resume":          {0, 0},
		"on-demand 1s:input 2s:input": {0, 0},
		"loop=lockstep display=120":   {8.333, 8.333},
	} {
		run := begin(t, scenario(t, words))
		frames(run, 4*time.Second)
		if m := run.Totals().Motion; math.Abs(m.Stepped()-want[0]) > 0.001 || math.Abs(m.Interpolated()-want[1]) > 0.001 {
			t.Errorf("%q: %v and %v, want %v", words, m.Stepped(), m.Interpolated(), want)
		}
	}
}

func TestJumpMatchesTheUpdatesOneByOne(t *testing.T) {
	for words, dt := range map[string]float64{
		"display=30": 1.0 / 60, "display=144": 1.0 / 60, "step-rate=1000 max-steps=off step-cost=0": 0.001,
		"loop=variable display=30": 1.0 / 30, "loop=variable display=144": 1.0 / 144,
	} {
		peak := 0.0
		for speed := 800 - 3200*dt; speed > 0; speed -= 3200 * dt {
			peak += speed * dt
		}
		var jump sim.Jump
		for _, f := range frames(begin(t, scenario(t, words)), 400*ms) {
			jump.Add(&f)
		}
		if math.Abs(jump.Peak-peak) > 0.001 {
			t.Errorf("%s: peak %v, want %v", words, jump.Peak, peak)
		}
	}
}

func TestMovesOfAHiddenTab(t *testing.T) {
	all := frames(begin(t, scenario(t, "20ms:hitch=5s")), 5020*ms)
	names := map[sim.MoveType]string{
		sim.MoveWait: "wait", sim.MoveClamp: "clamp", sim.MoveStep: "step", sim.MoveDrop: "drop", sim.MoveWork: "work", sim.MoveDraw: "draw",
	}
	var got []string
	for _, m := range all[len(all)-1].AppendMoves(nil) {
		got = append(got, fmt.Sprintf("%s %.2f", names[m.Type], m.To))
	}
	if want := []string{"wait -299.50", "clamp -14.50", "step -9.50", "drop 0.50", "work 0.35", "draw 0.26"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
