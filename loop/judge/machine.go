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

// Opening returns the time to begin watching at, which is just before the machine's first trouble.
func (m *Machine) Opening() time.Duration {
	const lead = 50 * time.Millisecond
	if len(m.Entries) == 0 {
		return 0
	}
	return max(0, m.Entries[0].Time-lead)
}

// Flags returns the arguments that ask for this machine on a command line.
func (m *Machine) Flags() (flags []string) {
	for _, change := range m.Changes {
		if setting := change.Setting(); setting.IsSwitch() {
			flags = append(flags, "--"+change.String())
		} else {
			flags = append(flags, "--"+setting.Name(), setting.Format(change.Value()))
		}
	}
	for _, e := range m.Entries {
		flags = append(flags, "--at", sim.FormatDuration(e.Time)+":"+e.Action.String())
	}
	return flags
}

// These index the displays. Of those that fail alike, the first is shown.
const (
	at60 = iota
	at144
	at30
	at240
	at5994
	uneven
)

var displays = []Machine{
	at60:   newMachine("60 Hz"),
	at144:  newMachine("144 Hz", "display=144"),
	at30:   newMachine("30 Hz", "display=30", "draw-cost=25ms"),
	at240:  newMachine("240 Hz", "display=240"),
	at5994: newMachine("59.94 Hz", "display=59.94"),
	uneven: newMachine("uneven frames", "display=144", "draw-cost=20ms", "cost-spread=0.6"),
}

// Without vsync the display makes no difference, so one fast machine stands for four.
var withoutVSync = map[int]Machine{
	at60:   newMachine("a fast machine"),
	at30:   newMachine("a slow machine", "draw-cost=25ms"),
	uneven: newMachine("an uneven machine", "draw-cost=20ms", "cost-spread=0.6"),
}

const (
	runLength, gapLength, loadLength = 10 * time.Second, 5 * time.Second, 20 * time.Second

	pressCount = 40
	// pressEvery is no multiple of a usual frame or step, so presses fall all over both.
	pressEvery = 211 * time.Millisecond
)

var (
	gapMachine    = newMachine("a 5 s gap").with(once(settling, "hitch="+gapLength.String()))
	uptimeMachine = newMachine("a PC left on", "display=144", "uptime=72h")
	slowDraws     = loaded("costly draws", "draw-cost", 100*time.Millisecond, sim.Defaults().DrawCost)
)

// slowSteps is a machine on which a step takes a quarter longer than it covers.
func slowSteps(step time.Duration) Machine {
	const dearest = 10 * time.Second // the most that step-cost takes
	return loaded("costly steps", "step-cost", min(step+step/4, dearest).Round(time.Microsecond), sim.Defaults().StepCost)
}

func loaded(name, setting string, cost, usual time.Duration) Machine {
	return newMachine(name, setting+"="+sim.FormatDuration(cost)).with(once(loadLength, setting+"="+sim.FormatDuration(usual)))
}

// MachinesToWatch returns a few machines on which each usual mistake can be
// seen. Their names say nothing of any rule.
func MachinesToWatch() []Machine {
	pressed := func(m Machine) Machine {
		m.Name = "presses, " + m.Name
		return m.with(presses(4 * pressEvery)...) // so that each jump ends before the next press
	}
	return []Machine{
		displays[at144], displays[at30], gapMachine, slowSteps(time.Second / 60).with(),
		pressed(displays[at144]), pressed(displays[at30]), uptimeMachine,
	}
}

func presses(every time.Duration) (entries []sim.Entry) {
	for i := range pressCount {
		entries = append(entries, once(settling+time.Duration(i)*every, "press"))
	}
	return entries
}

func (m Machine) with(entries ...sim.Entry) Machine {
	m.Entries = entries
	return m
}

func newMachine(name string, changes ...string) Machine {
	m := Machine{Name: name}
	for _, change := range changes {
		m.Changes = append(m.Changes, must(sim.ParseAction(change)))
	}
	return m
}

func once(at time.Duration, action string) sim.Entry {
	return sim.Entry{Time: at, Action: must(sim.ParseAction(action)), Once: true}
}
