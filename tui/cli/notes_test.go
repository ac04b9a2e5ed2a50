package cli_test

import (
	"strings"
	"testing"
)

func TestARunSaysThatItEndedEarly(t *testing.T) {
	for line, want := range map[string]string{
		"run --on-demand --for 10s --format json":         "ended early: the loop fell asleep after 33.3 ms",
		"run --on-demand --frames 9 --format csv":         "ended early: the loop fell asleep",
		"run --capture - --for 1s --format csv":           "ended early: there are no more frames after 50 ms",
		"run spiral --frames 999 --format json":           "ended early: the game froze",
		"run --vs display=30 --vs snap=2ms --format json": "^$",
		"run --at 1s:pause --at 2s:resume --format json":  "^$",
		"run --capture - --format json":                   "!early",
	} {
		o := call("frametime_ms\n16\n17\n17\n", strings.Fields(line)...)
		if expect(t, line, o.stderr, want); o.status != 0 {
			t.Errorf("%s: exit %d", line, o.status)
		}
	}
	expect(t, "the report", output(t, "", "run --on-demand --for 10s"), "ended early: the loop fell asleep", "!Healthy")
}
