package tui

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/golden"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// collecting is a game of 50 steps a second that loses 40 ms to a collection every second.
func collecting(seconds int) (frames []sim.RecordedFrame) {
	for range seconds {
		second := slices.Repeat([]sim.RecordedFrame{{Gap: 20 * time.Millisecond, Steps: 1, HasSteps: true}}, 45)
		second[20] = sim.RecordedFrame{Gap: 120 * time.Millisecond, Steps: 4, HasSteps: true, Note: "gc"}
		frames = append(frames, second...)
	}
	return frames
}

func recordingOf(frames []sim.RecordedFrame) *presets.Scenario {
	s := &presets.Scenario{Name: "game.csv", View: "frames", About: "A game."}
	s.Settings, s.Recording = sim.Defaults(), &sim.Recording{StepRate: 50, Notes: map[int]string{}}
	for i, f := range frames {
		s.Recording.Gaps, s.Recording.Steps = append(s.Recording.Gaps, f.Gap), append(s.Recording.Steps, int32(f.Steps))
		s.Recording.Notes[i+1] = f.Note
	}
	return s
}

func following(t testing.TB, game *fakeGame) *desk {
	d := sit(t, Config{})
	d.follow(game)
	return d.play("r 5s").view("frames")
}

func TestGoldenGraphs(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, script string
		w, h         int
		theme        canvas.Theme
	}{
		{name: "whole", w: 80, h: 23},
		{name: "picked", script: "n n", w: 120, h: 40},
		{name: "smallest", script: "W", w: 40, h: 12},
		{name: "colours", w: 80, h: 23, theme: theme(t, "default")},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := sit(t, Config{Scenario: recordingOf(collecting(5)), Theme: c.theme}).size(c.w, c.h)
			golden.RequireEqual(t, d.play(c.script).View()+"\n")
		})
	}
}

func TestTheGraphLeadsToAFrameWithoutReplayingFirst(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{Scenario: recordingOf(collecting(5))}).play("1s")
	d.shows(`every 1\.00 s\. The game ran at 96%`, "48 of 50 steps a second, 200 ms lost")
	d.play("n n").shows("frame 66: 120 ms, 4 steps, gc").play("N N").shows("no frame is long that way").play("G 100 enter >").shows("frame 101: 20 ms")
	if ran := d.runs.Totals().Frames; ran > 1 {
		t.Errorf("%d frames ran behind the graph", ran)
	}
	d.play("W enter 1s").shows("frame 21 of", `\[gc\]`, "as recorded")
	if steps := d.runs.Scene().Lanes[0].History.Back(0).Steps; steps != 4 {
		t.Errorf("the frame shows %d steps, and the game ran 4", steps)
	}
	d.play("E").shows("not its code").play("s").shows("game's own steps").play("c").shows("A and B are replays").play("c").shows("as recorded")
}

func TestALongFrameShowsAmongAMillion(t *testing.T) {
	t.Parallel()
	s := recordingOf(nil)
	s.Recording.Gaps = slices.Repeat([]time.Duration{10 * time.Millisecond}, 1_000_000)
	s.Recording.Gaps[654_321] = 20 * time.Millisecond
	d := sit(t, Config{Scenario: s}).shows("1 long frame", "20 ms ┄+█┄+", "predicted, for the accumulator loop")
	d.mouse(tea.MouseButtonLeft, "█┄").wait(2 * time.Second).shows("frame 654322 of")
}

func TestOnlyANamedLimitPanics(t *testing.T) {
	t.Parallel()
	s := recordingOf(collecting(1))
	s.Recording = &sim.Recording{Gaps: s.Recording.Gaps}
	d := sit(t, Config{Scenario: s, MaxStepsDefaulted: true}).play("W enter 1s").shows("PREDICTED", "predicted for accumulator")
	if strings.Contains(d.screen(), "PANIC") {
		t.Error(d.screen())
	}
	sit(t, Config{Scenario: s}).play("W enter 1s").shows("PANIC")
}

func TestAFollowedGameShowsItsOwnSteps(t *testing.T) {
	t.Parallel()
	game := &fakeGame{state: capture.FollowState{StepRate: 50}}
	d := following(t, game).play("1s").shows("Waiting for the game")
	game.frames = collecting(600)
	d.play("1s").shows("frame 27000 ", `every 1\.00 s`, "48 of 50 steps a second", "5 s ago +now")
	d.play("N").shows("frame 26976: 120 ms, 4 steps, gc").play("enter").shows(`\[gc\]`, "as recorded")
	if steps := d.runs.Totals().Steps; steps != 600*48 {
		t.Errorf("%d steps were shown, and the game ran %d", steps, 600*48)
	}
}

func TestATickOfASeekCountsItsSteps(t *testing.T) {
	t.Parallel()
	for _, place := range []string{"50000", "200000"} {
		s := preset(t, "welcome", "step-rate=10000", "time-scale=100", "max-steps=off")
		s.From, s.Recording = 0, &sim.Recording{Gaps: slices.Repeat([]time.Duration{16 * time.Millisecond}, 200_000)}
		d := sit(t, Config{Scenario: s}).play("G " + place + " enter").shows("seeking")
		if steps := d.runs.Totals().Steps; steps > 2_000_000 {
			t.Errorf("one tick towards frame %s ran %d steps", place, steps)
		}
	}
}

// BenchmarkFollowedGraph is one second of a game of 1,000 frames a second, with every tick drawn.
func BenchmarkFollowedGraph(b *testing.B) {
	frame := sim.RecordedFrame{Gap: time.Millisecond, Steps: 1, HasSteps: true}
	game := &fakeGame{frames: slices.Repeat([]sim.RecordedFrame{frame}, 30_000), state: capture.FollowState{StepRate: 1000}}
	d := following(b, game).play("1s")
	for b.Loop() {
		for range 50 {
			game.frames = slices.Repeat([]sim.RecordedFrame{frame}, 20)
			d.tick()
			d.View()
		}
	}
}

// BenchmarkTickOfASeek is how long a key may wait while frames of 16,000 steps are crossed.
func BenchmarkTickOfASeek(b *testing.B) {
	s := preset(b, "welcome", "step-rate=10000", "time-scale=100", "max-steps=off")
	s.From, s.Recording = 0, &sim.Recording{Gaps: slices.Repeat([]time.Duration{16 * time.Millisecond}, 1_000_000)}
	d := sit(b, Config{Scenario: s}).play("G 1000000 enter")
	for b.Loop() {
		d.tick()
	}
}
