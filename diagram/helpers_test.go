package diagram

import (
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// fataler is a test, or one case of a property test.
type fataler interface {
	Fatalf(format string, args ...any)
}

// at runs words such as "display=144 1s:hitch=120ms", and shows a frame at a beat.
func at(t fataler, words string, index int, beat Beat) Lane {
	return playTo(t, scenarioOf(t, words), index, beat)
}

func scenarioOf(t fataler, words string) sim.Scenario {
	s := sim.Scenario{Settings: sim.Defaults()}
	for word := range strings.FieldsSeq(words) {
		if entry, err := sim.ParseEntry(word); err == nil {
			s.Entries = append(s.Entries, entry)
		} else if change, err := sim.ParseAction(word); err == nil {
			s.Settings.Apply(change)
		} else {
			t.Fatalf("%v", err)
		}
	}
	return s
}

func playTo(t fataler, s sim.Scenario, index int, beat Beat) Lane {
	run, err := sim.NewRun(s)
	if err != nil {
		t.Fatalf("%v", err)
	}
	var frames film
	var jump sim.Jump
	game := sim.SelfPlayingGame()
	for f := run.Next(sim.Never); f != nil; f = run.Next(sim.Never) {
		jump.Add(f)
		game.Add(f)
		frames = append(frames, &Record{Frame: *f, Tally: run.Totals().Tally, Jump: jump, Game: game, Refresh: run.RefreshPeriod(), Steady: f.Index})
		if f.Index == index {
			break
		}
	}
	f := frames.Back(0)
	return Lane{History: frames, Beat: beat, Now: beat.Time(&f.Frame), Pending: run.Pending(), PanicLit: f.LostTime(), ClampLit: f.Clamped}
}

func later(l Lane, by time.Duration) Lane {
	l.Now += by
	return l
}

func named(l Lane, label string) Lane {
	l.Label = label
	return l
}
