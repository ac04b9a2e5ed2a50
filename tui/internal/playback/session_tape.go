package playback

import (
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// tapeLength is more frames than the playhead can walk back.
const tapeLength = 21_000

// GameFeed brings the frames of a running game. They wait in it while the picture is held.
type GameFeed interface {
	NextFrame() (sim.RecordedFrame, bool)
	State() capture.FollowState
}

// tape passes a running game's frames to the playhead, and keeps the latest as they were logged.
type tape struct {
	feed GameFeed
	// opening is the game's first frame, which tells what it logs. It is nil until that has come.
	opening *sim.RecordedFrame
	// openingWaits says that the playhead has yet to take it.
	openingWaits bool

	frames []sim.RecordedFrame
	// forgotten counts the frames before those, which ended at the time begins.
	forgotten int
	begins    time.Duration
}

// open looks for the game's first frame, and reports whether it has just come.
func (t *tape) open() bool {
	if t.opening != nil {
		return false
	}
	f, ok := t.feed.NextFrame()
	if ok {
		t.opening, t.openingWaits = &f, true
	}
	return ok
}

// rewound returns a tape for a new run, which counts its frames from here.
func (t *tape) rewound(feed GameFeed) *tape {
	if t == nil {
		return &tape{feed: feed}
	}
	return &tape{feed: feed, opening: t.opening, openingWaits: t.openingWaits}
}

// describe tells the scenario whether the game logs its steps, and at what rate.
func (t *tape) describe(s *presets.Scenario) {
	if t.opening == nil {
		return
	}
	var r sim.Recording
	if s.Recording != nil {
		r = *s.Recording
	}
	if t.opening.HasSteps {
		r.Steps = []int{} // they come with the frames
	}
	if rate := t.feed.State().StepRate; rate > 0 && r.StepRateFrom == "" {
		r.StepRate, r.StepRateFrom, s.Settings.StepRate = rate, "the file", rate
	}
	s.Recording = &r
}

// Next implements playhead.Feed.
func (t *tape) Next() (f sim.RecordedFrame, ok bool) {
	switch {
	case t.openingWaits:
		f, ok, t.openingWaits = *t.opening, true, false
	case t.opening != nil:
		f, ok = t.feed.NextFrame()
	}
	if ok {
		t.keep(f)
	}
	return f, ok
}

// Ended implements playhead.Feed.
func (t *tape) Ended() bool { return !t.openingWaits && t.feed.State().Ended }

// keep forgets in batches, since millions of frames may pass.
func (t *tape) keep(f sim.RecordedFrame) {
	const batch = tapeLength / 4
	if len(t.frames) == tapeLength+batch {
		for _, old := range t.frames[:batch] {
			t.begins += old.Gap
		}
		t.frames, t.forgotten = slices.Delete(t.frames, 0, batch), t.forgotten+batch
	}
	t.frames = append(t.frames, f)
}

// at returns a frame by its number, or an empty one if it is not kept.
func (t *tape) at(frame int) sim.RecordedFrame {
	if i := frame - 1 - t.forgotten; i >= 0 && i < len(t.frames) {
		return t.frames[i]
	}
	return sim.RecordedFrame{}
}

// around returns the frames that end within a length of time: the latest such,
// or if that would leave the frame out, those with it in their middle. begins is
// the time of the frame before the first.
func (t *tape) around(frame int, length time.Duration) (first int, begins time.Duration, gaps []time.Duration) {
	var wanted, end time.Duration
	for i := range t.frames {
		end += t.frames[i].Gap
		if t.forgotten+1+i <= frame {
			wanted = end
		}
	}
	if wanted <= end-length {
		end = wanted + length/2
	}
	first, begins = t.forgotten+1, t.begins
	var at time.Duration
	for i := range t.frames {
		at += t.frames[i].Gap
		switch {
		case at <= end-length:
			first, begins = first+1, t.begins+at
		case at <= end:
			gaps = append(gaps, t.frames[i].Gap)
		}
	}
	return first, begins, gaps
}

// recording returns what is known of the game, with the columns of the frames from first to last.
func (t *tape) recording(known *sim.Recording, first, last int) *sim.Recording {
	if t.opening == nil {
		return known
	}
	r := *known
	r.Gaps, r.Steps, r.Alpha, r.StepTimes, r.Notes = nil, nil, nil, nil, nil
	for frame := first; frame <= last; frame++ {
		r.Append(t.at(frame))
	}
	return &r
}
