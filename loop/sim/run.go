package sim

import (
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
	// due returns when the next frame begins, which is the latest time for its
	// entries, and when it comes, or Never. Only a sleep lies between the two.
	due() (begins, comes time.Duration)
	apply(Entry)
	// frame fills in the frame, whose index, time and settings are set.
	frame(*Frame)
}

// Run is a scenario under way. It computes nothing ahead of the time that it
// is asked for, so actions can be queued as it goes. A run of a user's loop
// must be closed.
type Run struct {
	source Source
	driver driver
	// framed is the part of the driver that follows a display, and own the part
	// that runs a user's code. Either may be nil.
	framed   *framedDriver
	own      *ownDriver
	pacer    pacer
	machine  *machine
	timeline timeline
	// button keeps its own copy of the timeline's presses. The ahead loop applies
	// entries before it sleeps, but must still see a press that comes in the sleep.
	button button
	// chosen are the settings as they were asked for, and settings those in effect.
	chosen   Settings
	settings *Settings

	paused, asleep bool
	// began is when the last frame began.
	began time.Duration
	// Since that frame, so many entries have been applied. changed is the last
	// setting that they changed, and hitch is the sum of their hitches.
	entries int
	changed *Setting
	hitch   time.Duration
	// sinceRender is the game time brought in since the last draw.
	sinceRender time.Duration

	frame  Frame
	totals Totals
	frozen string
	err    error

	deadline time.Time
	underWay *frameUnderWay
}

// NewRun starts the scenario on the simulated display, or on its recording. If
// that has no frames yet, frame 0 is due at once, and [Run.FeedRecorded] brings
// each of the others.
func NewRun(s Scenario) (*Run, error) {
	if s.Recording != nil {
		return newRun(&s, &replay{gaps: s.Recording.Gaps}, s.Clock())
	}
	return newRun(&s, &display{}, SimulatedClock)
}

// NewLiveRun starts the scenario on given timestamps: each time passed to
// [Run.Next] is a frame, unless work or a hitch withholds it. The ahead loop
// and a user's loop with no vsync keep their own times.
func NewLiveRun(s Scenario) (*Run, error) {
	if s.Recording != nil {
		return nil, errors.New("a capture cannot run on the live clock: it has its own frame times")
	}
	return newRun(&s, &ticks{}, LiveClock)
}

func newRun(s *Scenario, frames pacer, clock Clock) (*Run, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	settings := s.Settings.inEffect(clock)
	r := &Run{
		source: Source{clock, s.Source().Steps}, pacer: frames, machine: newMachine(settings.Seed),
		timeline: newTimeline(s.Entries, s.Repeat), button: newButton(s), chosen: s.Settings, settings: &settings,
	}
	switch settings.Loop {
	case Own:
		return r, r.startOwn(s.Own)
	case Ahead:
		return r, r.startAhead()
	}
	return r, r.startFramed(settings.kind().newStepper(&settings))
}

// Next runs the next frame if it comes at or before until, and otherwise
// returns nil. The frame is valid until the next call.
func (r *Run) Next(until time.Duration) *Frame {
	until = min(until, Horizon)
	for {
		if r.Busy() && !r.await() {
			return nil
		}
		// A loop that polls the clock runs on to its frame's time, which may be yet to come.
		if r.own != nil && r.own.over {
			if r.frame.Time > until {
				return nil
			}
			r.own.over = false
			return r.endFrame()
		}
		begins, comes := r.due()
		if r.source.Live() && r.followsDisplay() && comes <= until && r.totals.Frames > 0 {
			begins, comes = until, until
		}
		switch {
		case r.timeline.next() <= min(begins, until) && !r.stopped(comes):
			r.apply(r.timeline.pop())
		case comes > until:
			return nil
		case r.own != nil && !r.deadline.IsZero():
			r.runInBackground(begins, comes)
		default:
			r.beginFrame(begins, comes)
			if r.driver.frame(&r.frame); r.own == nil {
				return r.endFrame()
			}
		}
	}
}

func (r *Run) followsDisplay() bool { return r.framed != nil && (r.own == nil || r.own.calls.synced) }

// due returns the driver's times for the next frame, or Never if the run has ended.
func (r *Run) due() (begins, comes time.Duration) {
	if r.ended() {
		return Never, Never
	}
	if r.own != nil && r.own.over {
		return r.frame.Time, r.frame.Time
	}
	return r.driver.due()
}

