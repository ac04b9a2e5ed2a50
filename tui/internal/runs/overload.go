package runs

import (
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// overloadFactor is a step's cost, in step lengths, under overload.
	overloadFactor = 1.25
	dearestStep    = 10 * time.Second
)

// overload remembers what a step cost before, to put it back.
type overload struct {
	on        bool
	usualCost time.Duration
}

// ToggleOverload makes a step cost more than it covers, or ends that.
func (m *Model) ToggleOverload() error {
	a, b := m.player.Settings(0), m.player.Pending().Settings
	cost := min(time.Duration(math.Round(overloadFactor*float64(b.StepLength()))), dearestStep)
	words := "Overload: a step costs %s. o again ends it"
	if m.overload.on {
		cost, words = m.overload.usualCost, "Overload over: a step costs %s"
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
	// It hits both runs, unless that would undo the difference between them.
	if err := m.Do(change, a.StepCost == b.StepCost); err != nil {
		return err
	}
	m.overload = overload{on: !m.overload.on, usualCost: b.StepCost}
	return nil
}
