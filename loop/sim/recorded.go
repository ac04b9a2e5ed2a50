package sim

import (
	"cmp"
	"math"
)

// RunsAsRecorded reports that the game logged its steps, and that no loop or engine was asked for instead.
func (s *Scenario) RunsAsRecorded() bool {
	return s.Recording.HasSteps() && !s.Recording.Replayed && s.Settings.Loop == Accumulator && s.Settings.Engine() == nil
}

// AsReplay returns the scenario whose own loop runs on the game's frames.
func (s Scenario) AsReplay() Scenario {
	if s.Recording != nil {
		replayed := *s.Recording
		replayed.Replayed, s.Recording = true, &replayed
	}
	return s
}

// AsRecorded returns the scenario whose loop is the game's: it runs the steps
// that the game logged, and no others.
func (s Scenario) AsRecorded() Scenario {
	r := cmp.Or(s.Recording, &Recording{})
	settings := defaults
	settings.StepRate, settings.StepCost, settings.DrawCost = cmp.Or(r.StepRate, s.Settings.StepRate), 0, 0
	return Scenario{Settings: settings, Recording: r}.WithOwn(loggedLoop{recording: r, step: 1 / settings.StepRate})
}

// FeedRecorded offers a followed run its next frame. Nothing is kept: a frame
// that [Run.Next] has not run by the next call is passed over, as happens while
// the loop sleeps. Other runs take no notice. The run must not be [Run.Busy].
func (r *Run) FeedRecorded(f RecordedFrame) {
	if !r.source.Followed() {
		return
	}
	frames := r.pacer.(*replay)
	if f.Gap > Horizon-frames.latest {
		r.frozen = "the recording is longer than a run can be"
		return
	}
	frames.latest, frames.spent = frames.latest+max(f.Gap, 0), false
	if !r.asleep {
		r.framed.next = frames.latest
	}
	if r.source.Logged() {
		r.own.code.(*loggedLoop).fed = f
	}
}

// loggedLoop makes the calls that a game logged.
type loggedLoop struct {
	recording *Recording
	step      float64 // seconds
	// fed is the latest frame of a game that is followed.
	fed RecordedFrame
}

func (l loggedLoop) Start() (OwnRun, error) { return &l, nil }

func (*loggedLoop) Close() {}

func (l *loggedLoop) Resume(c *Calls) error {
	if c.loading {
		return nil
	}
	logged := l.recording.Frame(c.frame.Index)
	if c.frame.Source.Followed() && c.frame.Index > 0 {
		logged = l.fed
	}
	// The step is known, so the driver need not guess it from a first alpha.
	c.steadyStep = l.step
	for range logged.Steps {
		if err := c.Update(l.step, false); err != nil {
			return err
		}
	}
	c.frame.StepTime = logged.StepTime
	if !logged.HasAlpha || math.IsNaN(logged.Alpha) {
		return c.Draw(c.position, absent)
	}
	return c.Draw(c.position-(1-confine(logged.Alpha, 0, 1))*l.step, logged.Alpha)
}
