package cli_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestDiagnoses(t *testing.T) {
	healthy := []string{"Diagnosis Healthy", "!Try"}
	for flags, patterns := range map[string][]string{
		"":                           healthy,
		"--jitter 0.5ms --for 1m":    healthy,
		"--display 30":               healthy,
		"--display 59.94 --snap 2ms": healthy,
		"--loop ahead":               healthy,
		"--time-scale 8":             healthy,
		"sleep":                      healthy,
		"--at 1s:pause":              healthy,
		"--at 1s:hitch=50ms":         {"Healthy", "!Try", "longest frame took 50 ms, and all its time was run"},

		"--display 59.94 --for 10m":     {"A beat.* every 16.67 s a frame runs an extra step", "Try --snap=2ms before: 36 uneven .* after: 0 uneven", "!Flutter"},
		"--display 119.88 --for 1m":     {"A beat.* every 8.33 s", "Try --snap=2ms"},
		"--step-rate 50":                {"A beat.* every 100 ms a frame runs a step too few", "Try --step-rate=60 "},
		"--display 144":                 {"Diagnosis Judder without interpolation.* 8.22 ms", "!Try"},
		"flutter":                       {"Diagnosis Flutter", "Try --start-leftover=0.5 .* after: 0 uneven", "!A beat"},
		"half-rate --half-rate=false":   {"Missed refreshes", "Try --half-rate=true"},
		"frame-skipping":                {"Frame skipping", "Try --step-rate=30"},
		"--loop lockstep --display 144": {"speed follows the frame rate", "Try --loop=accumulator before: game speed 240%.* after: game speed 100%"},
		"--loop variable --display 30":  {"Results depend on the frame rate", "87.1 cm"},
		"--at 1s:chores=400":            {"Hitches", "Try --budget=4ms .* after: 0 panics"},
		"--at 1s:hitch=120ms":           {"Hitches", "Try --max-steps=7 ", "!Judder", "Worst frames Frame 60, at 1.1 s: .* 7 steps owed"},

		"--display 2 --max-steps 8 --max-frame-delta off --for 1m":    {"step limit is too low", "before: game speed 26.7%.* after: game speed 100%"},
		"--step-rate 500 --step-cost 0.1ms":                           {"step limit is too low", "Try --max-steps=10 "},
		"--display 2 --max-steps off":                                 {"clamp is too short", "Try --max-frame-delta=626ms "},
		"--step-cost 21ms --vsync=false --max-steps 8":                {"Steps cost more than their length.* step limit holds", "Try --step-rate=30 .* after: game speed (99|100)"},
		"--step-cost 25ms --max-steps off --max-frame-delta 333.3334": {"Only the clamp holds the spiral of death, at 20 steps"},
		"spiral --frames 1000":                                        {"the game froze", "the spiral of death", "Try --step-rate=30 "},
		"--loop ahead --step-cost 20ms":                               {"Steps cost more.* does not draw", "Try --step-rate=30 "},

		"--max-steps off --max-frame-delta off --step-cost 0 --at 20ms:hitch=60s --frames 4": {"A long gap is run in full.* 3600 steps", "after: at most 15 steps"},
		// The timed change undoes any other step rate, so none may be suggested.
		"--step-cost 25ms --at 0:step-rate=60": {"Steps cost more", "!Try"},
	} {
		expect(t, flags, output(t, "", "run "+flags), patterns...)
	}
}

func TestACapturesReportSaysWhatItTook(t *testing.T) {
	recording := "Application,ProcessID,MsBetweenPresents\ndwm.exe,1,8\ng.exe,2,NA\n" + strings.Repeat("g.exe,2,16.6834\n", 1200)
	expect(t, "the report", output(t, recording, "run --capture -"),
		`stdin: PresentMon CSV, column MsBetweenPresents, unit ms, process g.exe \(PID 2\)`, "not taken: dwm.exe", "line 3 has no frame time",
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
