package judge

import (
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Machine is the default machine with some changes.
type Machine struct {
	// Name fits after "on", as in "on 30 Hz".
	Name    string
	Changes []sim.Action
	Entries []sim.Entry
}

// Scenario returns the scenario that runs the code on this machine.
func (m *Machine) Scenario(code sim.OwnLoop) sim.Scenario {
	s := sim.Scenario{Settings: sim.Defaults(), Entries: slices.Clone(m.Entries)}
	for _, change := range m.Changes {
		s.Settings.Apply(change)
	}
	return s.WithOwn(code)
}

// With returns the machine with other timed actions.
func (m Machine) With(entries ...sim.Entry) Machine {
	m.Entries = entries
	return m
}

const runLength, gapLength, loadLength = 10 * time.Second, 5 * time.Second, 20 * time.Second

// The machines that check tries a loop on.
var (
	Fast    = newMachine("144 Hz", "display=144")
	Slow    = newMachine("30 Hz", "display=30 draw-cost=25ms")
	LongGap = Machine{Name: "a 5 s gap"}.With(once(settling, "hitch=5s"))
	LeftOn  = newMachine("a PC left on", "display=144 uptime=72h")

	slowDraws = loaded("costly draws", "draw-cost=", 100*time.Millisecond, sim.Defaults().DrawCost)
	// Of those that fail alike, the first is shown.
	displays = []Machine{
		{Name: "60 Hz"}, Fast, Slow, newMachine("240 Hz", "display=240"), newMachine("59.94 Hz", "display=59.94"),
		newMachine("uneven frames", "display=144 draw-cost=20ms cost-spread=0.6"),
	}
	// 211 ms is no multiple of a usual frame or step, so presses fall all over both.
	presses = Presses(211 * time.Millisecond)
)

// withoutVSync stands for the displays where they make no difference, so four are one machine.
// The slow one's steps cost more too, since a server draws nothing.
func withoutVSync(step time.Duration) []Machine {
	fast := Machine{Name: "a fast machine"}
	return []Machine{
		fast, fast, newMachine("a slow machine", say("draw-cost=25ms step-cost=%vms", step.Seconds()*100)), fast, fast,
		newMachine("an uneven machine", "draw-cost=20ms cost-spread=0.6"),
	}
}

// SlowSteps is a machine on which a step takes a quarter longer than it covers.
func SlowSteps(step time.Duration) Machine {
	const dearest = 10 * time.Second // the most that step-cost takes
	return loaded("costly steps", "step-cost=", min(step+step/4, dearest).Round(time.Microsecond), sim.Defaults().StepCost)
}

func loaded(name, setting string, cost, usual time.Duration) Machine {
	return newMachine(name, setting+sim.FormatDuration(cost)).With(once(loadLength, setting+sim.FormatDuration(usual)))
}

// Presses returns 40 presses of the button, so far apart.
func Presses(every time.Duration) (entries []sim.Entry) {
	for i := range time.Duration(40) {
		entries = append(entries, once(settling+i*every, "press"))
	}
	return entries
}

func newMachine(name, changes string) Machine {
	return Machine{Name: name, Changes: parseChanges(changes)}
}

func once(at time.Duration, action string) sim.Entry {
	return sim.Entry{Time: at, Action: parseChanges(action)[0], Once: true}
}
