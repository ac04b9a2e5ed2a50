package own

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// anyListedScenario returns a loop that has a listing, on a random machine.
func anyListedScenario(t *testing.T, random *rand.Rand) (s sim.Scenario, words []string) {
	t.Helper()
	set := func(name string, values ...string) {
		words = append(words, name+"="+values[random.IntN(len(values))])
	}
	set("loop", "accumulator", "accumulator", "accumulator", "accumulator", "variable", "lockstep")
	set("step-rate", "60", "50", "10", "144", "59.94", "333.3")
	set("time-scale", "1", "1", "0.37", "1.1", "4")
	set("max-frame-delta", "off", "250ms", "33.3ms")
	set("max-steps", "off", "1", "5", "10")
	set("start-leftover", "0.5", "0", "0.83")
	set("panic-keeps", "half", "fraction")
	set("read-input", "latched", "per-frame")
	set("drawing", "interpolated", "stepped", "extrapolated")
	set("mistake", "none", "none", "none", "if-for-while", "clear-leftover", "early-alpha")
	set("display", "60", "59.94", "144", "30", "75")
	set("vsync", "true", "true", "false")
	set("frame-limit", "off", "off", "47")
	set("jitter", "0", "0.5ms", "2ms")
	set("step-cost", "0", "0.5ms", "2ms")
	set("draw-cost", "3ms", "19ms")
	set("stall-every", "off", "500ms")

	s.Settings = sim.Defaults()
	s.Settings.Seed = random.Int64N(1000)
	for _, word := range words {
		s.Settings.Apply(action(t, word))
	}
	for at := 100 * time.Millisecond; at < listedRun; at += 700 * time.Millisecond {
		hitch := action(t, fmt.Sprintf("hitch=%dms", 20+random.IntN(300)))
		s.Entries = append(s.Entries, sim.Entry{Time: at, Action: hitch},
			sim.Entry{Time: at + time.Duration(random.IntN(200))*time.Millisecond, Action: action(t, "press")})
	}
	return s, words
}

const listedRun = 3 * time.Second

func action(t *testing.T, word string) sim.Action {
	t.Helper()
	a, err := sim.ParseAction(word)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func framesOf(t *testing.T, s sim.Scenario) (frames []sim.Frame) {
	t.Helper()
	run, err := sim.NewRun(s)
	if err != nil {
		t.Fatal(err)
	}
	defer run.Close()
	for f := run.Next(listedRun); f != nil; f = run.Next(listedRun) {
		frames = append(frames, *f)
	}
	if run.Err() != nil {
		t.Fatal(run.Err())
	}
	return frames
}

// drawnBehind returns how far a built-in loop's picture is behind its newest step.
func drawnBehind(f *sim.Frame) time.Duration {
	switch f.Settings.Drawn() {
	case sim.Stepped:
		return 0
	case sim.Extrapolated:
		return f.DrawDelay() - f.FixedDelta
	default:
		return f.DrawDelay()
	}
}

// jumpsOf returns how many of a built-in loop's steps jumped.
func jumpsOf(f *sim.Frame) int {
	if f.Presses.Doubled > 0 {
		return f.Steps
	}
	return f.Presses.Taken
}

// onABoundary reports a leftover so near to whole steps that rounding decides.
func onABoundary(f *sim.Frame) bool {
	const near = 2 * time.Microsecond
	return f.Settings.Loop.Kind().Accumulates && f.FrameDelta > 0 && (f.Carried+f.FrameDelta+near)%f.FixedDelta < 2*near
}

func TestAListingRunsAsTheLoopThatItDescribes(t *testing.T) {
	const scenarios, near = 150, 2 * time.Microsecond
	whole, jumps := 0, 0
	for seed := range uint64(scenarios) {
		s, words := anyListedScenario(t, rand.New(rand.NewPCG(seed, 0)))
		script, err := s.Settings.Listing(true)
		if err != nil {
			t.Fatal(words, err)
		}
		wanted := framesOf(t, s)
		s.Settings.Loop, s.Own = sim.Own, Script{Source: script}
		got := framesOf(t, s)

		stepped, waiting := false, 0
		for i := range wanted {
			want, f := &wanted[i], &got[min(i, len(got)-1)]
			// A script takes two presses that wait for a step as one.
			waiting += want.Presses.Count
			if waiting > 1 || f.Steps != want.Steps && onABoundary(want) {
				break
			}
			// Until the first step, a script has no previous position to blend from.
			stepped = stepped || want.Steps > 0
			if f.Time != want.Time || f.Steps != want.Steps || (f.Stepped-want.Stepped).Abs() > near || !f.Render ||
				stepped && (f.DrawDelay()-drawnBehind(want)).Abs() > near ||
				f.Presses.Taken+f.Presses.Doubled != jumpsOf(want) {
				t.Fatalf("%v\n%sframe %d at %v: %d steps, drawn %v behind, %+v\nwant it at %v: %d steps, drawn %v behind, %+v", words, script,
					i, f.Time, f.Steps, f.DrawDelay(), f.Presses, want.Time, want.Steps, drawnBehind(want), want.Presses)
			}
			jumps, waiting = jumps+f.Presses.Taken, waiting-want.Presses.Taken-want.Presses.Lost
			if i == len(wanted)-1 {
				whole++
			}
		}
	}
	if whole < scenarios*4/5 || jumps < scenarios {
		t.Errorf("only %d runs were compared to their end, with %d jumps", whole, jumps)
	}
	t.Logf("%d runs were compared to their end, with %d jumps", whole, jumps)
}

func TestAListingSaysWhyItCannotBeWritten(t *testing.T) {
	for word, want := range map[string]string{
		"snap=1ms": "snap", "half-rate=true": "half rate", "on-demand=true": "on demand", "budget=2ms": "budget", "max-fps=30": "max fps",
		"loop=ahead": "ahead", "loop=godot": "godot", "loop=ebitengine": "ebitengine", "loop=phaser": "phaser",
	} {
		s := sim.Defaults()
		s.Apply(action(t, word))
		if script, err := s.Listing(false); script != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v\n%s", word, err, script)
		}
	}
}