func (r *Run) ended() bool {
	// A time scale of 100 reaches this at the horizon. Only single steps go beyond.
	const mostGameTime = 100 * Horizon
	return r.frozen != "" || r.err != nil || r.totals.Stepped > mostGameTime
}

// stopped reports that no frame is due and no entry can bring one. Without this
// test, repeating entries would be applied for ever.
func (r *Run) stopped(comes time.Duration) bool {
	return comes == Never && (r.ended() || !r.asleep || !slices.ContainsFunc(r.timeline.coming, comingEntry.wakes))
}

func (r *Run) apply(e Entry) {
	r.entries++
	if r.entries > mostEntries {
		r.frozen = fmt.Sprintf("over %d million timed entries came with no frame between them", mostEntries/1_000_000)
	}
	switch a := e.Action; {
	case a.ChangesSetting():
		r.change(a)
	case r.ignores(a):
		return
	case a.setting == stallAction:
		r.machine.stalls.add(time.Duration(a.value))
	case a.setting == hitchAction:
		r.addHitch(e)
	case a.setting == choresAction:
		r.machine.chores += int(a.value)
	case a.togglesPause():
		r.paused = a.setting == pauseAction
	}
	r.driver.apply(e)
}

func (r *Run) change(a Action) {
	if a.setting.Value(&r.chosen) == a.value {
		return
	}
	r.chosen.Apply(a)
	// A copy, since earlier frames still point to the old ones.
	if changed := r.inEffect(r.chosen, r.settings.StepRate); changed != *r.settings {
		r.settings, r.changed = &changed, a.setting
	}
}

func (r *Run) ignores(a Action) bool { return a.setting.WhyIgnored(&r.chosen, r.source.Clock) != "" }

// inEffect is [Settings.inEffect] for this run. A user's loop ignores the chosen
// step rate, and keeps the one that it was seen to have.
func (r *Run) inEffect(chosen Settings, seenRate float64) Settings {
	if r.own != nil {
		chosen.StepRate = seenRate
	}
	return chosen.inEffect(r.source.Clock)
}

func (r *Run) addHitch(e Entry) {
	r.hitch += time.Duration(e.Action.value)
	switch {
	case r.hitch > longestHitch:
		r.frozen = "hitches on hitches have held one frame back for over a day"
	case r.timeline.hitchesNeverEnd(r.heldUntil() - e.Time):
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

func (r *Run) beginFrame(begins, comes time.Duration) {
	f := &r.frame
	if r.own == nil || !r.own.midFrame {
		*f = Frame{}
	}
	f.Index, f.Settings, f.Source, f.Paused = r.totals.Frames, r.settings, r.source, r.paused
	f.Time, f.Gap = comes, comes-r.totals.Real
	if f.Index > 0 {
		f.Hitch, r.hitch = f.Hitch+r.hitch, 0
		if r.changed != nil {
			f.Changed = r.changed
		}
	}
	r.began, r.changed, r.entries = begins, nil, 0
	r.button.arrive(comes, &f.Presses)
	f.HasButton = r.button.used
}

// endFrame counts the frame and returns it, unless it has ended the run.
func (r *Run) endFrame() *Frame {
	f := &r.frame
	switch {
	case r.own != nil && errors.Is(r.own.err, errEndlessUpdates):
		r.frozen = fmt.Sprintf("frame %d ran %d steps, and was not done", f.Index, f.Steps)
	case r.own != nil && r.own.err != nil:
		r.err = r.own.err
	case f.Steps > mostSteps:
		r.frozen = fmt.Sprintf("frame %d would run %d steps", f.Index, f.Steps)
	case f.Work() > longestWork:
		r.frozen = fmt.Sprintf("frame %d would work for %.0f minutes, on %d steps", f.Index, f.Work().Minutes(), f.Steps)
	default:
		r.count(f)
		return f
	}
	r.Close()
	return nil
}

// count fills in what is worked out alike for every loop, and adds the frame up.
func (r *Run) count(f *Frame) {
	r.sinceRender += f.FrameDelta
	f.RenderDelta = r.sinceRender
	if f.Render {
		r.sinceRender = 0
	}
	if r.own != nil {
		r.button.matchJumps(f, &r.own.calls, &f.Presses)
	} else {
		r.button.readBySteps(f, &f.Presses)
	}
	r.totals.Add(f)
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
		r.button.press(e.Time)
	}
	return nil
}

// Close ends a user's loop. For the others it does nothing.
func (r *Run) Close() {
	if r.own != nil {
		r.own.code.Close()
	}
}
