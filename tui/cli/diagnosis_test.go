package cli_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestReports(t *testing.T) {
	for flags, patterns := range map[string][]string{
		"":                                     {"^Healthy", "!Try", "!Worst frames"},
		"far-behind":                           {"Game speed (9.|100)", "stepped again after rollbacks", `!not stepped -\d\d\d`, "!wrong-speed"},
		"godot --frame-limit 10":               {"^Healthy", "from the start of the run: afterwards it is 0.00 ms"},
		"--loop ahead --step-rate 1 --for 3s":  {"^The run is too short"},
		"--frames 1":                           {"^The run is too short"},
		"--max-fps 45":                         {"^An uneven cap: .* 16.7 ms to 33.3 ms", "Try --max-fps=off before: .* 149 uneven after: .* 0 uneven"},
		"--display 144":                        {"^Healthy", "drawn stepped it would be 8.22 ms"},
		"--at 1s:hitch=120ms":                  {"^Hitches: one frame took 120 ms", "Worst frames - Frame 60, at 983.3 ms: .* 7 steps owed"},
		"spiral":                               {"^The machine cannot keep up", "Game speed 55.6%", "Try --step-rate=30 "},
		"spiral --frames 1000":                 {"the spiral of death", "The game froze: frame"},
		"--step-cost 12ms --at 1s:hitch=300ms": {"^Stuck .* 20 frames a second .* owe as many again"},
		"--display 59.94 --for 10m --drawing stepped": {"^A beat.* every 16.67 s a step comes a frame early or late", "Try --snap=2ms before: .* 36 steps .* after: .* 0 steps"},
		"--loop variable --display 30":                {"^Results depend on the frame rate", "87.1 cm"},
		"--time-scale 100 --step-cost 1.8ms":          {"the time scale asks for 100 times real time"},

		"--at 2s:hitch=30s":                                {"^The run ends .* came at 1.98 s, and the next is at least 30 s later.* --for 33s"},
		"bevy --display 144 --read-input per-frame":        {"^Lost presses: 55.6% of presses would reach no step"},
		"--jitter 100ms":                                   {"frames of ordinary length met a guard", "!were long"},
		"--loop ebitengine --jitter 2ms --drawing stepped": {"^Healthy"},
		"--loop lockstep":                                  {"before: on a 144 Hz display, game speed 240%.* after: on a 144 Hz display, game speed 100%"},
		"--vsync=false --frame-limit 45":                   {"15 of the display's 60 refreshes a second show no new frame"},
		"--vsync=false --frame-limit 60":                   {"!show no new frame"},

		"--loop ahead --step-rate 20 --step-cost 10ms --draw-cost 0 --at 2s:stall=5s --for 20s": {"stood still for up to 6.3 s"},
	} {
		expect(t, flags, output(t, "", "run "+flags), patterns...)
	}
}

func TestARecordingIsSaidToHaveNoCostsAndNoInterpolatedError(t *testing.T) {
	recording := "frametime_ms\n" + strings.Repeat(strings.Repeat("12.5\n", 99)+"80\n", 5)
	expect(t, "the report", output(t, recording, "run --capture -"), "^Stutter: 5 frames were long, and the worst took 80 ms", "If the game does not interpolate", "!0\\.00 ms|cheaper|works")
}

func TestARecordingWithNoTimeInItIsRefused(t *testing.T) {
	o := call("ms\n"+strings.Repeat("0\n", 100), "run", "--capture", "-")
	if o.status != 1 || !strings.Contains(o.stderr, "every frame time is 0") {
		t.Errorf("exit %d: %s", o.status, o.stderr)
	}
}

func TestACapturesReportSaysWhatItTook(t *testing.T) {
	recording := "Application,ProcessID,MsBetweenPresents\ndwm.exe,1,8\ng.exe,2,NA\n" + strings.Repeat("g.exe,2,16.6834\n", 1200)
	expect(t, "the report", output(t, recording, "run --capture - --drawing stepped"),
		`stdin: PresentMon CSV, column MsBetweenPresents, unit ms, process g.exe \(PID 2\)`, "not taken: dwm.exe", "line 3: a row with no frame time was skipped, of 1 in all",
		"1201 frames", "A beat.* 59.94 frames a second")
}

// BenchmarkRun reports frames a second, and the bytes allocated by a whole run,
// neither of which should depend on its length.
func BenchmarkRun(b *testing.B) {
	for _, format := range []string{"json", "text"} {
		for _, frames := range []int{1e6, 1e7} {
			b.Run(fmt.Sprintf("%s/%dM", format, frames/1e6), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					output(b, "", fmt.Sprintf("run --format %s --frames %d", format, frames))
				}
				b.ReportMetric(float64(frames*b.N)/b.Elapsed().Seconds()/1e6, "Mframes/s")
			})
		}
	}
}

// BenchmarkReport times reports that need many reruns.
func BenchmarkReport(b *testing.B) {
	for name, flags := range map[string]string{
		"cap":     "--max-fps 45",
		"flutter": "flutter --drawing stepped",
		"many":    "hitch --max-fps 45 --clock-resolution 15.625ms --draw-cost 15ms --cost-spread 0.1 --drawing stepped",
	} {
		for _, frames := range []int{1e6, 1e7} {
			b.Run(fmt.Sprintf("%s/%dM", name, frames/1e6), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					output(b, "", fmt.Sprintf("run %s --frames %d", flags, frames))
				}
			})
		}
	}
}
