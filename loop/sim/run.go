package sim

import (
	"errors"
	"fmt"
	"time"
)

// A frame past any of these limits ends the run: the game has frozen.
const (
	mostSteps    = 1_000_000
	longestWork  = time.Hour
	longestHitch = 24 * time.Hour
)

// engine is a loop on the machine.
type engine interface {
	// due returns when the next frame begins, which is the latest time for
	// its entries, and when it comes. Only a sleep lies between the two.
	due() (begins, comes time.Duration)
	apply(Entry)
	// frame fills in the frame, whose index, time and settings are set.
	frame(*Frame)
	refreshPeriod() time.Duration
}

// Run is a scenario under way. It computes nothing ahead of the time that it
// is asked for, so actions can be queued as it goes.
type Run struct {
	engine   engine
	machine  *machine
	timeline timeline
	settings *Settings
	live     bool

	paused, asleep bool
	changed        *Setting
	hitch          time.Duration // asked for, and not yet served
	began          time.Duration // the last frame

	frame  Frame
	totals Totals
	frozen string
}

// NewRun starts the scenario on the simulated display, or on its capture.
func NewRun(s Scenario) (*Run, error) {
	if len(s.Capture) > 0 {
		return newRun(&s, &recording{gaps: s.Capture})
	}
	return newRun(&s, &display{})
}

// NewLiveRun starts the scenario on given timestamps: each time passed to
// [Run.Next] is a frame, unless work or a hitch withholds it. The ahead loop
// keeps its own times.
func NewLiveRun(s Scenario) (*Run, error) {
	if len(s.Capture) > 0 {
		return nil, errors.New("a capture cannot run on the live clock: it has its own frame times")
	}
	r, err := newRun(&s, &ticks{})
	if err == nil {
		r.live = s.Settings.Loop.Kind().FollowsDisplay
	}
	return r, err
}

func newRun(s *Scenario, from source) (*Run, error) {
	err := s.Validate()
	if err != nil {
		return nil, err
	}
	settings := s.Settings
	r := &Run{machine: newMachine(settings.Seed), timeline: newTimeline(s), settings: &settings}
	r.engine, err = settings.Loop.Kind().driver(r, from)
	if err != nil {
		return nil, err
	}
	return r, nil
}

// Next runs the next frame if it comes at or before until, and otherwise
// returns nil. The frame is valid until the next call.
func (r *Run) Next(until time.Duration) *Frame {
	until = min(until, Horizon)
	for r.frozen == "" && !r.stuck() {
		begins, comes := r.engine.due()
		if r.live && comes <= until && r.totals.Frames > 0 {
			begins, comes = until, until
		}
		if r.timeline.next() <= min(begins, until) {
			r.apply(r.timeline.pop())
			continue
		}
		if comes > until {
			break
		}
		return r.runFrame(begins, comes)
	}
	return nil
}

// stuck reports that no frame can come, so that repeats aren't applied for ever.
func (r *Run) stuck() bool {
	if r.asleep {
		return r.timeline.wakers == 0
	}
	e, ok := r.engine.(*framed)
	return ok && e.next == Never || r.totals.Stepped > 100*Horizon
}

func (r *Run) apply(e Entry) {
	switch a := e.Action; {
	case a.ChangesSetting():
		if a.setting.Value(r.settings) != a.value {
			changed := *r.settings // earlier frames still point to the old ones
			changed.Apply(a)
			r.settings, r.changed = &changed, a.setting
		}
	case a.setting == hitchAction:
		if r.hitch += time.Duration(a.value); r.hitch > longestHitch {
			r.frozen = "hitches on hitches have held one frame back for over a day"
		}
	case a.setting == choresAction:
		r.machine.chores += int(a.value)
	case a.setting == pauseAction || a.setting == resumeAction:
		r.paused = a.setting == pauseAction
	}
	r.engine.apply(e)
}

// heldUntil is when the hitch ends. Frame 0 has no frame before it to count
// from, so a hitch at time 0 delays frame 1.
func (r *Run) heldUntil() time.Duration {
	if r.totals.Frames == 0 {
		return 0
	}
	return r.began + r.hitch
}

func (r *Run) runFrame(begins, comes time.Duration) *Frame {
	f := &r.frame
	*f = Frame{}
	f.Index, f.Settings, f.Paused = r.totals.Frames, r.settings, r.paused
	f.Time, f.Gap = comes, comes-r.totals.Real
	if f.Index > 0 {
		f.Hitch, r.hitch, f.Changed = r.hitch, 0, r.changed
	}
	r.began, r.changed = begins, nil
	r.engine.frame(f)
	switch {
	case f.Steps > mostSteps:
		r.frozen = fmt.Sprintf("frame %d would run %d steps", f.Index, f.Steps)
	case f.Work() > longestWork:
		r.frozen = fmt.Sprintf("frame %d would work for %.0f minutes, on %d steps", f.Index, f.Work().Minutes(), f.Steps)
	default:
		r.totals.Add(f)
		return f
	}
	return nil
}

// Queue adds an entry to a run under way. Its time must be later than any
// passed to Next, and no earlier than the last one queued; then a scenario
// that ends with the queued entries replays the same frames.
func (r *Run) Queue(e Entry) error {
	if err := e.Validate(); err != nil {
		return err
	}
	r.timeline.queue(e)
	return nil
}

// Pending is the state that the next frames will find.
type Pending struct {
	Settings Settings
	Paused   bool
	// Asleep says that frames have stopped until something wakes the loop.
	Asleep bool
	// Hitch is the length of the hitch under way.
	Hitch time.Duration
	// Due is when the next frame comes as things stand, or [Never]. While the
	// loop sleeps, it is the time of the next entry, if any can wake it.
	Due time.Duration
	// Begins is when the ahead loop begins its sleep until Due.
	Begins time.Duration
}

// Pending returns the state after every entry so far, queued ones included.
func (r *Run) Pending() Pending {
	p := Pending{Settings: *r.settings, Paused: r.paused, Asleep: r.asleep, Hitch: r.hitch}
	switch {
	case r.frozen != "" || r.stuck():
		p.Begins, p.Due = Never, Never
	case r.asleep:
		p.Begins, p.Due = Never, r.timeline.next()
	default:
		p.Begins, p.Due = r.engine.due()
	}
	if len(r.timeline.queued) > 0 {
		p = r.withQueued(p)
	}
	return p
}

// withQueued is apart from Pending because it moves p to the heap.
//
//go:noinline
func (r *Run) withQueued(p Pending) Pending {
	for _, e := range r.timeline.queued {
		p.Settings.Apply(e.Action)
		if s := e.Action.setting; s == pauseAction || s == resumeAction {
			p.Paused = s == pauseAction
		}
	}
	return p
}

// Totals returns the sums so far. They change as the run goes on.
func (r *Run) Totals() *Totals { return &r.totals }

// RefreshPeriod returns the loop's own estimate, or 0 while it has none.
func (r *Run) RefreshPeriod() time.Duration { return r.engine.refreshPeriod() }

// Frozen says why the game has frozen, or is empty if it has not. That is a
// result, not an error. The frame that froze it is not part of the run.
func (r *Run) Frozen() string { return r.frozen }
