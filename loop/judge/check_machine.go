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
	s := sim.Scenario{Settings: sim.Defaults(), Entries: slices.Clone(m.Entries)}.WithOwn(code)
	for _, change := range m.Changes {
		s.Settings.Apply(change)
	}
	return s
}

// Opening returns the time to begin watching at, which is just before the machine's first trouble.
func (m *Machine) Opening() time.Duration {
	const lead = 50 * time.Millisecond
	if len(m.Entries) == 0 {
		return 0
	}
	return max(0, m.Entries[0].Time-lead)
}

// MachinesToWatch returns a few machines on which each usual mistake can be
// seen. Their names say nothing of any rule.
func MachinesToWatch() []Machine {
	named := func(name string, m Machine) Machine {
		m.Name = name
		return m
	}
	// Far enough apart for each jump to end before the next press.
	var taps []sim.Entry
	for i := range pressCount {
		taps = append(taps, sim.Entry{Time: settling + time.Duration(i)*4*pressEvery, Action: action("press"), Once: true})
	}
	return []Machine{
		displays[at144], displays[at30],
		named("a 5 s gap", gapMachine),
		named("costly steps", overloadMachine(time.Second/60)),
		named("presses, 144 Hz", displays[at144].with(taps...)),
		named("presses, 30 Hz", displays[at30].with(taps...)),
		named("a PC left on", uptimeMachine),
	}
}

// Flags returns the arguments that ask for this machine on a command line.
func (m *Machine) Flags() []string {
	var flags []string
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

// These index the displays. A failure is shown on the first that has it, so the
// clearest come first.
const (
	at144 = iota
	at30
	at240
	at60
	at5994
	uneven
)

var displays = []Machine{
	at144:  newMachine("144 Hz", "display=144"),
	at30:   newMachine("30 Hz", "display=30"),
	at240:  newMachine("240 Hz", "display=240"),
	at60:   newMachine("60 Hz"),
	at5994: newMachine("59.94 Hz", "display=59.94"),
	// A frame limit with coarse sleeps gives frames of 11 to 33 ms. Uneven costs
	// would too, but only to a loop that draws exactly once in each.
	uneven: newMachine("uneven frames", "display=181", "frame-limit=42", "limiter=deadline", "sleep-resolution=15.625ms"),
}

const (
	// settling is the start of a run, in which speed and motion are not measured.
	settling  = time.Second
	runLength = 10 * time.Second

	gapLength, afterGap = 5 * time.Second, 5 * time.Second
	overloadLength      = 20 * time.Second

	pressCount = 40
	// pressEvery is no multiple of a usual frame or step, so presses fall all over both.
	pressEvery = 211 * time.Millisecond
)

var (
	gapMachine    = displays[at60].with(sim.Entry{Time: settling, Action: action("hitch=" + sim.FormatDuration(gapLength)), Once: true})
	uptimeMachine = newMachine("a computer that has been on for 72 hours", "display=144", "uptime=72h")
)

// overloadMachine is one on which a step takes a quarter longer than it covers.
func overloadMachine(step time.Duration) Machine {
	const dearest = 10 * time.Second // the most that step-cost takes
	cost := min(step+step/4, dearest).Round(time.Microsecond)
	return newMachine("a machine that cannot keep up", "step-cost="+sim.FormatDuration(cost))
}

func presses() []sim.Entry {
	entries := make([]sim.Entry, pressCount)
	for i := range entries {
		entries[i] = sim.Entry{Time: settling + time.Duration(i)*pressEvery, Action: action("press"), Once: true}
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
		m.Changes = append(m.Changes, action(change))
	}
	return m
}

// action reads an action that this package wrote.
func action(text string) sim.Action {
	a, err := sim.ParseAction(text)
	if err != nil {
		panic(err)
	}
	return a
}
