package playback

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const tick = time.Second / 60

// scenario reads words such as "display=144 1s:hitch=120ms".
func scenario(t *testing.T, words string) sim.Scenario {
	t.Helper()
	s := sim.Scenario{Settings: sim.Defaults()}
	for _, word := range strings.Fields(words) {
		entry, err := sim.ParseEntry(word)
		if err == nil {
			s.Entries = append(s.Entries, entry)
		} else if change, err := sim.ParseAction(word); err == nil {
			s.Settings.Apply(change)
		} else {
			t.Fatal(err)
		}
	}
	return s
}

// start loads a scenario at a watch speed, on a clock that stands still.
func start(t testing.TB, run sim.Scenario, watch float64, o Observer) *Session {
	t.Helper()
	clock := func() time.Time { return time.Unix(1e9, 0) }
	s := NewSession(clock, widget.NewNotices(clock), false)
	if err := s.LoadSimulated(&presets.Scenario{Scenario: run, Watch: watch}, o); err != nil {
		t.Fatal(err)
	}
	return s
}

// witness keeps every frame.
type witness struct{ seen []sim.Frame }

func (*witness) Restart(int, time.Duration) bool { return false }
func (*witness) Acted(bool)                      {}

func (w *witness) Observe(_ int, f *sim.Frame, _ time.Duration) bool {
	w.seen = append(w.seen, *f)
	return false
}

// watchUntil returns how long it takes until done.
func watchUntil(p *Session, done func() bool) (watched time.Duration) {
	for ; !done() && watched < time.Minute; watched += tick {
		p.tick(tick, 0)
	}
	return watched
}

func TestWatchingChangesNoFrame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		loop := rapid.SampledFrom([]string{"accumulator", "ahead", "variable", "lockstep"}).Draw(r, "loop")
		s := scenario(t, "loop="+loop+" display=144 jitter=1ms cost-spread=0.5 snap=2ms 30ms:hitch=400ms 450ms:rollback=3 460ms:time-scale=2")
		var w witness
		p := start(t, s, 1, &w)
		stride := rapid.SampledFrom([]Stride{ByMove, ByLine, ByFrame})
		for range 150 {
			p.Watch = rapid.SampledFrom([]float64{0.005, 0.05, 0.25, 1, 10}).Draw(r, "watch")
			p.tick(time.Duration(rapid.IntRange(0, 60).Draw(r, "ms"))*time.Millisecond, 0)
			// Each may refuse, as at the oldest frame.
			switch rapid.IntRange(0, 12).Draw(r, "key") {
			case 1:
				_ = p.Walk(-1, stride.Draw(r, "stride"))
			case 2:
				_ = p.Walk(1, stride.Draw(r, "stride"))
			case 3:
				_ = p.Jump(-1)
			case 4:
				action, _ := sim.ParseAction(rapid.SampledFrom([]string{"hitch=120ms", "pause", "resume", "step-rate=30", "rollback=2"}).Draw(r, "action"))
				_ = p.Do(action, true)
			default:
				_ = p.Hold(false)
			}
			if lane := p.Scene().Lanes[0]; !lane.Past && p.Newest().Time > lane.Now {
				r.Fatalf("frame %d was computed ahead of the playhead", p.Newest().Index)
			}
		}
		s.Entries = append(s.Entries, p.log.entries...)
		run, err := sim.NewRun(s)
		if err != nil {
			r.Fatal(err)
		}
		for _, got := range w.seen {
			if want := run.Next(sim.Never); !reflect.DeepEqual(got, *want) {
				r.Fatalf("watched %+v, but unwatched it is %+v", got, *want)
			}
		}
	})
}

func TestHowLongGapsAndBeatsAreWatched(t *testing.T) {
	for _, c := range []struct {
		name, words string
		watch       float64
		gap, beat   time.Duration
	}{
		{name: "five hops and a drop", words: "0:hitch=120ms", watch: 0.05, gap: 2400 * time.Millisecond, beat: 5200 * time.Millisecond},
		{name: "a long gap is hurried", words: "0:hitch=1h", watch: 0.05, gap: 2500 * time.Millisecond, beat: 6400 * time.Millisecond},
		{name: "many hops share their time", words: "0:hitch=1s max-steps=off", watch: 0.05, gap: 2500 * time.Millisecond, beat: 6100 * time.Millisecond},
		{name: "at full speed there are none", words: "0:hitch=5s", watch: 1, gap: 5 * time.Second},
		{name: "the slowest speed is slow", watch: 0.005, gap: 3333 * time.Millisecond, beat: 340 * time.Millisecond},
	} {
		p := start(t, scenario(t, c.words), c.watch, nil)
		gap := watchUntil(p, func() bool { return p.Newest().Index > 0 })
		beat := watchUntil(p, func() bool { return !p.Status().PlayingOut })
		if (gap-c.gap).Abs() > 2*tick || (beat-c.beat).Abs() > 2*tick {
			t.Errorf("%s: the gap took %v and the frame %v", c.name, gap, beat)
		}
	}
}

func TestTwentyThousandFramesCanBeWalkedBack(t *testing.T) {
	p := start(t, scenario(t, "display=1000 draw-cost=0"), 10, nil)
	watchUntil(p, func() bool { return p.Newest().Index > 50_000 })
	newest, walked := p.Newest().Index, 0
	for p.Walk(-1, ByFrame) == nil {
		walked++
		if p.Scene().Lanes[0].Shown().Index != newest-walked {
			t.Fatalf("%d back from %d is frame %d", walked, newest, p.Status().Frame)
		}
	}
	if walked < 20_000 || walked > 25_000 {
		t.Errorf("%d frames are kept", walked)
	}
}

func TestATickDoesBoundedWork(t *testing.T) {
	for _, words := range []string{
		"loop=ahead step-rate=10000 time-scale=100 step-cost=0 draw-cost=0 0:hitch=1h",
		"vsync=false step-rate=10000 time-scale=100 step-cost=0 draw-cost=0 max-steps=off",
	} {
		p := start(t, scenario(t, words), 10, nil)
		for range 120 {
			before := p.Totals().Frames
			p.tick(time.Second, 0)
			if p.Totals().Frames-before > 10_000 {
				t.Fatalf("%s: one tick ran %d frames", words, p.Totals().Frames-before)
			}
		}
		if !p.Status().Lagging {
			t.Errorf("%s: it does not say that it lags", words)
		}
	}
}

func TestTheAxisWidensCalmlyAndComesBack(t *testing.T) {
	p := start(t, scenario(t, "0:hitch=120ms"), 0.05, nil)
	last, lowest := p.Scene().Axis.Low, 0.0
	for range 16 * 60 {
		p.tick(tick, 0)
		low := p.Scene().Axis.Low
		lowest = min(lowest, low)
		if low/last > 1.25 || last/low > 1.25 {
			t.Fatalf("it jumps from %v to %v", last, low)
		}
		last = low
	}
	if lowest != -7 || last != -1 {
		t.Errorf("it went out to %v and ended at %v", lowest, last)
	}
}
