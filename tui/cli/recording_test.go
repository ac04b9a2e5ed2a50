package cli_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

const step = 1000.0 / 60

// game writes the log of a made-up game with 60 steps a second. Its parts are in ms.
type game struct {
	// frame gives a frame's length, from its number and the steps before it.
	frame func(n, lastSteps int) float64
	// stepsFor takes a frame's time, and returns the steps run and what is left.
	stepsFor func(leftover, delta float64) (int, float64)
	// cost adds a step_ms column, unless it is 0.
	cost float64
}

func (g game) log() string {
	text, leftover, steps := "# step-rate=60\nframe_ms,steps", step/2, 0
	if g.cost > 0 {
		text += ",step_ms"
	}
	for n := 1; n <= 600; n++ {
		delta := g.frame(n, steps)
		steps, leftover = g.stepsFor(leftover, delta)
		text += fmt.Sprintf("\n%.4f,%d", delta, steps)
		if g.cost > 0 {
			text += fmt.Sprintf(",%.4f", g.cost*float64(steps))
		}
	}
	return text + "\n"
}

func every(ms float64) func(int, int) float64 { return func(int, int) float64 { return ms } }

func limitedTo(limit int) func(float64, float64) (int, float64) {
	return func(leftover, delta float64) (int, float64) {
		return min(int((leftover+delta)/step), limit), math.Mod(leftover+delta, step)
	}
}

func TestARecordingIsJudgedByItsOwnSteps(t *testing.T) {
	right := limitedTo(1000)
	collects := func(n, _ int) float64 {
		if n%55 == 0 {
			return 100
		}
		return step
	}
	spirals := func(_, steps int) float64 { return max(step, 3+20*float64(steps)) }
	cleared := func(leftover, delta float64) (int, float64) {
		if steps := int((leftover + delta) / step); steps > 0 {
			return steps, 0
		}
		return 0, leftover + delta
	}
	wholeMs := func(leftover, delta float64) (int, float64) { return right(leftover, math.Floor(delta)) }
	played := 0.0
	pauses := func(leftover, delta float64) (int, float64) {
		played += delta
		if played > 3000 && played < 5000 {
			return 0, leftover
		}
		return right(leftover, delta)
	}
	const noLimitAdvice = "!--max-steps"
	for name, c := range map[string]struct {
		game
		want []string
	}{
		"right":                {game{every(6.944), right, 0}, []string{"^Healthy, as far as was measured.* the game kept time", "Game speed 100%"}},
		"if for while":         {game{every(2 * step), limitedTo(1), 0}, []string{"runs at 50% .* `if` where `while`", "!Predicted", "Motion was not recorded"}},
		"a cleared leftover":   {game{every(6.944), cleared, 0}, []string{`the leftover is cleared.*\[wrong-speed\]`}},
		"whole milliseconds":   {game{every(6.944), wholeMs, 0}, []string{`cut to whole milliseconds.*\[wrong-speed\]`}},
		"a collection":         {game{collects, right, 0}, []string{`^Stutter: 10 frames .* every 1.00 s.*\[stutter\]`, "!hitches"}},
		"a collection, capped": {game{collects, limitedTo(2), 0}, []string{`^Hitches: 10 frames .* every 1.00 s.*\[hitches\]`}},
		"a spiral with costs":  {game{spirals, limitedTo(5), 20}, []string{`a step takes 20 ms .*\[spiral\]`, noLimitAdvice}},
		"a spiral":             {game{spirals, limitedTo(5), 0}, []string{`each added step .*\[spiral\]`, noLimitAdvice}},
		"a limit of ten":       {game{every(330), limitedTo(10), 0}, []string{"a step limit of 10, and these frames owe 19.8"}},
		"a pause":              {game{every(step), pauses, 0}, []string{"no step for (2|1.9.) s, from 3 s on.* probably paused", "!hitches"}},
		"no steps":             {game{every(step), limitedTo(0), 0}, []string{"it ran no step for 10 s, from 0 ms on"}},
		"slow, cause unknown":  {game{every(120), limitedTo(5), 0}, []string{"a step limit of 5.* a slow draw, or a spiral", noLimitAdvice}},
		"slow, cheap steps":    {game{every(120), limitedTo(5), 0.5}, []string{"a step limit of 5", "!spiral", "Try --loop=accumulator --max-steps=9 .* predicted"}},
	} {
		expect(t, name, output(t, c.log(), "run --capture -"), c.want...)
	}
	halfSpeed := game{every(2 * step), limitedTo(1), 0}.log()
	expect(t, "the totals", output(t, halfSpeed, "run --capture - --format json"), `"steps": 600, .*"game_speed": 0.5`)
	expect(t, "a replay", output(t, halfSpeed, "run --capture - --loop accumulator"), "Predicted for the accumulator loop.* 100%")
	expect(t, "the JSON", output(t, game{collects, right, 0}.log(), "run --capture - --format json"),
		`"recorded": { "steps": 650, "game_speed": [01][.\d]*, "most_steps": 6 }`, `"count": 10, "frames": \[ 55,`, `"every_ms": 1000`)
}

