package diagram

import (
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// fataler is a test, or one case of a property test.
type fataler interface {
	Fatalf(format string, args ...any)
}

// at runs words such as "display=144 1s:hitch=120ms", and shows a frame at a beat.
func at(t fataler, words string, index int, beat scene.Beat) scene.Lane {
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

func playTo(t fataler, s sim.Scenario, index int, beat scene.Beat) scene.Lane {
	run, err := sim.NewRun(s)
	if err != nil {
		t.Fatalf("%v", err)
	}
	log := scene.NewLog(index+1, sim.SelfPlayingGame())
	for f := run.Next(sim.Never); f != nil; f = run.Next(sim.Never) {
		if log.Add(f, run).Index == index {
			break
		}
	}
	l := scene.Held(log.UpTo(log.Len()-1), beat)
	l.Past, l.Pending = false, run.Pending()
	return l
}

// alone returns a scene of one run.
func alone(l scene.Lane) *scene.Scene { return &scene.Scene{Lanes: []scene.Lane{l}} }

// eachPicture yields the shapes of each run's timing diagram.
func eachPicture(s *scene.Scene, r canvas.Rect, do func(*canvas.Picture)) {
	Timing(&canvas.Canvas{OnPaint: do}, r, s)
}

func later(l scene.Lane, by time.Duration) scene.Lane {
	l.Now += by
	return l
}

func named(l scene.Lane, label string) scene.Lane {
	l.Label = label
	return l
}
