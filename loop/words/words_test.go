package words

import (
	"testing"
	"time"
)

func TestNumbersAndText(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Fixed(-0.004, 2), "0.00"},
		{Fixed(-0.006, 2), "-0.01"},
		{Number(1.50, 2), "1.5"},
		{Number(100, 0), "100"},
		{Number(100, 1), "100"},
		{Signed(-0.001, 1), "+0.0"},
		{Exact(1e-7), "0.0000001"},
		{Rate(2.5), "2.5"},
		{Rate(59.94), "60"},
		{Percent(0.995), "99.5%"},
		{Count(1, "step") + ", " + Count(0, "step"), "1 step, 0 steps"},
		{Length(0), "0 ms"},
		{Length(125 * time.Microsecond), "0.125 ms"},
		{Length(time.Second / 60), "16.7 ms"},
		{Length(-5 * time.Second), "-5 s"},
		{Length(150 * time.Second), "150 s"},
		{SteadyLength(150 * time.Second), "2.5 min"},
		{SteadyLength(3 * time.Hour), "3.0 h"},
		{SteadyLength(120 * time.Millisecond), "120.0 ms"},
		{SteadyLength(500 * time.Microsecond), "0.50 ms"},
		{Printable("a\ab\x1b]8\none"), "a\uFFFDb\uFFFD]8 one"},
		{Printable("e\u0301\u202ex"), "e\u0301x"},
		{Printable("👩\u200d🚀 می\u200cر"), "👩\u200d🚀 می\u200cر"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
