package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"
)

// A frame past any of these limits ends the run: the game has frozen.
const (
	mostSteps    = 1_000_000
	longestWork  = time.Hour
	longestHitch = 24 * time.Hour
	// mostEntries is a little over what the closest repeats bring in an hour.
	mostEntries = 40_000_000
)

// driver is a loop on the machine.
type driver interface {
	// due returns when the next frame begins, which is the latest time for
	// its entries, and when it comes. Only a sleep lies between the two.
	due() (begins, comes time.Duration)
	apply(Entry)
	// frame fills in the frame, whose index, time and settings are set.
	frame(*Frame)
	// presses says what became of the button's presses in that frame.
	presses(*Frame) Presses
	refreshPeriod() time.Duration
	// exhausted reports that its recording has no more frames.
	exhausted() bool
}

// Run is a scenario under way. It computes nothing ahead of the time that it
// is asked for, so actions can be queued as it goes. A run of a user's loop
// must be closed.
type Run struct {
	driver driver
	// frames is the part of the driver that follows a display, or nil.
	frames   *framed
	machine  *machine
	timeline timeline
	// presses has the presses again. Other entries apply before a cycle's sleep,
	// but a press is seen by the first frame at or after its time.
	presses timeline
	button  button
	// chosen are the settings as they were asked for, and settings those in effect.
	chosen   Settings
	settings *Settings
	source   Source

	paused, asleep bool
	changed        *Setting
	hitch          time.Duration // asked for, and not yet served
	began          time.Duration // the last frame
	entries        int           // applied since then

	frame  Frame
	totals Totals
	frozen string
	err    error

	// The rest are for a user's loop. ownRate is its step rate, once that is known.
	own        OwnLoop
	ownRun     OwnRun
	ownRate    float64
	ownErr     error
	deadline   time.Time
	unfinished *unfinished
}

// NewRun starts the scenario on the simulated display, or on its capture.
func NewRun(s Scenario) (*Run, error) {
	if s.Recording.Len() > 0 {
		return newRun(&s, &recording{gaps: s.Recording.Gaps}, RecordedClock)
	}
	return newRun(&s, &display{}, SimulatedClock)
}

// NewLiveRun starts the scenario on given timestamps: each time passed to
// [Run.Next] is a frame, unless work or a hitch withholds it. The ahead loop
// keeps its own times.
func NewLiveRun(s Scenario) (*Run, error) {
	if s.Recording.Len() > 0 {
		return nil, errors.New("a capture cannot run on the live clock: it has its own frame times")
	}
	return newRun(&s, &ticks{}, LiveClock)
}

func newRun(s *Scenario, from source, clock Clock) (*Run, error) {
	err := s.Validate()
	if err != nil {
		return nil, err
	}
	settings := s.Settings.inEffect(clock)
	r := &Run{machine: newMachine(settings.Seed), timeline: newTimeline(s), chosen: s.Settings, settings: &settings, source: s.sourceOn(clock), own: s.Own}
	isOther := func(e Entry) bool { return !e.Action.IsPress() }
	r.presses = newTimeline(&Scenario{Entries: slices.DeleteFunc(slices.Clone(s.Entries), isOther), Repeat: s.Repeat})
	r.driver, err = settings.Loop.Kind().driver(r, from)
	if err != nil {
		return nil, err
	}
	return r, nil
}

