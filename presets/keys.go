package presets

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// QuickSetting is a setting with keys of its own: the small letter down, the capital up.
type QuickSetting struct {
	Down, Up string
	*sim.Setting
}

// QuickSettings are in the order in which the screen shows them.
var QuickSettings = [...]QuickSetting{
	{"s", "S", sim.Named("step-rate")}, {"t", "T", sim.Named("time-scale")}, {"m", "M", sim.Named("max-fps")}, {"d", "D", sim.Named("display")},
}

// Keyboard says what a key does to a run. The screen and the check of a lesson
// both use it, so a card's key means the same to each. Its zero value is ready.
type Keyboard struct {
	hitch sim.Action // what h does, unless it is zero
	// The key o sets the step cost to overloadCost. Pressed again, it puts usualCost back.
	usualCost, overloadCost time.Duration
}

// Effect is what a key does.
type Effect struct {
	sim.Action
	// EveryRun is false where a comparison's first run is left alone.
	EveryRun bool
	// Says acknowledges it. It is empty where the picture or a changed value does.
	Says string
}

// RememberHitch makes h repeat the last hitch among the actions, if there is one.
func (k *Keyboard) RememberHitch(actions ...sim.Action) {
	for _, a := range actions {
		if a.Setting() == sim.Named("hitch") {
			k.hitch = a
		}
	}
}

// Hitch returns what h does.
func (k *Keyboard) Hitch() sim.Action {
	usual, _ := sim.ParseAction("hitch=120ms") // which is valid
	return cmp.Or(k.hitch, usual)
}

// Press returns what a key does to a run, or to the two of a comparison, or
// why it does nothing. The keys are h H o x b i j p . and the QuickSettings.
func (k *Keyboard) Press(key string, runs ...sim.Pending) (Effect, error) {
	main := runs[len(runs)-1]
	act := func(text, says string) (Effect, error) {
		a, err := sim.ParseAction(text)
		return Effect{a, true, says}, err
	}
	switch key {
	case "h":
		return act(k.Hitch().String(), "")
	case "H":
		return act("hitch=5s", "")
	case "o":
		return k.overload(runs[0].Settings, main.Settings)
	case "x":
		return act("chores=400", "400 chores of 0.5 ms each")
	case "j":
		return act("press", "")
	case "b":
		if !slices.ContainsFunc(runs, CanRollBack) {
			return Effect{}, errors.New("only the ahead loop can roll back: tab switches loops")
		}
		return act("rollback=6", "Rollback: the game goes back 6 steps")
	case "i":
		if !slices.ContainsFunc(runs, CanSleep) {
			return Effect{}, errors.New("input wakes a loop that sleeps: turn on demand on (↑ ↓), or pick sleep (P)")
		}
		return act("input", "Input: there is something to draw")
	case "p":
		if main.Paused {
			return act("resume", "Resumed: the paused time is not made up")
		}
		return act("pause", "Paused: frames go on. Press . for one step, p to resume")
	case ".":
		if !main.Paused && main.Settings.TimeScale > 0 {
			return Effect{}, errors.New("a single step is for a paused game: press p first")
		}
		return act("step=1", "One single step")
	}
	for _, q := range QuickSettings {
		if q.Down == strings.ToLower(key) {
			change, err := Nudge(q.Setting, q.Value(&main.Settings), key == q.Up)
			return Effect{Action: change}, err
		}
	}
	return Effect{}, fmt.Errorf("%s does nothing to a run", key)
}

// Nudge moves a setting from a value to its next stop.
func Nudge(s *sim.Setting, value float64, up bool) (sim.Action, error) {
	change, ok := s.Nudge(value, up)
	if !ok {
		return change, fmt.Errorf("%s is %s, its last stop; ↑ ↓ and enter type any value", s.Label(), s.Show(value))
	}
	return change, nil
}

// CanRollBack reports whether a run takes a rollback.
func CanRollBack(run sim.Pending) bool { return sim.Named("rollback").AppliesTo(run.Settings.Loop) }

// CanSleep reports whether a run waits for input.
func CanSleep(run sim.Pending) bool { return run.Settings.OnDemand }

// overload makes a step cost more than the real time that it covers, or ends that.
func (k *Keyboard) overload(first, main sim.Settings) (Effect, error) {
	// It hits both runs, unless that would undo the difference between them.
	both := first.StepCost == main.StepCost
	if !both {
		first = main
	}
	cost, says := k.usualCost, "Overload over: a step costs %s"
	if k.overloadCost == 0 || main.StepCost != k.overloadCost {
		var err error
		cost, err = overloadingCost(main, first)
		if err != nil {
			return Effect{}, err
		}
		k.usualCost, k.overloadCost, says = main.StepCost, cost, "Overload: a step costs %s. o again ends it"
	}
	s := sim.Named("step-cost")
	change, err := s.To(float64(cost))
	return Effect{change, both, fmt.Sprintf(says, s.Show(float64(cost.Round(10*time.Microsecond))))}, err
}

// overloadingCost returns a step cost that none of the runs can keep up with.
func overloadingCost(runs ...sim.Settings) (time.Duration, error) {
	const factor, most = 1.25, 10 * time.Second
	catchesUp, cost := false, 0.0
	for _, s := range runs {
		catchesUp = catchesUp || s.Loop.Kind().CatchesUp
		if rate := s.StepsPerSecond(); rate > 0 && s.Loop.Kind().CatchesUp {
			cost = max(cost, factor*float64(time.Second)/rate)
		}
	}
	switch {
	case !catchesUp:
		return 0, fmt.Errorf("the %s loop never catches up, so it cannot be overloaded: tab switches loops", runs[0].Loop)
	case cost == 0:
		return 0, errors.New("no step is owed at time scale 0, so nothing can be overloaded: T raises it")
	case cost > float64(most):
		return 0, errors.New("steps are too rare to overload, as one costs 10 s at most: S or T brings more")
	}
	return time.Duration(math.Round(cost)), nil
}
