package playback

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// These bound the work of playing a run again, in frames.
const (
	// A longer run is cut to its last recentFrames.
	wholeFrames, recentFrames = 100_000, 20_000
	// Real frames share a thread with that work, which must fit between two of them.
	realFrames = 1200
)

// troubleLead is how long before a run's trouble the watching begins.
const troubleLead = 50 * time.Millisecond

// Past is a scenario that plays the main run again, to be judged.
type Past struct {
	sim.Scenario
	Length time.Duration
	// Partial says that the run's beginning is left out.
	Partial bool
}

// Past returns the main run up to the frame shown, which there must be, or through the
// whole of a capture. Nothing in it changes later, so another goroutine may play it.
func (s *Session) Past() Past {
	untraced := s.scenario
	untraced.AttachScript(false)
	runs, l := untraced.Runs(), s.main()
	run, latest := runs[len(runs)-1], l.At(s.shown(l))
	if s.Comparing() {
		run = run.AsReplay()
	}
	run.Entries = slices.Concat(run.Entries, s.log.entries)

	most := recentFrames
	switch {
	case s.live || s.game != nil:
		most = realFrames
	case s.Source().Recorded():
		return Past{Scenario: run, Length: s.recording.Ends}
	case latest.Index <= wholeFrames:
		return Past{Scenario: run, Length: latest.Time}
	}
	first := l.At(max(l.Oldest(), latest.Index-most))
	past := Past{run, latest.Time, first.Index > 0}
	if past.Partial {
		past.Length -= first.Time
		if !s.Source().Logged() {
			past.Scenario = resumed(run, first)
		}
	}
	if s.game != nil || s.live && latest.Kind().FollowsDisplay {
		past.takeRealFrames(s, first.Index+1, latest.Index)
	}
	return past
}

// takeRealFrames gives the scenario the times at which the frames came, which only the history knows.
func (past *Past) takeRealFrames(s *Session, first, last int) {
	past.Recording = &sim.Recording{}
	if s.game != nil {
		past.Recording = s.recording.Slice(1, 0)
	}
	for index := first; index <= last; index++ {
		f := s.recording.At(index)
		f.Gap = s.main().At(index).Gap
		past.Recording.Append(f)
	}
	// The gaps have the hitches in them already.
	past.Entries = slices.DeleteFunc(past.Entries, isHitch)
}

func isHitch(e sim.Entry) bool { return e.Action.Setting() == sim.Named("hitch") }

// resumed returns the scenario with its time counted from a later frame.
func resumed(run sim.Scenario, first *scene.Record) sim.Scenario {
	var entries []sim.Entry
	if pause, err := sim.ParseAction("pause"); err == nil && first.Paused {
		entries = append(entries, sim.Entry{Action: pause, Once: true})
	}
	for _, e := range run.Entries {
		e.Time -= first.Time
		if e.Time <= 0 && run.Repeat > 0 && !e.Once {
			e.Time = e.Time%run.Repeat + run.Repeat
		}
		if e.Time > 0 {
			entries = append(entries, e)
		}
	}
	run.Settings, run.Entries = *first.Settings, entries
	return run
}

// Try starts a comparison: A is the main run as it is, and B has a remedy's changes.
func (s *Session) Try(changes []sim.Action) error {
	next := s.currentScenario()
	runs := next.Runs()
	next.Scenario, next.Vs = runs[len(runs)-1], &presets.Versus{Changes: changes}
	for _, e := range next.Entries {
		for _, change := range changes {
			if change.Setting() == e.Action.Setting() { // or a timed change would undo the remedy
				next.Vs.Entries = append(next.Vs.Entries, sim.Entry{Time: e.Time, Action: change, Once: e.Once})
			}
		}
	}
	// The trouble that the user caused comes again, or there would be nothing to cure.
	next.Entries = slices.Clone(next.Entries)
	for _, e := range s.log.entries {
		if !s.live && s.game == nil && !e.Action.ChangesSetting() {
			next.Entries = append(next.Entries, e)
			if isHitch(e) {
				next.From = max(0, e.Time-troubleLead)
			}
		}
	}
	return s.restart(next)
}

// PlayOn runs the user's loop alone on another machine, on the simulated clock.
func (s *Session) PlayOn(machine sim.Scenario) error {
	if s.Source().Recorded() {
		return errors.New("a recording has its own frame times, so no other machine can be played here")
	}
	next := s.scenario
	next.Scenario, next.Vs, next.From = machine.WithOwn(next.Own), nil, 0
	if len(next.Entries) > 0 { // or the wait for its trouble would be long
		first := slices.MinFunc(next.Entries, func(a, b sim.Entry) int { return cmp.Compare(a.Time, b.Time) })
		next.From = max(0, first.Time-troubleLead)
	}
	return s.start(next, pace{Watch: s.Watch})
}
