package tui

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// longCapture has a long frame that loses no time at 100, and its worst at 60,000.
func longCapture(t *testing.T) *desk {
	s := preset(t, "welcome")
	s.From, s.Recording = 0, &sim.Recording{Gaps: slices.Repeat([]time.Duration{10 * time.Millisecond}, 90_000)}
	s.Recording.Gaps[49], s.Recording.Gaps[99], s.Recording.Gaps[59_999] = 13*time.Millisecond, 14*time.Millisecond, 120*time.Millisecond
	return sit(t, Config{Scenario: s})
}

func TestGoingAboutInACapture(t *testing.T) {
	t.Parallel()
	d := longCapture(t).shows(`┃▁+▇▁+  15:00`)
	d.play("n 1s").shows("frame 100 of").play("W 1s").shows("frame 60000 of", "PANIC")
	d.play("N 1s").shows("frame 100 of") // beyond the history
	d.play("G 80,000 enter 1s").shows("frame 80000 of")
	d.play("G =0.5s enter 1s").shows("frame 50 of").play("G 1:00 enter 1s").shows("frame 6000 of")
	d.play("G 0 enter").shows("frame 0 of").play("G 90001 enter").shows("last frame is 90000")
	d.play("esc G soon enter").shows("type a frame").play("esc G =1h enter").shows("ends at 15:00").play("esc")
	d.mouse(tea.MouseButtonLeft, "▇▁").wait(time.Second).shows("frame 60000 of")
}

func TestGoingBackUsesTheNewSettings(t *testing.T) {
	t.Parallel()
	d := longCapture(t).play("W 1s s s s W 1s").shows("frame 60000 of", "with your settings")
	if got, want := d.runs.Newest().Settings.StepRate, d.runs.Pending().Settings.StepRate; got != want || got == 60 {
		t.Errorf("the frame ran at %v steps a second, and the setting is %v", got, want)
	}
}

func TestARecordingClaimsNoCosts(t *testing.T) {
	t.Parallel()
	d := longCapture(t).play("n 1s")
	for range 12 {
		if screen := d.play("right").screen(); strings.Contains(screen, "takes") {
			t.Fatal(screen)
		}
	}
}

type fakeGame struct {
	frames []sim.RecordedFrame
	state  capture.FollowState
}

func (g *fakeGame) NextFrame() (f sim.RecordedFrame, ok bool) {
	ok = len(g.frames) > 0
	if ok {
		f, g.frames = g.frames[0], g.frames[1:]
	}
	return f, ok
}

// follow starts the scenario again, on the frames of the game.
func (d *desk) follow(game *fakeGame) {
	if err := d.runs.Follow(preset(d.t, "welcome"), nil, game); err != nil {
		d.t.Fatal(err)
	}
}

func (g *fakeGame) State() capture.FollowState { return g.state }

func TestFollowingGivesTheFramesOfAReplay(t *testing.T) {
	t.Parallel()
	gaps := slices.Repeat([]time.Duration{16e6, 0, 17e6, 300e6, 1e6, 16e6, 16e6}, 100)
	s := preset(t, "welcome")
	s.From, s.Recording = 0, &sim.Recording{Gaps: gaps}
	replayed := sit(t, Config{Scenario: s}).play("G 700 enter 1s")

	var frames []sim.RecordedFrame
	for _, gap := range gaps {
		frames = append(frames, sim.RecordedFrame{Gap: gap})
	}
	d, game := sit(t, Config{}), &fakeGame{frames: frames[:10]}
	d.follow(game)
	d.play("r 1s").shows("frame 10 +live", "following").play("space")
	game.frames, game.state.Skipped = frames[10:], 2
	d.play("1s").shows("frame 10 +HELD").play(">").shows("frame 11 ", "2 lines skipped").play("space 1s")
	game.state.Ended = true
	d.play("1s").shows("frame 700 +END", "input ended").play("W").shows("frame 4 ").play("r").shows("not kept")
	if got, want := d.runs.Totals().Tally, replayed.runs.Totals().Tally; got != want {
		t.Errorf("following gives %+v, and a replay %+v", got, want)
	}
}
