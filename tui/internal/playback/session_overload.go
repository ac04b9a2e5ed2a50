package playback

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// overloadFactor is a step's cost under overload, over the real time that it covers.
	overloadFactor = 1.25
	maxStepCost    = 10 * time.Second
)

// overload remembers what a step cost before, to put it back.
type overload struct {
	on        bool
	usualCost time.Duration
}

// ToggleOverload makes a step cost more than it covers, or ends that.
func (m *Session) ToggleOverload() error {
	a, b := m.InEffect(0), m.Pending().Settings
	// It hits both runs, unless that would undo the difference between them.
	both := a.StepCost == b.StepCost
	cost, words := m.overload.usualCost, "Overload over: a step costs %s"
	if !m.overload.on {
		affected := []sim.Settings{b}
		if both {
			affected = append(affected, a)
		}
		var err error
		cost, err = m.overloadingCost(affected)
		if err != nil {
			return err
		}
		words = "Overload: a step costs %s. o again ends it"
	}
	stepCost, err := sim.Lookup("step-cost")
	if err != nil {
		return err
	}
	change, err := stepCost.To(float64(cost))
	if err != nil {
		return err
	}
	m.notices.Say(fmt.Sprintf(words, stepCost.Show(float64(cost.Round(10*time.Microsecond)))))
	if err := m.Do(change, both); err != nil {
		return err
	}
	m.overload = overload{on: !m.overload.on, usualCost: b.StepCost}
	return nil
}

// overloadingCost returns a step cost that none of the runs can keep up with.
func (m *Session) overloadingCost(runs []sim.Settings) (time.Duration, error) {
	catchesUp, cost := false, 0.0
	for _, s := range runs {
		if !s.Loop.Kind().CatchesUp {
			continue
		}
		catchesUp = true
		if rate := s.StepsPerSecond(); rate > 0 {
			cost = max(cost, overloadFactor*float64(time.Second)/rate)
		}
	}
	switch {
	case m.Replaying():
		return 0, errors.New("a recording has its own frame times, so no step cost can overload it")
	case !catchesUp:
		return 0, fmt.Errorf("the %s loop never catches up, so it cannot be overloaded: tab switches loops", runs[0].Loop)
	case cost == 0:
		return 0, errors.New("no step is owed at time scale 0, so nothing can be overloaded: T raises it")
	case cost > float64(maxStepCost):
		return 0, errors.New("steps are too rare to overload, as one costs 10 s at most: S or T brings more")
	}
	return time.Duration(math.Round(cost)), nil
}
