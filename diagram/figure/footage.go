package figure

import (
	"cmp"
	"errors"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// So many frames of a run are kept: those that a timeline looks back at, or some seconds' worth.
const keptForMoves, keptForHighlights = 1000, 40_000

// footage is one run, with the frames that it has made so far.
type footage struct {
	*scene.Log
	scenario sim.Scenario
	run      *sim.Run
	// label tells the runs of a comparison apart.
	label string
	// pending is what the frame after the newest will find.
	pending sim.Pending
}

// runs are a scenario's one run, or A and B. They must be closed.
type runs []*footage

// start begins a scenario's runs, each of which keeps its latest so many frames.
func start(s *presets.Scenario, frames int) (all runs, err error) {
	const widestLabel = 34
	for _, scenario := range s.ShownRuns() {
		run, err := sim.NewRun(scenario)
		if err != nil {
			all.close()
			return nil, err
		}
		all = append(all, &footage{Log: scene.NewLog(frames, sim.SelfPlayingGame()), scenario: scenario, run: run})
		// Every picture needs a frame, and the ahead loop sleeps before its first.
		if all.main().next(sim.Horizon) == nil {
			all.close()
			return nil, cmp.Or(run.Err(), errors.New("the run has no frame to draw"))
		}
	}
	if len(all) > 1 {
		for i, label := range presets.RunLabels(&all[0].scenario.Settings, &all[1].scenario.Settings) {
			all[i].label = canvas.Truncate(label, widestLabel, "…")
		}
	}
	return all, nil
}

func (all runs) close() {
	for _, f := range all {
		f.run.Close()
	}
}

// main returns the only run, or B.
func (all runs) main() *footage { return all[len(all)-1] }

// next plays and keeps the next frame, or returns nil if none comes by that time.
func (f *footage) next(until time.Duration) *scene.Record {
	if frame := f.run.Next(until); frame != nil {
		return f.Add(frame, f.run)
	}
	return nil
}

// playTo plays every run up to a time, or until it fails.
func (all runs) playTo(until time.Duration) {
	for _, f := range all {
		for more := true; more; {
			more = f.next(until) != nil
		}
		f.pending = f.run.Pending()
	}
}

// failure returns why a run could not go on, or nil.
func (all runs) failure() error {
	return cmp.Or(all[0].run.Err(), all.main().run.Err())
}

// laneAfter returns the run at a time between a frame and the next, as it looks while it plays.
func (f *footage) laneAfter(index int, now time.Duration) scene.Lane {
	l := scene.Held(f.UpTo(index), scene.Beat{})
	l.Past, l.Now, l.Pending = false, max(now, l.Now), f.pending
	if next := f.At(index + 1); next != nil {
		l.Pending = sim.Pending{
			Settings: *next.Settings, Source: next.Source, Paused: next.Paused, Asleep: next.Woke, Hitch: next.Hitch,
			Due: next.Time, Begins: next.Time - next.Slept, Limited: next.Limited, Overslept: next.Overslept,
		}
	}
	if now <= f.At(index).End() {
		l.Pending.Hitch = 0 // it begins once this frame's work is over
	}
	return l
}

// sceneAt returns every run at a time, as it looks at that watch speed.
func (all runs) sceneAt(now time.Duration, watch float64) (s scene.Scene) {
	for _, f := range all {
		index := f.IndexAt(now)
		l := f.laneAfter(index, now)
		l.Label, l.Watch = f.label, watch
		// Trouble stays in view for two seconds of watching.
		for ; l.CaptionFrame == nil && index >= f.Oldest() && (now-f.At(index).Time).Seconds() < 2*watch; index-- {
			if f.At(index).Notable() {
				l.CaptionFrame = f.At(index)
			}
		}
		s.Lanes = append(s.Lanes, l)
	}
	return s
}
