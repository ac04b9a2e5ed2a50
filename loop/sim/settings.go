package sim

import (
	"errors"
	"time"
)

// Settings describe a loop and the machine that it runs on. [Table] gives each
// one's meaning, range and default. A limit of 0 is off.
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
	Reading            Reading
	Mistake            Mistake
	Drawing            Drawing
	JitterFix          float64
	Naming             Naming
	FrameLimit         float64
	Limiter            Limiter

	Display         float64
	VSync           bool
	Jitter          time.Duration
	ClockResolution time.Duration
	StepCost        time.Duration
	DrawCost        time.Duration
	CostSpread      float64
	Seed            int64
	VariableRefresh bool
	SleepResolution time.Duration
	StallEvery      time.Duration
	StallLength     time.Duration
	Uptime          time.Duration
}

// The range of step rates.
const slowestSteps, fastestSteps = 0.1, 10_000

// defaults are filled in from the table.
var defaults Settings

// Defaults returns the default loop on a healthy 60 Hz machine.
func Defaults() Settings { return defaults }

// StepLength returns the game time of one step, to the nearest nanosecond.
func (s *Settings) StepLength() time.Duration { return round(s.gameStep()) }

func (s *Settings) gameStep() float64 {
	if s.kind().ScalesSteps {
		return second / s.StepRate * s.TimeScale
	}
	return second / s.StepRate
}

// StepsPerSecond returns how many steps a second of real time asks for.
func (s *Settings) StepsPerSecond() float64 {
	if s.kind().ScalesSteps {
		return s.StepRate
	}
	return s.StepRate * s.TimeScale
}

// HeldSpeed returns the game speed that the machine can hold, which is the
// step length over the step cost, and whether the time scale asks for more.
func (s *Settings) HeldSpeed() (speed float64, overloaded bool) {
	if s.StepCost == 0 {
		return s.TimeScale, false
	}
	speed = float64(s.StepLength()) / float64(s.StepCost)
	if s.kind().ScalesSteps { // its steps keep coming at time scale 0
		return speed, s.StepCost.Seconds()*s.StepRate > 1
	}
	return speed, speed < s.TimeScale && s.kind().CatchesUp
}

// Apply makes the action's change of setting. Other actions do nothing.
func (s *Settings) Apply(a Action) {
	if a.ChangesSetting() {
		a.setting.set(s, a.value)
	}
}

// Changes returns the actions that turn base into s, in the table's order.
func (s *Settings) Changes(base Settings) []Action {
	var changes []Action
	for _, setting := range Table {
		if v := setting.Value(s); v != setting.Value(&base) {
			changes = append(changes, Action{setting, v})
		}
	}
	return changes
}

func (s *Settings) validate() error {
	var errs []error
	for _, setting := range Table {
		_, err := setting.To(setting.Value(s))
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}
