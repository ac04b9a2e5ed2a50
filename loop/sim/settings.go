package sim

import (
	"errors"
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// Loop is a kind of game loop.
type Loop int

// The loops. Variable and Lockstep exist to show why the accumulator does.
const (
	Accumulator Loop = iota
	Ahead
	Variable
	Lockstep
)

var loopNames = []string{"accumulator", "ahead", "variable", "lockstep"}

func (l Loop) String() string { return loopSetting.Format(float64(l)) }

// Settings describe a loop and the machine that it runs on. [Table] gives each
// one's meaning and range. A limit of 0 is off.
type Settings struct {
	Loop               Loop
	StepRate           float64
	TimeScale          float64
	MaxFPS             float64
	MaxFrameDelta      time.Duration
	MaxSteps           int
	StartLeftover      float64
	PanicKeepsFraction bool
	Snap               time.Duration
	HalfRate           bool
	OnDemand           bool
	Budget             time.Duration

	Display         float64
	VSync           bool
	Jitter          time.Duration
	ClockResolution time.Duration
	StepCost        time.Duration
	DrawCost        time.Duration
	CostSpread      float64
	Seed            int64
}

// Defaults returns the default loop on a healthy 60 Hz machine.
func Defaults() Settings {
	o := loop.DefaultOptions()
	return Settings{
		StepRate:      o.FixedFPS,
		TimeScale:     o.TimeScale,
		MaxFrameDelta: o.MaxFrameDelta,
		MaxSteps:      o.MaxStepsPerFrame,
		StartLeftover: o.StartLeftover,
		Display:       60,
		VSync:         true,
		StepCost:      500 * time.Microsecond,
		DrawCost:      1500 * time.Microsecond,
		Seed:          1,
	}
}

// StepLength returns the game time of one step, to the nearest nanosecond.
func (s *Settings) StepLength() time.Duration { return round(float64(time.Second) / s.StepRate) }

// Apply makes the action's change of setting. Other actions do nothing.
func (s *Settings) Apply(a Action) {
	if a.ChangesSetting() {
		a.setting.field.set(s, a.value)
	}
}

// Changes returns the actions that turn base into s, in the table's order.
func (s *Settings) Changes(base Settings) []Action {
	var changes []Action
	for _, setting := range table {
		if v := setting.Value(s); v != setting.Value(&base) {
			changes = append(changes, Action{setting, v})
		}
	}
	return changes
}

func (s *Settings) validate() error {
	var errs []error
	for _, setting := range table {
		_, err := setting.To(setting.Value(s))
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func (s *Settings) options() loop.Options {
	o := loop.Options{
		FixedFPS:           s.StepRate,
		TimeScale:          s.TimeScale,
		MaxFPS:             s.MaxFPS,
		MaxFrameDelta:      s.MaxFrameDelta,
		MaxStepsPerFrame:   s.MaxSteps,
		StartLeftover:      s.StartLeftover,
		PanicKeepsFraction: s.PanicKeepsFraction,
		SnapTolerance:      s.Snap,
		HalfRate:           s.HalfRate,
	}
	if s.Loop != Accumulator {
		o.MaxStepsPerFrame = 0 // nothing is owed, so nothing can panic
	}
	return o
}

func (s *Settings) aheadOptions() loop.AheadOptions {
	return loop.AheadOptions{FixedFPS: s.StepRate, TimeScale: s.TimeScale, MaxFPS: s.MaxFPS, StartLeftover: s.StartLeftover}
}
