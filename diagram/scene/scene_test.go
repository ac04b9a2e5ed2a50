package scene

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// play runs words such as "display=144 1s:hitch=120ms" up to a frame, into a log of that size.
func play(t *testing.T, words string, last, kept int) *Log {
	t.Helper()
	s := sim.Scenario{Settings: sim.Defaults()}
	for word := range strings.FieldsSeq(words) {
		if entry, err := sim.ParseEntry(word); err == nil {
			s.Entries = append(s.Entries, entry)
		} else if change, err := sim.ParseAction(word); err == nil {
			s.Settings.Apply(change)
		} else {
			t.Fatal(err)
		}
	}
	run, err := sim.NewRun(s)
	if err != nil {
		t.Fatal(err)
	}
	log := NewLog(kept, sim.Game{})
	for range last + 1 {
		log.AddUnseen(run.Next(sim.Never), run)
	}
	return log
}

func TestAFullLogForgetsItsOldestFrames(t *testing.T) {
	log := play(t, "", 2000, 600)
	oldest := log.Oldest()
	if kept := log.Len() - oldest; kept < 600 || oldest == 0 || log.At(oldest-1) != nil || log.At(2001) != nil {
		t.Fatalf("it keeps frames %d to %d", oldest, log.Len()-1)
	}
	for index := oldest; index <= 2000; index++ {
		f := log.At(index)
		if f.Index != index || f.Tally.Frames != index+1 || log.IndexAt(f.Time) != index || log.UpTo(2000).Back(2000-index) != f {
			t.Fatalf("frame %d is kept as frame %d", index, f.Index)
		}
	}
	if got := log.IndexAt(0); got != oldest {
		t.Errorf("a forgotten time gives frame %d, want the oldest", got)
	}
}

func TestRatesAreMeasuredSinceAChangeOrOverASecond(t *testing.T) {
	log := play(t, "display=50 2010ms:step-rate=30", 200, 201)
	for shown, want := range map[int]int{0: 0, 90: 40, 110: 101, 200: 150} {
		l := Lane{History: log.UpTo(shown)}
		if got := l.SteadySince(log.At(shown)).Index; got != want {
			t.Errorf("frame %d is measured from %d, want %d", shown, got, want)
		}
	}
}

func TestAFramesBeats(t *testing.T) {
	for words, want := range map[string][]Stage{
		"display=144":                  {Counting, Drawing},
		"":                             {Counting, Hopping, Working, Drawing},
		"0:hitch=5s max-steps=2":       {Arriving, Cutting, Counting, Hopping, Hopping, Dropping, Working, Drawing},
		"0:hitch=240ms step-rate=1000": {Counting, Hopping, Hopping, Hopping, Hopping, Hopping, Dropping, Working, Drawing},
		"loop=ahead 1ms:stall=5ms":     {Arriving, Hopping, Working, Working, Drawing},
	} {
		var got []Stage
		for _, beat := range Moves(&play(t, words, 1, 2).Newest().Frame) {
			got = append(got, beat.Stage)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has %v, want %v", words, got, want)
		}
	}
}

func TestOnlyTheLinesThatRanAreWalked(t *testing.T) {
	for words, want := range map[string]string{
		"display=60":                       "now leftover last steps while previous current leftover steps while if alpha draw(previous",
		"display=144":                      "now leftover last steps while if alpha draw(previous",
		"display=144 mistake=if-for-while": "now leftover last if alpha draw(previous",
		"display=30 max-steps=1":           "now leftover last steps while previous current leftover steps while if leftover alpha draw(previous",
		"loop=lockstep frame-limit=30":     "now current draw(current)",
	} {
		f := &play(t, words, 1, 2).Newest().Frame
		var firstWords []string
		for _, beat := range Lines(f) {
			firstWords = append(firstWords, strings.Fields(f.Code(0)[beat.Line-1].Text)[0])
		}
		if got := strings.Join(firstWords, " "); got != want {
			t.Errorf("%s: %s", words, got)
		}
	}
}

func TestWhatIsPlayedOut(t *testing.T) {
	for _, c := range []struct {
		words string
		watch float64
		want  []Stage
	}{
		{"", 1, nil},
		{"", 1.0 / 40, []Stage{Hopping}},
		{"0:hitch=120ms", 1, []Stage{Counting, Hopping, Dropping, Resting}},
		{"0:hitch=5s max-steps=off", 1, []Stage{Cutting, Counting, Hopping, Resting}},
	} {
		log := play(t, c.words, 1, 2)
		playout := Playout{}.Next(log.At(1), log.At(0), c.watch)
		var got []Stage
		for played := time.Duration(0); played < playout.Length(); played += 50 * time.Millisecond {
			got = append(got, playout.BeatAt(played).Stage)
		}
		if got = slices.Compact(got); !slices.Equal(got, c.want) {
			t.Errorf("%q at a watch speed of %v plays %v, want %v", c.words, c.watch, got, c.want)
		}
	}
}

func TestTheAxisHoldsAHitchButNotAHiddenTab(t *testing.T) {
	for words, want := range map[string]float64{"": -1, "0:hitch=120ms": -7, "0:hitch=5s": -19, "0:hitch=5s max-frame-delta=off": -64} {
		s := Scene{Lanes: []Lane{Held(play(t, words, 1, 2).UpTo(1), Beat{Stage: Resting})}}
		if got := s.Fit(); got != (Axis{want, 2}) {
			t.Errorf("%q gets %v, want it from %v", words, got, want)
		}
	}
}

func TestEachPartsMeaningFitsTheCaption(t *testing.T) {
	for what, meaning := range meanings[1:] {
		if meaning == "" || len(meaning) > 78 {
			t.Errorf("part %d has the meaning %q", what+1, meaning)
		}
	}
}
