package panel

import (
	"fmt"
	"strings"
	"time"

	"pgregory.net/rapid"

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
	defer run.Close()
	log := scene.NewLog(index+1, sim.SelfPlayingGame())
	for f := run.Next(sim.Never); f != nil; f = run.Next(sim.Never) {
		if log.Add(f, run); f.Index == index {
			break
		}
	}
	l := scene.Held(log.UpTo(log.Len()-1), beat)
	l.Past, l.Pending = false, run.Pending()
	return l
}

func later(l scene.Lane, by time.Duration) scene.Lane {
	l.Now += by
	return l
}

func sceneOf(lanes ...scene.Lane) *scene.Scene {
	for i := range lanes {
		if len(lanes) > 1 {
			lanes[i].Label = string(rune('A' + i))
		}
	}
	return &scene.Scene{Lanes: lanes}
}

// picture returns a panel as plain text.
func picture(draw Draw, w, h int, lanes ...scene.Lane) string {
	var c canvas.Canvas
	c.Reset(w, h)
	draw(&c, canvas.Rect{W: w, H: h}, sceneOf(lanes...))
	return c.String()
}

// machines give the rarer moves, which settings drawn one by one seldom do.
var machines = []string{
	"", "", "", "frame-limit=60 sleep-resolution=15.625ms vsync=false", "frame-limit=40", "variable-refresh", "stall-every=20ms", "jitter=4ms display=75",
}

// anyMoment returns a run of any loop and settings, anywhere in one of its frames.
func anyMoment(r *rapid.T) scene.Lane {
	words := []string{"loop=" + rapid.SampledFrom(sim.Loops()).Draw(r, "loop").String(), rapid.SampledFrom(machines).Draw(r, "machine")}
	for range rapid.IntRange(0, 4).Draw(r, "settings") {
		s := rapid.SampledFrom(sim.Table[1:]).Draw(r, "setting")
		words = append(words, s.Name+"="+s.Format(rapid.SampledFrom(s.Stops).Draw(r, "value")))
	}
	for range rapid.IntRange(0, 2).Draw(r, "actions") {
		action := rapid.SampledFrom(strings.Fields("hitch=120ms hitch=260ms hitch=5s rollback=6 pause step=2 press chores=50 step-rate=30 stall=30ms time-scale=0")).Draw(r, "action")
		words = append(words, fmt.Sprintf("%dms:%s", rapid.IntRange(0, 90).Draw(r, "when"), action))
	}
	l := at(r, strings.Join(words, " "), rapid.IntRange(0, 12).Draw(r, "frame"), scene.Beat{})
	f := l.Shown()
	if rapid.Bool().Draw(r, "between frames") {
		return later(l, time.Duration(rapid.Float64Range(0, 1).Draw(r, "share")*float64(min(l.Pending.Due-f.Time, time.Minute))))
	}
	l.Beat = rapid.SampledFrom(append(scene.Moves(&f.Frame), scene.Lines(&f.Frame)...)).Draw(r, "beat")
	l.Now, l.Past = l.Beat.Time(&f.Frame), rapid.Bool().Draw(r, "held")
	return l
}
