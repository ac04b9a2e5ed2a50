package cli

import (
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/figure"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/cli/report"
)

// footageViews show what the player gets, with the runs of a comparison in one picture.
var footageViews = []string{"player", "game", "jump", "wall"}

const (
	// mostFootage bounds the frames that are kept of each run.
	mostFootage  = 20_000
	longestLabel = 34
)

func (f *drawFlags) footageStrip(title string, s *presets.Scenario) (*figure.Filmstrip, error) {
	runs := s.ShownRuns()
	until, picked, err := f.footageEnd(runs[len(runs)-1])
	if err != nil {
		return nil, err
	}
	footage := make([]figure.Footage, len(runs))
	for i, run := range runs {
		footage[i].Frames, err = record(run, until)
		if err != nil {
			return nil, err
		}
	}
	if s.Vs != nil {
		labels := presets.RunLabels(&runs[0].Settings, &runs[1].Settings)
		footage[0].Label, footage[1].Label = canvas.Truncate(labels[0], longestLabel, "…"), canvas.Truncate(labels[1], longestLabel, "…")
	}
	return figure.NewFootageStrip(title, f.view, footage, picked)
}

// footageEnd returns how far to play, and how many frames before that were asked
// for. With none asked for, it goes a little past the first event.
func (f *drawFlags) footageEnd(run sim.Scenario) (until time.Duration, picked int, err error) {
	const usual, after = 3 * time.Second, 2 * time.Second
	e, err := f.pickFrames(run)
	if err != nil {
		return 0, 0, err
	}
	until = e.picked[len(e.picked)-1].Time
	if f.from != nil || f.frames > 0 {
		return until, len(e.picked), nil
	}
	return max(usual, until+after), 0, nil
}

// record plays a run and its games as the screen does, and returns its latest frames.
func record(run sim.Scenario, until time.Duration) ([]*scene.Record, error) {
	var (
		frames []*scene.Record
		totals sim.Totals
		last   = scene.Record{Game: sim.SelfPlayingGame()}
	)
	_, err := report.Play(run, judge.Span{For: sim.Horizon}, func(f *sim.Frame) error {
		if f.Time > until && len(frames) > 0 {
			return errEnough
		}
		last.Steady++
		if f.Index == 0 || f.Changed != nil || f.Paused != last.Paused || last.Woke {
			last.Steady = 0
		}
		totals.Add(f)
		last.Frame, last.Tally = *f, totals.Tally
		last.Jump.Add(f)
		last.Game.Add(f)
		if len(frames) == 2*mostFootage {
			frames = slices.Delete(frames, 0, mostFootage)
		}
		kept := last
		frames = append(frames, &kept)
		return nil
	})
	switch {
	case err != nil && !errors.Is(err, errEnough):
		return nil, err
	case len(frames) == 0:
		return nil, errors.New("the run has no frame to draw")
	}
	return frames, nil
}
