package playback

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Setup is what to play.
type Setup struct {
	// Runs holds one scenario, or A and B of a comparison.
	Runs []sim.Scenario
	// From is where watching begins on the simulated clock.
	From  time.Duration
	Watch float64
	Live  bool
	// Feed, unless it is nil, brings the frames.
	Feed Feed
	// Held holds the picture on the last frame at or before From.
	Held bool
	// NonBlocking returns from a tick while a user's loop is still at work, where
	// otherwise it would wait. It reads the real clock.
	NonBlocking bool
	// Observe sees each frame. If it returns true, the picture is held there.
	Observe func(lane int, f *sim.Frame, refresh time.Duration) bool
}

// Player plays one setup. To restart, close it and make another.
type Player struct {
	// Watch is simulated time per unit of real time.
	Watch float64
	// SkipAnimation keeps the playhead from waiting for beats, where no diagram shows them.
	SkipAnimation bool
	// Long, unless it is 0, makes an event of each frame that lasts as long.
	Long time.Duration

	lanes   []*lane
	live    bool
	feed    Feed
	observe func(int, *sim.Frame, time.Duration) bool

	now     time.Duration // the playhead
	watched time.Duration // real time spent watching
	beat    struct{ left, total time.Duration }
	speed   float64 // in force: Watch, or more while a gap is fast-forwarded
	lagging bool

	nonBlocking bool
	waited      time.Duration // for the frame that a user's loop is at work on

	held           bool
	walked         *lane      // the lane whose cursor picks the moment, or nil for the playhead
	stop           scene.Beat // where in its frame the walk is
	holdAfterBeats *lane      // the lane to hold on once the script is over
	seeking        *search

	log log

	scene scene.Scene
	zoom  zoom
}

// NewPlayer starts the runs, and plays what is due at the start.
func NewPlayer(s Setup) (*Player, error) {
	p := &Player{Watch: s.Watch, speed: s.Watch, live: s.Live, feed: s.Feed, held: s.Held, observe: s.Observe, nonBlocking: s.NonBlocking}
	if len(s.Runs) > 1 {
		p.log = log{scripted: s.Runs[1].Entries, repeat: s.Runs[1].Repeat}
	}
	start := sim.NewRun
	if s.Live {
		start, s.From = sim.NewLiveRun, 0
	}
	if s.Feed != nil {
		start, s.From, p.Watch, p.speed = sim.NewFedRun, 0, 1, 1
	}
	for _, scenario := range s.Runs {
		run, err := start(scenario)
		if err != nil {
			p.Close()
			return nil, err
		}
		l := newLane(run, len(s.Runs) > 1, scenario.Recording.Len() > 0 || s.Feed != nil)
		if !s.Live {
			l.game = sim.SelfPlayingGame()
		}
		p.lanes = append(p.lanes, l)
	}
	p.scene.Lanes = make([]scene.Lane, len(p.lanes))
	// The ahead loop sleeps before its first cycle, and there must be a frame to draw.
	for _, l := range p.lanes {
		s.From = max(s.From, min(l.run.Pending().Due, sim.Horizon))
	}
	p.seeking = &search{until: s.From}
	p.waitAtMost(startPatience)
	p.tick(0)
	return p, nil
}

// main is the lane that edits change: the only one, or B.
func (p *Player) main() *lane { return p.lanes[len(p.lanes)-1] }

// Pending returns the state that the main run's next frame will find.
func (p *Player) Pending() sim.Pending { return p.main().run.Pending() }

// Settings returns the settings now chosen for a run, with those that it ignores.
func (p *Player) Settings(lane int) sim.Settings { return p.lanes[lane].run.Pending().Chosen }

// InEffect returns the settings that a run obeys.
func (p *Player) InEffect(lane int) sim.Settings { return p.lanes[lane].run.Pending().Settings }

// Totals returns the main run's totals at the playhead.
func (p *Player) Totals() *sim.Totals { return p.main().run.Totals() }

// Newest returns the main run's latest frame, or nil.
func (p *Player) Newest() *scene.Record { return p.main().newest() }

// Unobserve ends the setup's Observe, and drops a hold that it has asked for.
func (p *Player) Unobserve() { p.observe, p.holdAfterBeats = nil, nil }

// Status is what the playhead is doing.
type Status struct {
	Held, Seeking bool
	// PlayingOut says that a frame's beats are being shown one by one.
	PlayingOut bool
	// Ended says that no frame can come: the game froze, or its capture ran out.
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
func (p *Player) Status() Status {
	s := Status{Held: p.held, Seeking: p.seeking != nil, Ended: p.ended(), Lagging: p.lagging, Frame: p.shown(p.main())}
	s.PlayingOut, s.Waiting = p.beat.left > 0, p.waited >= noticeableWait
	if l := p.walked; s.Ended && l != nil {
		s.AtEnd = l.cursor == l.count-1 && p.stop == frameStop(l.Back(0))
	}
	if !p.live && !p.held && !s.Ended && !s.PlayingOut && p.speed > p.Watch {
		s.FastForward = p.speed
	}
	return s
}

func (p *Player) ended() bool {
	if p.feed != nil && !p.brokeDown() && !p.busy() {
		return p.feed.Ended()
	}
	for _, l := range p.lanes {
		if pending := l.run.Pending(); pending.Due != sim.Never || pending.Asleep {
			return false
		}
	}
	return true
}
