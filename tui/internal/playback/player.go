package playback

import (
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// A user's loop runs in another process, and may take any time over a frame.
const (
	// tickPatience is how long one tick waits for it. The start waits longer,
	// so that new code replaces the old with no blank picture between them.
	tickPatience, startPatience = 8 * time.Millisecond, 100 * time.Millisecond
	// noticeableWait is how long a frame must take before the status says so.
	noticeableWait = 300 * time.Millisecond
)

// pace says what moves the playhead. A restart keeps it.
type pace struct {
	// Watch is simulated time per unit of real time, on the simulated clock.
	Watch float64
	live  bool
	game  *game // nil unless a running game is followed
}

// player plays one start of a scenario.
type player struct {
	pace
	// SkipAnimation keeps the playhead from waiting while a frame is played out, where no diagram shows that.
	SkipAnimation bool

	lanes       []*lane
	observer    Observer // may be nil
	nonBlocking bool
	recording   Stretch // the capture, or the followed game's latest frames
	log         log

	now     time.Duration // the playhead
	watched time.Duration // real time spent watching
	waited  time.Duration // for the frame that a user's loop is at work on
	speed   float64       // in force: Watch, or more while a gap is fast-forwarded
	lagging bool
	// The playhead stands still while a frame is played out, beat by beat.
	playoutLength, playoutLeft time.Duration
	holdAfterPlayout           *lane

	held    bool
	walked  *lane      // the lane whose cursor picks the moment shown, or nil for the playhead
	stop    scene.Beat // where in its frame the walk is
	seeking *search

	scene scene.Scene
	zoom  zoom
}

// begin starts the runs, and plays up to the time at which watching begins.
func (p *player) begin(runs []sim.Scenario, from time.Duration) error {
	newRun := sim.NewRun
	switch {
	case p.live:
		newRun, from = sim.NewLiveRun, 0
	case p.game != nil:
		from, p.Watch = 0, 1
	}
	if p.observer != nil {
		p.held = p.observer.Restart(len(runs), from) && !p.live
	}
	for _, scenario := range runs {
		run, err := newRun(scenario)
		if err != nil {
			p.Close()
			return err
		}
		p.lanes = append(p.lanes, newLane(run, len(runs)))
		// The ahead loop sleeps before its first cycle, and there must be a frame to draw.
		from = max(from, min(run.Pending().Due, sim.Horizon))
	}
	if len(runs) > 1 {
		p.log.second = runs[1]
	}
	p.scene.Lanes, p.seeking = make([]scene.Lane, len(runs)), &search{until: from}
	p.tick(0, startPatience)
	return nil
}

// Close ends the users' loops among the runs.
func (p *player) Close() {
	for _, l := range p.lanes {
		l.run.Close()
	}
}

// main is the lane that edits change: the only one, or B.
func (p *player) main() *lane { return p.lanes[len(p.lanes)-1] }

// Comparing reports whether there are two runs.
func (p *player) Comparing() bool { return len(p.lanes) > 1 }

// Source says where the main run's frames come from.
func (p *player) Source() sim.Source { return p.main().run.Source() }

// Pending returns the state that the main run's next frame will find.
func (p *player) Pending() sim.Pending { return p.main().run.Pending() }

// FirstPending is Pending for A of a comparison, or for the only run.
func (p *player) FirstPending() sim.Pending { return p.lanes[0].run.Pending() }

// Totals returns the main run's totals at the playhead.
func (p *player) Totals() *sim.Totals { return p.main().run.Totals() }

// Newest returns the main run's latest frame, or nil.
func (p *player) Newest() *scene.Record { return p.main().Newest() }

// Status is what the playhead is doing.
type Status struct {
	Held, Seeking bool
	// PlayingOut says that a frame's beats are being shown one by one.
	PlayingOut bool
	// Ended says that no frame can come: the game froze, or its recording ran out.
	Ended bool
	// AtEnd says that it has ended, and the user has not walked back from there.
	AtEnd bool
	// Lagging says that the watch speed asks for more frames than a tick may run.
	Lagging bool
	// Waiting says that a user's loop is taking long over a frame.
	Waiting bool
	// FastForward is the speed while a long gap is hurried through, or else 0.
	FastForward float64
	// Frame is the index of the main run's frame that is shown.
	Frame int
}

// Status returns what the playhead is doing.
func (p *player) Status() Status {
	s := Status{
		Held: p.held, Seeking: p.seeking != nil, PlayingOut: p.playoutLeft > 0, Ended: p.ended(),
		Lagging: p.lagging, Waiting: p.waited >= noticeableWait, Frame: p.shown(p.main()),
	}
	if l := p.walked; s.Ended && l != nil {
		s.AtEnd = l.cursor == l.last() && p.stop == frameStop(&l.Newest().Frame)
	}
	if !s.Held && !s.Ended && !s.PlayingOut && p.speed > p.Watch {
		s.FastForward = p.speed
	}
	return s
}

// busy reports that a user's loop is in the middle of a frame, so the playhead must stay.
func (p *player) busy() bool {
	return slices.ContainsFunc(p.lanes, func(l *lane) bool { return l.run.Busy() })
}

// ended reports that no frame can come.
func (p *player) ended() bool {
	if p.game != nil && !p.brokeDown() && !p.busy() {
		return p.game.ended()
	}
	return !slices.ContainsFunc(p.lanes, func(l *lane) bool {
		pending := l.run.Pending()
		return pending.Due != sim.Never || pending.Asleep
	})
}

// brokeDown reports that the main run froze or failed.
func (p *player) brokeDown() bool { return p.main().run.Frozen() != "" || p.main().run.Err() != nil }

// ranOut reports the end of a recording.
func (p *player) ranOut() bool { return p.ended() && !p.brokeDown() }

// Failure returns the error that stopped a user's loop, or nil. A loop that
// froze in its first frame has no picture to say so, and gets one too.
func (p *player) Failure() error {
	for _, l := range p.lanes {
		if err := l.run.Err(); err != nil {
			return err
		}
		if l.Newest() == nil && l.run.Frozen() != "" && l.run.Source().Editable() {
			return errors.New("your game froze: " + l.run.Frozen() + ". Look for a loop around update that never ends")
		}
	}
	return nil
}
