package playback

import (
	"cmp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/judge"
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

// Past is a scenario that plays the main run again, up to the frame shown.
type Past struct {
	sim.Scenario
	Length time.Duration
	// Partial says that the run's beginning is left out.
	Partial bool
}

// framesAreReal reports whether only the history knows when the frames came.
func (m *Session) framesAreReal() bool {
	return m.Following() || m.live && m.Pending().Settings.Loop.Kind().FollowsDisplay
}

// ScenarioUpToNow returns the main run up to the newest frame of h, which must have one,
// or through the whole of a capture.
// Nothing in the result changes later, so another goroutine may play it.
func (m *Session) ScenarioUpToNow(h scene.History) Past {
	untraced := m.scenario
	untraced.AttachScript(false)
	runs, latest := untraced.Runs(), h.Back(0)
	s := runs[len(runs)-1]
	if len(runs) > 1 {
		s = judge.AsReplay(s)
	}
	every, second := m.Log()
	s.Entries = slices.Concat(s.Entries, every, second)

	most := recentFrames
	switch {
	case m.overview != nil:
		return Past{Scenario: s, Length: m.overview.Length}
	case m.live || m.framesAreReal():
		most = realFrames
	case latest.Index <= wholeFrames:
		return Past{Scenario: s, Length: latest.Time}
	}
	var gaps []time.Duration
	for len(gaps) < most && h.Back(len(gaps)+1) != nil {
		gaps = append(gaps, h.Back(len(gaps)).Gap)
	}
	slices.Reverse(gaps)
	first, length := h.Back(len(gaps)), latest.Time
	if first.Index > 0 {
		length -= first.Time
	}
	if first.Index > 0 && !m.Measured() {
		s = resumed(s, first)
	}
	if m.Following() {
		s.Recording = m.tape.recording(s.Recording, first.Index+1, latest.Index)
	}
	if m.framesAreReal() {
		// The gaps have the hitches in them already.
		recording := *cmp.Or(s.Recording, &sim.Recording{})
		recording.Gaps, s.Recording = gaps, &recording
		s.Entries = slices.DeleteFunc(s.Entries, func(e sim.Entry) bool { return e.Action.Setting().Name() == "hitch" })
	}
	return Past{Scenario: s, Length: length, Partial: first.Index > 0}
}

// resumed returns the scenario with its time counted from a later frame.
func resumed(s sim.Scenario, first *scene.Record) sim.Scenario {
	var entries []sim.Entry
	if pause, err := sim.ParseAction("pause"); err == nil && first.Paused {
		entries = append(entries, sim.Entry{Action: pause, Once: true})
	}
	for _, e := range s.Entries {
		e.Time -= first.Time
		if e.Time <= 0 && s.Repeat > 0 && !e.Once {
			e.Time = e.Time%s.Repeat + s.Repeat
		}
		if e.Time > 0 {
			entries = append(entries, e)
		}
	}
	s.Settings, s.Entries = *first.Settings, entries
	return s
}

// Try starts a comparison: A is the main run as it is, and B has the changes.
func (m *Session) Try(changes []sim.Action) error {
	const lead = 50 * time.Millisecond
	s, runs := m.scenario, m.scenario.Runs()
	s.Entries = slices.Clone(runs[len(runs)-1].Entries)
	if !m.Measured() {
		s.Settings = m.Pending().Chosen
	}
	s.Vs = &presets.Versus{Changes: changes}
	for _, e := range s.Entries {
		for _, change := range changes {
			if change.Setting() == e.Action.Setting() { // or a timed change would undo the remedy
				s.Vs.Entries = append(s.Vs.Entries, sim.Entry{Time: e.Time, Action: change, Once: e.Once})
			}
		}
	}
	// The trouble that the user caused comes again, or there would be nothing to cure.
	every, second := m.Log()
	for _, e := range slices.Concat(every, second) {
		if !m.live && !m.Following() && !e.Action.ChangesSetting() {
			s.Entries = append(s.Entries, e)
			if e.Action.Setting().Name() == "hitch" {
				s.From = max(0, e.Time-lead)
			}
		}
	}
	return m.restart(s)
}
