package diagram

import (
	"testing"

	"github.com/hitchlab/hitchlab/diagram/scene"
)

func TestSentences(t *testing.T) {
	for _, c := range []struct {
		words string
		index int
		want  string
	}{
		{"", 1, "8.3 carried + 16.7 in = 25.0 ms: 1 step, 8.3 ms left."},
		{"display=144", 1, "8.3 carried + 6.9 in ≈ 15.3 ms: too little for a step."},
		{"0:hitch=120ms", 1, "8.3 carried + 120.0 in = 128.3 ms: 7 steps owed, 5 allowed, 36.7 ms dropped."},
		{"0:hitch=5s", 1, "5.00 s clamped to 250.0 ms. 8.3 carried + 250.0 in = 258.3 ms: 15 steps owed, 5 allowed, 166.7 ms dropped."},
		{"step-rate=1000 display=400 step-cost=0", 1, "0.500 carried + 2.500 in = 3.000 ms: 3 steps, 0.000 ms left."},
		{"1ms:step-rate=30", 1, "16.7 carried + 16.7 in ≈ 33.3 ms: 1 step, 0.0 ms left."},
		{"0:pause 1ms:step=2", 1, "16.7 ms passed, but game time stands still: 2 single steps."},
		{"on-demand 1s:input", 3, "Woke after 966.7 ms, which is skipped."},
		{"loop=ahead", 1, "Slept 14.7 ms, stepped to +16.2 ms, so drew."},
		{"loop=ahead 0:rollback=3", 0, "Rolled back 3 steps, stepped to -25.5 ms: not yet ahead, no draw."},
		{"loop=godot drawing=stepped time-scale=0", 1, "16.7 ms passed: 1 step, covering no game time."},
		{"loop=phaser display=30", 1, "The cool-down cut 33.3 ms to 16.7 ms. 0.0 carried + 16.7 in = 16.7 ms: 1 step, 0.0 ms left."},
		{"mistake=if-for-while 0:hitch=120ms", 1, "8.3 carried + 120.0 in = 128.3 ms: 1 step, 111.7 ms left."},
		{"loop=lockstep display=144", 1, "6.9 ms passed, and the game went on by 16.7 ms regardless."},
		{"loop=variable display=144", 1, "6.9 ms came in, so one update of 6.9 ms ran."},
	} {
		f := at(t, c.words, c.index, scene.Beat{}).Shown().Frame
		if got := Explain(&f); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", c.words, got, c.want)
		}
	}
}

func TestNews(t *testing.T) {
	for _, c := range []struct {
		words string
		beat  scene.Beat
		want  string
	}{
		{"0:hitch=120ms", scene.Beat{Stage: scene.Counting}, "8.3 ms carried + 120 ms passed = 128.3 ms. That is 7 steps owed."},
		{"0:hitch=120ms", scene.Beat{Stage: scene.Hopping, Hop: 3}, "7 steps owed. Step 3 moves game time on by 16.7 ms."},
		{"0:hitch=120ms", scene.Beat{Stage: scene.Dropping}, "7 steps owed, 5 allowed. Half a step is kept, and the rest is lost."},
		{"0:hitch=120ms panic-keeps=fraction", scene.Beat{Stage: scene.Resting}, "7 steps owed, 5 allowed. The rest never run."},
		{"0:hitch=5s", scene.Beat{Stage: scene.Cutting}, "5 s passed, and 250 ms counts. That is still 15 steps owed."},
		{"0:hitch=50ms", scene.Beat{Stage: scene.Resting}, "3 steps owed, and all ran. No time is lost."},
		{"mistake=if-for-while 0:hitch=120ms", scene.Beat{Stage: scene.Resting}, "120 ms passed, and 1 step ran. 111.7 ms is still owed."},
		{"loop=ebitengine 0:hitch=120ms", scene.Beat{Stage: scene.Dropping}, "7 steps owed, 5 allowed. The rest never run."},
		{"loop=ebitengine 0:hitch=90ms", scene.Beat{Stage: scene.Dropping}, "It makes up 5 steps at most, so 6.7 ms never runs."},
		{"loop=godot drawing=stepped 0:hitch=200ms", scene.Beat{Stage: scene.Counting}, "0 ms carried + 200 ms passed = 200 ms. Its rhythm calls for 11 steps."},
		{oversleeping, scene.Beat{Stage: scene.Arriving, MovesLeft: 1}, "The limiter sleeps 15.2 ms, to keep to 60 frames a second."},
		{oversleeping, scene.Beat{Stage: scene.Arriving}, "It oversleeps by 14.6 ms: a sleep can end only every 15.6 ms."},
		{"variable-refresh", scene.Beat{Stage: scene.Arriving}, "It waits 15.2 ms: the display can refresh no sooner."},
		{"1ms:stall=20ms", scene.Beat{Stage: scene.Working}, "A stall holds the frame up for 20 ms."},
		{"max-fps=10", scene.Beat{Stage: scene.Drawing}, "The draw is skipped: render cap."},
		{"loop=ahead", scene.Beat{Stage: scene.Arriving}, "It sleeps 14.7 ms, until real time reaches game time."},
	} {
		l := at(t, c.words, 1, c.beat)
		l.Past = true
		if got := News(alone(l)).String(); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", c.words, got, c.want)
		}
	}
}
