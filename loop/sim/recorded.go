package sim

import (
	"cmp"
	"errors"
	"math"
	"time"
)

// Recording is what is known of the game behind a capture, besides its frame
// times. It is shared, and must not be changed once a run has it.
type Recording struct {
	// Steps, Alpha and StepTimes are each nil, or have one value for each of the
	// capture's frame times. StepTimes is the real time that a frame's steps took.
	Steps     []int
	Alpha     []float64
	StepTimes []time.Duration
	// Notes are the game's own words, by [Frame.Index].
	Notes map[int]string
	// StepRate is the game's, or 0 to take the scenario's. StepRateFrom says
	// where it was given, and is empty if it is assumed.
	StepRate     float64
	StepRateFrom string
	// Aim is the frame rate that the game aims for, or 0 if that is not known.
	Aim float64
	// CostGiven says that the scenario's step cost is the game's, and no default.
	CostGiven bool
}

// HasSteps reports that the game logged its steps. It may be called on nil.
func (r *Recording) HasSteps() bool { return r != nil && r.Steps != nil }

// RecordedFrame is what a game logged of one frame.
type RecordedFrame struct {
	Steps int
	// Alpha counts only if HasAlpha is set.
	Alpha    float64
	HasAlpha bool
	StepTime time.Duration
}

// Frame returns what was logged of the frame with that index, which counts from 1.
func (r *Recording) Frame(index int) (f RecordedFrame) {
	i := index - 1
	if i < len(r.Steps) {
		f.Steps = r.Steps[i]
	}
	if i < len(r.Alpha) {
		f.Alpha, f.HasAlpha = r.Alpha[i], true
	}
	if i < len(r.StepTimes) {
		f.StepTime = r.StepTimes[i]
	}
	return f
}

func (r *Recording) validate(frames int) error {
	if r == nil {
		return nil
	}
	for _, length := range []int{len(r.Steps), len(r.Alpha), len(r.StepTimes)} {
		if length > 0 && length < frames {
			return errors.New("a column of the recording is shorter than its capture")
		}
	}
	return nil
}

// AsRecorded returns the scenario whose loop is the game's: an [Own] loop that
// runs the recorded steps, and no others. With no capture it is for
// [NewFedRun], and takes its steps from [Run.FeedRecorded].
func (s Scenario) AsRecorded() Scenario {
	r := cmp.Or(s.Recording, &Recording{})
	settings := Defaults()
	settings.Loop, settings.StepCost, settings.DrawCost = Own, 0, 0
	settings.StepRate = cmp.Or(r.StepRate, s.Settings.StepRate)
	return Scenario{Settings: settings, Capture: s.Capture, Recording: r, Own: recordedLoop{r, 1 / settings.StepRate}}
}

// FeedRecorded is [Run.Feed] with what the game did in that frame. A run of any
// loop but that of [Scenario.AsRecorded] takes only the gap.
func (r *Run) FeedRecorded(gap time.Duration, f RecordedFrame) {
	if run, ok := r.ownRun.(*recordedRun); ok {
		run.fed = &f
	}
	r.Feed(gap)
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
