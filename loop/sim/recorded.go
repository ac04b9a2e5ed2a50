package sim

import (
	"cmp"
	"math"
)

// AsRecorded returns the scenario whose loop is the game's: an [Own] loop that
// runs the recorded steps, and no others. With no frames yet it is for
// [NewFedRun], and takes its steps from [Run.FeedRecorded].
func (s Scenario) AsRecorded() Scenario {
	r := cmp.Or(s.Recording, &Recording{})
	settings := Defaults()
	settings.Loop, settings.StepCost, settings.DrawCost = Own, 0, 0
	settings.StepRate = cmp.Or(r.StepRate, s.Settings.StepRate)
	return Scenario{Settings: settings, Recording: r, Own: recordedLoop{r, 1 / settings.StepRate}}
}

// FeedRecorded is [Run.Feed] with what the game did in that frame. A run of any
// loop but that of [Scenario.AsRecorded] takes only the gap.
func (r *Run) FeedRecorded(f RecordedFrame) {
	if run, ok := r.ownRun.(*recordedRun); ok {
		run.fed = &f
	}
	r.Feed(f.Gap)
}

// recordedLoop makes the calls that a game logged.
type recordedLoop struct {
	recording *Recording
	step      float64 // seconds
}

func (l recordedLoop) Start() (OwnRun, error) { return &recordedRun{recordedLoop: l}, nil }

type recordedRun struct {
	recordedLoop
	// fed is the latest frame of a recording that is still being made, or nil.
	fed *RecordedFrame
}

func (r *recordedRun) Resume(c *Calls) error {
	if c.loading {
		return nil
	}
	var logged RecordedFrame
	switch {
	case c.frame.Index == 0:
	case r.fed != nil:
		logged = *r.fed
	default:
		logged = r.recording.Frame(c.frame.Index)
	}
	// The step is known, so the driver need not guess it from a first alpha.
	c.steadyStep = r.step
	for range logged.Steps {
		if err := c.Update(r.step, false); err != nil {
			return err
		}
	}
	c.frame.StepTime, c.frame.Own.Recorded = logged.StepTime, true
	if !logged.HasAlpha || math.IsNaN(logged.Alpha) {
		return c.Draw(c.position, math.NaN())
	}
	return c.Draw(c.position-(1-confine(logged.Alpha, 0, 1))*r.step, logged.Alpha)
}

func (*recordedRun) Close() {}