// Next runs the next frame if it comes at or before until, and otherwise
// returns nil. The frame is valid until the next call.
func (r *Run) Next(until time.Duration) *Frame {
	if r.Busy() {
		return r.awaitFrame()
	}
	until = min(until, Horizon)
	for !r.stopped() {
		begins, comes := r.driver.due()
		if r.source.Clock == LiveClock && r.settings.Loop.Kind().FollowsDisplay && comes <= until && r.totals.Frames > 0 {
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

// stopped reports that no frame can come, so that repeats aren't applied for ever.
func (r *Run) stopped() bool {
	if r.frozen != "" || r.err != nil {
		return true
	}
	if r.asleep {
		return r.timeline.wakers == 0
	}
	// A time scale of 100 reaches this at the horizon. Only single steps go beyond.
	const mostGameTime = 100 * Horizon
	return r.driver.exhausted() || r.totals.Stepped > mostGameTime
}

func (r *Run) apply(e Entry) {
	r.entries++
	if r.entries > mostEntries {
		r.frozen = fmt.Sprintf("over %d million timed entries came with no frame between them", mostEntries/1_000_000)
	}
	a := e.Action
	if !a.ChangesSetting() && r.ignores(a) {
		return
	}
	switch {
	case a.ChangesSetting():
		if a.setting.Value(&r.chosen) != a.value {
			r.change(a)
		}
	case a.setting == stallAction:
		r.machine.stalls.add(time.Duration(a.value))
	case a.setting == hitchAction:
		r.addHitch(e)
	case a.setting == choresAction:
		r.machine.chores += int(a.value)
	case a.setting == pauseAction || a.setting == resumeAction:
		r.paused = a.setting == pauseAction
	}
	r.driver.apply(e)
}

func (r *Run) change(a Action) {
	r.chosen.Apply(a)
	// A copy, since earlier frames still point to the old ones.
	if changed := r.inEffect(r.chosen, r.ownRate); changed != *r.settings {
		r.settings, r.changed = &changed, a.setting
	}
}

func (r *Run) ignores(a Action) bool { return a.setting.WhyIgnored(&r.chosen, r.source.Clock) != "" }

// inEffect gives a user's loop the step rate that it was seen to have.
func (r *Run) inEffect(chosen Settings, ownRate float64) Settings {
	settings := chosen.inEffect(r.source.Clock)
	settings.StepRate = cmp.Or(ownRate, settings.StepRate)
	return settings
}

func (r *Run) setOwnRate(rate float64) {
	settings := r.inEffect(r.chosen, rate)
	r.ownRate, r.settings = rate, &settings
}

func (r *Run) addHitch(e Entry) {
	r.hitch += time.Duration(e.Action.value)
	switch {
	case r.hitch > longestHitch:
		r.frozen = "hitches on hitches have held one frame back for over a day"
	case r.timeline.outruns(r.heldUntil() - e.Time):
		r.frozen = "each hitch repeats before it ends, so no frame can ever come"
	}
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
	if r.ownRun != nil && !r.deadline.IsZero() {
		pending := r.unqueued()
		r.beginFrame(begins, comes)
		r.playInBackground(pending)
		return r.awaitFrame()
	}
	r.beginFrame(begins, comes)
	r.driver.frame(&r.frame)
	return r.endFrame()
}

func (r *Run) beginFrame(begins, comes time.Duration) {
	f := &r.frame
	*f = Frame{}
	f.Index, f.Settings, f.Source, f.Paused = r.totals.Frames, r.settings, r.source, r.paused
	f.Time, f.Gap = comes, comes-r.totals.Real
	if f.Index > 0 {
		f.Hitch, r.hitch, f.Changed = r.hitch, 0, r.changed
	}
	r.began, r.changed, r.entries = begins, nil, 0
	for r.presses.next() <= f.Time {
		r.button.press(r.presses.pop().Time)
	}
}

// endFrame counts the frame and returns it, unless it has ended the run.
func (r *Run) endFrame() *Frame {
	f := &r.frame
	switch {
	case errors.Is(r.ownErr, errEndlessUpdates):
		r.frozen = fmt.Sprintf("frame %d ran %d steps, and was not done", f.Index, f.Steps)
	case r.ownErr != nil:
		r.err = r.ownErr
	case f.Steps > mostSteps:
		r.frozen = fmt.Sprintf("frame %d would run %d steps", f.Index, f.Steps)
	case f.Work() > longestWork:
		r.frozen = fmt.Sprintf("frame %d would work for %.0f minutes, on %d steps", f.Index, f.Work().Minutes(), f.Steps)
	default:
		if r.button.used || f.Own != nil {
			f.Presses = r.driver.presses(f)
		}
		r.totals.Add(f)
		return f
	}
	r.Close()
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
	if e.Action.IsPress() {
		r.presses.queue(e)
	}
	return nil
}

// Totals returns the sums so far. They change as the run goes on.
func (r *Run) Totals() *Totals { return &r.totals }

// RefreshPeriod returns the loop's own estimate, or 0 while it has none.
func (r *Run) RefreshPeriod() time.Duration { return r.driver.refreshPeriod() }

// Frozen says why the game has frozen, or is empty if it has not. That is a
// result, not an error. The frame that froze it is not part of the run.
func (r *Run) Frozen() string { return r.frozen }

// Unfinished returns what there is of the frame that froze the game or failed,
// or nil if none has.
func (r *Run) Unfinished() *Frame {
	if r.frozen == "" && r.err == nil {
		return nil
	}
	return &r.frame
}

// Err returns the error that stopped a user's loop, or nil.
func (r *Run) Err() error { return r.err }

// Close ends a user's loop. For the others it does nothing.
func (r *Run) Close() {
	if r.ownRun != nil {
		r.ownRun.Close()
	}
}
