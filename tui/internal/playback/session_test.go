package playback

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func action(t *testing.T, text string) sim.Action {
	t.Helper()
	a, err := sim.ParseAction(text)
	must(t, err)
	return a
}

func TestAComparisonPinsAAndEndsWithB(t *testing.T) {
	s := start(t, scenario(t, ""), 1, nil)
	must(t, s.Do(action(t, "step-rate=30"), false))
	must(t, s.ToggleCompare())
	must(t, s.Do(action(t, "step-rate=50"), false))
	if a, b := s.FirstPending().Settings.StepRate, s.Pending().Settings.StepRate; a != 30 || b != 50 {
		t.Errorf("A runs at %v, and B at %v", a, b)
	}
	must(t, s.ToggleCompare())
	if rate := s.Scenario().Settings.StepRate; s.Comparing() || rate != 50 {
		t.Errorf("comparing: %v, at %v", s.Comparing(), rate)
	}
}

func TestAFailedLoadChangesNothing(t *testing.T) {
	s := start(t, scenario(t, "step-rate=30"), 1, nil)
	if s.Load(&presets.Scenario{View: "stats"}, nil) == nil {
		t.Fatal("a scenario with no settings was loaded")
	}
	s.tick(time.Second, 0)
	if s.Starts() != 1 || s.View != "" || s.Totals().Steps != 3 {
		t.Errorf("%d starts, the view %q and %d steps", s.Starts(), s.View, s.Totals().Steps)
	}
}

func TestTimeBehindAListIsDropped(t *testing.T) {
	s, now := start(t, scenario(t, ""), 1, nil), time.Unix(1e9, 0)
	s.clock, s.Covered = func() time.Time { return now }, true
	now = now.Add(time.Minute)
	if s.CatchUp(); s.Moving() {
		t.Error("it asks for ticks while covered")
	}
	s.Covered, now = false, now.Add(50*time.Millisecond)
	if s.Advance(); s.now != 50*time.Millisecond {
		t.Errorf("the playhead is at %v", s.now)
	}
}

// endless is a game whose frames take 1 ms, and run 1, 2 and 0 steps in turn.
type endless struct{ sent int }

func (g *endless) State() capture.FollowState { return capture.FollowState{StepRate: 1000} }

func (g *endless) NextFrame() (sim.RecordedFrame, bool) {
	g.sent++
	return sim.RecordedFrame{Gap: time.Millisecond, Steps: g.sent % 3, HasSteps: true}, true
}

func TestAFollowedGameKeepsItsLatestFramesByTheirNumbers(t *testing.T) {
	s := start(t, scenario(t, ""), 1, nil)
	must(t, s.Follow(s.loaded, nil, &endless{}))
	for s.Totals().Frames < 4*keptFrames {
		s.Advance()
	}
	r, last := s.Recording(), s.Newest().Index
	if oldest := s.main().Oldest(); r.Len() > 2*keptFrames || r.At(oldest).Steps != oldest%3 || r.Before >= oldest {
		t.Errorf("it has frames %d to %d, and the history begins at %d", r.Before+1, r.Last(), oldest)
	}
	if g := s.Graphed(); g.Len() != 5000 || g.Last() != r.Last() || g.Ends != time.Duration(g.Last())*time.Millisecond {
		t.Errorf("the graph has %d frames, up to %d at %v", g.Len(), g.Last(), g.Ends)
	}
	must(t, s.GoTo(last-10_000))
	if g := s.Graphed(); g.Last() != last-7500 {
		t.Errorf("the graph of frame %d ends at %d", last-10_000, g.Last())
	}
	if past := s.Past(); past.Recording.Len() != realFrames || past.Recording.Frame(realFrames).Steps != (last-10_000)%3 {
		t.Errorf("%d frames are judged", past.Recording.Len())
	}
}

func TestAStretchFindsItsFrames(t *testing.T) {
	s := newStretch(&sim.Recording{Gaps: []time.Duration{10e6, 30e6, 0, 10e6, 30e6, 10e6}}, 100, time.Second)
	for at, want := range map[time.Duration]int{0: 100, 1001e6: 101, 1040e6: 102, 1041e6: 104, 1090e6: 106, 1091e6: 107} {
		if got := s.FrameAt(at); got != want {
			t.Errorf("the frame at %v is %d, want %d", at, got, want)
		}
	}
	if got := []int{s.Worst(), s.NextLong(102, 1), s.NextLong(105, -1), s.NextLong(105, 1)}; !slices.Equal(got, []int{102, 105, 102, 0}) {
		t.Errorf("the worst and the long frames are %v", got)
	}
	if part := s.between(104, 999); part.Before != 103 || part.Begins != 1040e6 || part.Ends != s.Ends {
		t.Errorf("its end is %+v", part)
	}
}

func TestANumberedFileHasASafeNameAndReplacesNothing(t *testing.T) {
	folder := t.TempDir()
	for _, c := range [][2]string{{"a b", "ab-1.x"}, {"../ab", "ab-2.x"}, {"--", "hitchlab-1.x"}, {strings.Repeat("n", 300), strings.Repeat("n", 40) + "-1.x"}} {
		path, err := CreateNumbered(folder, c[0], ".x", []byte(c[0]))
		if data, _ := os.ReadFile(path); err != nil || path != filepath.Join(folder, c[1]) || string(data) != c[0] {
			t.Errorf("%q went to %s (%v)", c[0], path, err)
		}
	}
}
