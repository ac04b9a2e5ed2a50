package cli_test

import (
	"strings"
	"testing"
)

func TestExpect(t *testing.T) {
	slow := "ms\n" + strings.Repeat("75\n", 60)
	for _, c := range []struct {
		line   string
		tests  []string
		status int
		says   string
	}{
		{"run", []string{"frame_ms.p99 <= 20", "findings==0", "frozen == 0", "steps_per_frame.7 < 1"}, 0, "^$"},
		{"run --capture -", []string{"frame_ms.p99 <= 20"}, 3, "frame_ms.p99 is 75, and should be <= 20"},
		{"run --format csv --at 1s:hitch=120ms", []string{"panics == 1", "dropped_ms < 1", "frame_ms.max < 100"}, 3, "dropped_ms is 36.* frame_ms.max is 120"},
		{"run --vs display=30", []string{"vs.frames > 500"}, 3, "vs.frames is 301"},
		{"run --at 1s:hitch=120ms --fail-on any", []string{"panics == 0"}, 3, "found hitches.* panics is 1"},
		{"sweep --across display=30,60,144", []string{"frame_ms.median < 20"}, 3, "is 33.* in 1 of 3 combinations"},
		{"run", []string{"presses.latency_ms < 50"}, 3, "has no value"},
		{"run", []string{"frame_ms.p98 < 20"}, 2, "did you mean frame_ms.p99"},
		{"run --capture -", []string{"recorded.game_speed > 0.99"}, 2, "steps column"},
		{"run", []string{"frame_ms.p99 < 20ms"}, 2, "plain number"},
		{"run", []string{"frame_ms.p99"}, 2, "in quotes"},
	} {
		args := strings.Fields(c.line)
		for _, test := range c.tests {
			args = append(args, "--expect", test)
		}
		o := call(slow, args...)
		if o.status != c.status || c.status == 3 && o.stdout == "" {
			t.Errorf("%q: exit %d, %s", args, o.status, o.stderr)
		}
		expect(t, c.line, o.stderr, c.says)
	}
}