func TestFrameTimesAlone(t *testing.T) {
	list := func(times int, lines string) string { return "ms\n" + strings.Repeat(lines, times) }
	slowStart := "ms\n400\n900\n" + strings.Repeat("16.667\n", 600)
	for _, c := range []struct {
		capture, flags string
		want           []string
	}{
		{list(300, "40\n"), "", []string{"^Healthy, as far as was measured.* only predicted", "No frame rate was given"}},
		{list(300, "40\n"), "--display 60", []string{`25 a second, and the game aims for 60.*\[low-frame-rate\]`}},
		{list(300, "33.4\n"), "--frame-limit 30", []string{"^Healthy"}},
		{list(100, "116\n"), "", []string{"predicted for the accumulator loop.* a slow draw, or a spiral", "!--max-steps"}},
		{list(200, "17.3\n0.5\n0.2\n"), "", []string{"a bunch has 3 frames and lasts 18 ms", "!Stutter"}},
		{list(180, "16.7\n") + strings.Repeat("40\n", 2500), "", []string{"^Stutter: .*from 16.7 ms to 40 ms"}},
		{list(3, "16\n"), "", []string{"^The run is too short"}},
		{slowStart, "", []string{"^Hitches.* --skip 1s"}},
		{slowStart, "--skip 1s", []string{"^Healthy", "left out its first 2 frames"}},
	} {
		expect(t, c.flags, output(t, c.capture, strings.TrimSpace("run --capture - "+c.flags)), c.want...)
	}
	if o := call(slowStart, "run", "--capture", "-", "--skip", "1m"); o.status == 0 || !strings.Contains(o.stderr, "leaves no frame") {
		t.Errorf("exit %d: %s", o.status, o.stderr)
	}
}

func TestTheStepRateFlagWinsOverTheFile(t *testing.T) {
	log := "# step-rate=-1\nframe_ms,steps\n" + strings.Repeat("20,1\n", 200)
	expect(t, "with no flag", call(log, "run", "--capture", "-").stderr, "line 1: .* give --step-rate")
	expect(t, "with it", output(t, log, "run --capture - --step-rate 50 --fail-on any --format json"), `"stepped_ms": 4000,`)
}

func TestAReplayDoesNotClearAGameThatWentWrong(t *testing.T) {
	halfSpeed := "frame_ms,steps\n" + strings.Repeat("33.333,1\n", 200)
	for _, replay := range []string{"godot", "--engine=unity", "--loop=accumulator"} {
		o := call(halfSpeed, "run", replay, "--capture", "-", "--fail-on", "wrong-speed")
		if expect(t, replay, o.stdout, "as recorded: .*50%", "Predicted for", "!Healthy"); o.status != 3 {
			t.Errorf("%s exits with %d", replay, o.status)
		}
	}
}

func TestLoggedStepsSayWhichFlagsTheyIgnore(t *testing.T) {
	log := "frame_ms,steps\n" + strings.Repeat("20,1\n", 200)
	for flag, want := range map[string]string{
		"--max-steps=1": "max-steps is ignored: .* add --loop", "--at=1s:hitch=1s": "hitch is ignored",
		"--step-rate=50": "!ignored", "--drawing=stepped": "!ignored", "--display=50": "!ignored",
	} {
		expect(t, flag, call(log, "run", "--capture", "-", flag).stderr, want)
	}
}

func TestAGameThatIsSlowAndThenRacesIsToldByItsWorstSecond(t *testing.T) {
	log := "frame_ms,steps\n" + strings.Repeat("16.667,0\n16.667,1\n", 300) + strings.Repeat("16.667,1\n16.667,2\n", 300)
	expect(t, "the report", output(t, log, "run --capture -"), "worst second.* at 50% of", "races to catch up", "!Try ")
}
